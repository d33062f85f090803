//! Fish: in some rows a digit has only as many columns, or the other way round.

use std::ops::Range;

use crate::sudoku::logic::Rating;
use crate::sudoku::logic::bits::{Bits, choose};
use crate::sudoku::logic::board::{Board, Digit, House, Mark};
use crate::sudoku::logic::step::{Deduction, Effect};

/// Names and ratings, from two lines up.
const FISH: [(&str, u8); 3] = [("X-wing", 32), ("swordfish", 38), ("jellyfish", 52)];

pub(super) fn find(board: &Board, size: usize) -> Option<Deduction> {
    board.digits().find_map(|digit| {
        along(board, size, digit, board.rows(), board.columns())
            .or_else(|| along(board, size, digit, board.columns(), board.rows()))
    })
}

fn along(
    board: &Board,
    size: usize,
    digit: Digit,
    bases: Range<House>,
    covers: Range<House>,
) -> Option<Deduction> {
    let (technique, rating) = FISH[size - 2];
    let places = |line| board.places(bases.start + line, digit);
    choose(board.side, places, (size, size), |lines, crossings| {
        let marks_at = |places: Bits| -> Vec<Mark> {
            let cells = crossings.flat_map(|line| board.cells_at(covers.start + line, places));
            board.marks_in(cells, Bits::one(digit)).collect()
        };
        let victims = marks_at(Bits::below(board.side) - lines);
        (!victims.is_empty()).then(|| Deduction {
            technique,
            rating: Rating(rating),
            text: format!(
                "The {1}s of {0} can only go in {2}. That gives each of {2} its {1}, so {3}.",
                board.house_list(lines.map(|line| bases.start + line)),
                board.digit(digit),
                board.house_list(crossings.map(|line| covers.start + line)),
                board.denial(&victims)
            ),
            effect: Effect::Remove(victims),
            pattern: marks_at(lines),
        })
    })
}
