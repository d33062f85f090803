//! The built-ins, as a script sees them.

use crate::support::{fails, qs, shows};

const SMALL: &str = "sudoku \"12../..12/21../43..\"";

/// The labels that name a given, such as `3 at r2c3`, in sorted order.
fn marked_givens(errors: &str) -> Vec<&str> {
    let labels = errors.lines().filter_map(|line| Some(line.rsplit_once("─ ")?.1));
    let mut givens: Vec<&str> = labels.filter(|label| label.contains(" at r")).collect();
    givens.sort();
    givens
}

#[test]
fn cells_count_from_one_and_a_change_is_a_copy() {
    let script = format!(
        "let s = {SMALL}
        [s.cell(1, 2), s.cell(4, 4), s.candidates(row=1, col=1)]
        [s.with(4, 4, 1).line(), s.with(1, 1, nil).with(1, 2, 0).line(), s.line()]
        sudoku(s.rows()) == s and s.with(1, 1, 1) == s"
    );
    let lines = r#"["12....1221..43.1", "......1221..43..", "12....1221..43.."]"#;
    assert_eq!(shows(&script), format!("[2, 0, [1, 3]]\n{lines}\ntrue"));
}

#[test]
fn limits_may_be_zero_or_huge() {
    let script = format!(
        "let s = {SMALL}
        [0, 1, 2, 3, 10 ** 30, nil].map(fn(n) {{ [s.count(limit=n), len(s.solutions(limit=n))] }})
        len(sudoku(\"123456\" + \".\" * 30).solutions(limit=10_001))"
    );
    assert_eq!(shows(&script), "[[0, 0], [1, 1], [2, 2], [2, 2], [2, 2], [2, 2]]\n10001");
}

#[test]
fn the_givens_at_fault_are_marked_however_the_grid_was_written() {
    for grid in [
        "sudoku \"12../..3./..4./3...\"",
        "sudoku {\n1 2 . .\n. . 3 .\n. . 4 .\n3 . . .\n}",
        "sudoku([[1, 2, 0, 0], [0, 0, 3, 0], [0, 0, 4, 0], [3, 0, 0, 0]])",
        "sudoku \"12../..../..../3...\".with(2, 3, 3)",
    ] {
        for call in ["solve", "minimize"] {
            let errors = fails(&format!("let s = {grid}\ns.{call}()"));
            assert!(errors.contains("no solution: row 1 has no place for 3"), "{errors}");
            assert_eq!(marked_givens(&errors), ["1 at r1c1", "2 at r1c2", "3 at r2c3"]);
        }
    }
}

#[test]
fn a_computed_grid_has_its_givens_at_fault_drawn() {
    let errors = fails("sudoku(\"1.1.\" + \"...2\" + \".\" * 8).solve()");
    assert!(errors.contains("1 is given twice in row 1"), "{errors}");
    assert!(errors.contains("1 . | 1 .\n        . . | . .\n"), "{errors}");
}

#[test]
fn generate_follows_its_own_seed_or_else_the_scripts() {
    let script = "seed(1); let a = generate(size=6); let b = generate(size=6)
        seed(1); generate(size=6, seed=5) == generate(size=6, seed=5)
        [a == generate(size=6), a == b, generate(size=4, seed=-(2 ** 70)).unique()]";
    assert_eq!(shows(script), "true\n[true, false, true]");
}

#[test]
fn generate_takes_all_its_options_together() {
    let script = "let s = generate(level=\"medium\", symmetry=\"rotational\", givens=30, seed=2)
        let given = s.line().chars().map(fn(cell) { cell != \".\" })
        [s.unique(), given == given.reversed(), len(given.filter(fn(is) { is })) >= 30]
        s.line()";
    let command = "sudoku generate --level medium --symmetry rotational --givens 30 --seed 2";
    let line = qs(&command.split(' ').collect::<Vec<_>>(), "").stdout;
    assert_eq!(shows(script), format!("[true, true, true]\n{}", line.trim_end()));
}

#[test]
fn bad_arguments_are_named() {
    for (call, message) in [
        ("s.cell(0, 1)", "a 4×4 sudoku has no row 0"),
        ("s.candidates(1, 5)", "a 4×4 sudoku has no column 5"),
        ("s.with(-1, 1, 1)", "a 4×4 sudoku has no row -1"),
        ("s.with(1, 1, 5)", "5 is not a digit of a 4×4 sudoku"),
        ("s.with(1, 1, 257)", "257 is not a digit of a 4×4 sudoku"),
        ("s.solutions(limit=-1)", "a limit can't be negative"),
        ("s.minimize()", "r1c3 can be 3 or 4"),
        ("sudoku(\".\" * 625).count()", "too many for `count`"),
        ("sudoku(\".\" * 81).solutions()", "more than 50,000,000 solutions"),
        ("generate(size=7)", "no sudoku has a side of 7"),
        ("generate(size=4, givens=16, level=\"easy\")", "ask for fewer `givens`\n"),
        ("generate(givens=82)", "a 9×9 sudoku can't have 82 givens"),
        ("generate(symmetry=\"mirrow\")", "did you mean \"mirror\"?"),
        ("generate(level=\"tough\")", "\"easy\", \"medium\", \"hard\" or \"expert\""),
        ("generate(size=4, level=\"hard\")", "no 4×4 sudoku is hard"),
    ] {
        let errors = fails(&format!("let s = {SMALL}\n{call}"));
        assert!(errors.contains(message), "{errors}");
    }
}
