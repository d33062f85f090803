//! Lists of 4×4 puzzles that have solutions.

use super::shrink::{self, Edit, Shrink};
use super::{Random, Size};
use crate::contest::format::sudoku::{self as format, SIDE};
use crate::progress::Progress;
use crate::sudoku::{Generator, Shape, Sudoku};

/// The statement has no limit on t, so these are as many as a solution should take in its stride.
const MOST_IN_A_HUNT: u64 = 100;
const MOST: u64 = 1_000;

#[derive(Clone)]
pub struct Puzzles(Vec<Sudoku>);

pub fn generate(random: &mut Random, size: Size, max_n: u64) -> Puzzles {
    let most = if size == Size::Max { MOST } else { MOST_IN_A_HUNT };
    let count = size.pick(random, 4, most.min(max_n));
    Puzzles((0..count).map(|_| puzzle(random)).collect())
}

fn puzzle(random: &mut Random) -> Sudoku {
    let cells = SIDE * SIDE;
    match random.within(0..=9) {
        0 => thinned(random, 0),
        1 => thinned(random, cells),
        2 | 3 => unique(random, 0),
        4..=6 => loop {
            let givens = random.within(1..=6) as usize;
            let puzzle = thinned(random, givens);
            if needs_backtracking(&puzzle) {
                break puzzle;
            }
        },
        _ => {
            let givens = random.within(1..=cells as u64 - 1) as usize;
            thinned(random, givens)
        }
    }
}

fn unique(random: &mut Random, givens: usize) -> Sudoku {
    let generator = Generator::new(Shape::new(SIDE).expect("a 4×4 exists")).givens(givens);
    generator.generate(random.seed(), &Progress::default()).expect("nothing cancels it")
}

/// A full grid of which only so many cells are left.
fn thinned(random: &mut Random, givens: usize) -> Sudoku {
    let mut puzzle = unique(random, SIDE * SIDE);
    while puzzle.givens() > givens {
        set(&mut puzzle, random.within(0..=(SIDE * SIDE - 1) as u64) as usize, 0);
    }
    puzzle
}

fn set(puzzle: &mut Sudoku, cell: usize, digit: u8) {
    *puzzle = puzzle.with(cell / SIDE, cell % SIDE, digit).expect("the digit is at most 4");
}

/// Whether filling each blank in turn with its lowest candidate comes to a dead end.
fn needs_backtracking(puzzle: &Sudoku) -> bool {
    let mut grid = puzzle.clone();
    (0..SIDE * SIDE).filter(|&cell| puzzle.cells()[cell] == 0).any(|cell| {
        let lowest = grid.candidates(cell / SIDE, cell % SIDE).first().copied();
        lowest.map(|digit| set(&mut grid, cell, digit)).is_none()
    })
}

impl Shrink for Puzzles {
    fn size(&self) -> Vec<u64> {
        vec![self.0.len() as u64, self.0.iter().map(Sudoku::givens).sum::<usize>() as u64]
    }

    fn edits(&self) -> Vec<Edit<Self>> {
        let mut edits: Vec<Edit<Self>> = Vec::new();
        for part in shrink::parts(self.0.len()).filter(|part| part.len() < self.0.len()) {
            edits.push(Box::new(move |case| drop(case.0.drain(part.clone()))));
        }
        for index in 0..self.0.len() {
            for part in shrink::parts(SIDE * SIDE) {
                edits.push(Box::new(move |case| {
                    part.clone().for_each(|cell| set(&mut case.0[index], cell, 0))
                }));
            }
        }
        edits
    }

    fn text(&self) -> String {
        format::text(&self.0)
    }
}
