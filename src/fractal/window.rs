//! A rectangle of cells, at coordinates of any size.

use std::ops::RangeInclusive;
use std::sync::Arc;

use dashu_int::ops::BitTest;
use dashu_int::{IBig, UBig};

use crate::limits::{FRACTAL_DEPTH, RULE_SIDE};

/// No fractal's side has more bits than this, but a window's may have far more.
pub(super) const SIDE_BITS: usize = FRACTAL_DEPTH as usize * (RULE_SIDE.ilog2() as usize + 1);

/// A rectangle of cells. Rows count from the bottom and columns from the left, both from 1.
///
/// Any integers make a window: cells outside the fractal, on any side, are empty, and a range
/// that ends before it starts holds no cells. Clones are cheap.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Window(Arc<[RangeInclusive<IBig>; 2]>);

impl Window {
    /// The cells in these rows and columns.
    pub fn new(
        rows: RangeInclusive<impl Into<IBig>>,
        columns: RangeInclusive<impl Into<IBig>>,
    ) -> Self {
        Self(Arc::new([widen(rows), widen(columns)]))
    }

    /// From the bottom row to the top row.
    pub fn rows(&self) -> &RangeInclusive<IBig> {
        &self.0[0]
    }

    /// From the left column to the right column.
    pub fn columns(&self) -> &RangeInclusive<IBig> {
        &self.0[1]
    }

    /// The number of rows.
    pub fn height(&self) -> UBig {
        length(self.rows())
    }

    /// The number of columns.
    pub fn width(&self) -> UBig {
        length(self.columns())
    }

    /// Whether it has no rows or no columns.
    pub fn is_empty(&self) -> bool {
        self.rows().is_empty() || self.columns().is_empty()
    }

    /// The cells that are in both windows.
    #[must_use]
    pub fn intersection(&self, other: &Self) -> Self {
        let overlap = |one: &RangeInclusive<IBig>, two: &RangeInclusive<IBig>| {
            one.start().max(two.start()).clone()..=one.end().min(two.end()).clone()
        };
        Self::new(overlap(self.rows(), other.rows()), overlap(self.columns(), other.columns()))
    }
}

fn widen(range: RangeInclusive<impl Into<IBig>>) -> RangeInclusive<IBig> {
    let (first, last) = range.into_inner();
    first.into()..=last.into()
}

pub(super) fn length(range: &RangeInclusive<IBig>) -> UBig {
    UBig::try_from(range.end() - range.start() + 1).unwrap_or_default()
}

/// `numerator / denominator` as a float, also where neither would fit one.
pub(crate) fn ratio(numerator: &UBig, denominator: &UBig) -> f64 {
    let split = |number: &UBig| {
        let excess = number.bit_len().saturating_sub(128);
        ((number >> excess).to_f64().value(), excess as f64)
    };
    let ((above, above_excess), (below, below_excess)) = (split(numerator), split(denominator));
    above / below * (above_excess - below_excess).exp2()
}
