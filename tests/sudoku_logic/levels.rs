//! A generated puzzle is in its level's range.

use quadscript::Progress;
use quadscript::sudoku::logic::{Level, LevelError};
use quadscript::sudoku::{Sudoku, Symmetry};

use crate::{generator, parse, rating};

#[test]
fn a_generated_puzzle_is_in_its_range() {
    for (side, seeds) in [(6, 1), (8, 1), (9, 4), (10, 1)] {
        for (level, seed) in
            Level::all().flat_map(|level| (0..seeds).map(move |seed| (level, seed)))
        {
            let puzzle = generator(side).generate_level(level, seed, &Progress::default()).unwrap();
            assert!(level.ratings().contains(&rating(&puzzle)), "{level}: {puzzle:?}");
            if side <= 9 {
                assert_eq!(puzzle.minimize(&Progress::default()).unwrap(), Some(puzzle));
            }
        }
    }
}

#[test]
fn a_level_keeps_the_symmetry_the_givens_and_the_seed() {
    let generator = generator(9).symmetry(Symmetry::Rotational).givens(30);
    let make = |level, seed| generator.generate_level(level, seed, &Progress::default()).unwrap();
    for level in Level::all() {
        let puzzle = make(level, 1);
        let given = || puzzle.cells().iter().map(|&digit| digit != 0);
        assert!(given().eq(given().rev()) && puzzle.givens() >= 30, "{puzzle:?}");
        assert_eq!(puzzle, make(level, 1));
        assert_ne!(puzzle, make(level, 2));
    }
}

#[test]
fn a_level_out_of_reach_is_an_error() {
    let progress = Progress::default();
    let small = generator(4).generate_level(Level::Medium, 0, &progress).unwrap_err();
    assert_eq!(small.to_string(), "no 4×4 sudoku is medium: every one is easy");
    let crowded = generator(9).givens(78).generate_level(Level::Hard, 0, &progress);
    assert!(matches!(crowded, Err(LevelError::NotFound { givens: 78, .. })));
}

/// Up to disguise there are two full grids, and no puzzle needs more than six of their cells.
#[test]
fn every_4x4_is_easy() {
    for full in ["1234341221434321", "1234341223414123"].map(parse) {
        for kept in (0..=u16::MAX).filter(|kept| (4..=6).contains(&kept.count_ones())) {
            let cells = (0..16).map(|cell| full.cells()[cell] * (kept >> cell & 1) as u8);
            let puzzle = Sudoku::from_cells(4, cells.collect()).unwrap();
            if puzzle.unique(&Progress::default()).unwrap() {
                assert!(Level::Easy.ratings().contains(&rating(&puzzle)), "{puzzle:?}");
            }
        }
    }
}

#[test]
fn levels_are_read_by_name() {
    assert!(Level::all().all(|level| level.to_string().parse() == Ok(level)));
    assert!(
        "evil".parse::<Level>().unwrap_err().to_string().contains("easy, medium, hard and expert")
    );
}
