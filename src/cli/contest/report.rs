//! Words what a hunt has found.

use super::process::{Ending, Limits};
use crate::contest::Kind;
use crate::diagnostic::wording::{counted, grouped, printable};
use crate::diagnostic::{Diagnostic, codes};

/// As much of an output is shown as the largest window takes.
const SHOWN_LINES: usize = 100;
const SHOWN_CHARACTERS: usize = 200;

/// An input on which the solution fails.
pub struct Finding {
    pub kind: Kind,
    pub diagnostic: Diagnostic,
    pub ending: Ending,
    pub input: String,
    pub expected: Vec<u8>,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

impl Finding {
    /// The whole input, and both outputs.
    pub fn shown(&self) -> String {
        let expected =
            if self.kind == Kind::Sudoku { "one right output" } else { "expected output" };
        let mut text = format!("--- input\n{}", self.input);
        text += &section(expected, &self.expected);
        text += &section("your output", &self.output);
        if !self.errors.is_empty() {
            text += &section("your standard error", &self.errors);
        }
        text + "---\n"
    }
}

fn section(title: &str, bytes: &[u8]) -> String {
    let all = String::from_utf8_lossy(bytes);
    let mut text = format!("--- {title}{}\n", if all.is_empty() { ": nothing" } else { "" });
    for line in all.lines().take(SHOWN_LINES) {
        let end = line.char_indices().nth(SHOWN_CHARACTERS).map_or(line.len(), |(at, _)| at);
        text += &printable(&line[..end]);
        text += if end < line.len() { "…\n" } else { "\n" };
    }
    if let more @ 1.. = all.lines().skip(SHOWN_LINES).count() {
        text += &format!("… and {}\n", counted(grouped(more), "more line"));
    }
    text
}

pub fn shrinking(from: usize, to: usize, finished: bool) -> String {
    let outcome = match to < from {
        true => format!("the input shrank from {} to {} bytes", grouped(from), grouped(to)),
        false => format!("the input has {} bytes", grouped(to)),
    };
    if finished { outcome } else { format!("{outcome}, and shrinking was cut short") }
}

/// The failure that an ending is by itself, whatever the output.
pub fn bad_ending(ending: Ending, limits: &Limits) -> Option<Diagnostic> {
    let (message, help) = match ending {
        Ending::Exited(status) if status.success() => return None,
        Ending::Exited(status) => (format!("crash: the solution ended with {status}"), None),
        Ending::TimedOut => (
            format!(
                "time-out: the solution was still running after {} s",
                limits.time.as_secs_f64()
            ),
            Some("if it is only slow, raise `--timeout` or lower `--max-n`"),
        ),
        Ending::Flooded => (
            format!("too much output: the solution printed over {} MiB", limits.output_bytes >> 20),
            Some("look for a loop that doesn't stop at the end of the input"),
        ),
    };
    let error = Diagnostic::error(
        codes::contest::SOLUTION_FAILED,
        message.replace("status:", "status").replace("signal:", "signal"),
    );
    Some(help.into_iter().fold(error, Diagnostic::help))
}
