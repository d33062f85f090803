//! Wings: a cell with two candidates, beside cells of one house that have one digit to spare.
//!
//! One of the cell's candidates would take the spare digit away, and then the others need all the
//! digits that they have left. XY-, XYZ-, WXYZ- and VWXYZ-wings differ only in size.

use super::keep_easier;
use crate::sudoku::logic::Rating;
use crate::sudoku::logic::bits::{Bits, choose};
use crate::sudoku::logic::board::{Board, Cell, Digit, Mark};
use crate::sudoku::logic::step::{Deduction, Effect};

/// The easiest wing of `size` cells in all.
pub(super) fn find(board: &Board, size: usize) -> Option<Deduction> {
    let tips: Vec<Cell> = board.cells().filter(|&cell| board.candidates(cell).len() == 2).collect();
    let mut best = None;
    for house in board.houses() {
        let candidates = |place| board.candidates(board.members(house)[place]);
        choose(board.side, candidates, (size - 1, size), |places, digits| {
            let body: Vec<Cell> = board.cells_at(house, places).collect();
            for &tip in &tips {
                if (board.candidates(tip) - digits).is_empty() && !board.is_in(tip, house) {
                    keep_easier(&mut best, Wing { board, tip, body: &body, digits }.conclude());
                }
            }
            None::<()>
        });
    }
    best
}

struct Wing<'a> {
    board: &'a Board,
    /// The cell with two candidates.
    tip: Cell,
    body: &'a [Cell],
    /// The body's candidates: one more than it has cells.
    digits: Bits,
}

impl Wing<'_> {
    fn conclude(&self) -> Option<Deduction> {
        let board = self.board;
        let [one, other] = board.candidates(self.tip).pair()?;
        let (link, shared, doubly_linked) = match [one, other].map(|digit| self.is_link(digit)) {
            [true, both] => (one, other, both),
            [false, true] => (other, one, false),
            [false, false] => return None,
        };
        // With two links the body loses a digit either way, so each digit is somewhere in the wing.
        let certain = if doubly_linked { self.digits } else { Bits::one(shared) };
        let victims: Vec<Mark> =
            certain.flat_map(|digit| board.seen_by_all(&self.holders(digit), digit)).collect();
        if victims.is_empty() {
            return None;
        }
        let (technique, rating) = self.classify();
        let reason = if doubly_linked { self.double_reason() } else { self.reason(link, shared) };
        Some(Deduction {
            technique,
            rating,
            text: format!("{reason}, so {}.", board.denial(&victims)),
            effect: Effect::Remove(victims),
            pattern: board.marks_in(self.cells(), self.digits).collect(),
        })
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.body.iter().copied().chain([self.tip])
    }

    fn holders(&self, digit: Digit) -> Vec<Cell> {
        self.cells().filter(|&cell| self.board.candidates(cell).has(digit)).collect()
    }

    /// Whether this digit in the tip would take it from the whole body.
    fn is_link(&self, digit: Digit) -> bool {
        let mut holders = self.body.iter().filter(|&&cell| self.board.candidates(cell).has(digit));
        holders.all(|&cell| self.board.sees(cell, self.tip))
    }

    fn classify(&self) -> (&'static str, Rating) {
        let fullest = self.body.iter().map(|&cell| self.board.candidates(cell).len()).max();
        match (self.digits.len(), fullest.unwrap_or(2)) {
            (3, 2) => ("XY-wing", Rating(42)),
            (3, _) => ("XYZ-wing", Rating(44)),
            (4, 3) => ("WXYZ-wing", Rating(56)),
            (4, _) => ("WXYZ-wing", Rating(55)),
            (_, fullest) => ("VWXYZ-wing", Rating(64 - fullest.abs_diff(3) as u8)),
        }
    }

    fn reason(&self, link: Digit, shared: Digit) -> String {
        let board = self.board;
        format!(
            "{} is {}. If it is {}, then {} have only {} left, and need {}. \
             Either way, at least one of {} is {}",
            board.cell(self.tip),
            board.digit_list([link, shared], "or"),
            board.digit(link),
            board.cell_list(self.body.iter().copied(), "and"),
            board.digit_list(self.digits.without(link), "and"),
            if self.body.len() == 2 { "both" } else { "them all" },
            board.cell_list(self.holders(shared), "and"),
            board.digit(shared)
        )
    }

    fn double_reason(&self) -> String {
        let board = self.board;
        format!(
            "{} is {}. Whichever it is, {} lose that digit and need all the rest of {}. \
             Each of those digits is then in one of these {} cells",
            board.cell(self.tip),
            board.digit_list(board.candidates(self.tip), "or"),
            board.cell_list(self.body.iter().copied(), "and"),
            board.digit_list(self.digits, "and"),
            self.digits.len()
        )
    }
}
