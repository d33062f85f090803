//! How diagnostics look on a terminal and in JSON.

use unicode_width::UnicodeWidthStr;

use crate::support::{fails, qs};

/// The columns at which a line's `needle` and the underline below that line begin.
fn columns(rendered: &str, needle: &str) -> (usize, usize) {
    let mut lines = rendered.lines().skip(1).skip_while(|line| !line.contains(needle));
    let (source, underline) = (lines.next().unwrap(), lines.next().unwrap());
    (
        source[..source.find(needle).unwrap()].width(),
        underline[..underline.find(['─', '┬']).unwrap()].width(),
    )
}

#[test]
fn marks_line_up_under_wide_characters_and_tabs() {
    for before in [
        "let 한글 = \"크기\"",
        "let a = \"😀👨‍👩‍👧❤️👍🏽\"",
        "\tlet a =\t1",
        "let a = \"e\u{301}\"",
        "let\u{a0}a\u{3000}= 1",
    ] {
        let (needle, underline) = columns(&fails(&format!("{before}; print(nobody)")), "nobody");
        assert_eq!(needle, underline, "{before}");
    }
}

#[test]
fn a_long_line_is_cut_to_a_window() {
    let rendered = fails(&format!("[{}nobody{}]", "1, ".repeat(5000), ", 1".repeat(5000)));
    assert!(rendered.lines().all(|line| line.chars().count() < 120), "{rendered}");
    assert!(
        rendered.contains("<stdin>:1:15002") && rendered.matches('…').count() == 2,
        "{rendered}"
    );
    let (needle, underline) = columns(&rendered, "nobody");
    assert_eq!(needle, underline);
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let scripts = [
        "print(nobody) # \x1b[2J\x07\u{9b}\u{202e}\u{2028}\x0c",
        "\x1b[31m",
        "assert false, \"\\u{1b}[2J\"",
        "import \"\\u{1b}[2J\"",
    ];
    for script in scripts {
        let shown = fails(script) + &qs(&["check", "--format", "json", "-"], script).stdout;
        assert!(
            !shown.contains(|character: char| character != '\n' && character.is_control()
                || "\u{202e}\u{2028}".contains(character)),
            "{shown:?}"
        );
    }
}

#[test]
fn colour_is_only_for_those_who_ask() {
    let (plain, coloured) =
        (qs(&["-e", "nobody"], "").stderr, qs(&["-e", "nobody", "--color", "always"], "").stderr);
    assert!(!plain.contains('\x1b') && coloured.contains('\x1b'));
    let stripped: String = format!("m{coloured}")
        .split('\x1b')
        .map(|piece| piece.split_once('m').unwrap().1)
        .collect();
    assert_eq!(stripped, plain);
}

#[test]
fn distant_labels_keep_their_line_numbers() {
    let rendered = fails(&format!("quat 2 {{{}addv 0 0 5\n}}", "\n".repeat(1233)));
    assert!(
        rendered.contains("\n    1 │ quat 2 {\n") && rendered.contains("\n 1234 │ addv 0 0 5\n"),
        "{rendered}"
    );
}

#[test]
fn after_twenty_the_rest_are_counted_but_json_lists_all() {
    let script = "nobody\n".repeat(25);
    let rendered = fails(&script);
    assert_eq!(rendered.matches("error[").count(), 20);
    assert!(rendered.contains("and 5 more"));
    assert_eq!(qs(&["check", "--format", "json", "-"], script).stdout.lines().count(), 25);
}

#[test]
fn json_counts_characters_from_one() {
    let finished = qs(&["check", "--format", "json", "-"], "\nlet 크기 = \"😀\"; 크가");
    let object: serde_json::Value = serde_json::from_str(&finished.stdout).unwrap();
    let keys = ["severity", "file", "line", "column", "end_line", "end_column"];
    assert_eq!(
        keys.map(|key| object[key].to_string()),
        ["\"error\"", "\"<stdin>\"", "2", "15", "2", "17"]
    );
    assert!(
        object["help"].as_str().unwrap().contains("크기")
            && object["code"].is_string()
            && object["message"].is_string()
    );
    assert_eq!((finished.status, finished.stderr.as_str()), (1, ""));
}
