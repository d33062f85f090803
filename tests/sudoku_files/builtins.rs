//! `sudokus`, and `save` for sudokus.

use crate::support::{Finished, qs, qs_in};
use crate::{grid, puzzle};

const SMALL: &str = r#"let s = sudoku "123./..12/21../43..""#;

/// Runs a script in a folder that has the file `old.html`, and gives what the file `name` then holds.
fn saved(script: &str, name: &str) -> (Finished, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("old.html"), "old").unwrap();
    let finished = qs_in(&folder, &[], format!("{SMALL}\n{script}"));
    (finished, std::fs::read_to_string(folder.path().join(name)).unwrap_or_default())
}

/// The cell and the digit of each text in a 4×4's drawing, as a line.
fn digits(drawing: &str) -> String {
    let mut line = ['.'; 16];
    for text in drawing.split("<text x=\"").skip(1) {
        let parts: Vec<&str> = text.split('"').collect();
        let [column, row] = [parts[0], parts[2]].map(|place| place.parse::<usize>().unwrap() / 40);
        line[row * 4 + column] = text.split('>').nth(1).unwrap().chars().next().unwrap();
    }
    line.iter().collect()
}

#[test]
fn saved_text_reads_back_at_every_size() {
    let lines = [4, 6, 9, 12, 16, 25].map(|side| puzzle(side, 1).line());
    let script = format!(
        r#"let all = {lines:?}.map(fn(line) {{ sudoku(line) }})
        all.save("all.txt")
        assert sudokus("all.txt") == all
        for one in all {{ one.save("one.txt"); assert sudokus("one.txt") == [one] }}"#
    );
    let (finished, text) = saved(&script, "all.txt");
    assert_eq!((finished.status, &*finished.stderr, text), (0, "", lines.join("\n") + "\n"));
}

#[test]
fn a_picture_has_each_given_in_its_cell() {
    let (_, picture) = saved(r#"s.save("s.SVG")"#, "s.SVG");
    assert!(picture.starts_with("<svg xmlns=") && picture.ends_with("</svg>\n"));
    assert_eq!(digits(&picture), "123...1221..43..");
}

#[test]
fn a_sheet_has_the_puzzles_and_then_their_answers() {
    let drawings =
        |script| saved(script, "s.html").1.split("<svg").skip(1).map(digits).collect::<Vec<_>>();
    let [puzzle, other, answer] = ["123...1221..43..", "1234..1221..43..", "1234341221434321"];
    assert_eq!(drawings(r#"[s, s.with(1, 4, 4)].save("s.html")"#), [puzzle, other, answer, answer]);
    assert_eq!(drawings(r#"s.save("s.html", answers=false)"#), [puzzle]);
}

#[test]
fn a_title_stays_text() {
    let (_, sheet) = saved(r#"[s].save("s.html", title="</title><script>\"R&D\"")"#, "s.html");
    assert!(sheet.contains("<h1>&lt;/title&gt;&lt;script&gt;&quot;R&amp;D&quot;</h1>"));
    assert!(!sheet.contains("<script"));
}

#[test]
fn a_refused_save_leaves_the_old_file() {
    let cases = [
        (r#"[s, s.with(1, 4, 1)].save("old.html")"#, "puzzle 2 of the sheet"),
        (r#"[s, 5].save("old.html")"#, "the item at index 1"),
        (r#"s.save("s.png")"#, "`.txt`, `.svg` or `.html`"),
        (r#"[s].save("s.svg")"#, "only one sudoku"),
        (r#"[s].save("s.txt", title="Mine")"#, "only a sheet has `title`"),
    ];
    for (script, message) in cases {
        let (finished, old) = saved(script, "old.html");
        assert_eq!((finished.status, &*old), (1, "old"));
        assert!(finished.stderr.contains(message), "{}", finished.stderr);
    }
}

#[test]
fn reading_reports_faults_and_doubts_in_the_file() {
    let text = grid(&puzzle(9, 1), " ", ".");
    let read = |input: String| qs(&["-e", r#"len(sudokus("-"))"#], input);
    let faulty = read(format!("{text}\n{}", &text[2..]));
    assert!(faulty.status == 1 && faulty.stderr.contains("<stdin>:11:1"), "{}", faulty.stderr);
    let doubtful = read(format!("1 2 3 4 5 6 7 8 9\n{text}"));
    assert!(doubtful.stdout == "1\n" && doubtful.stderr.starts_with("warning[W806]"));
}
