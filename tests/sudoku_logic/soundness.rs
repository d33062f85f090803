//! No step places a wrong digit or removes a right one, and together they fill the grid.

use std::collections::HashSet;

use quadscript::Progress;
use quadscript::sudoku::logic::{self, Candidate, LogicError, Step};
use quadscript::sudoku::{Shape, Sudoku};

use crate::{INKALA, generator, parse, specimens, steps};

/// Pencil marks kept in the plainest way.
pub struct Pencil {
    shape: Shape,
    pub marks: HashSet<Candidate>,
}

impl Pencil {
    pub fn new(puzzle: &Sudoku) -> Self {
        let side = puzzle.side();
        let blanks = (0..side * side).filter(|&cell| puzzle.cells()[cell] == 0);
        let marks = blanks.map(|cell| (cell / side, cell % side)).flat_map(|(row, column)| {
            let digits = puzzle.candidates(row, column).into_iter();
            digits.map(move |digit| Candidate { row, column, digit })
        });
        Self { shape: puzzle.shape(), marks: marks.collect() }
    }

    pub fn place(&mut self, placed: Candidate) {
        assert!(self.marks.contains(&placed), "{placed:?} is not a candidate");
        let side = self.shape.side();
        for digit in 1..=side as u8 {
            self.marks.remove(&Candidate { digit, ..placed });
        }
        let units = self.shape.units_of(placed.row * side + placed.column);
        for cell in units.into_iter().flat_map(|unit| self.shape.cells_of(unit)) {
            self.marks.remove(&Candidate { row: cell / side, column: cell % side, ..placed });
        }
    }

    pub fn apply(&mut self, step: &Step) {
        step.place.iter().for_each(|&placed| self.place(placed));
        for removed in &step.remove {
            assert!(self.marks.remove(removed), "{removed:?} was already gone: {}", step.text);
        }
    }
}

/// Checks a whole explanation against the solution, and gives it back.
fn check(puzzle: &Sudoku) -> Vec<Step> {
    let solution = puzzle.solve(&Progress::default()).unwrap().unwrap();
    let is_right = |at: &Candidate| solution.cell(at.row, at.column) == at.digit;
    let (steps, mut pencil) = (steps(puzzle), Pencil::new(puzzle));
    for step in &steps {
        assert!(step.place.iter().all(is_right), "{puzzle:?}: {step:?}");
        assert!(!step.remove.iter().any(is_right), "{puzzle:?}: {step:?}");
        assert_ne!(step.place.is_empty(), step.remove.is_empty(), "{step:?}");
        for at in step.place.iter().chain(&step.remove) {
            let name = format!("r{}c{}", at.row + 1, at.column + 1);
            assert!(step.text.contains(&name) && step.text.ends_with('.'), "{step:?}");
        }
        pencil.apply(step);
    }
    assert!(pencil.marks.is_empty(), "{puzzle:?} is not finished");
    steps
}

#[test]
fn steps_are_sound_and_complete_on_random_puzzles() {
    let sizes = [(4, 20, 0), (6, 60, 0), (8, 20, 0), (9, 60, 0), (10, 3, 0), (12, 1, 0)];
    // More givens keep the large grids quick enough for a debug build.
    for (side, count, givens) in sizes.into_iter().chain([(15, 1, 95), (16, 1, 110), (25, 1, 340)])
    {
        for seed in 0..count {
            check(&generator(side).givens(givens).generate(seed, &Progress::default()).unwrap());
        }
    }
}

#[test]
fn steps_are_sound_and_complete_for_every_technique() {
    specimens().for_each(|(puzzle, ..)| drop(check(&puzzle)));
}

#[test]
fn one_of_the_hardest_puzzles_is_explained_to_the_end() {
    let hardest = check(&parse(INKALA)).into_iter().max_by_key(|step| step.rating).unwrap();
    assert_eq!(hardest.technique, "nested chain");
    assert!(hardest.rating.value() > 10.0 && hardest.text.contains(" [Suppose r"));
}

#[test]
fn a_full_grid_has_no_steps() {
    let full = parse("1234341221434321");
    assert_eq!((steps(&full).len(), crate::rating(&full).value()), (0, 0.0));
}

#[test]
fn a_grid_without_exactly_one_solution_is_refused() {
    let error = |text| logic::steps(&parse(text), &Progress::default()).unwrap_err();
    assert_eq!(error("11.............."), LogicError::NoSolution);
    assert_eq!(error("12....3....4..4."), LogicError::NoSolution);
    let several = error("12....1221..43..");
    assert_eq!(several, LogicError::SeveralSolutions { row: 0, column: 2, digits: [3, 4] });
    assert!(several.to_string().ends_with("r1c3 is 3 in one and 4 in another"));
}

#[test]
fn a_cancellation_stops_the_reasoning() {
    // The meter starts after the puzzle's solutions have been counted.
    struct Silent;
    impl quadscript::Meter for Silent {
        fn advance(&self, _: u64) {}
    }
    let flag = Progress::default();
    let progress = flag.clone().with_meters(move |label, _| {
        if label == "reasoning" {
            flag.cancel();
        }
        Box::new(Silent)
    });
    assert!(matches!(logic::steps(&parse(INKALA), &progress), Err(LogicError::Cancelled(_))));
}
