//! The vector operations of the 9×9 kernel, and their plain twin for any processor.

use std::array;
use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

/// One number for each box. Box `(band, stack)` is at `4 * band + stack`; the rest is padding.
pub(super) type PerBox = [u16; 16];

/// Sixteen 16-bit numbers that are worked on together. Sums and differences wrap.
pub(super) trait Lanes:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
{
    fn load(lanes: PerBox) -> Self;

    fn store(self) -> PerBox;

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self::load([value; 16])
    }

    /// The bits that are not in `other`.
    fn without(self, other: Self) -> Self;

    /// This number where `condition` is not 0, and 0 elsewhere. Its top bit must be clear.
    fn when(self, condition: Self) -> Self;

    /// All ones where the numbers are equal, and 0 elsewhere.
    fn equals(self, other: Self) -> Self;

    fn min(self, other: Self) -> Self;

    fn times(self, other: Self) -> Self;

    /// The number of set bits, of numbers below 512.
    fn count_ones(self) -> Self;

    /// Each box gets the numbers of the two other boxes in its band, the next one first.
    fn across_band(self) -> [Self; 2];

    /// Each box gets the numbers of the two other boxes in its stack, the next one first.
    fn across_stack(self) -> [Self; 2];

    fn is_zero(self) -> bool;

    /// The least of all sixteen numbers.
    fn least(self) -> u16;
}

/// Lanes in safe code, which the compiler turns into the vectors that every processor has.
#[derive(Clone, Copy)]
pub(super) struct Portable(PerBox);

impl Portable {
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u16, u16) -> u16) -> Self {
        Self(array::from_fn(|lane| combine(self.0[lane], other.0[lane])))
    }

    /// Rotates the first three of the four groups of lanes that lie `stride` apart.
    #[inline(always)]
    fn rotate(self, stride: usize, steps: usize) -> Self {
        Self(array::from_fn(|lane| match lane / stride % 4 {
            3 => self.0[lane],
            place => self.0[lane - place * stride + (place + steps) % 3 * stride],
        }))
    }
}

macro_rules! operators {
    ($($name:ident $method:ident $combine:path),*) => {$(
        impl $name for Portable {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, $combine)
            }
        }
    )*};
}

operators! {
    Add add u16::wrapping_add,
    Sub sub u16::wrapping_sub,
    BitAnd bitand u16::bitand,
    BitOr bitor u16::bitor,
    BitXor bitxor u16::bitxor
}

impl Lanes for Portable {
    #[inline(always)]
    fn load(lanes: PerBox) -> Self {
        Self(lanes)
    }

    #[inline(always)]
    fn store(self) -> PerBox {
        self.0
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |kept, removed| kept & !removed)
    }

    #[inline(always)]
    fn when(self, condition: Self) -> Self {
        self.without(condition.equals(Self::splat(0)))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        self.zip(other, |left, right| u16::from(left == right).wrapping_neg())
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.zip(other, u16::min)
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        self.zip(other, u16::wrapping_mul)
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        self.zip(self, |lane, _| lane.count_ones() as u16)
    }

    #[inline(always)]
    fn across_band(self) -> [Self; 2] {
        [self.rotate(1, 1), self.rotate(1, 2)]
    }

    #[inline(always)]
    fn across_stack(self) -> [Self; 2] {
        [self.rotate(4, 1), self.rotate(4, 2)]
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0.iter().fold(0, |any, lane| any | lane) == 0
    }

    #[inline(always)]
    fn least(self) -> u16 {
        self.0.into_iter().fold(u16::MAX, u16::min)
    }
}
