//! Dynamic chains: assume one thing, pencil in all that follows, and meet a contradiction.

use super::Found;
use crate::progress::Progress;
use crate::sudoku::logic::Rating;
use crate::sudoku::logic::board::Board;
use crate::sudoku::logic::trial::{Claim, Proof, Rules, Trial};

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
    let mut best: Option<Proof> = None;
    for mark in board.marks() {
        progress.check()?;
        for holds in [true, false] {
            if let Some(proof) = trial.refute(Claim { mark, holds })
                && best.as_ref().is_none_or(|best| proof.length < best.length)
            {
                best = Some(proof);
            }
        }
    }
    Ok(best.map(|proof| proof.deduction(board, technique, base.for_length(proof.length))))
}
