//! The nine places of a box as three rows of three, and the small sums over them.
//!
//! Everything here is inlined by force: code that stayed a function would not get the vector
//! instructions of the kernel that calls it.

use super::lanes::{Lanes, PerBox};

/// One vector for each row and column of a box.
pub(super) type Block<L> = [[L; 3]; 3];

/// An array of three, with the index named. Unlike a closure, it is sure to be unrolled.
macro_rules! three {
    (|$index:ident| $item:expr) => {
        [three!($index = 0, $item), three!($index = 1, $item), three!($index = 2, $item)]
    };
    ($index:ident = $value:literal, $item:expr) => {{
        let $index: usize = $value;
        $item
    }};
}

/// A [`Block`], with the row and the column named.
macro_rules! block {
    (|$row:ident, $column:ident| $item:expr) => {
        three!(|$row| three!(|$column| $item))
    };
}

pub(super) use {block, three};

/// `value` for each box, and 0 in the padding.
pub(super) const fn in_every_box(value: u16) -> PerBox {
    [value, value, value, 0, value, value, value, 0, value, value, value, 0, 0, 0, 0, 0]
}

#[inline(always)]
pub(super) fn union<L: Lanes>([first, second, third]: [L; 3]) -> L {
    first | second | third
}

#[inline(always)]
pub(super) fn sum<L: Lanes>([first, second, third]: [L; 3]) -> L {
    first + second + third
}

#[inline(always)]
pub(super) fn minimum<L: Lanes>([first, second, third]: [L; 3]) -> L {
    first.min(second).min(third)
}

/// The digits that are in two of the sets, or in all three.
#[inline(always)]
pub(super) fn repeated<L: Lanes>([first, second, third]: [L; 3]) -> L {
    first & second | (first | second) & third
}

/// The sets without their lowest digits, and so empty where they had at most one.
#[inline(always)]
pub(super) fn drop_lowest<L: Lanes>(digits: L) -> L {
    digits & (digits - L::splat(1))
}

/// The digits in each row of a box, and in each column. Such a run of three cells is a triad.
#[inline(always)]
pub(super) fn triads<L: Lanes>(cells: Block<L>) -> ([L; 3], [L; 3]) {
    (three!(|row| union(cells[row])), three!(|column| union(three!(|row| cells[row][column]))))
}
