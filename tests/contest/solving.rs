use std::process::Command;

use proptest::prelude::*;

use crate::support::{QS, finish, qs, seeded};
use crate::{FRACTAL, FRACTAL_ANSWER, KINDS, PLANTED, QUAT, SUDOKU, contest, marks, output};

#[test]
fn answers_have_the_contests_exact_form() {
    assert_eq!(output(contest("solve", "fractal", FRACTAL)), FRACTAL_ANSWER);
    assert_eq!(
        output(contest("solve", "fractal", "2\n..\n?.\n1\n1 2 1 3\n-1\n")),
        "     \n*    \n\n"
    );
    assert_eq!(output(contest("solve", "quat", "1 0\n1\n")), "1\n");
    let sudoku = "1\n1 2 3 0\n3 4 0 2\n2 0 4 3\n0 3 2 1\n";
    assert_eq!(output(contest("solve", "sudoku", sudoku)), "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n");
}

#[test]
fn answers_agree_with_brute_force() {
    for (kind, max_n) in [("fractal", "100"), ("quat", "7")] {
        for seed in 0..25 {
            let arguments =
                ["contest", "generate", kind, "--max-n", max_n, "--seed", &seed.to_string()];
            let input = output(qs(&arguments, ""));
            let expected = output(finish(Command::new(&*PLANTED).args([kind, "none"]), &input));
            assert_eq!(output(contest("solve", kind, &input)), expected, "{input}");
        }
    }
}

#[test]
fn the_way_a_file_is_saved_changes_nothing() {
    for (kind, clean) in KINDS.into_iter().zip([FRACTAL, QUAT, SUDOKU]) {
        let expected = output(contest("solve", kind, clean));
        let marked = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
        let texts = [
            marked.clone(),
            clean.replace('\n', "\r"),
            clean.trim_end().into(),
            clean.replace(' ', "\t"),
            clean.replace(' ', "\u{a0}"),
            clean.replace('\n', "  \n\n "),
            clean.replace('\n', " "),
            clean.replace(' ', "\n"),
            clean.replace("-1\n", ""),
            clean.replace("?!", "? !"),
            format!("{clean}\x1a"),
        ];
        let utf16 = [u16::to_le_bytes, u16::to_be_bytes]
            .map(|bytes| marked.encode_utf16().flat_map(bytes).collect());
        for input in texts.map(String::into_bytes).into_iter().chain(utf16) {
            assert_eq!(
                output(contest("solve", kind, &input)),
                expected,
                "{}",
                input.escape_ascii()
            );
        }
    }
}

#[test]
fn inputs_may_pass_the_contests_limits() {
    let far = format!("1{}", "0".repeat(40));
    let input =
        format!("10\n{}200\n{far} {far} {far} {}1\n-1\n", "?????????.\n".repeat(10), &far[..40]);
    assert_eq!(output(contest("solve", "fractal", input)), "  *\n\n");

    // A length that makes words and no-break spaces straddle the reader's buffers.
    let input = format!("20 30001\n{}\n{}", "0 ".repeat(20), "2\u{a0}19 19 1\n".repeat(30_001));
    // The last variable sums to (2 + 3 + 0) * 3^19, and each other one to (1 + 2 + 3) * 3^19.
    assert_eq!(output(contest("solve", "quat", input)), format!("{}3\n", "2 ".repeat(19)));
}

