//! The vector operations that the 9×9 kernel is written in.

use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

/// One number for each box. Box `(band, stack)` is at `4 * band + stack`; the rest is padding.
pub(super) type PerBox = [u16; 16];

/// A number for each box, all worked on together. Numbers and their sums must fit in 15 bits;
/// a difference that is negative is good only as a mask.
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

    /// This number where `condition` is not 0, and 0 elsewhere.
    fn when(self, condition: Self) -> Self;

    /// A mask of all bits where the numbers are equal, and 0 elsewhere.
    fn equals(self, other: Self) -> Self;

    fn min(self, other: Self) -> Self;

    fn times(self, factor: u16) -> Self;

    /// The number of set bits, of numbers below 512.
    fn count_ones(self) -> Self;

    /// Each box gets the numbers of the two other boxes in its band, the next one first.
    fn across_band(self) -> [Self; 2];

    /// Each box gets the numbers of the two other boxes in its stack, the next one first.
    fn across_stack(self) -> [Self; 2];

    fn is_zero(self) -> bool;

    /// The least number. The padding must not be less.
    fn least(self) -> u16;
}
