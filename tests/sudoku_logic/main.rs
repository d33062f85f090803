//! Human techniques, ratings and levels.

#[path = "../support/mod.rs"]
mod support;

mod builtins;
mod disguise;
mod levels;
mod ratings;
mod soundness;
mod stories;

use quadscript::Progress;
use quadscript::sudoku::logic::{self, Rating, Step};
use quadscript::sudoku::{Generator, Shape, Sudoku};

/// Arto Inkala's puzzle of 2012, which needs assumptions inside assumptions.
const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// Generated puzzles, each with its rating and the technique of its hardest step.
fn specimens() -> impl Iterator<Item = (Sudoku, &'static str, &'static str)> {
    include_str!("specimens.txt").lines().map(|line| {
        let [puzzle, rating, technique] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            panic!("a specimen has three fields: {line}")
        };
        (parse(puzzle), rating, technique)
    })
}

fn parse(text: &str) -> Sudoku {
    Sudoku::parse(text).unwrap()
}

fn generator(side: usize) -> Generator {
    Generator::new(Shape::new(side).unwrap())
}

fn steps(puzzle: &Sudoku) -> Vec<Step> {
    logic::steps(puzzle, &Progress::default()).unwrap()
}

fn rating(puzzle: &Sudoku) -> Rating {
    logic::rating(puzzle, &Progress::default()).unwrap()
}
