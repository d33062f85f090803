//! Sums a dense graph of n bits in about 2^(n/2) steps, by meeting in the middle.
//!
//! Once the other bits are chosen, they only add a linear function to the polynomial of the first
//! bits. One Walsh-Hadamard transform gives the sum over the first bits for every such function.

use std::ops::Range;

use rayon::prelude::*;

use super::graph::Graph;
use crate::Cancelled;
use crate::quat::algebra::{Dense, parity};
use crate::quat::work::{Work, power_of_two};

/// The most bits in the transformed table, which then takes 16 MiB.
const TABLE_BITS: usize = 21;
/// The most bits that the innermost loop runs through.
const INNER_BITS: usize = 6;
/// The most outer bits that one job runs through.
const JOB_BITS: usize = 14;
const STEPS_PER_ENTRY: f64 = 24.0;
const STEPS_PER_LOOKUP: f64 = 2.0;

/// The bits are numbered so that the table's come first, then the inner ones, then the outer.
pub struct Meet {
    polynomial: Dense,
    weights: Vec<[i8; 2]>,
}

/// What all choices of the outer bits share.
struct Tables {
    /// The polynomial, with what each later bit adds to the table's written as an index of `sums`.
    polynomial: Dense,
    /// For each linear function of the table's bits, the sum over those bits.
    sums: Vec<i64>,
    /// For each choice of the inner bits, the linear function that it adds.
    offsets: Vec<usize>,
    /// For each linear function of the inner bits, the signed weight of each choice of them.
    coefficients: Vec<i32>,
}

fn table_bits(bits: usize) -> usize {
    (bits.saturating_sub(2) / 2).min(TABLE_BITS)
}

impl Meet {
    pub fn steps(bits: usize) -> f64 {
        let table = table_bits(bits);
        STEPS_PER_ENTRY * power_of_two(table) + STEPS_PER_LOOKUP * power_of_two(bits - table)
    }

    /// Gives `None` for more than 64 bits.
    pub fn new(graph: &Graph) -> Option<Self> {
        if graph.len() > 64 {
            return None;
        }
        let mut polynomial = Dense::default();
        for (index, vertex) in graph.vertices.iter().enumerate() {
            polynomial.linear |= u64::from(vertex.linear) << index;
            polynomial.neighbours.push(vertex.neighbours.iter().map(|other| 1 << other).sum());
        }
        Some(Self {
            polynomial,
            weights: graph.vertices.iter().map(|vertex| vertex.weights).collect(),
        })
    }

    /// The sum, which is at most 3^64 in size.
    pub fn sum(&self, work: &Work) -> Result<i128, Cancelled> {
        let bits = self.weights.len();
        let table = table_bits(bits);
        let outer = table + ((bits - table) / 2).min(INNER_BITS);
        let tables = self.tables(table..outer, work)?;
        let job_bits = (bits - outer).min(JOB_BITS);
        let job = |job: u64| {
            let sum = self.walk(&tables, outer, job << job_bits..(job + 1) << job_bits);
            work.advance(STEPS_PER_LOOKUP * power_of_two(job_bits + outer - table))?;
            Ok(sum)
        };
        match 1 << (bits - outer - job_bits) {
            1 => job(0),
            jobs => (0..jobs).into_par_iter().map(job).sum(),
        }
    }

    fn tables(&self, inner: Range<usize>, work: &Work) -> Result<Tables, Cancelled> {
        let mut sums = self.signed_weights(0..inner.start);
        transform(&mut sums, work)?;
        let mut polynomial = self.polynomial.clone();
        if self.weights.len() > 2 * inner.start + 2 {
            sums = localize(&sums, &mut polynomial.neighbours[inner.start..], work)?;
        }
        work.advance(STEPS_PER_ENTRY * sums.len() as f64)?;
        let choices = 0..1u64 << inner.len();
        let offset = |choice: u64| {
            let added = polynomial.at(choice << inner.start).slope ^ polynomial.linear;
            added as usize % sums.len()
        };
        let offsets = choices.clone().map(offset).collect();
        let weights = self.signed_weights(inner);
        let mut coefficients = Vec::with_capacity(weights.len() * weights.len());
        for function in choices {
            let signed = |(&weight, choice)| negate_if(weight, parity(function & choice)) as i32;
            coefficients.extend(weights.iter().zip(0u64..).map(signed));
        }
        Ok(Tables { polynomial, sums, offsets, coefficients })
    }

