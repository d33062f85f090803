//! What follows from a pattern that would give the puzzle a second solution.
//!
//! The puzzle has only one, so at least one extra candidate in the pattern's cells is right.
//! Unique rectangles, unique loops and the bivalue universal grave all argue from there.

use crate::sudoku::logic::bits::{Bits, choose};
use crate::sudoku::logic::board::{Board, Cell, House, Mark};

/// How the extra candidates are put to use; the customary types 1, 2, 4 and 3.
#[derive(Clone, Copy)]
pub(super) enum Escape {
    /// They are all in one cell.
    OneCell,
    /// They are all one digit.
    OneDigit,
    /// They are in two cells, which also hold a digit's only places in a house.
    LockedDigit,
    /// They act as one cell in a naked subset of this size.
    Subset(usize),
}

pub(super) struct Conclusion {
    pub escape: Escape,
    /// Sentences that go on from the description of the pattern.
    pub text: String,
    pub victims: Vec<Mark>,
    /// The candidates outside the pattern that take part.
    pub helpers: Vec<Mark>,
}

/// The simplest conclusion from the fact that one of `extras` is right.
pub(super) fn conclude(board: &Board, extras: &[Mark]) -> Option<Conclusion> {
    let mut cells: Vec<Cell> = extras.iter().map(|mark| mark.cell).collect();
    cells.dedup();
    let digits = extras.iter().map(|mark| mark.digit).collect();
    let extras = Extras { board, marks: extras, cells, digits };
    let houses = || board.houses_around(extras.cells.iter().copied());
    (extras.one_cell())
        .or_else(|| extras.one_digit())
        .or_else(|| houses().find_map(|house| extras.locked_digit(house)))
        .or_else(|| (2..=5).find_map(|size| houses().find_map(|house| extras.subset(house, size))))
}

struct Extras<'a> {
    board: &'a Board,
    marks: &'a [Mark],
    cells: Vec<Cell>,
    digits: Bits,
}

impl Extras<'_> {
    fn one_cell(&self) -> Option<Conclusion> {
        let [cell] = self.cells[..] else { return None };
        let victims = self.board.marks_in([cell], self.board.candidates(cell) - self.digits);
        self.finish(Escape::OneCell, victims.collect(), String::new)
    }

    fn one_digit(&self) -> Option<Conclusion> {
        let victims = self.board.seen_by_all(&self.cells, self.digits.only()?);
        self.finish(Escape::OneDigit, victims, String::new)
    }

    fn locked_digit(&self, house: House) -> Option<Conclusion> {
        let board = self.board;
        let [one, other] = self.cells[..] else { return None };
        let common = board.candidates(one) & board.candidates(other);
        let digit = (common - self.digits).find(|&digit| board.places(house, digit).len() == 2)?;
        let others = board.marks_in([one, other], Bits::below(board.side).without(digit));
        let victims = others.filter(|mark| !self.marks.contains(mark)).collect();
        self.finish(Escape::LockedDigit, victims, || {
            let (digit, house) = (board.digit(digit), board.house(house));
            format!(" The other one is {digit}, which has no other place in {house}.")
        })
    }

    fn subset(&self, house: House, size: usize) -> Option<Conclusion> {
        let board = self.board;
        let outside = |cell: &Cell| !self.cells.contains(cell);
        let candidates = |place: usize| match board.members(house)[place] {
            cell if outside(&cell) && board.solved(cell).is_none() => {
                board.candidates(cell) | self.digits
            }
            _ => Bits::EMPTY,
        };
        choose(board.side, candidates, (size - 1, size), |places, digits| {
            let rest = board.cells_at(house, Bits::below(board.side) - places).filter(outside);
            let victims = board.marks_in(rest, digits).collect();
            let mut conclusion = self.finish(Escape::Subset(size), victims, || {
                format!(
                    " Together with {}, that cell uses up {} in {}.",
                    board.cell_list(board.cells_at(house, places), "and"),
                    board.digit_list(digits, "and"),
                    board.house(house)
                )
            })?;
            conclusion.helpers = board.marks_in(board.cells_at(house, places), digits).collect();
            Some(conclusion)
        })
    }

    fn finish(
        &self,
        escape: Escape,
        victims: Vec<Mark>,
        more: impl Fn() -> String,
    ) -> Option<Conclusion> {
        let board = self.board;
        (!victims.is_empty()).then(|| Conclusion {
            escape,
            text: format!(
                "To avoid that, {} must be {}.{} So {}.",
                board.cell_list(self.cells.iter().copied(), "or"),
                board.digit_list(self.digits, "or"),
                more(),
                board.denial(&victims)
            ),
            victims,
            helpers: Vec::new(),
        })
    }
}
