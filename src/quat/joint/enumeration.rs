//! Tries every choice of the low bits that are still free, on all cores.

use std::ops::Range;

use dashu_int::UBig;
use rayon::prelude::*;

use super::kernel::{Affine, Equations, HighRow, Quadratic, Scratch, first_solution, tally};
use super::part::Part;
use crate::quat::algebra::{Bits, Dense, Polynomial, Term};
use crate::quat::domain::Domain;
use crate::quat::lanes::{LANE_BITS, Lanes};
use crate::quat::work::{FEW_STEPS, MOST_STEPS, Work, power_of_two};
use crate::{Cancelled, Progress};

/// The most entries in a thread's basis, which then takes 64 MiB.
const BASIS_ENTRIES: f64 = (1 << 20) as f64;

pub struct Enumeration {
    /// The inputs whose low bits are tried. Bit `i` of a point belongs to entry `i`.
    pub parameters: Vec<usize>,
    equations: Equations,
    tile_steps: f64,
}

impl Enumeration {
    /// What it takes to try this many parameters of a part.
    pub fn steps(part: &Part, parameters: usize) -> f64 {
        tile_steps(part) * power_of_two(parameters.saturating_sub(LANE_BITS))
    }

    /// The part's [`steps`](Self::steps) must be affordable, so that a point fits in a word.
    pub fn new(part: &Part, domains: &[Domain], progress: &Progress) -> Result<Self, Cancelled> {
        let compiler = Compiler::new(part, domains);
        let forced = compiler.forced();
        let columns = columns(part);
        let mut is_pivot = vec![false; part.variables.len()];
        let (mut conditions, mut rows) = (Vec::new(), Vec::new());
        for equation in &part.equations {
            progress.check()?;
            match equation.lead() {
                Some(Term::Product(..)) => {
                    conditions.push(Quadratic::new(compiler.compile(equation)))
                }
                Some(Term::High(pivot)) => {
                    is_pivot[part.position(pivot)] = true;
                    rows.push(compiler.high_row(equation, pivot, &columns, &forced));
                }
                _ => {}
            }
        }
        let parameters = compiler.parameters;
        let equations = Equations {
            lanes: Lanes::below(1 << parameters.len().min(LANE_BITS)),
            conditions,
            rows,
            columns: columns.iter().map(|&input| forced[part.position(input)]).collect(),
            others: forced
                .iter()
                .zip(is_pivot)
                .filter(|(_, pivot)| !pivot)
                .map(|(&forced, _)| forced)
                .collect(),
        };
        Ok(Self { parameters, equations, tile_steps: tile_steps(part) })
    }

    pub fn count(&self, work: &Work) -> Result<UBig, Cancelled> {
        let job = |scratch: &mut Scratch, job| {
            let tiles = self.tiles(job);
            let steps = self.tile_steps * (tiles.end - tiles.start) as f64;
            let points = tally(&self.equations, tiles, scratch, work.progress)?;
            work.advance(steps)?;
            let solutions = points.into_iter().enumerate().filter(|&(_, points)| points != 0);
            Ok(solutions.map(|(freedom, points)| UBig::from(points) << freedom).sum())
        };
        let scratch = || Scratch::new(&self.equations);
        match self.jobs() {
            1 => job(&mut scratch(), 0),
            jobs => {
                let counts = (0..jobs).into_par_iter().map_init(scratch, job);
                counts.try_reduce(UBig::default, |left, right| Ok(left + right))
            }
        }
    }

    /// The smallest point for which some high bits satisfy the equations.
    pub fn find(&self, work: &Work) -> Result<Option<u64>, Cancelled> {
        let job = |scratch: &mut Scratch, job| {
            let tiles = self.tiles(job);
            work.advance(self.tile_steps * (tiles.end - tiles.start) as f64)?;
            first_solution(&self.equations, tiles, scratch, work.progress)
        };
        let scratch = || Scratch::new(&self.equations);
        // Batches that double keep all threads near the front, where the answer has to come from.
        let mut found = job(&mut scratch(), 0)?;
        let mut start = 1;
        while found.is_none() && start < self.jobs() {
            let end = self.jobs().min(start + start.min(1 << 10));
            let batch = (start as usize..end as usize).into_par_iter();
            let results = batch.map_init(scratch, |scratch, index| job(scratch, index as u64));
            found = results.find_map_first(Result::transpose).transpose()?;
            start = end;
        }
        Ok(found)
    }

    fn tile_count(&self) -> u64 {
        1 << self.parameters.len().saturating_sub(LANE_BITS)
    }

    fn tiles_per_job(&self) -> u64 {
        (FEW_STEPS / self.tile_steps).ceil() as u64
    }

    fn jobs(&self) -> u64 {
        self.tile_count().div_ceil(self.tiles_per_job())
    }

