//! Solves the linear equations of the high bits for a tile of points at once, one in each lane.
//!
//! A point is a choice of low bits. It decides which high bits are forced, so each lane has a
//! system of its own, and the elimination is written without a branch on any single lane.

use std::ops::Range;

use multiversion::multiversion;

use crate::quat::algebra::{Dense, ones, parity};
use crate::quat::lanes::{LANE_BITS, Lanes};
use crate::{Cancelled, Progress};

/// A linear function of the point, plus a constant.
#[derive(Clone, Copy)]
pub struct Affine {
    pub mask: u64,
    pub constant: bool,
}

impl Affine {
    #[inline(always)]
    fn on(self, tile: u64) -> Lanes {
        Lanes::parities(self.mask)
            ^ Lanes::splat(self.constant ^ parity(self.mask >> LANE_BITS & tile))
    }
}

/// A quadratic function of the point.
pub struct Quadratic {
    polynomial: Dense,
    /// The products among the bits that number the lanes, which are the same in every tile.
    within_tile: Lanes,
}

impl Quadratic {
    pub fn new(polynomial: Dense) -> Self {
        let products = ones((1 << LANE_BITS) - 1).map(|bit| {
            Lanes::parities(1 << bit) & Lanes::parities(polynomial.neighbours[bit] % (1 << bit))
        });
        Self { within_tile: products.fold(Lanes::NONE, |sum, product| sum ^ product), polynomial }
    }

    #[inline(always)]
    fn on(&self, tile: u64) -> Lanes {
        let view = self.polynomial.at(tile << LANE_BITS);
        self.within_tile ^ Lanes::parities(view.slope) ^ Lanes::splat(view.value)
    }
}

/// An equation with a high bit as its pivot.
pub struct HighRow {
    /// Where the pivot is forced. Elsewhere the pivot can always satisfy the equation.
    pub binding: Affine,
    pub has_column: Vec<bool>,
    /// What the free high bits must add up to.
    pub target: Quadratic,
}

/// A part's equations, as functions of the point.
pub struct Equations {
    /// The lanes that hold a point, which is all of them unless there are very few points.
    pub lanes: Lanes,
    /// The equations without high bits.
    pub conditions: Vec<Quadratic>,
    pub rows: Vec<HighRow>,
    /// For each high bit in the rows that is no pivot, where it is forced.
    pub columns: Vec<Affine>,
    /// The same for every high bit that is no pivot, whether or not a row has it.
    pub others: Vec<Affine>,
}

/// One thread's working memory.
pub struct Scratch {
    /// The columns that are free in some lane of this tile, with those lanes.
    free: Vec<(usize, Lanes)>,
    /// The row being inserted, with its target last.
    row: Vec<Lanes>,
    /// For each column, the row that starts there. It is valid in the lanes of `taken`, and is
    /// allocated on first use, since a few rows in many columns reach only the first ones.
    basis: Vec<Vec<Lanes>>,
    taken: Vec<Lanes>,
    /// The binary digits of a count in each lane: free high bits, less the rank of the rows.
    freedom: Vec<Lanes>,
}

impl Scratch {
    pub fn new(equations: &Equations) -> Self {
        let width = equations.columns.len();
        let digits = (equations.others.len() + 1).ilog2() as usize + 1;
        let [row, taken, freedom] =
            [width + 1, width, digits].map(|length| vec![Lanes::NONE; length]);
        let basis = vec![Vec::new(); width];
        Self { free: Vec::with_capacity(width), row, basis, taken, freedom }
    }

    /// The lanes of a tile whose systems have a solution. It leaves minus their ranks in `freedom`.
    #[inline(always)]
    fn solve(
        &mut self,
        equations: &Equations,
        tile: u64,
        progress: &Progress,
    ) -> Result<Lanes, Cancelled> {
        let mut solvable = equations.lanes;
        for condition in &equations.conditions {
            solvable = solvable & !condition.on(tile);
            if !solvable.any() {
                return Ok(solvable);
            }
        }
        self.start_tile(equations, tile);
        for row in &equations.rows {
            progress.check()?;
            let binding = solvable & row.binding.on(tile);
            if !binding.any() {
                continue;
            }
            for (entry, &(column, free)) in self.row.iter_mut().zip(&self.free) {
                *entry = free & binding & Lanes::splat(row.has_column[column]);
            }
            self.row[self.free.len()] = row.target.on(tile) & binding;
            let dependent = self.insert(binding);
            solvable = solvable & !(dependent & self.row[self.free.len()]);
            self.add_freedom(binding & !dependent, true);
        }
        Ok(solvable)
    }

    #[inline(always)]
    fn start_tile(&mut self, equations: &Equations, tile: u64) {
        self.free.clear();
        let mut everywhere = 0;
        for (column, forced) in equations.columns.iter().enumerate() {
            let free = !forced.on(tile);
            if free.any() {
                self.free.push((column, free));
            }
            // Columns that are free in every lane go first, where they end an insertion early.
            if free == Lanes::ALL {
                let last = self.free.len() - 1;
                self.free.swap(everywhere, last);
                everywhere += 1;
            }
        }
        self.taken.fill(Lanes::NONE);
        self.freedom.fill(Lanes::NONE);
    }

