//! Reading and writing one sudoku.

use proptest::prelude::*;
use quadscript::sudoku::{GridError, Shape, Sudoku};

use crate::oracle::{SIDES, patterned};
use crate::support::seeded;

const SMALL: &str = "12....1221..43..";

/// An error's message, and the text that it marks.
fn fault(text: &str) -> (String, &str) {
    let error = Sudoku::parse(text).unwrap_err();
    assert!(!error.help().is_empty());
    (error.to_string(), &text[error.range])
}

fn grids() -> impl Strategy<Value = Sudoku> {
    (prop::sample::select(&SIDES[..]), 0..=4u32).prop_flat_map(|((side, _), blanks)| {
        let cell = prop_oneof![4 - blanks => 1..=side as u8, blanks => Just(0)];
        prop::collection::vec(cell, side * side)
            .prop_map(move |cells| Sudoku::from_cells(side, cells).unwrap())
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_written_form_reads_back(grid in grids()) {
        let numbers: Vec<String> = grid.cells().iter().map(u8::to_string).collect();
        let padded: Vec<String> = grid.cells().iter().map(|digit| format!("{digit:02}")).collect();
        for text in [grid.to_string(), grid.line(), numbers.join(","), padded.join(" ")] {
            prop_assert_eq!(Sudoku::parse(&text), Ok(grid.clone()));
        }
    }

    #[test]
    fn any_text_gives_a_grid_or_an_error_within_it(text in "[0-4.xA/|# \n\r─é]{0,60}") {
        match Sudoku::parse_with_ranges(&text) {
            Ok((grid, ranges)) => prop_assert_eq!(ranges.len(), grid.cells().len()),
            Err(error) => prop_assert!(text.get(error.range).is_some()),
        }
    }
}

#[test]
fn boxes_are_the_squarest() {
    let shapes = Shape::all().map(|shape| (shape.side(), shape.box_height()));
    assert_eq!(Vec::from_iter(shapes), SIDES);
}

#[test]
fn layout_and_every_blank_are_accepted() {
    for text in [
        "1200001221004300",
        "12_*/xX12/21../43..",
        "1,2,0,0, 0,0,1,2, 2,1,0,0, 4,3,0,0",
        "12/../../12/21/../43/..",
        "12.. ..12\n21.. 43..",
        "\r\n 1 2 | . .  # 3 or 4 / 5\r\n . . | 1 2\r\n ----+----\r\n 2 1 | . .\r\n 4 3 | . .\r\n",
        "┌──┬──┐\n│12│..│\n│..│12│\n╞══╪══╡\n│21│..│\n│43│..│\n└──┴──┘",
        "\u{feff}1\u{a0}2\u{3000}..\t..12\u{2003}21..43..",
    ] {
        assert_eq!(Sudoku::parse(text).map(|grid| grid.line()).as_deref(), Ok(SMALL), "{text}");
    }
    let large = patterned(16);
    assert_eq!(Sudoku::parse(&large.line().to_lowercase()), Ok(large));
}

#[test]
fn each_cell_has_its_range() {
    let text = patterned(12).to_string().replace('|', "│");
    let (grid, ranges) = Sudoku::parse_with_ranges(&text).unwrap();
    let written = ranges.into_iter().map(|range| text[range].parse::<u8>().unwrap());
    assert_eq!(Vec::from_iter(written), grid.cells());
}

#[test]
fn a_grid_is_shown_with_rules_between_its_boxes() {
    let shown = Sudoku::parse(SMALL).unwrap().to_string();
    assert_eq!(shown, "1 2 | . .\n. . | 1 2\n----+----\n2 1 | . .\n4 3 | . .");
    let shown = patterned(10).with(0, 1, 0).unwrap().to_string();
    let lines: Vec<&str> = shown.lines().collect();
    assert_eq!(lines[0], " 1  .  3  4  5 |  6  7  8  9 10");
    assert_eq!(lines[2], "---------------+---------------");
}

#[test]
fn an_error_marks_the_very_cell_or_row() {
    for (text, message, marked) in [
        ("1200001221004305", "`5` is not a digit of a 4×4 sudoku", "5"),
        ("12é0001221004300", "`é` can't be a cell of a sudoku", "é"),
        ("12\u{1b}0001221004300", "`\\u{1b}` can't be a cell of a sudoku", "\u{1b}"),
        ("1 2 . . . . 12 2 2 1 . . 4 3 . .", "`12` is not a digit of a 4×4 sudoku", "12"),
        (" 120000122100430 ", "no sudoku has 15 cells", "120000122100430"),
        ("12../..1/21../43..", "row 2 has 3 cells, but should have 4", "..1"),
        ("12...\n.12\n21..\n43..", "row 1 has 5 cells, but should have 4", "12..."),
        ("12../..12/21..", "this sudoku has 3 rows of 4 cells", "12../..12/21.."),
        (" # nothing", "this sudoku has no cells", " # nothing"),
    ] {
        assert_eq!(fault(text), (message.to_owned(), marked));
    }
}

#[test]
fn errors_in_larger_grids_are_exact_too() {
    let grid = patterned(16).to_string();
    assert_eq!(fault(&grid.replacen("16", "17", 1)).1, "17");
    assert_eq!(fault(&grid.replacen("16", "99999999999", 1)).1, "99999999999");
    assert_eq!(fault(&grid.replacen("16", "", 1)).0, "row 1 has 15 cells, but should have 16");
    // Their 36 cells would also make a 6×6.
    assert_eq!(fault(&".........\n".repeat(4)).0, "this sudoku has 4 rows of 9 cells");
    assert_eq!(fault(&".....\n".repeat(5)).0, "no sudoku has 25 cells");
    assert_eq!(fault(&".".repeat(100_000)).0, "there are too many cells for a sudoku");
}

#[test]
fn cells_must_fit_their_side() {
    let shape = Shape::new(4).unwrap();
    assert_eq!(Sudoku::from_cells(5, vec![0; 25]), Err(GridError::Side(5)));
    assert_eq!(Sudoku::from_cells(4, vec![0; 15]), Err(GridError::CellCount { shape, found: 15 }));
    assert_eq!(
        Sudoku::empty(shape).with(1, 2, 5),
        Err(GridError::Digit { shape, cell: 6, digit: 5 })
    );
}

#[test]
fn minus_one_is_a_blank_where_it_stands_alone() {
    let small = Sudoku::parse(SMALL);
    assert_eq!(Sudoku::parse("1 2 -1 -1 -1 -1 1 2 2 1 -1 -1 4 3 -1 -1"), small);
    assert_eq!(Sudoku::parse("12-..\n..-12\n21-..\n43-.."), small);
    assert_eq!(fault("1 2 -3 0 0 0 1 2 2 1 0 0 4 3 0 0").1, "-3");
}
