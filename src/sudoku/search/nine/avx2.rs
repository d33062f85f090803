//! The 9×9 kernel on AVX2, where the nine boxes fit in one register.
//!
//! Intrinsics are unsafe to call from trait methods, which can't enable a target feature. The
//! type that wraps them is private, so that only [`settle`] uses it, after it has seen the feature.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

use super::kernel;
use super::lanes::{Lanes, PerBox};
use crate::sudoku::search::board::Settled;

/// Runs the kernel, or gives `None` if this processor has no AVX2.
#[inline]
pub(super) fn settle(places: &mut [PerBox; 9]) -> Option<Settled> {
    #[target_feature(enable = "avx2")]
    fn with_avx2(places: &mut [PerBox; 9]) -> Settled {
        kernel::settle::<Avx2>(places)
    }
    // SAFETY: the feature has just been detected.
    is_x86_feature_detected!("avx2").then(|| unsafe { with_avx2(places) })
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

/// Calls intrinsics that work on registers alone.
macro_rules! avx2 {
    ($intrinsics:expr) => {
        // SAFETY: `Avx2` is used only under `settle`, which has detected the feature.
        unsafe { $intrinsics }
    };
}

macro_rules! operators {
    ($($name:ident $method:ident $intrinsic:ident),*) => {$(
        impl $name for Avx2 {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(avx2!($intrinsic(self.0, other.0)))
            }
        }
    )*};
}

operators! {
    Add add _mm256_add_epi16,
    Sub sub _mm256_sub_epi16,
    BitAnd bitand _mm256_and_si256,
    BitOr bitor _mm256_or_si256,
    BitXor bitxor _mm256_xor_si256
}

/// Selects places 1, 2, 0 and 3 of four; `TWO_ON` selects 2, 0, 1 and 3.
const ONE_ON: i32 = 0b11_00_10_01;
const TWO_ON: i32 = 0b11_01_00_10;

/// The set bits of each number below 16, a byte each, in both halves of a register.
const NIBBLE_COUNTS: PerBox = {
    let mut table = [0; 16];
    let mut lane = 0;
    while lane < 16 {
        table[lane] = (lane % 8).count_ones() as u16 * 0x0101 + 0x0100;
        lane += 1;
    }
    table
};

impl Lanes for Avx2 {
    #[inline(always)]
    fn load(lanes: PerBox) -> Self {
        // SAFETY: both types are 32 bytes for which any value is valid.
        Self(unsafe { transmute::<PerBox, __m256i>(lanes) })
    }

    #[inline(always)]
    fn store(self) -> PerBox {
        // SAFETY: both types are 32 bytes for which any value is valid.
        unsafe { transmute::<__m256i, PerBox>(self.0) }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn when(self, condition: Self) -> Self {
        Self(avx2!(_mm256_sign_epi16(self.0, condition.0)))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(avx2!(_mm256_cmpeq_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(avx2!(_mm256_min_epu16(self.0, other.0)))
    }

    #[inline(always)]
    fn times(self, factor: u16) -> Self {
        Self(avx2!(_mm256_mullo_epi16(self.0, Self::splat(factor).0)))
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        let (table, nibble) = (Self::load(NIBBLE_COUNTS).0, Self::splat(0xf));
        let middle = Self(avx2!(_mm256_srli_epi16::<4>(self.0))) & nibble;
        Self(avx2!(_mm256_shuffle_epi8(table, (self & nibble).0)))
            + Self(avx2!(_mm256_shuffle_epi8(table, middle.0)))
            + Self(avx2!(_mm256_srli_epi16::<8>(self.0)))
    }

    #[inline(always)]
    fn across_band(self) -> [Self; 2] {
        [
            Self(avx2!(_mm256_shufflehi_epi16::<ONE_ON>(_mm256_shufflelo_epi16::<ONE_ON>(self.0)))),
            Self(avx2!(_mm256_shufflehi_epi16::<TWO_ON>(_mm256_shufflelo_epi16::<TWO_ON>(self.0)))),
        ]
    }

    #[inline(always)]
    fn across_stack(self) -> [Self; 2] {
        [
            Self(avx2!(_mm256_permute4x64_epi64::<ONE_ON>(self.0))),
            Self(avx2!(_mm256_permute4x64_epi64::<TWO_ON>(self.0))),
        ]
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0)) != 0
    }

    #[inline(always)]
    fn least(self) -> u16 {
        let high = avx2!(_mm256_extracti128_si256::<1>(self.0));
        let halves = avx2!(_mm_min_epu16(_mm256_castsi256_si128(self.0), high));
        avx2!(_mm_cvtsi128_si32(_mm_minpos_epu16(halves))) as u16
    }
}
