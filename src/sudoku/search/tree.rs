//! Depth-first search over any board, which asks clause learning for the way when it is lost.

use super::board::{Board, Digits, Settled, only};
use super::{Effort, Outcome, learning};
use crate::progress::{Cancelled, Progress};
use crate::sudoku::Shape;

/// A part of the search space. The parts that wait never overlap, so no solution comes twice.
#[derive(Clone)]
pub(super) struct Region<B> {
    pub(super) board: B,
    /// Digits that nothing has told apart yet. Of the solutions that differ only by a renaming of
    /// these, just one is found.
    pub(super) interchangeable: Digits,
}

/// A search that can go on after each solution.
pub(super) struct Tree<'a, B> {
    shape: Shape,
    waiting: Vec<Region<B>>,
    progress: &'a Progress,
}

impl<'a, B: Board> Tree<'a, B> {
    pub(super) fn new(shape: Shape, progress: &'a Progress) -> Self {
        Self { shape, waiting: Vec::new(), progress }
    }

    /// The next part that earlier calls of [`Tree::explore`] have left over.
    pub(super) fn next_region(&mut self) -> Option<Region<B>> {
        self.waiting.pop()
    }

    /// Finds a solution in `region`, and leaves the rest of it waiting.
    #[inline]
    pub(super) fn explore(
        &mut self,
        region: &Region<B>,
        effort: Effort,
    ) -> Result<Outcome<B>, Cancelled> {
        match self.descend(region, effort.dead_ends, |_, _, suggested| suggested)? {
            Outcome::Stalled if effort.clauses > 0 => self.learn(region.clone(), effort.clauses),
            outcome => Ok(outcome),
        }
    }

    /// Has clause learning find a solution, and then walks straight to it. What that walk leaves
    /// waiting is mostly small, so that plain search can list the solutions nearby.
    #[cold]
    fn learn(&mut self, mut region: Region<B>, clauses: u64) -> Result<Outcome<B>, Cancelled> {
        region.board.settle();
        let cells = 0..self.shape.cell_count();
        let candidates: Vec<Digits> = cells.map(|cell| region.board.candidates(cell)).collect();
        match learning::solve(self.shape, &candidates, clauses, self.progress)? {
            Outcome::Found(solution) => self.descend(&region, 0, |_, cell, _| solution[cell]),
            Outcome::Impossible => Ok(Outcome::Impossible),
            Outcome::Stalled => Ok(Outcome::Stalled),
        }
    }

    /// Plain search, which turns back from at most `dead_ends` contradictions. For each guess,
    /// `pick` gets the cell and the board's suggestion, and gives the candidate to try first.
    #[inline]
    pub(super) fn descend(
        &mut self,
        start: &Region<B>,
        mut dead_ends: u64,
        mut pick: impl FnMut(&B, usize, u8) -> u8,
    ) -> Result<Outcome<B>, Cancelled> {
        let others = self.waiting.len();
        let mut region = start.clone();
        loop {
            self.progress.check()?;
            match region.board.settle() {
                Settled::Solved => return Ok(Outcome::Found(region.board)),
                Settled::Guess { cell, digit } => {
                    let digit = pick(&region.board, cell, digit);
                    self.split(&mut region, cell, only(digit));
                }
                Settled::Contradiction if self.waiting.len() == others => {
                    return Ok(Outcome::Impossible);
                }
                Settled::Contradiction if dead_ends == 0 => {
                    self.waiting.truncate(others);
                    return Ok(Outcome::Stalled);
                }
                Settled::Contradiction => {
                    dead_ends -= 1;
                    region = self.waiting.pop().expect("a part of this region waits");
                }
            }
        }
    }

    /// Puts `digit` in `cell`, and leaves the rest of the region waiting.
    #[inline]
    fn split(&mut self, region: &mut Region<B>, cell: usize, digit: Digits) {
        let alike = region.interchangeable;
        let tried = if digit & alike == 0 { digit } else { alike };
        if region.board.candidates(cell) & !tried != 0 {
            self.waiting.reserve(16);
            self.waiting.push_mut(region.clone()).board.keep(cell, !tried);
        }
        region.board.keep(cell, digit);
        region.interchangeable &= !digit;
    }
}
