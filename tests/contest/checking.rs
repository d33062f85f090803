use crate::support::{Finished, qs_in};
use crate::{FRACTAL, FRACTAL_ANSWER, QUAT, SUDOKU, contest, marks, output};

const SUDOKU_ANSWER: &str =
    "1 2 3 4\n4 3 1 2\n3 4 2 1\n2 1 4 3\n4 3 2 1\n2 1 4 3\n3 4 1 2\n1 2 3 4\n";

fn check(kind: &str, options: &[&str], input: &str, answer: impl AsRef<[u8]>) -> Finished {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("in"), input).unwrap();
    qs_in(&folder, &[&["contest", "check", kind], options, &["in", "-"]].concat(), answer)
}

/// The first line of the complaint, without what all complaints begin with.
#[track_caller]
fn complaint(kind: &str, input: &str, answer: &str) -> String {
    let finished = check(kind, &[], input, answer);
    assert_eq!((finished.status, &*finished.stdout), (1, ""), "{answer}");
    finished.stderr.lines().next().unwrap().replace("error[E912]: wrong answer: ", "")
}

#[test]
fn only_strict_minds_the_ends_of_lines_and_of_the_file() {
    let quat_answer = output(contest("solve", "quat", QUAT));
    for (kind, input, exact) in [
        ("fractal", FRACTAL, FRACTAL_ANSWER),
        ("quat", QUAT, &quat_answer),
        ("sudoku", SUDOKU, SUDOKU_ANSWER),
    ] {
        assert_eq!(output(check(kind, &["--strict"], input, exact)), "accepted\n");
        let loose = [
            exact.replace('\n', "\r\n"),
            exact.replace('\n', " \n"),
            format!("\u{feff}{exact}"),
            format!("{exact}\n"),
            exact.trim_end().into(),
        ];
        for answer in loose {
            assert_eq!(output(check(kind, &[], input, &answer)), "accepted\n");
            let strict = check(kind, &["--strict"], input, &answer);
            assert!(strict.status == 1 && strict.stderr.contains("E912"), "{answer:?}");
        }
    }
}

#[test]
fn leading_spaces_and_blank_rows_of_a_picture_count() {
    let input = "2\n..\n.?\n1\n1 2 1 2\n-1\n";
    assert_eq!(output(check("fractal", &[], input, "\n  *")), "accepted\n");
    assert_eq!(check("fractal", &["--strict"], input, "\n  *\n\n").status, 1);
    assert_eq!(
        complaint("fractal", input, "  *\n"),
        "query 1, row 2, column 2: expected a space, found `*`"
    );
    assert_eq!(
        complaint("fractal", input, "\n*\n"),
        "query 1, row 1, column 1: expected a space, found `*`"
    );
}

#[test]
fn a_wrong_picture_names_its_query_and_cell() {
    let changed = |from, to| complaint("fractal", FRACTAL, &FRACTAL_ANSWER.replacen(from, to, 1));
    assert_eq!(changed("\n\n  *", "\n\n"), "query 2, row 1, column 2: expected `*`, found a space");
    assert_eq!(
        changed("  * * *\n ", "  * 한 *\n "),
        "query 1, row 3, column 3: expected `*`, found `한`"
    );
    assert_eq!(
        changed("* * * *", "****"),
        "query 1, row 4: expected a space after column 1, found `*`"
    );
    assert_eq!(changed("* * * *", "* * * * *"), "row 4 of query 1 is wider than 4 cells");
    assert_eq!(changed("\n\n", "\n"), "expected the blank line after query 1");
    assert_eq!(changed("\n\n  *\n\n", "\n"), "the output ends before row 1 of query 2");
    assert_eq!(changed("\n\n  *\n\n", "\n\n  *\n\n\n*"), "the output goes on after the answer");
}

#[test]
fn a_wrong_checksum_names_its_variable() {
    let complaint = |answer| complaint("quat", "3 0\n0 1 2\n", answer);
    assert_eq!(complaint("2 1 3\n"), "variable 2: expected 0, found 3");
    assert_eq!(complaint("2 1\n"), "variable 2: expected 0, found the end of the line");
    assert_eq!(complaint("2 1 0 0\n"), "the checksum has 4 values, not 3");
    assert_eq!(
        complaint("2  1 0\n"),
        "the checksum must have one space between values, and none before them"
    );
    assert_eq!(complaint(""), "expected the checksum, but the output is empty");
}

#[test]
fn a_wrong_sudoku_names_the_first_cell_that_no_solution_has() {
    let changed = |from, to| complaint("sudoku", SUDOKU, &SUDOKU_ANSWER.replacen(from, to, 1));
    assert_eq!(changed("1 2 3 4", "2 1 3 4"), "case 1, row 1, column 1: expected 1, found 2");
    assert_eq!(
        changed("4 3 2 1", "4 4 2 1"),
        "case 2, row 1, column 2: expected 1, 2 or 3, found 4"
    );
    assert_eq!(
        changed("4 3 2 1", "0 3 2 1"),
        "case 2, row 1, column 1: expected 1, 2, 3 or 4, found 0"
    );
    // Rows and columns are right in this Latin square, but its boxes are not.
    let latin = "1 2 3 4\n2 3 4 1\n3 4 1 2\n4 1 2 3\n";
    let boxes = complaint("sudoku", &format!("1\n{}", "0 0 0 0\n".repeat(4)), latin);
    assert_eq!(boxes, "case 1, row 2, column 1: expected 3 or 4, found 2");
    assert_eq!(
        complaint("sudoku", SUDOKU, &SUDOKU_ANSWER[..32]),
        "the output ends before row 1 of case 2"
    );
}

#[test]
fn a_faulty_input_is_not_a_wrong_answer() {
    let late_fault = FRACTAL.replace("1 1 1 2", "1 1 2 1");
    let unsolvable = SUDOKU.replacen("0 0 0 0", "2 2 0 0", 1);
    for (kind, input, code) in [
        ("fractal", &*late_fault, "E906 7:5"),
        ("sudoku", &unsolvable, "E907 6:3"),
        ("quat", "1 1\n0\n", "E901 2:2"),
    ] {
        let finished = check(kind, &[], input, "nonsense\n");
        assert_eq!((finished.status, marks(&finished.stderr)), (1, vec![code.to_owned()]));
        assert!(!finished.stderr.contains("wrong answer"));
    }
}
