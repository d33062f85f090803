//! Solving a sudoku as a person does: one reasoned step at a time, the easiest first.
//!
//! The steps see only the candidates, never the solution. Their ratings follow Sudoku Explainer's
//! scale, and don't depend on how a puzzle is turned or shuffled or on what its digits are called.
//!
//! ```
//! use quadscript::Progress;
//! use quadscript::sudoku::{Sudoku, logic};
//!
//! let progress = Progress::default();
//! let puzzle = Sudoku::parse("123./..12/21../43..")?;
//! let steps = logic::steps(&puzzle, &progress)?;
//! assert_eq!(steps[0].text, "r1c4 is the last empty cell in row 1, so it is 4.");
//! assert_eq!(logic::rating(&puzzle, &progress)?.to_string(), "1.2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bits;
mod board;
mod canonical;
mod drawing;
mod error;
mod generate;
pub(crate) mod layout;
mod level;
mod notation;
mod rating;
mod solver;
mod step;
mod techniques;
mod trial;

pub use error::LogicError;
pub use generate::LevelError;
pub use level::{Level, UnknownLevel};
pub use rating::Rating;
pub use step::{Candidate, Step};

use super::Sudoku;
use crate::progress::Progress;
use solver::Solver;

/// Every step from the puzzle to its solution. A full grid has none.
pub fn steps(puzzle: &Sudoku, progress: &Progress) -> Result<Vec<Step>, LogicError> {
    first_steps(puzzle, usize::MAX, progress)
}

/// The first `count` of [`steps`], without the work of finding the others.
pub fn first_steps(
    puzzle: &Sudoku,
    count: usize,
    progress: &Progress,
) -> Result<Vec<Step>, LogicError> {
    error::require_one_solution(puzzle, progress)?;
    let blanks = puzzle.cells().len() - puzzle.givens();
    let task = progress.task("reasoning", Some(blanks as u64));
    let quiet = progress.silent();
    let mut solver = Solver::new(puzzle);
    let mut steps = Vec::new();
    while steps.len() < count
        && let Some(step) = solver.advance(Rating::HIGHEST, &quiet)?
    {
        task.advance(step.place.len() as u64)?;
        steps.push(step);
    }
    Ok(steps)
}

/// The rating of the hardest of [`steps`], or 0.0 for a full grid.
pub fn rating(puzzle: &Sudoku, progress: &Progress) -> Result<Rating, LogicError> {
    Ok(steps(puzzle, progress)?.iter().map(|step| step.rating).max().unwrap_or_default())
}
