//! Many bits that are worked on at once.
//!
//! The operations are plain loops over words. They become AVX2 or NEON where they are inlined into
//! a function that `multiversion` compiles for those instruction sets.

use std::array;
use std::ops::{BitAnd, BitOr, BitXor, Not};

const WORDS: usize = 8;
/// How many bits there are.
pub const LANES: usize = 64 * WORDS;
/// How many bits a lane's number has.
pub const LANE_BITS: usize = LANES.ilog2() as usize;

/// One bit for each of [`LANES`] cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Lanes([u64; WORDS]);

impl Lanes {
    pub const NONE: Self = Self([0; WORDS]);
    pub const ALL: Self = Self([!0; WORDS]);

    #[inline(always)]
    pub fn splat(bit: bool) -> Self {
        Self([u64::from(bit).wrapping_neg(); WORDS])
    }

    pub fn from_fn(bit: impl Fn(usize) -> bool) -> Self {
        let word = |word| (0..64).map(|lane| u64::from(bit(64 * word + lane)) << lane).sum();
        Self(array::from_fn(word))
    }

    /// The first `count` lanes.
    pub fn below(count: usize) -> Self {
        let beyond = |word: usize| u64::MAX.unbounded_shl(count.saturating_sub(64 * word) as u32);
        Self(array::from_fn(|word| !beyond(word)))
    }

    /// In each lane, the parity of the bits of its number that are also in `mask`.
    #[inline(always)]
    pub fn parities(mask: u64) -> Self {
        let within_word = WORD_PARITIES[mask as usize % 64];
        Self([within_word; WORDS]) ^ ACROSS_WORDS[mask as usize / 64 % WORDS]
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0.iter().fold(0, |bits, word| bits | word) != 0
    }

    #[inline(always)]
    pub fn count(self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 == 1
    }

    /// The lowest lane that is set.
    #[inline(always)]
    pub fn first(&self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }
}

/// Bit `lane` of entry `mask` is the parity of `lane & mask`.
static WORD_PARITIES: [u64; 64] = {
    let mut table = [0; 64];
    let mut cell = 0;
    while cell < 64 * 64 {
        let (mask, lane): (usize, usize) = (cell / 64, cell % 64);
        table[mask] |= ((mask & lane).count_ones() as u64 % 2) << lane;
        cell += 1;
    }
    table
};

/// Word `word` of entry `mask` is filled with the parity of `word & mask`.
static ACROSS_WORDS: [Lanes; WORDS] = {
    let mut table = [Lanes::NONE; WORDS];
    let mut cell = 0;
    while cell < WORDS * WORDS {
        let (mask, word) = (cell / WORDS, cell % WORDS);
        table[mask].0[word] = ((mask & word).count_ones() as u64 % 2).wrapping_neg();
        cell += 1;
    }
    table
};

macro_rules! word_by_word {
    ($trait:ident, $method:ident) => {
        impl $trait for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for index in 0..WORDS {
                    self.0[index] = self.0[index].$method(other.0[index]);
                }
                self
            }
        }
    };
}

word_by_word!(BitAnd, bitand);
word_by_word!(BitOr, bitor);
word_by_word!(BitXor, bitxor);

impl Not for Lanes {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::ALL
    }
}
