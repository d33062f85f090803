//! Windows as text.

use proptest::prelude::*;
use quadscript::Progress;
use quadscript::fractal::{Error, Fractal, Window};

use crate::oracle::{self, fractal, power};

fn text(fractal: &Fractal) -> String {
    let mut text = Vec::new();
    fractal.write_text(&mut text, &Progress::default()).unwrap();
    String::from_utf8(text).unwrap()
}

fn contest_form(cells: Vec<Vec<bool>>) -> String {
    let mark = |filled| if filled { "*" } else { " " };
    let line = |row: Vec<bool>| row.into_iter().map(mark).collect::<Vec<_>>().join(" ") + "\n";
    cells.into_iter().map(line).collect()
}

fn assert_matches_the_digit_walk(fractal: &Fractal) {
    assert!(text(fractal) == contest_form(oracle::cells(fractal)), "{fractal:?}");
}

proptest! {
    #![proptest_config(crate::support::seeded(500))]

    #[test]
    fn a_whole_fractal_matches_substitution(fractal in oracle::small_fractals()) {
        let picture = oracle::substitute(&fractal);
        let cells = picture.iter().map(|row| row.chars().map(|c| c != '.').collect()).collect();
        prop_assert_eq!(text(&fractal), contest_form(cells));
    }

    #[test]
    fn a_window_matches_the_digit_walk(fractal in oracle::windows(60, 40)) {
        assert_matches_the_digit_walk(&fractal);
    }
}

#[test]
fn a_window_can_straddle_the_largest_blocks_at_the_greatest_depth() {
    let edge = power(3, 9_999);
    let around = &edge - 2..=&edge + 2;
    let corner = fractal("???/?.?/???", 10_000).view(Window::new(around.clone(), around));
    assert_eq!(text(&corner), "*   *    \n* * *    \n* * * * *\n*   * *  \n* * * * *\n");
}

#[test]
fn rows_and_columns_may_be_longer_than_a_batch() {
    assert_matches_the_digit_walk(&fractal("?.?/??!", 11).view(Window::new(2..=2, -5..=70_000)));
    assert_matches_the_digit_walk(&fractal("??/.?/?!", 11).view(Window::new(9..=70_000, 1..=1)));
}

#[test]
fn the_sides_of_a_rule_may_differ_greatly() {
    let rule = format!("{}/{}", "??.!".repeat(250), "???.?".repeat(200));
    assert_matches_the_digit_walk(&fractal(&rule, 30).view(Window::new(1..=300, 990..=1_020)));
}

#[test]
fn a_window_without_cells_writes_nothing() {
    let (first, last) = (5, 1);
    assert_eq!(text(&fractal("?", 1).view(Window::new(1..=u128::MAX, first..=last))), "");
}

#[test]
fn limits_and_cancellation_are_errors() {
    let write = |fractal: Fractal, progress| fractal.write_text(&mut Vec::new(), progress);
    let progress = Progress::default();
    assert!(matches!(write(fractal("??/?.", 14), &progress), Err(Error::TextTooLarge)));
    progress.cancel();
    assert!(matches!(write(fractal("??/?.", 13), &progress), Err(Error::Cancelled(_))));
    let rule = fractal("?", 0).rule().clone();
    assert!(matches!(Fractal::new(rule, 10_001), Err(Error::TooDeep { depth: 10_001 })));
}
