use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{QS, finish};
use crate::terminal::*;

fn file(home: &Path) -> PathBuf {
    home.join(".local/share/quadscript/history.jsonl")
}

fn write(home: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(file(home).parent().unwrap()).unwrap();
    fs::write(file(home), bytes).unwrap();
}

/// Files that earlier releases wrote must always open, so this text never changes.
const STORED: &str = "\"len(\\\"한\\\\n\\\")\"\n\"[1,\\n2]\"\n";

#[test]
fn the_format_is_one_json_string_a_line() {
    let home = home();
    let mut repl = Terminal::open(home.path(), &[], &[]);
    repl.enter(r#"len("한\n")"#, "2").send("\r").ends_with("qs>\nqs>");
    repl.paste("[1,\n2]").send("\r").ends_with("[1, 2]\nqs>");
    assert_eq!(fs::read_to_string(file(home.path())).unwrap(), STORED);
    let mut later = Terminal::open(home.path(), &[], &[]);
    later.send(UP).ends_with("qs> [1,\n... 2]").send(UP.repeat(2)).ends_with(r#"qs> len("한\n")"#);
}

#[test]
fn an_input_is_stored_before_it_runs_and_in_the_chosen_folder() {
    let home = home();
    let data = home.path().join("data");
    let mut repl = Terminal::open(home.path(), &[], &[("XDG_DATA_HOME", data.to_str().unwrap())]);
    repl.enter(r#"read("data/quadscript/history.jsonl").lines().len()"#, "1");
}

#[test]
fn open_repls_merge_their_inputs() {
    let home = home();
    let [mut first, mut second] = [(); 2].map(|()| Terminal::open(home.path(), &[], &[]));
    first.enter("11", "11");
    second.enter("22", "22");
    first.enter("33", "33");
    assert_eq!(fs::read_to_string(file(home.path())).unwrap(), "\"11\"\n\"22\"\n\"33\"\n");
    first.send(UP).ends_with("qs> 33").send(UP).ends_with("qs> 22").send(UP).ends_with("qs> 11");
}

#[test]
fn a_long_history_can_be_searched() {
    let home = home();
    write(
        home.path(),
        (0..20_000).map(|number| format!("\"-{number} * 2\"\n")).collect::<String>(),
    );
    let mut repl = Terminal::open(home.path(), &[], &[]);
    repl.send("\x12-7 ").shows("-7 * 2").send("\r").ends_with("qs> -7 * 2\n-14\nqs>");
}

#[test]
fn damage_costs_only_the_damaged_lines_and_reaches_no_terminal() {
    let home = home();
    let damaged = b"\"1 # \\u001b[2J\"\n\xff\x00\n\"2\"\n\"torn";
    write(home.path(), damaged);
    let mut repl = Terminal::open(home.path(), &[], &[]);
    repl.enter("3", "3")
        .send(UP.repeat(2))
        .ends_with("qs> 2")
        .send(UP)
        .ends_with(r"qs> 1 # \u{1b}[2J");
    assert_eq!(fs::read(file(home.path())).unwrap(), [&damaged[..], b"\n\"3\"\n"].concat());
}

#[test]
fn a_home_that_cannot_be_written_is_no_error() {
    let home = home();
    // Unlike missing permissions, a file in the way also stops root.
    fs::write(home.path().join(".local"), "").unwrap();
    let mut repl = Terminal::open(home.path(), &[], &[]);
    repl.enter("1 + 1", "2").send(UP).ends_with("2\nqs> 1 + 1");
}

#[test]
fn a_pipe_leaves_no_history() {
    let home = home();
    let mut command = std::process::Command::new(QS);
    command.arg("-i").env("HOME", home.path()).env_remove("XDG_DATA_HOME");
    assert_eq!(finish(&mut command, "1\n").stdout, "1\n");
    assert!(!file(home.path()).exists());
}
