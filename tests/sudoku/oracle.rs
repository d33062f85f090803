//! Brute force, which shares no code with the engine, and grids to try it on.

use proptest::prelude::*;
use proptest::sample::subsequence;
use quadscript::sudoku::Sudoku;

/// Every side, with the height of its boxes.
pub const SIDES: [(usize, usize); 15] = [
    (4, 2),
    (6, 2),
    (8, 2),
    (9, 3),
    (10, 2),
    (12, 3),
    (14, 2),
    (15, 3),
    (16, 4),
    (18, 3),
    (20, 4),
    (21, 3),
    (22, 2),
    (24, 4),
    (25, 5),
];

fn box_height(side: usize) -> usize {
    SIDES.iter().find(|entry| entry.0 == side).unwrap().1
}

/// Whether two different cells share a row, a column or a box.
pub fn are_peers(side: usize, first: usize, second: usize) -> bool {
    let height = box_height(side);
    let box_of = |cell: usize| (cell / side / height, cell % side / (side / height));
    let in_line = first / side == second / side || first % side == second % side;
    first != second && (in_line || box_of(first) == box_of(second))
}

pub fn has_clash(cells: &[u8]) -> bool {
    let side = cells.len().isqrt();
    let clashes =
        |a: usize, b: usize| cells[a] != 0 && cells[a] == cells[b] && are_peers(side, a, b);
    (0..cells.len()).any(|first| (0..first).any(|second| clashes(first, second)))
}

/// All solutions, in increasing order.
pub fn solutions(puzzle: &Sudoku) -> Vec<Vec<u8>> {
    let (side, all) = (puzzle.side(), 0..puzzle.cells().len());
    let peers_of = |cell| all.clone().filter(|&other| are_peers(side, cell, other)).collect();
    let peers: Vec<Vec<usize>> = all.clone().map(peers_of).collect();
    let mut found = Vec::new();
    if !has_clash(puzzle.cells()) {
        extend(&mut puzzle.cells().to_vec(), &peers, &mut found);
    }
    found
}

fn extend(cells: &mut [u8], peers: &[Vec<usize>], found: &mut Vec<Vec<u8>>) {
    let Some(blank) = cells.iter().position(|&digit| digit == 0) else {
        return found.push(cells.to_vec());
    };
    let held = peers[blank].iter().fold(0u32, |held, &peer| held | 1 << cells[peer]);
    for digit in (1..=cells.len().isqrt() as u8).filter(|digit| held >> digit & 1 == 0) {
        cells[blank] = digit;
        extend(cells, peers, found);
    }
    cells[blank] = 0;
}

#[track_caller]
pub fn assert_solves(solution: &Sudoku, puzzle: &Sudoku) {
    let mut pairs = puzzle.cells().iter().zip(solution.cells());
    assert!(pairs.all(|(&given, &digit)| digit != 0 && [0, digit].contains(&given)), "{solution}");
    assert!(!has_clash(solution.cells()), "{solution}");
}

/// A full grid in which each row is the one above it, shifted.
pub fn patterned(side: usize) -> Sudoku {
    let height = box_height(side);
    let shift = |row: usize| row % height * (side / height) + row / height;
    let cells = (0..side * side).map(|cell| ((shift(cell / side) + cell % side) % side + 1) as u8);
    Sudoku::from_cells(side, cells.collect()).unwrap()
}

/// The same grid with only these cells given.
pub fn keeping(grid: &Sudoku, kept: &[usize]) -> Sudoku {
    let mut cells = vec![0; grid.cells().len()];
    kept.iter().for_each(|&cell| cells[cell] = grid.cells()[cell]);
    Sudoku::from_cells(grid.side(), cells).unwrap()
}

/// Puzzles with no solution, one or many: part of a full grid, with up to two cells overwritten.
pub fn puzzles() -> impl Strategy<Value = Sudoku> {
    let sizes =
        prop_oneof![Just((4, 0)), Just((6, 10)), Just((8, 27)), Just((9, 33)), Just((10, 48))];
    sizes.prop_flat_map(|(side, fewest): (usize, usize)| {
        let cells = side * side;
        let kept = subsequence(Vec::from_iter(0..cells), fewest..fewest + side);
        let changes = prop::collection::vec((0..side, 0..side, 0..side), 0..3);
        (kept, changes).prop_map(move |(kept, changes)| {
            changes.into_iter().fold(
                keeping(&patterned(side), &kept),
                |puzzle, (row, column, pick)| {
                    // Mostly a digit that clashes with nothing, so that the fault takes a search to find.
                    let digit = puzzle.candidates(row, column).get(pick / 3).copied();
                    puzzle.with(row, column, digit.unwrap_or(pick as u8 + 1)).unwrap()
                },
            )
        })
    })
}
