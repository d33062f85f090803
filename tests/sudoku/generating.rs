//! Generated and minimized puzzles.

use quadscript::sudoku::{Generator, Shape, Sudoku, Symmetry};
use quadscript::{Cancelled, Progress};

use crate::oracle::{self, SIDES, assert_solves, patterned};

fn generator(side: usize) -> Generator {
    Generator::new(Shape::new(side).unwrap())
}

fn make(generator: Generator, seed: u64) -> Sudoku {
    generator.generate(seed, &Progress::default()).unwrap()
}

fn is_unique(puzzle: &Sudoku) -> bool {
    match puzzle.side() {
        ..=6 => oracle::solutions(puzzle).len() == 1,
        _ => puzzle.solutions(2, &Progress::default()).unwrap().len() == 1,
    }
}

fn image(symmetry: Symmetry, last: usize, row: usize, column: usize) -> (usize, usize) {
    match symmetry {
        Symmetry::Rotational => (last - row, last - column),
        Symmetry::Mirror => (row, last - column),
        Symmetry::Diagonal => (column, row),
        _ => (row, column),
    }
}

#[track_caller]
fn assert_symmetric_and_minimal(puzzle: &Sudoku, symmetry: Symmetry) {
    let side = puzzle.side();
    assert!(is_unique(puzzle), "{puzzle}");
    for (row, column) in (0..side * side).map(|cell| (cell / side, cell % side)) {
        let (other_row, other_column) = image(symmetry, side - 1, row, column);
        let is_given = puzzle.cell(row, column) != 0;
        assert_eq!(is_given, puzzle.cell(other_row, other_column) != 0, "{puzzle}");
        let without =
            puzzle.with(row, column, 0).unwrap().with(other_row, other_column, 0).unwrap();
        assert!(!is_given || !is_unique(&without), "({row}, {column}) is spare in\n{puzzle}");
    }
}

#[test]
fn small_puzzles_are_unique_symmetric_and_minimal() {
    for side in [4, 6, 8, 9] {
        for &symmetry in Symmetry::ALL {
            for seed in 0..4 {
                assert_symmetric_and_minimal(
                    &make(generator(side).symmetry(symmetry), seed),
                    symmetry,
                );
            }
        }
    }
}

#[test]
fn large_puzzles_are_unique_and_keep_the_givens_asked_for() {
    for (side, _) in SIDES.into_iter().filter(|&(side, _)| side > 9) {
        let givens = if side <= 12 { 0 } else { side * side * 3 / 5 };
        let puzzle = make(generator(side).givens(givens), 5);
        assert!(is_unique(&puzzle) && puzzle.givens() >= givens, "{puzzle}");
        assert!(puzzle.givens() <= givens.max(side * side * 2 / 5), "{puzzle}");
    }
}

#[test]
fn givens_is_a_floor_that_a_symmetric_pair_never_breaks() {
    for &symmetry in Symmetry::ALL {
        for givens in [40, 41, 80, 81] {
            let found = make(generator(9).symmetry(symmetry).givens(givens), 1).givens();
            assert!((givens..=givens + 1).contains(&found), "{found} for {givens}");
        }
    }
    assert_eq!(make(generator(4).givens(usize::MAX), 1).givens(), 16);
}

#[test]
fn a_seed_fixes_the_puzzle() {
    assert_eq!(make(generator(6), 13).line(), "...1....4.......5...26..5.6..3.....1");
    assert_eq!(
        make(generator(9), 13).line(),
        ".4....9..2..3.....9.5....1...8....7....7...42....631..61........7..1.2....369...."
    );
    assert_ne!(make(generator(9), 14), make(generator(9), 13));
}

#[test]
fn every_full_four_by_four_can_come_up() {
    let grids = (0..4_000).map(|seed| make(generator(4).givens(16), seed));
    assert_eq!(std::collections::HashSet::<Sudoku>::from_iter(grids).len(), 288);
}

#[test]
fn minimizing_keeps_the_solution_and_no_spare_given() {
    for side in [4, 6, 9, 10] {
        let minimal = patterned(side).minimize(&Progress::default()).unwrap().unwrap();
        assert_solves(&patterned(side), &minimal);
        assert_symmetric_and_minimal(&minimal, Symmetry::None);
        assert_eq!(minimal.minimize(&Progress::default()), Ok(Some(minimal)));
    }
}

#[test]
fn only_a_puzzle_with_one_solution_is_minimized() {
    for text in ["12../..12/21../43..", "11../..../..../...."] {
        assert_eq!(Sudoku::parse(text).unwrap().minimize(&Progress::default()), Ok(None));
    }
}

#[test]
fn a_cancel_stops_the_generator() {
    let progress = Progress::default();
    progress.cancel();
    assert_eq!(generator(25).generate(1, &progress), Err(Cancelled));
}