    /// For each choice of these bits, its weight times the sign of the terms among them alone.
    fn signed_weights(&self, bits: Range<usize>) -> Vec<i64> {
        let mut values = vec![1; 1 << bits.len()];
        for (done, bit) in bits.clone().enumerate() {
            let [zero, one] = self.weights[bit].map(i64::from);
            let one = negate_if(one, self.polynomial.linear >> bit & 1 == 1);
            let neighbours = self.polynomial.neighbours[bit] >> bits.start;
            let (clear, set) = values.split_at_mut(1 << done);
            for ((clear, set), choice) in clear.iter_mut().zip(set).zip(0u64..) {
                *set = negate_if(*clear * one, parity(neighbours & choice));
                *clear *= zero;
            }
        }
        values
    }

    /// Sums over a stretch of the Gray code of the bits from `outer` on.
    fn walk(&self, tables: &Tables, outer: usize, stretch: Range<u64>) -> i128 {
        let Tables { polynomial, sums, offsets, coefficients } = tables;
        let doubled = |value: usize| -> u64 {
            let bits = outer..self.weights.len();
            bits.filter(|&bit| self.weights[bit][value] == 2).map(|bit| 1 << bit).sum()
        };
        let (doubled_if_clear, doubled_if_set) = (doubled(0), doubled(1));
        let mut point = (stretch.start ^ stretch.start >> 1) << outer;
        let mut view = polynomial.at(point);
        let inner = outer - offsets.len().ilog2() as usize;
        let mut total = 0;
        for position in stretch.clone() {
            if position != stretch.start {
                let bit = outer + position.trailing_zeros() as usize;
                point ^= 1 << bit;
                view = polynomial.flip(view, bit);
            }
            let added = view.slope ^ polynomial.linear;
            let function = (added >> inner) as usize & (offsets.len() - 1);
            let row = &coefficients[function * offsets.len()..];
            let term = |(&offset, &coefficient): (&usize, &i32)| {
                sums[(added as usize ^ offset) & (sums.len() - 1)] * i64::from(coefficient)
            };
            let sum = negate_if(offsets.iter().zip(row).map(term).sum(), view.value);
            total += i128::from(sum)
                << (point & doubled_if_set | !point & doubled_if_clear).count_ones();
        }
        total
    }
}

#[inline]
fn negate_if(value: i64, negate: bool) -> i64 {
    if negate { -value } else { value }
}

/// Reorders the table by a change of basis, so that the bits that flip most often move its index
/// the least. The walk then reads it nearly in order, where it would miss the cache every time.
fn localize(sums: &[i64], neighbours: &mut [u64], work: &Work) -> Result<Vec<i64>, Cancelled> {
    let mask = sums.len() as u64 - 1;
    let mut basis: Vec<u64> = Vec::new();
    for neighbours in neighbours {
        let (mut function, mut index) = (*neighbours & mask, 0);
        for (position, &known) in basis.iter().enumerate() {
            if function ^ known < function {
                (function, index) = (function ^ known, index | 1 << position);
            }
        }
        if function != 0 {
            index |= 1 << basis.len();
            basis.push(function);
        }
        *neighbours = *neighbours & !mask | index;
    }
    let mut reordered = vec![sums[0]; 1 << basis.len()];
    let mut function = 0;
    for position in 1..reordered.len() {
        work.progress.check()?;
        function ^= basis[position.trailing_zeros() as usize];
        reordered[position ^ position >> 1] = sums[function as usize];
    }
    Ok(reordered)
}

/// The Walsh-Hadamard transform. It recurses so that the small strides run inside the cache.
fn transform(values: &mut [i64], work: &Work) -> Result<(), Cancelled> {
    let length = values.len();
    let mut strides = 0..length.ilog2();
    if length > 1 << 10 {
        work.progress.check()?;
        values.chunks_exact_mut(length / 2).try_for_each(|half| transform(half, work))?;
        strides.start = strides.end - 1;
    }
    for stride in strides.map(|exponent| 1 << exponent) {
        for block in values.chunks_exact_mut(2 * stride) {
            let (lower, upper) = block.split_at_mut(stride);
            for (lower, upper) in lower.iter_mut().zip(upper) {
                (*lower, *upper) = (*lower + *upper, *lower - *upper);
            }
        }
    }
    Ok(())
}
