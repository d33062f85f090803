//! Seeded random programs.

use quadscript::quat::{Instruction, Opcode, Program};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Draws programs and their parts.
pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    /// For each variable a value, with a chance of `percent` in a hundred.
    pub fn values(&mut self, variables: usize, percent: usize) -> Vec<Option<u8>> {
        (0..variables).map(|_| (self.below(100) < percent).then(|| self.below(4) as u8)).collect()
    }

    /// Instructions that are invertible, but for `lossy_percent` in a hundred that may not be.
    /// Uniformly random ones would soon leave every variable constant.
    pub fn instructions(
        &mut self,
        variables: usize,
        length: usize,
        lossy_percent: usize,
    ) -> Vec<Instruction> {
        let mut draw = || {
            let opcode = Opcode::ALL[[0, 0, 0, 1, 1, 1, 2, 3][self.below(8)]];
            let x = self.below(variables);
            let (y, z) = if variables == 1 || self.below(100) < lossy_percent {
                (self.below(variables), self.below(variables))
            } else {
                (x, (x + 1 + self.below(variables - 1)) % variables)
            };
            let z = if opcode.takes_constant() { self.below(4) } else { z };
            Instruction { opcode, x: x as u32, y: y as u32, z: z as u32 }
        };
        (0..length).map(|_| draw()).collect()
    }

    /// A program of up to `most` variables: short or long, dense or lossy, restricted or not.
    pub fn program(&mut self, most: usize) -> Program {
        let variables = 1 + self.below(most);
        let length = self.below(2 + 10 * variables) >> self.below(3);
        let lossy_percent = [0, 5, 20, 100][self.below(4)];
        let restricted_percent = [0, 50, 85, 100, 100][self.below(5)];
        let instructions = self.instructions(variables, length, lossy_percent);
        Program::new(variables, instructions, self.values(variables, restricted_percent)).unwrap()
    }
}

/// Reads instructions such as `addv 0 1 0; xorc 1 1 3`.
pub fn parse(text: &str) -> Vec<Instruction> {
    let instruction = |line: &str| {
        let words: Vec<_> = line.split_whitespace().collect();
        let [x, y, z] = [1, 2, 3].map(|index| words[index].parse().unwrap());
        Instruction { opcode: Opcode::from_name(words[0]).unwrap(), x, y, z }
    };
    text.split_terminator(';').map(instruction).collect()
}

/// A program from a `forbid` line without spaces, such as `0_2`, and its instructions.
pub fn program(forbidden: &str, instructions: &str) -> Program {
    let values = forbidden.chars().map(|digit| digit.to_digit(4).map(|value| value as u8));
    Program::new(forbidden.len(), parse(instructions), values.collect()).unwrap()
}

/// A program whose last variable ends as twice the sum of the products of these pairs of low bits.
/// The variable before it is a temporary, and every input forbids 0.
pub fn products(inputs: usize, pairs: impl IntoIterator<Item = (usize, usize)>) -> Program {
    let (carry, total) = (inputs, inputs + 1);
    let mut text = format!("xorv {total} {total} {total};");
    for (left, right) in pairs {
        text += &format!("addv {carry} {left} {right}; xorv {carry} {carry} {left};");
        text += &format!("xorv {carry} {carry} {right}; xorv {total} {total} {carry};");
    }
    program(&"0".repeat(inputs + 2), &text)
}

/// An invertible program whose formulas are dense.
pub fn dense(seed: u64, variables: usize, length: usize, restricted_percent: usize) -> Program {
    let mut random = Random::new(seed);
    let instructions = random.instructions(variables, length, 0);
    Program::new(variables, instructions, random.values(variables, restricted_percent)).unwrap()
}

/// The same machine with other instructions.
pub fn with_instructions(program: &Program, instructions: Vec<Instruction>) -> Program {
    Program::new(program.variables(), instructions, program.forbidden().to_vec()).unwrap()
}

/// An equivalent program in which each `addv x x z` is a subtraction between two complements.
pub fn disguised(program: &Program) -> Program {
    let disguise = |&instruction: &Instruction| {
        let Instruction { opcode, x, y, z } = instruction;
        if opcode != Opcode::AddV || x != y || x == z {
            return vec![instruction];
        }
        let complement = Instruction { opcode: Opcode::XorC, x, y, z: 3 };
        vec![complement, instruction, instruction, instruction, complement]
    };
    with_instructions(program, program.instructions().iter().flat_map(disguise).collect())
}
