//! The questions that need a search.

use std::ops::ControlFlow;

use super::{Sudoku, search};
use crate::progress::{Cancelled, Progress};

impl Sudoku {
    /// A solution, or `None` if there is none. It is the same one on every machine.
    pub fn solve(&self, progress: &Progress) -> Result<Option<Self>, Cancelled> {
        let mut solution = None;
        search::visit(self, progress, &mut |cells| {
            solution = Some(Self::new(self.shape(), cells));
            ControlFlow::Break(())
        })?;
        Ok(solution)
    }

    /// The number of solutions, or `limit` if there are at least that many.
    pub fn count(&self, limit: u64, progress: &Progress) -> Result<u64, Cancelled> {
        let mut count = 0;
        search::visit(self, progress, &mut |_| {
            count += 1;
            if count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        Ok(count.min(limit))
    }

    /// Whether there is exactly one solution.
    pub fn unique(&self, progress: &Progress) -> Result<bool, Cancelled> {
        Ok(self.count(2, progress)? == 1)
    }
}
