//! The two boards, and plain search and clause learning, must find the same solutions.

use std::collections::BTreeSet;

use super::*;

const SEARCH_ALONE: Effort = Effort { dead_ends: u64::MAX, clauses: 0 };
const LEARNING_AT_ONCE: Effort = Effort { dead_ends: 0, clauses: u64::MAX };

/// A full grid with `blanks` cells cleared, and at times one given that may be wrong.
fn puzzle(side: usize, blanks: usize, random: &mut Random) -> Sudoku {
    let mut puzzle = fill(Shape::new(side).unwrap(), random, &Progress::default()).unwrap();
    let mut cells = puzzle.given_cells();
    random.shuffle(&mut cells);
    for &cell in &cells[..blanks] {
        puzzle.replace(cell, 0);
    }
    if random.below(3) == 0 {
        let digits = puzzle.candidates(cells[0] / side, cells[0] % side);
        puzzle.replace(cells[0], digits[random.below(digits.len())]);
    }
    puzzle
}

fn solutions<B: Board>(puzzle: &Sudoku, effort: Effort) -> BTreeSet<String> {
    let mut lines = BTreeSet::new();
    let mut collect = |solution: Sudoku| {
        assert!(lines.insert(solution.line()), "{solution:?} came twice");
        ControlFlow::Continue(())
    };
    list_on::<B>(puzzle, effort, &Progress::default(), &mut collect).unwrap();
    lines
}

#[test]
fn every_path_finds_the_same_solutions_of_a_nine_by_nine() {
    let mut random = Random::new(2);
    let mut counts = BTreeSet::new();
    for _ in 0..60 {
        let puzzle = puzzle(9, 51, &mut random);
        let expected = solutions::<GeneralBoard>(&puzzle, SEARCH_ALONE);
        assert_eq!(solutions::<NineBoard>(&puzzle, SEARCH_ALONE), expected);
        assert_eq!(solutions::<NineBoard>(&puzzle, LEARNING_AT_ONCE), expected);
        assert_eq!(solutions::<GeneralBoard>(&puzzle, LEARNING_AT_ONCE), expected);
        counts.insert(expected.len());
    }
    assert!(counts.contains(&0) && counts.len() > 20);
}

#[test]
fn counting_up_to_renaming_agrees_with_listing_under_clause_learning() {
    let mut random = Random::new(3);
    for _ in 0..30 {
        let mut puzzle = puzzle(8, 24, &mut random);
        for cell in 0..64 {
            if puzzle.cells()[cell] <= 3 {
                puzzle.replace(cell, 0);
            }
        }
        let count =
            count_on::<GeneralBoard>(&puzzle, u64::MAX, LEARNING_AT_ONCE, &Progress::default());
        assert_eq!(count, Ok(solutions::<GeneralBoard>(&puzzle, SEARCH_ALONE).len() as u64));
    }
}

#[test]
fn clause_learning_alone_agrees_with_search() {
    let (mut random, progress) = (Random::new(4), Progress::default());
    for side in [4, 6, 9, 10, 12].repeat(6) {
        let puzzle = puzzle(side, side * side / 2, &mut random);
        let board = GeneralBoard::new(&puzzle);
        let candidates: Vec<_> = (0..side * side).map(|cell| board.candidates(cell)).collect();
        let expected = solutions::<GeneralBoard>(&puzzle, SEARCH_ALONE);
        match learning::solve(puzzle.shape(), &candidates, u64::MAX, &progress).unwrap() {
            Outcome::Found(cells) => {
                assert!(expected.contains(&Sudoku::new(puzzle.shape(), cells).line()));
            }
            outcome => assert!(outcome == Outcome::Impossible && expected.is_empty()),
        }
    }
}

#[test]
fn a_search_without_effort_stalls_rather_than_guess_an_answer() {
    let progress = Progress::default();
    let generator = crate::sudoku::Generator::new(Shape::new(16).unwrap());
    let puzzle = generator.generate(1, &progress).unwrap();
    let effort = Effort { dead_ends: 0, clauses: 1 };
    assert_eq!(probe(&puzzle, None, effort, &progress), Ok(Outcome::Stalled));
}
