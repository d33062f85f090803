//! Reading rules.

use quadscript::fractal::RuleErrorKind::{BadCell, Empty, NotSquare, Ragged, TooLarge};
use quadscript::fractal::{Rule, RuleError, RuleErrorKind};

fn fault(error: RuleError) -> (RuleErrorKind, Option<usize>, std::ops::Range<usize>) {
    (error.kind, error.row, error.span)
}

#[test]
fn strings_are_rows_or_squares() {
    for (text, rows, repeated) in [
        ("?!./...", "?!./...", false),
        ("????.????", "???/?.?/???", false),
        ("?.?...", "?.?/.../?.?", true),
        ("?.", "?./?.", true),
        ("!", "!", false),
        ("?.\n!?\n", "?./!?", false),
    ] {
        let reading = Rule::parse(text).unwrap();
        assert_eq!((&*reading.rule.to_string(), reading.repeated_first_row), (rows, repeated));
    }
}

#[test]
fn a_block_ignores_layout() {
    let rule = Rule::parse_block(" # top\r\n ?\u{a0}.\t! # why?\r\n\r\n\u{3000}..?\r\n").unwrap();
    assert_eq!(rule, Rule::from_rows(&["?.!", "..?"]).unwrap());
    assert_eq!((rule.height(), rule.width()), (2, 3));
}

#[test]
fn an_error_marks_the_cell_or_the_odd_row() {
    let string = |text: &str| fault(Rule::parse(text).unwrap_err());
    let short = Ragged { expected: 3, found: 2 };
    assert_eq!(string("???/?é?/???"), (BadCell('é'), Some(1), 5..7));
    assert_eq!(string("? ?."), (BadCell(' '), None, 1..2));
    assert_eq!(string("??/???/???"), (short.clone(), Some(0), 0..2));
    assert_eq!(string("??/"), (Ragged { expected: 2, found: 0 }, Some(1), 3..3));
    assert_eq!(string("????.???"), (NotSquare(8), None, 0..8));
    assert_eq!(string(""), (Empty, None, 0..0));
    assert_eq!(string("//"), (Empty, None, 0..2));
    let block = Rule::parse_block("\n ???\n  ? ? # two\n").unwrap_err();
    assert_eq!(fault(block), (short, Some(1), 8..11));
    assert_eq!(fault(Rule::from_rows(&["??", "?x"]).unwrap_err()), (BadCell('x'), Some(1), 1..2));
}

#[test]
fn a_side_has_at_most_a_thousand_cells() {
    assert!(Rule::from_rows(&["?"; 1_000]).is_ok());
    assert_eq!(Rule::from_rows(&["?"; 1_001]).unwrap_err().kind, TooLarge(1_001));
    assert_eq!(Rule::from_rows(&["?".repeat(1_001)]).unwrap_err().kind, TooLarge(1_001));
    assert_eq!(Rule::parse(&"?".repeat(1_001 * 1_000)).unwrap_err().kind, TooLarge(1_001));
}
