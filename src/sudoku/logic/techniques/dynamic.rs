//! Dynamic chains: assume one thing, pencil in all that follows, and meet a contradiction.

use super::Found;
use crate::progress::Progress;
use crate::sudoku::logic::Rating;
use crate::sudoku::logic::board::Board;
use crate::sudoku::logic::trial::{Claim, Rules, Trial};

pub(super) fn nishio(board: &Board, progress: &Progress) -> Found {
    shortest(board, Rules::OneDigit, ("Nishio", Rating(75)), progress)
}

pub(super) fn with_singles(board: &Board, progress: &Progress) -> Found {
    shortest(board, Rules::Singles, ("dynamic chain", Rating(85)), progress)
}

pub(super) fn with_patterns(board: &Board, progress: &Progress) -> Found {
    shortest(board, Rules::Patterns, ("dynamic chain with patterns", Rating(90)), progress)
}

fn shortest(
    board: &Board,
    rules: Rules,
    (technique, base): (&'static str, Rating),
    progress: &Progress,
) -> Found {
    let mut trial = Trial::new(board, rules);
    let claims =
        trial.targets().into_iter().flat_map(|mark| [Claim::right(mark), Claim::wrong(mark)]);
    let proofs = trial.failures(claims, progress)?;
    Ok(proofs.first().map(|proof| proof.deduction(board, technique, base.for_length(proof.length))))
}