#[test]
fn faults_are_marked_where_they_are() {
    let cases: &[(&str, &[u8], &[&str])] = &[
        ("quat", b"", &["E901"]),
        ("quat", b"2 2\n2 3\n0 0 1 0\n", &["E901 3:8"]),
        ("quat", b"2 1000000000000\n2 3\n", &["E901 2:4"]),
        ("quat", b"1000000000000 1\n", &["E904 1:1"]),
        ("quat", b"0 0\n", &["E904 1:1"]),
        ("quat", b"1 0\n2\n0 0 0 0\n", &["E902 3:1"]),
        ("quat", b"1 1\n2\naddv 0 0 0\n", &["E903 3:1"]),
        (
            "quat",
            b"2 3\n4 0\n0 0 2 0\n2 0 0 4\n4 0 -1 0\n",
            &["E904 2:1", "E904 3:5", "E904 4:7", "E904 5:1", "E904 5:5"],
        ),
        ("quat", b"1 0\n18446744073709551616\n", &["E904 2:1"]),
        ("quat", b"1 0\n\xb5", &["E003 2:1"]),
        ("quat", b"1\x00 \x000\x00", &["E003 1:2"]),
        ("fractal", b"2\n?!\n.x\n-1\n", &["E905 3:2"]),
        ("fractal", b"2\n?\n.??\n-1\n", &["E905 2:1", "E905 3:1"]),
        ("fractal", b"3\n???\n???\n2\n1 1 1 1\n-1\n", &["E905 4:1"]),
        ("fractal", b"1\n?\n1\n2 1 1 1\n-1\n", &["E906 4:1"]),
        ("fractal", b"1\n?\n1\n0 1 1 1\n-1\n", &["E904 4:1"]),
        ("fractal", b"1\n?\n10001\n1 1 1 1\n", &["E904 3:1"]),
        ("fractal", b"1\n?\n1\n1 1000000000 1 1000000000\n", &["E906 4:16"]),
        ("fractal", b"1\n?\n1\n1 1 1\n", &["E901 4:6"]),
        ("fractal", b"1\n?\n-1\n1\n", &["E902 4:1"]),
        ("fractal", b"1000000000000\n?\n", &["E904 1:1"]),
        ("sudoku", b"1000000000000\n1 2 3 4\n", &["E901 2:8"]),
        ("sudoku", b"1\n0 0 0 0\n0 5 0 0\n0 0 . 0\n0 0 0 0\n", &["E904 3:3", "E903 4:5"]),
    ];
    for (kind, input, expected) in cases {
        let finished = contest("solve", kind, input);
        assert_eq!(marks(&finished.stderr), *expected, "{}", input.escape_ascii());
        assert_eq!((finished.status, &*finished.stdout), (1, ""));
    }
}

#[test]
fn a_short_line_is_blamed_for_what_follows_from_it() {
    let finished = contest("solve", "quat", "2 3\n2 3\n0 0 1\n1 1 1 0\n2 0 0 3\n");
    assert_eq!(marks(&finished.stderr), ["E904 5:1"]);
    assert!(
        finished.stderr.contains(" 3 │ 0 0 1\n") && finished.stderr.contains("this line is short")
    );
}

#[test]
fn places_are_right_far_into_a_stream() {
    let steps = "0\u{a0}0 0 0\n".repeat(40_000);
    let finished = contest("solve", "quat", format!("1 40001\n0\n{steps}0 0 7 0\n"));
    assert_eq!(marks(&finished.stderr), ["E904 40003:5"]);
    let finished =
        contest("solve", "quat", format!("1 40001 0 {}0 0 7 0", steps.replace('\n', " ")));
    assert_eq!(marks(&finished.stderr), ["E904 1:320015"]);
}

#[test]
fn an_unsolvable_puzzle_is_named_and_the_others_are_answered() {
    let full = "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n";
    let finished =
        contest("solve", "sudoku", format!("3\n{full}1 2 0 0\n0 0 3 0\n0 0 0 0\n0 0 0 0\n{full}"));
    assert_eq!((finished.status, finished.stdout), (1, full.repeat(2)));
    assert!(finished.stderr.starts_with("error[E907]: puzzle 2 has no solution"));
}

#[cfg(target_os = "linux")]
#[test]
fn endless_streams_and_failing_outputs_end_well() {
    let shell = |line: &str| finish(Command::new("sh").args(["-c", line, QS]), FRACTAL);
    assert_eq!(
        marks(&shell(r#"yes 1 | tr -d '\n' | "$0" contest solve quat"#).stderr),
        ["E908 1:1"]
    );
    assert_eq!(marks(&shell(r#""$0" contest solve fractal /dev/zero"#).stderr), ["E003 1:1"]);
    let junk = shell(r#"(echo 1 1000000000000; echo 0; yes 'x x x x') | "$0" contest solve quat"#);
    assert!(junk.stderr.ends_with("... and 99,980 more\n"), "{}", junk.stderr);

    let head = shell(r#"(echo 1 ?; yes '0 1 1 1 1') | "$0" contest solve fractal | head -1"#);
    assert_eq!(output(head), "*\n");
    let full = shell(r#""$0" contest solve fractal > /dev/full"#);
    assert_eq!((full.status, marks(&full.stderr)), (1, vec!["E002".to_owned()]));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_damaged_input_gets_an_answer_or_a_diagnostic(
        kind in 0..3usize,
        command in prop::sample::select(&["solve", "validate"][..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&b"019-?. \n\r\t\0\xc2\xa0\xff"[..])), 1..4),
    ) {
        let mut input = [FRACTAL, QUAT, SUDOKU][kind].as_bytes().to_vec();
        for (index, byte) in edits {
            *index.get_mut(&mut input) = byte;
        }
        let finished = contest(command, KINDS[kind], &input);
        prop_assert_eq!(finished.status, i32::from(finished.stderr.contains("error[E")), "{}", finished.stderr);
    }
}