    fn tiles(&self, job: u64) -> Range<u64> {
        job * self.tiles_per_job()..self.tile_count().min((job + 1) * self.tiles_per_job())
    }
}

/// The inputs whose high bits are in some equation without being its pivot.
fn columns(part: &Part) -> Vec<usize> {
    let mut occurs = vec![false; part.variables.len()];
    for equation in &part.equations {
        equation.high_variables().skip(1).for_each(|input| occurs[part.position(input)] = true);
    }
    part.variables
        .iter()
        .zip(occurs)
        .filter_map(|(&input, occurs)| occurs.then_some(input))
        .collect()
}

fn tile_steps(part: &Part) -> f64 {
    let is_row = |equation: &&Polynomial| matches!(equation.lead(), Some(Term::High(_)));
    let (rows, columns) = (part.equations.iter().filter(is_row).count(), columns(part).len());
    // The lanes differ in where a row starts, so the basis has a few more rows than any one lane.
    let entries = columns as f64 * (rows + LANE_BITS).min(columns) as f64;
    if entries > BASIS_ENTRIES {
        return 2.0 * MOST_STEPS;
    }
    let elimination = rows as f64 * entries / 2.0;
    elimination + (100 + 10 * part.variables.len() + 20 * part.equations.len()) as f64
}

/// Rewrites a part's polynomials as functions of a point.
struct Compiler<'a> {
    part: &'a Part,
    domains: &'a [Domain],
    parameters: Vec<usize>,
    /// The inputs whose low bits are settled, and those where it is 1.
    fixed: Bits,
    set: Bits,
}

impl<'a> Compiler<'a> {
    fn new(part: &'a Part, domains: &'a [Domain]) -> Self {
        let with_low = |wanted: fn(Option<bool>) -> bool| {
            let inputs = part.variables.iter().filter(|&&input| wanted(domains[input].low));
            inputs.map(|&input| input as u64).collect()
        };
        let (fixed, set) = (with_low(|low| low.is_some()), with_low(|low| low == Some(true)));
        Self { part, domains, parameters: part.parameters(domains), fixed, set }
    }

    /// The terms in the parameters. High bits and pivots are left out.
    fn compile(&self, polynomial: &Polynomial) -> Dense {
        let bit = |input| self.parameters.binary_search(&input).ok();
        let neighbours = vec![0; self.parameters.len().max(LANE_BITS)];
        let mut dense = Dense { neighbours, ..Dense::default() };
        for term in polynomial.restrict_lows(&self.fixed, &self.set).terms() {
            match term {
                Term::Product(first, second) => {
                    if let Some((first, second)) = bit(first).zip(bit(second)) {
                        dense.neighbours[first] ^= 1 << second;
                        dense.neighbours[second] ^= 1 << first;
                    }
                }
                Term::Low(input) => dense.linear ^= bit(input).map_or(0, |bit| 1 << bit),
                Term::One => dense.constant = true,
                Term::High(_) => {}
            }
        }
        dense
    }

    /// For each of the part's inputs, whether its low bit leaves only one high bit.
    fn forced(&self) -> Vec<Affine> {
        let settled =
            |&input: &usize| Affine { mask: 0, constant: self.domains[input].low == Some(true) };
        let mut lows: Vec<Affine> = self.part.variables.iter().map(settled).collect();
        for (bit, &input) in self.parameters.iter().enumerate() {
            lows[self.part.position(input)].mask = 1 << bit;
        }
        for equation in &self.part.equations {
            if let Some(Term::Low(pivot)) = equation.lead() {
                let Dense { linear: mask, constant, .. } = self.compile(equation);
                lows[self.part.position(pivot)] = Affine { mask, constant };
            }
        }
        let forced = |(low, &input): (Affine, &usize)| match self.domains[input].forbidden {
            Some(value) => Affine { constant: low.constant ^ (value & 1 == 0), ..low },
            None => Affine { mask: 0, constant: false },
        };
        lows.into_iter().zip(&self.part.variables).map(forced).collect()
    }

    fn high_row(
        &self,
        equation: &Polynomial,
        pivot: usize,
        columns: &[usize],
        forced: &[Affine],
    ) -> HighRow {
        let mut target = self.compile(equation);
        let mut has_column = vec![false; columns.len()];
        for input in equation.high_variables() {
            if let Ok(column) = columns.binary_search(&input) {
                has_column[column] = true;
            }
            // A high bit that is forced to be 1 moves to the other side of the equation.
            if self.domains[input].forbidden.is_some_and(|value| value & 2 == 0) {
                let forced = forced[self.part.position(input)];
                target.linear ^= forced.mask;
                target.constant ^= forced.constant;
            }
        }
        HighRow {
            binding: forced[self.part.position(pivot)],
            has_column,
            target: Quadratic::new(target),
        }
    }
}
