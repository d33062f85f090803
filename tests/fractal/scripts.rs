//! The built-ins and the display of fractals, through `qs`.

use std::fs;

use tempfile::TempDir;

use crate::pictures::decode;
use crate::support::{fails, qs, qs_in, shows};

const CARPET: &str = "let c = fractal \"???/?.?/???\" k=4\n";

#[test]
fn questions_are_about_the_window_except_for_cell() {
    let script = "let w = c view 4..5 3..<6
        [w.size(), w.window(), w.count(), w.rows(), w.cell(1, 1), w.cell(0, 1), w.cell(1, 82)]";
    let rows = "[[true, false, false], [true, false, false]]";
    let expected = format!("[[2, 3], [4..5, 3..5], 2, {rows}, true, false, false]");
    assert_eq!(shows(&format!("{CARPET}{script}")), expected);
}

#[test]
fn a_window_without_cells_has_answers_too() {
    let script = "let w = c view 1..2 5..1; [w.size(), w.count(), w.rows(), str(w)]
        str(c view 1..10 ** 30 5..1) + \".\"";
    assert_eq!(shows(&format!("{CARPET}{script}")), "[[2, 0], 0, [[], []], \"\"]\n.");
}

#[test]
fn past_a_hundred_cells_a_side_the_whole_is_a_preview() {
    let whole = shows("fractal ([\"?\" * 10] * 10) k=2");
    assert_eq!(whole, vec![["*"; 100].join(" "); 100].join("\n"));
    let shrunk = shows("fractal \"?./??\" k=7");
    assert!(shrunk.contains('⣗') && shrunk.ends_with("\n128 × 128 cells"), "{shrunk}");
    assert_eq!(shows("str(fractal \"?./??\" k=7)"), shrunk);
    assert!(shows("fractal \"?.?/.??\" k=10000").ends_with("\n2 ** 10000 × 3 ** 10000 cells"));
}

#[test]
fn an_empty_window_gets_one_note() {
    for (script, note) in [
        ("c view 30..31 40..41", "empty; there are filled cells nearby, at row 27, column 40"),
        (
            "print(c view 82..83 1..2)",
            "beyond the edge; the filled cells are in rows 1..81, columns 1..81",
        ),
        ("for i in 1..9 { c view 0..0 i..i }", "beyond the edge"),
        ("(fractal \".?/..\" k=3 view 1..2 1..2).preview()", "rows 8..8, columns 8..8"),
        ("fractal \"../..\" view 1..2 1..2", "so is the whole fractal"),
        ("c view 5..1 1..5", "ends before it starts"),
    ] {
        let finished = qs(&[], format!("{CARPET}{script}"));
        assert_eq!((finished.status, finished.stderr.lines().count()), (0, 1), "{finished:?}");
        assert!(finished.stderr.contains(note), "{finished:?}");
    }
    assert_eq!(qs(&[], format!("{CARPET}c view 27..28 40..41")).stderr, "");
}

#[test]
fn each_format_is_saved() {
    let folder = TempDir::new().unwrap();
    let script = r##"let f = fractal "?./??"
        f.save("a.PNG", width=2, ink="#FF8000", paper="#000080")
        f.save("a.svg", width=8, height=4, ink="#102030")
        f.save("a.txt")"##;
    assert_eq!(qs_in(&folder, &[], script).stderr, "");
    let file = |name| fs::read(folder.path().join(name)).unwrap();
    assert_eq!(decode(&file("a.PNG")), [[255, 128, 0, 0, 0, 128], [255, 128, 0, 255, 128, 0]]);
    let svg = String::from_utf8(file("a.svg")).unwrap();
    assert!(svg.contains(r#"width="8" height="4""#) && svg.contains("#102030"));
    assert_eq!(file("a.txt"), b"*  \n* *\n");
}

#[test]
fn only_a_faint_picture_gets_the_note_on_contrast() {
    let folder = TempDir::new().unwrap();
    let notes = |depth, more| {
        let script = format!("(fractal \"?../.../..?\" k={depth}).save(\"a.png\", width=27{more})");
        qs_in(&folder, &[], script).stderr
    };
    assert!(notes(50, "").contains("contrast=true"));
    assert_eq!(notes(50, ", contrast=true") + &notes(3, ""), "");
}

#[test]
fn a_picture_that_is_a_mere_line_gets_a_note() {
    let folder = TempDir::new().unwrap();
    let notes = |arguments| {
        qs_in(&folder, &[], format!("(fractal \"?!?/.??\" k=20).save({arguments})")).stderr
    };
    assert!(notes("\"a.svg\"").contains("×1 pixels"));
    assert_eq!(notes("\"a.svg\", width=81, height=64"), "");
}

#[test]
fn a_bad_save_says_why_and_leaves_the_old_file() {
    let folder = TempDir::new().unwrap();
    for name in ["a.png", "a.txt"] {
        fs::write(folder.path().join(name), "old").unwrap();
    }
    for (script, words) in [
        ("c.save(\"a.jpg\")", "this has `.jpg`"),
        ("c.save(\"a\")", "this has no extension"),
        ("c.save(\"a.png\", width=0)", "from 1 to 32,768 pixels"),
        ("c.save(\"a.png\", height=10 ** 30)", "from 1 to 32,768 pixels"),
        ("(c view 1..999 1..1).save(\"a.png\", width=99)", "give a `height` too"),
        ("(c view 1..0 1..1).save(\"a.png\")", "at least one cell"),
        ("c.save(\"a.png\", ink=\"#f80\")", "write \"#ff8800\""),
        ("c.save(\"a.png\", paper=\"ff8800\")", "write \"#ff8800\""),
        ("c.save(\"a.png\", ink=\"#+12345\")", "two hexadecimal digits each"),
        ("c.save(\"a.txt\", width=9)", "this is for pictures"),
        ("(fractal c k=9).save(\"a.txt\")", "19683 × 19683 cells"),
        ("c.save(\"missing/a.png\")", "cannot write `missing/a.png`"),
    ] {
        let finished = qs_in(&folder, &[], format!("{CARPET}{script}"));
        assert!(finished.status == 1 && finished.stderr.contains(words), "{finished:?}");
    }
    let files = fs::read_dir(&folder).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
    assert_eq!(files.collect::<Vec<_>>(), [b"old"; 2]);
}

#[test]
fn what_is_too_large_names_its_limit() {
    for (script, words) in [
        ("c view 1..10 ** 30 1..2", "100,000,000 cells"),
        ("c view 1..1 << 50_000_000 1..2", "about 2 ** 50000001 × 2 cells"),
        ("str(c view 1..9000 1..9000)", "50,000,000 characters"),
        ("(fractal c k=100).rows()", "3 ** 100 × 3 ** 100 cells"),
        ("(c view 1..10 ** 30 1..0).rows()", "50,000,000 items"),
        ("c.explore()", "not a terminal"),
    ] {
        let errors = fails(&format!("{CARPET}{script}"));
        assert!(errors.contains(words), "{errors}");
    }
}
