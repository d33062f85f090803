//! The peer for `sums`: runs all 3^N inputs, bit-sliced, with vector code on every core.

use multiversion::multiversion;
use quadscript::quat::{Opcode, Program};
use rayon::prelude::*;

/// The inputs that vary from lane to lane. With 18 variables, a tile fits the L1 cache.
const INNER: usize = 7;
const LANES: usize = 3usize.pow(INNER as u32);
const WORDS: usize = LANES.div_ceil(256) * 4;

/// The low and the high bit of a variable in every lane.
type Planes = [[u64; WORDS]; 2];

/// The sums of a program that has at least seven variables and restricts them all.
pub fn sums(program: &Program) -> Vec<u64> {
    let allowed = |variable: usize, number: usize, place: usize| {
        let digit = number / 3usize.pow(place as u32) % 3;
        (usize::from(program.forbidden()[variable].expect("it is restricted")) + 1 + digit) % 4
    };
    let inner: Vec<_> =
        (0..INNER).map(|input| sliced(|lane| allowed(input, lane, input))).collect();
    let constants = [0, 1, 2, 3].map(|value| sliced(|_| value));
    let tile = |tile| {
        let outer = (INNER..program.variables())
            .map(|input| constants[allowed(input, tile, input - INNER)]);
        run(program, inner.iter().copied().chain(outer).collect(), &constants)
    };
    let add = |left: Vec<u64>, right: Vec<u64>| {
        left.iter().zip(right).map(|(left, right)| left + right).collect()
    };
    let tiles = 3usize.pow((program.variables() - INNER) as u32);
    (0..tiles).into_par_iter().map(tile).reduce(|| vec![0; program.variables()], add)
}

/// The spare lanes hold 0 in every input and constant, so they stay 0.
fn sliced(value: impl Fn(usize) -> usize) -> Planes {
    let mut planes = [[0; WORDS]; 2];
    for lane in 0..LANES {
        for (bit, plane) in planes.iter_mut().enumerate() {
            plane[lane / 64] |= (value(lane) as u64 >> bit & 1) << (lane % 64);
        }
    }
    planes
}

#[multiversion(targets("x86_64+avx2+popcnt", "aarch64+neon"))]
fn run(program: &Program, mut values: Vec<Planes>, constants: &[Planes; 4]) -> Vec<u64> {
    for instruction in program.instructions() {
        let operands = if instruction.opcode.takes_constant() { &constants[..] } else { &values };
        let (left, right) = (&values[instruction.y as usize], &operands[instruction.z as usize]);
        let carries =
            if matches!(instruction.opcode, Opcode::AddV | Opcode::AddC) { !0 } else { 0 };
        let mut result = [[0; WORDS]; 2];
        for word in 0..WORDS {
            result[0][word] = left[0][word] ^ right[0][word];
            result[1][word] =
                left[1][word] ^ right[1][word] ^ left[0][word] & right[0][word] & carries;
        }
        values[instruction.x as usize] = result;
    }
    let mut sums = Vec::with_capacity(values.len());
    for [low, high] in &values {
        let ones = low.iter().zip(high).map(|(low, high)| low.count_ones() + 2 * high.count_ones());
        sums.push(ones.map(u64::from).sum());
    }
    sums
}
