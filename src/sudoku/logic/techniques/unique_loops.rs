//! Unique rectangles and loops: cells that lie two to a house, where two digits could be swapped.

use super::deadly::{self, Escape};
use super::{Found, keep_easier};
use crate::progress::Progress;
use crate::sudoku::logic::Rating;
use crate::sudoku::logic::bits::Bits;
use crate::sudoku::logic::board::{Board, Cell, Mark};
use crate::sudoku::logic::step::{Deduction, Effect};

/// Longer loops are too rare to be worth the search.
const LONGEST: usize = 12;

pub(super) fn find(board: &Board, progress: &Progress) -> Found {
    let mut best = None;
    for start in board.cells() {
        let digits = board.candidates(start);
        if let Some(pair) = digits.pair() {
            progress.check()?;
            let visits = vec![0; 3 * board.side];
            Search { board, digits, pair, cells: Vec::new(), visits, best: &mut best }.enter(start);
        }
    }
    Ok(best)
}

struct Search<'a> {
    board: &'a Board,
    digits: Bits,
    pair: [usize; 2],
    cells: Vec<Cell>,
    /// For each house, how many of the cells lie in it.
    visits: Vec<u8>,
    best: &'a mut Option<Deduction>,
}

impl Search<'_> {
    fn enter(&mut self, cell: Cell) {
        let houses = self.board.houses_of(cell);
        if self.cells.contains(&cell) || houses.iter().any(|&house| self.visits[house] == 2) {
            return;
        }
        self.cells.push(cell);
        houses.iter().for_each(|&house| self.visits[house] += 1);
        if self.is_promising() {
            self.extend();
        }
        houses.iter().for_each(|&house| self.visits[house] -= 1);
        self.cells.pop();
    }

    /// Whether the extra candidates so far are in two cells at most, or all one digit.
    fn is_promising(&self) -> bool {
        let extras = self.cells.iter().map(|&cell| self.board.candidates(cell) - self.digits);
        extras.clone().filter(|extra| !extra.is_empty()).count() <= 2
            || extras.flatten().collect::<Bits>().len() == 1
    }

    fn extend(&mut self) {
        let board = self.board;
        let mut houses = self.cells.iter().flat_map(|&cell| board.houses_of(cell));
        match houses.find(|&house| self.visits[house] == 1) {
            None => {
                let found = self.conclude();
                keep_easier(self.best, found);
            }
            Some(house) if self.cells.len() < LONGEST => {
                let [one, other] = self.pair.map(|digit| board.places(house, digit));
                board.cells_at(house, one & other).for_each(|cell| self.enter(cell));
            }
            Some(_) => {}
        }
    }

    fn conclude(&self) -> Option<Deduction> {
        let (board, cells) = (self.board, || self.cells.iter().copied());
        let extras: Vec<Mark> =
            board.marks_in(cells(), Bits::below(board.side) - self.digits).collect();
        let conclusion = deadly::conclude(board, &extras)?;
        let (technique, rating) = match self.cells.len() {
            4 => ("unique rectangle", Rating(45)),
            6 => ("unique loop", Rating(46)),
            8 => ("unique loop", Rating(47)),
            _ => ("unique loop", Rating(50)),
        };
        Some(Deduction {
            technique,
            rating: match conclusion.escape {
                Escape::Subset(size) => rating.plus(size - 1).min(Rating(50)),
                _ => rating,
            },
            text: format!(
                "If {} held only {}, the two digits could be swapped, \
                 and the puzzle would have two solutions. {}",
                board.cell_list(cells(), "and"),
                board.digit_list(self.digits, "and"),
                conclusion.text
            ),
            effect: Effect::Remove(conclusion.victims),
            pattern: board.marks_in(cells(), self.digits).chain(conclusion.helpers).collect(),
        })
    }
}
