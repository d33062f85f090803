//! The 9×9 kernel's lanes for any processor, in safe code: one 64-bit word for each band.
//!
//! The top bit of each 16-bit lane is kept clear, so that it can stop a borrow or catch a carry.

use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

use super::block::three;
use super::lanes::{Lanes, PerBox};

/// Multiplying by this puts a number in every lane of a word.
const ONES: u64 = 0x0001_0001_0001_0001;
const TOPS: u64 = ONES << 15;

#[derive(Clone, Copy)]
pub(super) struct Portable([u64; 3]);

/// A mask of the lanes whose top bit is set.
#[inline(always)]
fn mask_of_tops(word: u64) -> u64 {
    (word & TOPS) - ((word & TOPS) >> 15)
}

#[inline(always)]
fn subtract(left: u64, right: u64) -> u64 {
    ((left | TOPS) - right) & !TOPS
}

macro_rules! operators {
    ($($name:ident $method:ident $combine:path),*) => {$(
        impl $name for Portable {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(three!(|band| $combine(self.0[band], other.0[band])))
            }
        }
    )*};
}

operators! {
    Add add u64::add,
    Sub sub subtract,
    BitAnd bitand u64::bitand,
    BitOr bitor u64::bitor,
    BitXor bitxor u64::bitxor
}

impl Lanes for Portable {
    #[inline(always)]
    fn load(lanes: PerBox) -> Self {
        let pack = |band: &[u16]| band.iter().rfold(0, |word, &lane| word << 16 | u64::from(lane));
        Self(three!(|band| pack(&lanes[4 * band..][..4])))
    }

    #[inline(always)]
    fn store(self) -> PerBox {
        let mut lanes = [0; 16];
        for (band, word) in lanes.chunks_exact_mut(4).zip(self.0) {
            band.copy_from_slice(&[0, 16, 32, 48].map(|shift| (word >> shift) as u16));
        }
        lanes
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(three!(|band| self.0[band] & !other.0[band]))
    }

    #[inline(always)]
    fn when(self, condition: Self) -> Self {
        self.without(condition.equals(Self::splat(0)))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(three!(|band| mask_of_tops(TOPS - (self.0[band] ^ other.0[band]))))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        let takes_other = Self(three!(|band| mask_of_tops((self.0[band] | TOPS) - other.0[band])));
        self ^ ((self ^ other) & takes_other)
    }

    #[inline(always)]
    fn times(self, factor: u16) -> Self {
        Self(three!(|band| self.0[band] * u64::from(factor)))
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        const THIRDS: u64 = 0o111 * ONES;
        Self(three!(|band| {
            let word = self.0[band];
            let octal_sums = (word & THIRDS) + (word >> 1 & THIRDS) + (word >> 2 & THIRDS);
            let low_two = (octal_sums + (octal_sums >> 3)) & (7 * ONES);
            low_two + (octal_sums >> 6 & (7 * ONES))
        }))
    }

    #[inline(always)]
    fn across_band(self) -> [Self; 2] {
        const BOXES: u64 = u64::MAX >> 16;
        let boxes = three!(|band| self.0[band] & BOXES);
        [
            Self(three!(|band| (boxes[band] >> 16 | boxes[band] << 32) & BOXES)),
            Self(three!(|band| (boxes[band] >> 32 | boxes[band] << 16) & BOXES)),
        ]
    }

    #[inline(always)]
    fn across_stack(self) -> [Self; 2] {
        let [top, middle, bottom] = self.0;
        [Self([middle, bottom, top]), Self([bottom, top, middle])]
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    #[inline(always)]
    fn least(self) -> u16 {
        self.store().into_iter().take(12).fold(u16::MAX, u16::min)
    }
}
