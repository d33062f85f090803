//! A reader who pencils in what a step says finds each statement true.

use quadscript::sudoku::logic::Candidate;
use quadscript::sudoku::{Shape, Sudoku};

use crate::soundness::Pencil;
use crate::{specimens, steps};

fn cell(name: &str) -> (usize, usize) {
    let (row, column) = name[1..].split_once('c').unwrap();
    (row.parse::<usize>().unwrap() - 1, column.parse::<usize>().unwrap() - 1)
}

fn candidate(name: &str, digit: &str) -> Candidate {
    let (row, column) = cell(name);
    Candidate { row, column, digit: digit.parse().unwrap() }
}

fn digits_left(pencil: &Pencil, place: (usize, usize)) -> usize {
    pencil.marks.iter().filter(|at| (at.row, at.column) == place).count()
}

fn places_left(pencil: &Pencil, unit: &[&str], digit: &str) -> usize {
    let shape = Shape::new(9).unwrap();
    let is_inside = |at: &Candidate| {
        shape.units_of(at.row * 9 + at.column).iter().any(|own| own.to_string() == unit.join(" "))
    };
    pencil.marks.iter().filter(|at| at.digit.to_string() == digit && is_inside(at)).count()
}

/// Follows a text that begins with "Suppose" as far as its contradiction.
fn follow(text: &str, mut pencil: Pencil) {
    let plain = text.replace(['(', ')', ',', '.'], "");
    let mut words = &plain.split(' ').collect::<Vec<_>>()[..];
    loop {
        match words {
            ["Suppose", name, "is", "not", digit, ..] => {
                assert!(pencil.marks.remove(&candidate(name, digit)), "{text}");
            }
            ["Suppose", name, "is", digit, ..] => pencil.place(candidate(name, digit)),
            [name, "is", digit, "last", "candidate", ..] => {
                assert_eq!(digits_left(&pencil, cell(name)), 1, "{name} in {text}");
                pencil.place(candidate(name, digit));
            }
            [name, "is", digit, "last", "place", "in", kind, number, ..] => {
                assert_eq!(places_left(&pencil, &[kind, number], digit), 1, "{name} in {text}");
                pencil.place(candidate(name, digit));
            }
            ["no", "digit", "for", name, ..] => {
                return assert_eq!(digits_left(&pencil, cell(name)), 0);
            }
            ["no", "place", "for", digit, "in", kind, number, ..] => {
                return assert_eq!(places_left(&pencil, &[kind, number], digit), 0, "{text}");
            }
            [] => panic!("no contradiction in {text}"),
            _ => {}
        }
        words = &words[1..];
    }
}

fn follow_all(puzzle: &Sudoku) -> usize {
    let steps = steps(puzzle);
    let told =
        (0..steps.len()).filter(|&at| ["Nishio", "dynamic chain"].contains(&steps[at].technique));
    told.inspect(|&at| {
        let mut pencil = Pencil::new(puzzle);
        steps[..at].iter().for_each(|step| pencil.apply(step));
        follow(&steps[at].text, pencil);
    })
    .count()
}

#[test]
fn every_statement_of_a_dynamic_chain_can_be_checked() {
    let hard =
        specimens().filter(|(.., technique)| ["Nishio", "dynamic chain"].contains(technique));
    let guises = hard
        .flat_map(|(puzzle, ..)| (0..3).map(move |seed| crate::disguise::disguised(&puzzle, seed)));
    assert!(guises.map(|puzzle| follow_all(&puzzle)).sum::<usize>() >= 6);
}
