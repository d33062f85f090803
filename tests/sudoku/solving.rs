//! Solutions, counts and conflicts, against brute force and known figures.

use proptest::prelude::*;
use quadscript::sudoku::{Shape, Sudoku, Unit};
use quadscript::{Cancelled, Progress};

use crate::oracle::{self, SIDES, assert_solves, keeping, patterned};
use crate::support::seeded;

fn empty(side: usize) -> Sudoku {
    Sudoku::empty(Shape::new(side).unwrap())
}

fn count(puzzle: &Sudoku, limit: u64) -> u64 {
    puzzle.count(limit, &Progress::default()).unwrap()
}

/// The conflict has no solution, and has one as soon as any of its givens goes.
#[track_caller]
fn assert_minimal_conflict(puzzle: &Sudoku) -> Vec<usize> {
    let progress = Progress::default();
    let conflict = puzzle.conflict(&progress).unwrap().expect("there is no solution");
    assert!(conflict.minimal && conflict.cells.is_sorted());
    assert_eq!(count(&keeping(puzzle, &conflict.cells), 1), 0);
    for spared in &conflict.cells {
        let rest: Vec<usize> =
            conflict.cells.iter().copied().filter(|cell| cell != spared).collect();
        let relaxed = keeping(puzzle, &rest);
        assert_solves(&relaxed.solve(&progress).unwrap().expect("the given is needed"), &relaxed);
    }
    conflict.cells
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn solutions_are_those_of_brute_force(puzzle in oracle::puzzles(), limit in 0..6usize) {
        let (expected, progress) = (oracle::solutions(&puzzle), Progress::default());
        let all = puzzle.solutions(usize::MAX, &progress).unwrap();
        let mut found: Vec<_> = all.iter().map(|solution| solution.cells().to_vec()).collect();
        found.sort();
        prop_assert_eq!(&found, &expected);
        prop_assert_eq!(count(&puzzle, u64::MAX), expected.len() as u64);
        prop_assert_eq!(count(&puzzle, limit as u64), expected.len().min(limit) as u64);
        prop_assert_eq!(puzzle.unique(&progress), Ok(expected.len() == 1));
        prop_assert_eq!(puzzle.solve(&progress).unwrap(), all.first().cloned());
        prop_assert_eq!(puzzle.solutions(limit, &progress).unwrap(), &all[..limit.min(all.len())]);
    }

    #[test]
    fn a_conflict_is_minimal_and_only_unsolvable_puzzles_have_one(puzzle in oracle::puzzles()) {
        if oracle::solutions(&puzzle).is_empty() {
            assert_minimal_conflict(&puzzle);
        } else {
            prop_assert_eq!(puzzle.conflict(&Progress::default()), Ok(None));
        }
    }

    #[test]
    fn clashes_and_candidates_follow_from_the_peers(puzzle in oracle::puzzles()) {
        let (side, cells) = (puzzle.side(), puzzle.cells());
        prop_assert_eq!(puzzle.clashes().is_empty(), !oracle::has_clash(cells));
        for clash in puzzle.clashes() {
            let unit: Vec<usize> = puzzle.shape().cells_of(clash.unit).collect();
            prop_assert!(unit.contains(&clash.first) && unit.contains(&clash.second));
            prop_assert!(clash.first < clash.second && cells[clash.first] == cells[clash.second]);
        }
        for cell in (0..cells.len()).step_by(7) {
            let peers = || (0..cells.len()).filter(|&other| oracle::are_peers(side, cell, other));
            let free = (1..=side as u8).filter(|&digit| peers().all(|peer| cells[peer] != digit));
            prop_assert_eq!(puzzle.candidates(cell / side, cell % side), Vec::from_iter(free));
        }
    }
}

#[test]
fn empty_grids_have_their_known_counts() {
    assert_eq!(count(&empty(4), u64::MAX), 288);
    assert_eq!(count(&empty(6), u64::MAX), 28_200_960);
    assert_eq!(count(&empty(9), 1_000_000), 1_000_000);
    assert_eq!(count(&empty(25), u64::MAX), u64::MAX);
}

#[test]
fn every_size_is_solved_from_nothing_and_from_half_its_cells() {
    for (side, _) in SIDES {
        let scattered: Vec<usize> =
            (0..side * side).filter(|cell| cell * cell % 101 % 2 == 0).collect();
        for puzzle in [empty(side), keeping(&patterned(side), &scattered)] {
            assert_solves(&puzzle.solve(&Progress::default()).unwrap().unwrap(), &puzzle);
        }
    }
}

#[test]
fn clashing_givens_have_no_solution_in_any_unit_at_any_size() {
    for (side, _) in SIDES {
        let pairs =
            [(0, side - 1, Unit::Row(0)), (side - 1, 0, Unit::Column(0)), (1, 1, Unit::Box(0))];
        for (row, column, unit) in pairs {
            let puzzle = empty(side).with(0, 0, 1).unwrap().with(row, column, 1).unwrap();
            assert_eq!(puzzle.solve(&Progress::default()), Ok(None));
            assert_eq!(Vec::from_iter(puzzle.clashes().iter().map(|clash| clash.unit)), [unit]);
        }
    }
}

#[test]
fn a_conflict_leaves_out_the_givens_that_have_no_part_in_it() {
    let puzzle = Sudoku::parse("12.. / ..3. / ..4. / 3...").unwrap();
    assert_eq!(assert_minimal_conflict(&puzzle), [0, 1, 6]);
}

/// Ten cells of the top row have nine digits between them, which no short search can see.
#[test]
fn a_pigeonhole_in_a_large_grid_is_seen_at_once() {
    let mut puzzle = empty(25);
    for (index, digit) in (10..=25).enumerate() {
        puzzle = puzzle.with(1 + index / 5, index % 5, digit).unwrap();
        puzzle = puzzle.with(1 + (index / 5 + 1) % 4, 5 + index % 5, digit).unwrap();
    }
    assert!(puzzle.clashes().is_empty());
    assert_eq!(puzzle.solve(&Progress::default()), Ok(None));
}

#[test]
fn the_order_of_solutions_is_fixed() {
    let first = |side| empty(side).solve(&Progress::default()).unwrap().unwrap().line();
    assert_eq!(first(6), "123456456123231564564231312645645312");
    assert_eq!(
        first(9),
        "123456789456789123789123456271834695834965271965217348312578964547691832698342517"
    );
}

#[test]
fn a_cancel_stops_a_count_that_would_never_end() {
    for side in [9, 12] {
        let progress = Progress::default();
        std::thread::scope(|scope| {
            let counting = scope.spawn(|| patterned_row(side).count(u64::MAX, &progress));
            std::thread::sleep(std::time::Duration::from_millis(20));
            progress.cancel();
            assert_eq!(counting.join().unwrap(), Err(Cancelled));
        });
    }
}

fn patterned_row(side: usize) -> Sudoku {
    keeping(&patterned(side), &Vec::from_iter(0..side))
}
