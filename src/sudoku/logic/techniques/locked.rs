//! Locked candidates: all the places for a digit in one house lie in a second house too.

use std::ops::Range;

use crate::sudoku::logic::Rating;
use crate::sudoku::logic::board::{Board, Choice, Digit, House, Mark};
use crate::sudoku::logic::step::{Deduction, Effect};

/// The digit of `base` is in `cover`, and so it is nowhere else in `cover`.
struct Lock {
    base: House,
    cover: House,
    digit: Digit,
}

pub(super) fn pointing(board: &Board) -> Option<Deduction> {
    locks(board, board.boxes()).find_map(|lock| lock.removal(board, "pointing", Rating(26)))
}

pub(super) fn claiming(board: &Board) -> Option<Deduction> {
    locks(board, board.lines()).find_map(|lock| lock.removal(board, "claiming", Rating(28)))
}

pub(super) fn direct_pointing(board: &Board) -> Option<Deduction> {
    locks(board, board.boxes()).find_map(|lock| lock.single(board, "direct pointing", Rating(17)))
}

pub(super) fn direct_claiming(board: &Board) -> Option<Deduction> {
    locks(board, board.lines()).find_map(|lock| lock.single(board, "direct claiming", Rating(19)))
}

fn locks(board: &Board, bases: Range<House>) -> impl Iterator<Item = Lock> {
    bases.flat_map(move |base| {
        board.digits().filter_map(move |digit| {
            let cells = board.cells_at(base, board.places(base, digit));
            let cover = board.houses_around(cells).find(|&cover| cover != base)?;
            Some(Lock { base, cover, digit })
        })
    })
}

impl Lock {
    fn pattern(&self, board: &Board) -> Vec<Mark> {
        board.options(Choice::Place(self.base, self.digit)).collect()
    }

    fn victims(&self, board: &Board) -> impl Iterator<Item = Mark> {
        let covered = board.options(Choice::Place(self.cover, self.digit));
        covered.filter(|mark| !board.is_in(mark.cell, self.base))
    }

    fn reason(&self, board: &Board, victims: &[Mark]) -> String {
        format!(
            "The {1} of {0} can only go in {2}, which makes it the {1} of {3} too. So {4}.",
            board.house(self.base),
            board.digit(self.digit),
            board.cell_list(self.pattern(board).iter().map(|mark| mark.cell), "or"),
            board.house(self.cover),
            board.denial(victims)
        )
    }

    fn removal(&self, board: &Board, technique: &'static str, rating: Rating) -> Option<Deduction> {
        let victims: Vec<Mark> = self.victims(board).collect();
        (!victims.is_empty()).then(|| Deduction {
            technique,
            rating,
            text: self.reason(board, &victims),
            effect: Effect::Remove(victims),
            pattern: self.pattern(board),
        })
    }

    /// The hidden single that the lock leaves in another house of the base's kind.
    fn single(&self, board: &Board, technique: &'static str, rating: Rating) -> Option<Deduction> {
        self.victims(board).find_map(|victim| {
            let house = board.houses_of(victim.cell)[self.base / board.side];
            let (victims, left): (Vec<Mark>, Vec<Mark>) = board
                .options(Choice::Place(house, self.digit))
                .partition(|mark| board.is_in(mark.cell, self.cover));
            let [single] = left[..] else { return None };
            Some(Deduction {
                technique,
                rating,
                text: format!(
                    "{} That leaves {} as the only place for {} in {}.",
                    self.reason(board, &victims),
                    board.cell(single.cell),
                    board.digit(self.digit),
                    board.house(house)
                ),
                effect: Effect::Place(single),
                pattern: self.pattern(board),
            })
        })
    }
}
