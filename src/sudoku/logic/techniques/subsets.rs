//! Pairs, triples and quads: in one house, as many cells as digits, kept for each other.

use crate::sudoku::logic::Rating;
use crate::sudoku::logic::bits::{Bits, choose};
use crate::sudoku::logic::board::{Board, House, Mark};
use crate::sudoku::logic::step::{Deduction, Effect};

/// Names and ratings, from two cells up.
const NAKED: [(&str, u8); 3] = [("naked pair", 30), ("naked triple", 36), ("naked quad", 50)];
const HIDDEN: [(&str, u8); 3] = [("hidden pair", 34), ("hidden triple", 40), ("hidden quad", 54)];
const DIRECT: [(&str, u8); 2] = [("direct hidden pair", 20), ("direct hidden triple", 25)];

/// Cells that have no other digits, so the rest of the house loses these.
pub(super) fn naked(board: &Board, size: usize) -> Option<Deduction> {
    let (technique, rating) = NAKED[size - 2];
    board.houses().find_map(|house| {
        let candidates = |place| board.candidates(board.members(house)[place]);
        choose(board.side, candidates, (size, size), |places, digits| {
            let rest = board.cells_at(house, Bits::below(board.side) - places);
            let victims: Vec<Mark> = board.marks_in(rest, digits).collect();
            (!victims.is_empty()).then(|| Deduction {
                technique,
                rating: Rating(rating),
                text: format!(
                    "{} can only be {}, and between them use up those digits in {}. So {}.",
                    board.cell_list(board.cells_at(house, places), "and"),
                    board.digit_list(digits, "or"),
                    board.house(house),
                    board.denial(&victims)
                ),
                effect: Effect::Remove(victims),
                pattern: board.marks_in(board.cells_at(house, places), digits).collect(),
            })
        })
    })
}

/// Digits that have no other cells, so those cells lose their other digits.
pub(super) fn hidden(board: &Board, size: usize) -> Option<Deduction> {
    let (technique, rating) = HIDDEN[size - 2];
    find_hidden(board, size, |subset| {
        let victims = subset.victims(board, Bits::below(board.side));
        (!victims.is_empty()).then(|| Deduction {
            technique,
            rating: Rating(rating),
            text: subset.reason(board, &victims),
            effect: Effect::Remove(victims),
            pattern: subset.pattern(board),
        })
    })
}

/// A hidden subset that leaves a hidden single in the same house.
pub(super) fn direct_hidden(board: &Board, size: usize) -> Option<Deduction> {
    let (technique, rating) = DIRECT[size - 2];
    find_hidden(board, size, |subset| {
        let single = board.digits().find_map(|digit| {
            let place = (board.places(subset.house, digit) - subset.places).only()?;
            Some(Mark { cell: board.members(subset.house)[place], digit })
        })?;
        Some(Deduction {
            technique,
            rating: Rating(rating),
            text: format!(
                "{} That leaves {} as the only place for {} in {}.",
                subset.reason(board, &subset.victims(board, Bits::one(single.digit))),
                board.cell(single.cell),
                board.digit(single.digit),
                board.house(subset.house)
            ),
            effect: Effect::Place(single),
            pattern: subset.pattern(board),
        })
    })
}

struct Hidden {
    house: House,
    digits: Bits,
    places: Bits,
}

fn find_hidden(
    board: &Board,
    size: usize,
    accept: impl Fn(Hidden) -> Option<Deduction>,
) -> Option<Deduction> {
    board.houses().find_map(|house| {
        let places = |digit| board.places(house, digit);
        choose(board.side, places, (size, size), |digits, places| {
            accept(Hidden { house, digits, places })
        })
    })
}

impl Hidden {
    fn pattern(&self, board: &Board) -> Vec<Mark> {
        board.marks_in(board.cells_at(self.house, self.places), self.digits).collect()
    }

    fn victims(&self, board: &Board, among: Bits) -> Vec<Mark> {
        board.marks_in(board.cells_at(self.house, self.places), among - self.digits).collect()
    }

    fn reason(&self, board: &Board, victims: &[Mark]) -> String {
        format!(
            "The {1} of {0} can only go in {2}, and need those cells for themselves. So {3}.",
            board.house(self.house),
            board.digit_list(self.digits, "and"),
            board.cell_list(board.cells_at(self.house, self.places), "and"),
            board.denial(victims)
        )
    }
}