    /// Adds `row` to the basis in the `pending` lanes, and gives those where it became zero.
    #[inline(always)]
    fn insert(&mut self, mut pending: Lanes) -> Lanes {
        let width = self.free.len();
        for column in 0..width {
            let hit = self.row[column];
            if !hit.any() {
                continue;
            }
            let new = hit & !self.taken[column];
            self.taken[column] = self.taken[column] | hit;
            let known = &mut self.basis[column];
            if known.len() < width - column {
                known.resize(width - column, Lanes::NONE);
            }
            for (entry, known) in self.row[column + 1..=width].iter_mut().zip(known) {
                *known = *known ^ (*known ^ *entry) & new;
                *entry = *entry ^ *known & hit;
            }
            pending = pending & !new;
            if !pending.any() {
                break;
            }
        }
        pending
    }

    /// Adds 1, or takes 1 away, in these lanes. The count wraps around.
    #[inline(always)]
    fn add_freedom(&mut self, mut carry: Lanes, subtract: bool) {
        for digit in &mut self.freedom {
            (*digit, carry) = (*digit ^ carry, (*digit ^ Lanes::splat(subtract)) & carry);
        }
    }
}

/// For each `k`, how many points of these tiles have exactly 2^k solutions.
#[multiversion(targets("x86_64+avx2+bmi1+popcnt", "aarch64+neon"))]
pub fn tally(
    equations: &Equations,
    tiles: Range<u64>,
    scratch: &mut Scratch,
    progress: &Progress,
) -> Result<Vec<u64>, Cancelled> {
    tally_plainly(equations, tiles, scratch, progress)
}

#[inline(always)]
fn tally_plainly(
    equations: &Equations,
    tiles: Range<u64>,
    scratch: &mut Scratch,
    progress: &Progress,
) -> Result<Vec<u64>, Cancelled> {
    let mut points = vec![0; equations.others.len() + 1];
    for tile in tiles {
        let mut left = scratch.solve(equations, tile, progress)?;
        if !left.any() {
            continue;
        }
        let mut everywhere = 0;
        for forced in &equations.others {
            if forced.mask % (1 << LANE_BITS) == 0 {
                everywhere += usize::from(!forced.on(tile).any());
            } else {
                scratch.add_freedom(!forced.on(tile), false);
            }
        }
        while let Some(lane) = left.first() {
            let (mut freedom, mut same) = (everywhere, left);
            for (position, digit) in scratch.freedom.iter().enumerate() {
                freedom += usize::from(digit.get(lane)) << position;
                same = same & (*digit ^ Lanes::splat(!digit.get(lane)));
            }
            points[freedom % (1 << scratch.freedom.len())] += same.count();
            left = left ^ same;
        }
    }
    Ok(points)
}

/// The smallest point of these tiles that has a solution.
#[multiversion(targets("x86_64+avx2+bmi1+popcnt", "aarch64+neon"))]
pub fn first_solution(
    equations: &Equations,
    tiles: Range<u64>,
    scratch: &mut Scratch,
    progress: &Progress,
) -> Result<Option<u64>, Cancelled> {
    first_solution_plainly(equations, tiles, scratch, progress)
}

#[inline(always)]
fn first_solution_plainly(
    equations: &Equations,
    tiles: Range<u64>,
    scratch: &mut Scratch,
    progress: &Progress,
) -> Result<Option<u64>, Cancelled> {
    for tile in tiles {
        if let Some(lane) = scratch.solve(equations, tile, progress)?.first() {
            return Ok(Some(tile << LANE_BITS | lane as u64));
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use rand_chacha::ChaCha8Rng;
    use rand_chacha::rand_core::{Rng, SeedableRng};

    use super::*;

    const BITS: usize = LANE_BITS + 3;

    fn affine(random: &mut ChaCha8Rng) -> Affine {
        Affine { mask: random.next_u64() % (1 << BITS), constant: parity(random.next_u64()) }
    }

    fn quadratic(random: &mut ChaCha8Rng) -> Quadratic {
        let mut neighbours = vec![0; BITS];
        for first in 0..BITS {
            for second in ones(random.next_u64() % (1 << first)) {
                neighbours[first] |= 1 << second;
                neighbours[second] |= 1 << first;
            }
        }
        let Affine { mask: linear, constant } = affine(random);
        Quadratic::new(Dense { constant, linear, neighbours })
    }

    #[test]
    fn the_vector_kernels_match_their_plain_twins() {
        for seed in 0..20 {
            let random = &mut ChaCha8Rng::seed_from_u64(seed);
            let columns: Vec<_> = (0..7).map(|_| affine(random)).collect();
            let conditions = (0..seed % 9).map(|_| quadratic(random)).collect();
            let row = |_| HighRow {
                binding: affine(random),
                has_column: columns.iter().map(|_| parity(random.next_u64())).collect(),
                target: quadratic(random),
            };
            let rows = (0..6).map(row).collect();
            let equations =
                Equations { lanes: Lanes::ALL, conditions, rows, others: columns.clone(), columns };
            let (scratch, progress) = (&mut Scratch::new(&equations), &Progress::default());
            let points = tally(&equations, 0..8, scratch, progress).unwrap();
            assert!(points.iter().any(|&points| points > 0));
            assert_eq!(Ok(points), tally_plainly(&equations, 0..8, scratch, progress));
            let first = first_solution(&equations, 0..8, scratch, progress);
            assert_eq!(first, first_solution_plainly(&equations, 0..8, scratch, progress));
        }
    }
}
