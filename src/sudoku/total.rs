//! Counts the solutions up to a limit, or else all of them, unless a sample shows that it would take many hours.

use dashu_int::UBig;

use super::{Sudoku, search};
use crate::progress::{Cancelled, Progress};

/// A count that ends within this many finds needs no estimate.
const FEW_FINDS: u64 = 1 << 12;
/// The search finds some millions of solutions a second at best.
const MOST_FINDS: u64 = 100_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Total {
    Exact(u64),
    /// With the power of ten that is nearest to the estimate, if the sample gave one.
    TooMany {
        magnitude: Option<usize>,
    },
}

impl Sudoku {
    pub(crate) fn total(
        &self,
        limit: Option<u64>,
        progress: &Progress,
    ) -> Result<Total, Cancelled> {
        if let Some(limit) = limit {
            return self.count(limit, progress).map(Total::Exact);
        }
        let renamings = search::renamings(self);
        let few = renamings.saturating_mul(FEW_FINDS);
        let first = self.count(few, progress)?;
        if first < few {
            return Ok(Total::Exact(first));
        }
        let estimate = search::estimate(self, progress)?;
        if estimate <= UBig::from(renamings.saturating_mul(MOST_FINDS)) {
            let count = self.count(u64::MAX, progress)?;
            if count < u64::MAX {
                return Ok(Total::Exact(count));
            }
        }
        // Tripling moves the border between two powers to about their geometric mean.
        let magnitude = (estimate >= UBig::from(few)).then(|| (estimate * 3u8).ilog(&10u8.into()));
        Ok(Total::TooMany { magnitude })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::Shape;

    /// The exact counts are 2.9 × 10^16, 6.7 × 10^21 and 1.9 × 10^30.
    #[test]
    fn empty_grids_are_refused_with_their_magnitudes() {
        for (side, power) in [(8, 16), (9, 22), (10, 30)] {
            let total = Sudoku::empty(Shape::new(side).unwrap()).total(None, &Progress::default());
            assert_eq!(total, Ok(Total::TooMany { magnitude: Some(power) }));
        }
    }
}
