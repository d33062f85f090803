//! A cell with one digit left, or a digit with one place left.

use crate::sudoku::logic::Rating;
use crate::sudoku::logic::board::{Board, Choice, House, Mark};
use crate::sudoku::logic::step::{Deduction, Effect};

pub(super) fn last_cell(board: &Board) -> Option<Deduction> {
    board.lines().chain(board.boxes()).find_map(|house| {
        let mut empty = board.members(house).iter().filter(|&&cell| board.solved(cell).is_none());
        let (&cell, None) = (empty.next()?, empty.next()) else { return None };
        let digit = board.candidates(cell).only()?;
        Some(Deduction {
            technique: "last cell",
            rating: Rating(10),
            text: format!(
                "{} is the last empty cell in {}, so it is {}.",
                board.cell(cell),
                board.house(house),
                board.digit(digit)
            ),
            effect: Effect::Place(Mark { cell, digit }),
            pattern: solved_in(board, house).collect(),
        })
    })
}

pub(super) fn hidden(board: &Board) -> Option<Deduction> {
    let (house, mark) = board.houses().find_map(|house| {
        board.digits().find_map(|digit| {
            let place = board.places(house, digit).only()?;
            Some((house, board.option(Choice::Place(house, digit), place)))
        })
    })?;
    Some(Deduction {
        technique: "hidden single",
        rating: Rating(if board.boxes().contains(&house) { 12 } else { 15 }),
        text: format!(
            "In {}, the only place left for {} is {}.",
            board.house(house),
            board.digit(mark.digit),
            board.cell(mark.cell)
        ),
        effect: Effect::Place(mark),
        pattern: blockers(board, house, mark),
    })
}

pub(super) fn naked(board: &Board) -> Option<Deduction> {
    let mark = board
        .cells()
        .find_map(|cell| Some(Mark { cell, digit: board.candidates(cell).only()? }))?;
    let mut pattern: Vec<Mark> =
        board.houses_of(mark.cell).into_iter().flat_map(|house| solved_in(board, house)).collect();
    pattern.sort_by_key(|mark| mark.digit);
    pattern.dedup_by_key(|mark| mark.digit);
    Some(Deduction {
        technique: "naked single",
        rating: Rating(23),
        text: format!(
            "Every other digit is ruled out for {}, so it is {}.",
            board.cell(mark.cell),
            board.digit(mark.digit)
        ),
        effect: Effect::Place(mark),
        pattern,
    })
}

fn solved_in(board: &Board, house: House) -> impl Iterator<Item = Mark> {
    board.members(house).iter().filter_map(|&cell| Some(Mark { cell, digit: board.solved(cell)? }))
}

/// The solved cells that keep a hidden single's digit out of the rest of its house.
fn blockers(board: &Board, house: House, single: Mark) -> Vec<Mark> {
    let mut blockers: Vec<Mark> = Vec::new();
    for &cell in board.members(house) {
        let is_open = cell != single.cell && board.solved(cell).is_none();
        if is_open && !blockers.iter().any(|blocker| board.sees(blocker.cell, cell)) {
            let mut seen =
                board.houses_of(cell).into_iter().flat_map(|home| solved_in(board, home));
            blockers.extend(seen.find(|solved| solved.digit == single.digit));
        }
    }
    blockers
}
