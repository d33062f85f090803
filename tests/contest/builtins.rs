use crate::support::{fails, qs, shows};
use crate::{FRACTAL, FRACTAL_ANSWER, KINDS, QUAT, SUDOKU, contest, output};

#[test]
fn an_input_comes_back_as_it_was() {
    for (kind, input) in KINDS.into_iter().zip([FRACTAL, QUAT, SUDOKU]) {
        let script = format!(r#"to_contest(from_contest("{kind}", read("-")))"#);
        assert_eq!(
            output(qs(&["-e", &script], input.replace('\n', " \r\n"))),
            format!("{input}\n")
        );
    }
}

#[test]
fn the_values_give_the_contests_answers() {
    let run = |script, input| output(qs(&["-e", script], input));
    assert_eq!(
        run(r#"for f in from_contest("fractal", read("-")) { f; print() }"#, FRACTAL),
        FRACTAL_ANSWER
    );
    let checksum = run(r#"from_contest("quat", read("-"))[0].checksum().join(" ")"#, QUAT);
    assert_eq!(checksum, output(contest("solve", "quat", QUAT)));
    assert_eq!(run(r#"from_contest("sudoku", read("-")).map(count)"#, SUDOKU), "[1, 288]\n");
}

#[test]
fn a_fractal_without_a_window_asks_for_the_whole() {
    assert_eq!(shows(r#"to_contest([fractal "?./.?" k=3])"#), "2\n?.\n.?\n3\n1 8 1 8\n-1\n");
}

#[test]
fn a_faulty_text_is_marked_beside_the_call() {
    let error = fails(r#"from_contest("quat", "1 1\n0\n0 0 5 0")"#);
    assert!(error.starts_with("error[E904]") && error.contains("<contest input>:3:5"), "{error}");
    assert!(error.contains("this text"), "{error}");
}

#[test]
fn values_that_no_input_holds_are_refused() {
    let cases = [
        (r#"from_contest("chess", "")"#, "no contest problem `chess`"),
        ("to_contest([])", "an empty list"),
        ("to_contest([1])", "the item at index 0 is"),
        (r#"to_contest([fractal "?", sudoku("." * 16)])"#, "the item at index 1 is"),
        (r#"to_contest([fractal "?", fractal "!"])"#, "index 1 has another rule"),
        (r#"to_contest([fractal "??/??/??"])"#, "no square"),
        (r#"to_contest([fractal "??/??" k=100])"#, "too many cells"),
        ("to_contest([quat { forbid 1 _ }])", "variable 1 has no forbidden value"),
        ("to_contest([quat { forbid 1 }] * 2)", "only one program"),
        (r#"to_contest([sudoku("." * 81)])"#, "is 9×9"),
    ];
    for (script, message) in cases {
        let error = fails(script);
        assert!(error.starts_with("error[E914]") && error.contains(message), "{error}");
    }
}
