//! Runs two programs on every input with at most two odd values, hundreds at a time.
//!
//! That compares all the coefficients of their formulas without ever holding a formula.

use std::sync::LazyLock;

use multiversion::multiversion;
use rayon::prelude::*;

use crate::quat::domain::Domain;
use crate::quat::lanes::{LANES, Lanes};
use crate::quat::work::{Cost, FEW_STEPS, Work};
use crate::quat::{AnalysisError, Instruction};
use crate::{Cancelled, Progress};

/// A tile's lanes are a grid. The row picks one odd variable and the column the other.
const ROWS: usize = 16;
const COLUMNS: usize = LANES / ROWS;
static IN_ROW: LazyLock<[Lanes; ROWS]> =
    LazyLock::new(|| std::array::from_fn(|row| Lanes::from_fn(|lane| lane / COLUMNS == row)));
static IN_COLUMN: LazyLock<[Lanes; COLUMNS]> =
    LazyLock::new(|| std::array::from_fn(|column| Lanes::from_fn(|lane| lane % COLUMNS == column)));

/// The first registers hold the constants. Making one of them odd does nothing, which gives the
/// inputs with fewer than two odd values.
const CONSTANTS: usize = 4;
const STEPS_PER_INSTRUCTION: f64 = 4.0;
const INSTRUCTIONS_PER_CHECK: usize = 1 << 16;

/// The low and the high bit of a variable, in every lane.
type Register = [Lanes; 2];

pub struct Pairs<'a> {
    programs: [&'a [Instruction]; 2],
    domains: &'a [Domain],
    /// The variable in each register after the constants.
    variables: Vec<usize>,
    /// The register of each variable that is used.
    registers: Vec<u32>,
}

