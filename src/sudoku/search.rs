//! Depth-first search at any size.

use std::ops::ControlFlow;

use super::Sudoku;
use crate::progress::{Cancelled, Progress};

type Visitor<'a> = dyn FnMut(&[u8]) -> ControlFlow<()> + 'a;

/// Shows `visitor` each solution until it has seen enough.
pub(super) fn visit(
    puzzle: &Sudoku,
    progress: &Progress,
    visitor: &mut Visitor<'_>,
) -> Result<(), Cancelled> {
    let side = puzzle.side();
    let mut pending = Vec::from_iter(puzzle.clashes().is_empty().then(|| puzzle.clone()));
    while let Some(grid) = pending.pop() {
        progress.check()?;
        let blanks = (0..side * side).filter(|&cell| grid.cells()[cell] == 0);
        let choices = blanks.map(|cell| (cell, grid.candidates(cell / side, cell % side)));
        match choices.min_by_key(|(_, digits)| digits.len()) {
            Some((cell, digits)) => pending.extend(
                digits.iter().rev().flat_map(|&digit| grid.with(cell / side, cell % side, digit)),
            ),
            None if visitor(grid.cells()).is_break() => break,
            None => {}
        }
    }
    Ok(())
}
