//! Files as people save them, and output that can't be written.

use crate::support::qs;
use crate::{ends_with, succeeds};

const SCRIPT: &str = "# 크기\nlet f = fractal {\n  ?.\n  ??\n} k=1\nf\nsudoku {\n  1 2 . .\n  . . 1 2\n  2 1 . .\n  4 3 . .\n}\n  .count()\nquat 1 {\n  addc 0 0 1\n}.run([1])\n";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn a_script_gives_the_same_however_it_was_saved() {
    let crlf = SCRIPT.replace('\n', "\r\n");
    let texts = [
        format!("\u{feff}{crlf}"),
        SCRIPT.replace('\n', "\r"),
        SCRIPT.trim_end().to_owned(),
        SCRIPT.replace(' ', "\t"),
        SCRIPT.replace(' ', "\u{a0}"),
        SCRIPT.replace('\n', "  \n\n"),
    ];
    for bytes in texts
        .map(String::into_bytes)
        .into_iter()
        .chain([utf16(&crlf, u16::to_le_bytes), utf16(SCRIPT, u16::to_be_bytes)])
    {
        let finished = qs(&[], &bytes);
        assert_eq!(
            (finished.stdout.as_str(), finished.stderr.as_str()),
            ("*  \n* *\n2\n[2]\n", ""),
            "{bytes:?}"
        );
    }
}

#[test]
fn read_gives_the_same_however_the_file_was_saved() {
    for bytes in [
        b"a\nb\n".to_vec(),
        b"\xef\xbb\xbfa\r\nb\r\n".to_vec(),
        utf16("a\r\nb\r\n", u16::to_le_bytes),
    ] {
        assert_eq!(qs(&["-e", "[read(\"-\")]"], bytes).stdout, "[\"a\\nb\\n\"]\n");
    }
}

#[test]
fn other_encodings_are_named_as_such() {
    let without_mark = utf16(SCRIPT, u16::to_le_bytes).split_off(2);
    for bytes in [
        b"print(\"caf\xe9\")".to_vec(),
        b"\xff\xfe\0\0p\0\0\0".to_vec(),
        without_mark,
        (0..=255).collect(),
    ] {
        for arguments in [&[][..], &["-e", "read(\"-\")"]] {
            let finished = qs(arguments, &bytes);
            assert!(
                finished.status == 1 && finished.stderr.starts_with("error[E003]"),
                "{}",
                finished.stderr
            );
        }
    }
}

#[test]
fn a_reader_that_leaves_ends_the_script_quietly() {
    succeeds("qs -e 'while true { \"y\" }' | head -1", "y\n");
    succeeds("qs -e 'fractal \"??/??\" k=20 view 1..9000, 1..9000' | head -c 1", "*");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for command in [
        "-e 1",
        "-e 'while true { 1 }'",
        "-e 'print(1); exit(0)'",
        "explain E001",
        "completions bash",
        "--help",
        "--version",
    ] {
        ends_with(1, &format!("qs {command} > /dev/full"), "no space left");
    }
    ends_with(1, "qs -e 'save(\"text\", \"/dev/full\")'", "no space left");
}

#[test]
fn a_failed_save_keeps_the_old_file() {
    let save = "qs -e 'save(\"x\" * 100_000, \"kept.txt\")' 2>&1 | grep -c E002";
    succeeds(
        &format!("echo old > kept.txt; (ulimit -f 1; {save}); cat kept.txt; ls -A"),
        "1\nold\nkept.txt\n",
    );
}

#[test]
fn a_save_keeps_links_and_permissions() {
    succeeds(
        "echo old > real; chmod 750 real; ln -s real link; qs -e 'save(\"new \", \"link\")'; cat real; test -L link && ls -l real | cut -c1-10",
        "new -rwxr-x---\n",
    );
}
