//! Takes the easiest step, again and again.

use super::board::Board;
use super::canonical::View;
use super::{Rating, Step, techniques};
use crate::progress::{Cancelled, Progress};
use crate::sudoku::Sudoku;

/// Hidden singles fill the same cells in whatever order they are taken.
const ORDER_FREE: Rating = Rating(15);

/// A puzzle on its way to being solved. It must have exactly one solution.
pub(super) struct Solver {
    board: Board,
    canonical: bool,
}

impl Solver {
    pub fn new(puzzle: &Sudoku) -> Self {
        Self { board: Board::new(puzzle, View::plain(puzzle.shape())), canonical: false }
    }

    /// The cells solved so far.
    pub fn grid(&self) -> Sudoku {
        self.board.grid()
    }

    /// Takes the easiest step, unless the grid is full or that step rates above `ceiling`.
    pub fn advance(
        &mut self,
        ceiling: Rating,
        progress: &Progress,
    ) -> Result<Option<Step>, Cancelled> {
        if self.board.is_full() {
            return Ok(None);
        }
        // The opening singles come in reading order; only after them can the order matter.
        let reach = if self.canonical { ceiling } else { ceiling.min(ORDER_FREE) };
        let mut found = techniques::easiest(&self.board, reach, progress)?;
        if found.is_none() && reach < ceiling {
            let grid = self.board.grid();
            self.board = Board::new(&grid, View::canonical(&grid, progress)?);
            self.canonical = true;
            found = techniques::easiest(&self.board, ceiling, progress)?;
        }
        Ok(found.map(|deduction| deduction.apply(&mut self.board)))
    }
}
