//! The bivalue universal grave: but for a few extra candidates, every open choice is between two.
//!
//! Without the extras, taking the other candidate in every cell would turn one solution into another.

use super::deadly::{self, Escape};
use crate::diagnostic::wording::listed;
use crate::sudoku::logic::Rating;
use crate::sudoku::logic::board::{Board, Mark};
use crate::sudoku::logic::step::{Deduction, Effect};

pub(super) fn find(board: &Board) -> Option<Deduction> {
    let is_extra =
        |&mark: &Mark| board.choices_of(mark).iter().all(|&choice| board.open(choice).len() > 2);
    let extras: Vec<Mark> = board.marks().filter(is_extra).collect();
    let is_grave = board.choices().all(|choice| {
        matches!(board.options(choice).filter(|mark| !is_extra(mark)).count(), 0 | 2)
    });
    let keeps_every_cell = |extra: &Mark| {
        board.marks_in([extra.cell], board.candidates(extra.cell)).any(|mark| !is_extra(&mark))
    };
    if !is_grave || !extras.iter().all(keeps_every_cell) {
        return None;
    }
    let conclusion = deadly::conclude(board, &extras)?;
    let named = board.publish(&extras).into_iter();
    Some(Deduction {
        technique: "bivalue universal grave",
        rating: match conclusion.escape {
            Escape::OneCell => Rating(56),
            Escape::OneDigit | Escape::LockedDigit => Rating(57),
            Escape::Subset(size) => Rating(56).plus(size).min(Rating(60)),
        },
        text: format!(
            "Without {}, every empty cell would have two candidates, and every digit two places \
             in each row, column and box that lacks it. Such a grid never has exactly one solution. {}",
            listed(
                named.map(|at| format!("the {} in r{}c{}", at.digit, at.row + 1, at.column + 1)),
                "and"
            ),
            conclusion.text
        ),
        effect: Effect::Remove(conclusion.victims),
        pattern: [extras, conclusion.helpers].concat(),
    })
}
