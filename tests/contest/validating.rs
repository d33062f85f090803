use crate::support::qs;
use crate::{FRACTAL, KINDS, QUAT, SUDOKU, contest, marks, output};

#[test]
fn clean_inputs_are_valid() {
    for (kind, input) in KINDS.into_iter().zip([FRACTAL, QUAT, SUDOKU]) {
        assert_eq!(output(contest("validate", kind, input)), "valid\n");
    }
    let limits = "10\n".to_owned() + &"??????????\n".repeat(10) + "100\n999901 1000000 1 100\n-1\n";
    assert_eq!(output(contest("validate", "fractal", limits)), "valid\n");
}

#[test]
fn each_breach_is_marked_once() {
    let many_variables = format!("19 0\n{}0\n", "0 ".repeat(18));
    let long_program = format!("1 401\n0\n{}", "0 0 0 0\n".repeat(401));
    let wide_rule = format!("101\n{}-1\n", format!("{}\n", "?".repeat(101)).repeat(101));
    let cases: &[(&str, &str, &[&str])] = &[
        ("quat", &many_variables, &["E909 1:1"]),
        ("quat", &long_program, &["E909 1:3"]),
        ("quat", "1 0\n2", &["E910 2:2"]),
        ("quat", "1 0\r\n2\r\n", &["E910 1:4"]),
        ("quat", "\u{feff}1 0\n2\n", &["E910 1:1"]),
        (
            "quat",
            " 1\t0 \n\n02\n\n",
            &["E910 1:1", "E910 1:3", "E910 1:5", "E910 2:1", "E910 3:1", "E910 4:1"],
        ),
        ("quat", "2 3\n0 0\n0 0 1\n0 0 1 1 1\n0 0 2 1\n", &["E910 3:6", "E910 4:9", "E904 5:5"]),
        ("fractal", &wide_rule, &["E909 1:1"]),
        ("fractal", "1\n?\n101\n1 1 1 1\n-1\n", &["E909 3:1"]),
        (
            "fractal",
            "2\n??\n??\n30\n1 101 1000001 1000001\n-1\n",
            &["E909 5:1", "E909 5:7", "E909 5:15"],
        ),
        ("fractal", "1\n?\n0\n1 1 1 1\n", &["E910 4:8"]),
        ("fractal", "1\n?\n0 1 1 1 1\n-1\n", &["E910 3:3", "E904 4:1", "E901 4:3"]),
        ("fractal", "2\n? ?\n??\n-1\n", &["E910 2:1"]),
        ("sudoku", "1\n1 0 0 1\n0 0 0 0\n0 0 0 0\n0 0 0 0\n", &["E907 2:7"]),
    ];
    for (kind, input, expected) in cases {
        let finished = contest("validate", kind, input);
        assert_eq!(marks(&finished.stderr), *expected, "{input}");
        assert_eq!((finished.status, &*finished.stdout), (1, ""));
    }
}

#[test]
fn a_window_beyond_the_picture_is_only_a_warning() {
    let finished = contest("validate", "fractal", "1\n?\n0\n1 2 1 1\n-1\n");
    assert_eq!((finished.status, marks(&finished.stderr)), (0, vec!["W911 4:7".to_owned()]));
}

#[test]
fn max_n_tightens_the_limit() {
    let status = |max_n| qs(&["contest", "validate", "quat", "--max-n", max_n], QUAT).status;
    assert_eq!([status("3"), status("2")], [0, 1]);
}