impl<'a> Pairs<'a> {
    pub fn new(programs: [&'a [Instruction]; 2], domains: &'a [Domain], used: &[bool]) -> Self {
        let variables: Vec<_> = (0..used.len()).filter(|&variable| used[variable]).collect();
        let mut registers = vec![0; used.len()];
        for (index, &variable) in variables.iter().enumerate() {
            registers[variable] = (CONSTANTS + index) as u32;
        }
        Self { programs, domains, variables, registers }
    }

    fn register_count(&self) -> usize {
        CONSTANTS + self.variables.len()
    }

    /// The tiles of one band of rows, from the diagonal on.
    fn columns(&self, band: usize) -> std::ops::Range<usize> {
        band * ROWS / COLUMNS..self.register_count().div_ceil(COLUMNS)
    }

    fn tile_steps(&self) -> f64 {
        let instructions = self.programs[0].len() + self.programs[1].len();
        STEPS_PER_INSTRUCTION * (instructions + 4 * self.register_count()) as f64
    }

    pub fn cost(&self) -> Cost {
        let bands = 0..self.register_count().div_ceil(ROWS);
        let tiles: f64 = bands.map(|band| self.columns(band).len() as f64).sum();
        Cost { steps: tiles * self.tile_steps(), inputs: self.variables.len() }
    }

    /// The odd variables of the first input on which the programs differ.
    pub fn search(&self, progress: &Progress) -> Result<Option<Vec<usize>>, AnalysisError> {
        let cost = self.cost();
        cost.afford()?;
        let work = Work::new(progress, "comparing", cost.steps);
        for band in 0..self.register_count().div_ceil(ROWS) {
            let tile = |stripe| self.compare(band * ROWS, stripe * COLUMNS, &work).transpose();
            let found = if self.tile_steps() * (self.columns(band).len() as f64) < FEW_STEPS / 8.0 {
                self.columns(band).find_map(tile)
            } else {
                self.columns(band).into_par_iter().find_map_first(tile)
            };
            if let Some(found) = found {
                return Ok(Some(found?));
            }
        }
        Ok(None)
    }

    /// Tries the tile whose rows and columns start at these registers.
    fn compare(
        &self,
        top: usize,
        left: usize,
        work: &Work,
    ) -> Result<Option<Vec<usize>>, Cancelled> {
        let mut first = self.inputs(top, left);
        let mut second = first.clone();
        for (program, state) in self.programs.into_iter().zip([&mut first, &mut second]) {
            for instructions in program.chunks(INSTRUCTIONS_PER_CHECK) {
                work.progress.check()?;
                run(instructions, &self.registers, state);
            }
        }
        work.advance(self.tile_steps())?;
        let differing = first.iter().zip(&second).fold(Lanes::NONE, |lanes, (first, second)| {
            lanes | first[0] ^ second[0] | first[1] ^ second[1]
        });
        let variable =
            |register: usize| self.variables.get(register.checked_sub(CONSTANTS)?).copied();
        let odd =
            |lane| [top + lane / COLUMNS, left + lane % COLUMNS].into_iter().filter_map(variable);
        Ok(differing.first().map(|lane| odd(lane).collect()))
    }

    fn inputs(&self, top: usize, left: usize) -> Vec<Register> {
        let mut state = Vec::with_capacity(self.register_count());
        state.extend([0, 1, 2, 3].map(|value| [1, 2].map(|bit| Lanes::splat(value & bit != 0))));
        for (&variable, register) in self.variables.iter().zip(CONSTANTS..) {
            let lanes = |masks: &[Lanes], start| {
                masks.get(register.wrapping_sub(start)).copied().unwrap_or(Lanes::NONE)
            };
            let odd = lanes(&*IN_ROW, top) | lanes(&*IN_COLUMN, left);
            let high = |low| Lanes::splat(self.domains[variable].value_with_low(low) > 1);
            state.push([odd, odd & high(true) | !odd & high(false)]);
        }
        state
    }
}

#[multiversion(targets("x86_64+avx2", "aarch64+neon"))]
fn run(instructions: &[Instruction], registers: &[u32], state: &mut [Register]) {
    run_plainly(instructions, registers, state);
}

/// It has no branch on the opcode, since a random program would mispredict most of them.
#[inline(always)]
fn run_plainly(instructions: &[Instruction], registers: &[u32], state: &mut [Register]) {
    for &Instruction { opcode, x, y, z } in instructions {
        let variable = registers.get(z as usize).copied().unwrap_or(0);
        let right = std::hint::select_unpredictable(opcode.takes_constant(), z, variable);
        let [left_low, left_high] = state[registers[y as usize] as usize];
        let [right_low, right_high] = state[right as usize];
        let carry = left_low & right_low & Lanes::splat(opcode.adds());
        state[registers[x as usize] as usize] =
            [left_low ^ right_low, left_high ^ right_high ^ carry];
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::quat::Opcode;

    #[test]
    fn the_vector_kernel_matches_its_plain_twin_and_single_runs() {
        let instruction = |index: u32| {
            let (opcode, x) = (Opcode::ALL[(index * index / 3 % 4) as usize], index * 3 % 5);
            Instruction {
                opcode,
                x,
                y: x,
                z: if opcode.takes_constant() { index % 4 } else { (x + 1 + index % 3) % 5 },
            }
        };
        let instructions: Vec<_> = (0..90).map(instruction).collect();
        let input = |lane: usize| {
            [0, 1, 2, 3, 4].map(|variable| ((lane * 757) >> (2 * variable)) as u8 & 3)
        };
        let sliced = |value: &dyn Fn(usize) -> u8| {
            [1, 2].map(|bit| Lanes::from_fn(|lane| value(lane) & bit != 0))
        };
        let constants = (0..4).map(|value| sliced(&|_| value));
        let inputs = (0..5).map(|variable| sliced(&|lane| input(lane)[variable]));
        let mut vector: Vec<_> = constants.chain(inputs).collect();
        let mut plain = vector.clone();
        run(&instructions, &[4, 5, 6, 7, 8], &mut vector);
        run_plainly(&instructions, &[4, 5, 6, 7, 8], &mut plain);
        assert_eq!(vector, plain);
        let output = |lane| {
            let mut values = input(lane);
            instructions.iter().for_each(|instruction| instruction.execute(&mut values));
            values
        };
        for variable in 0..5 {
            assert_eq!(vector[CONSTANTS + variable], sliced(&|lane| output(lane)[variable]));
        }
    }
}
