//! Ctrl-C outside the REPL.

use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

use crate::support::QS;

#[test]
fn it_ends_a_script_with_130_and_keeps_its_output() {
    for endless in ["while true { }", "read(\"-\")"] {
        // The note is not buffered, so it shows that the script is running.
        let script =
            format!("print(\"begun\")\nlet rule = \"?.?...\"\nlet f = fractal rule\n{endless}");
        let mut child = Command::new(QS)
            .args(["-e", &script])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let _open_input = child.stdin.take();
        BufReader::new(child.stderr.take().unwrap()).read_line(&mut String::new()).unwrap();
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -INT {}", child.id())])
                .status()
                .unwrap()
                .success()
        );
        let mut output = String::new();
        child.stdout.take().unwrap().read_to_string(&mut output).unwrap();
        assert_eq!((child.wait().unwrap().code(), output.as_str()), (Some(130), "begun\n"));
    }
}
