//! `steps`, `hint`, `explain` and `rating`, as a script sees them.

use crate::specimens;
use crate::support::{fails, qs, shows};

const SMALL: &str = r#"sudoku "1.....2..3.....4""#;

/// A script's opening that names a puzzle `s`, and the number `n` of its first step of a technique.
fn reaching(technique: &str) -> String {
    let (puzzle, ..) = specimens().find(|specimen| specimen.2 == technique).unwrap();
    let index = crate::steps(&puzzle).iter().position(|step| step.technique == technique).unwrap();
    format!("let s = sudoku \"{}\"; let n = {}\n", puzzle.line(), index + 1)
}

#[test]
fn the_placed_digits_fill_the_grid_to_its_solution() {
    let script = "
        let t = s
        for step in s.steps() { for [row, col, digit] in step[\"place\"] { t = t.with(row, col, digit) } }
        print(t == s.solve(), s.rating(), s.steps()[0].keys())";
    let shown = shows(&(reaching("XY-wing") + script));
    assert_eq!(shown, r#"true 4.2 ["technique", "rating", "text", "place", "remove"]"#);
}

#[test]
fn a_hint_marks_exactly_what_its_step_removes() {
    for technique in ["pointing", "X-wing", "unique rectangle", "alternating chain"] {
        let shown = shows(&(reaching(technique) + r#"s.steps()[n - 1]["remove"]; s.hint(step=n)"#));
        let rows = shown.lines().filter(|line| line.contains(" | "));
        let mut marked = Vec::new();
        for (row, line) in (1..).zip(rows) {
            for (column, cell) in (1..).zip(line.replace('|', "").split_whitespace().skip(1)) {
                let removed = cell.split(['(', ')']).skip(1).step_by(2).flat_map(str::chars);
                marked.extend(removed.map(|digit| format!("[{row}, {column}, {digit}]")));
            }
        }
        assert!(shown.starts_with(&format!("[{}]\n{technique} (", marked.join(", "))), "{shown}");
        assert!(shown.contains("[ ] the pattern   ( ) removed"), "{shown}");
    }
}

#[test]
fn colour_changes_nothing_but_the_colour() {
    let script = reaching("X-wing") + "s.hint(step=n); s.explain()";
    let [plain, coloured] = ["never", "always"].map(|when| qs(&["--color", when], &script).stdout);
    let mut pieces = coloured.split('\x1b');
    let first = pieces.next().unwrap().to_owned();
    let stripped = pieces.fold(first, |text, piece| text + piece.split_once('m').unwrap().1);
    assert!(coloured.contains("\x1b[1;31m(") && !plain.contains('\x1b'));
    assert_eq!(stripped, plain);
}

#[test]
fn a_large_grid_explains_its_letters() {
    assert!(shows("generate(size=12, givens=100, seed=1).hint()").ends_with("A to C are 10 to 12"));
}

#[test]
fn a_solved_grid_needs_no_hint() {
    let shown =
        shows(&format!("let s = {SMALL}.solve(); s.hint(); s.explain(); s.steps(); s.rating()"));
    assert_eq!(shown, "This sudoku is already solved.\nThis sudoku is already solved.\n[]\n0.0");
}

#[test]
fn a_step_out_of_range_is_an_error() {
    assert!(shows(&format!("{SMALL}.hint(step=12)")).starts_with("last cell"));
    assert!(fails(&format!("{SMALL}.hint(step=13)")).contains("the puzzle is solved in 12 steps"));
    for step in [0, -1] {
        assert!(fails(&format!("{SMALL}.hint(step={step})")).contains("steps count from 1"));
    }
}

#[test]
fn each_says_whether_there_is_no_solution_or_several() {
    for name in ["steps", "hint", "explain", "rating"] {
        let none = fails(&format!(r#"sudoku "12../..3./..4./....".{name}()"#));
        assert!(none.contains("has no solution"), "{none}");
        let several = fails(&format!(r#"sudoku "12../..12/21../43..".{name}()"#));
        assert!(
            several.contains("more than one solution") && several.contains("r1c3 can be"),
            "{several}"
        );
    }
}
