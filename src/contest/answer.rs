//! A solution's output, read line by line.

use std::io::{BufRead, BufReader, Read};
use std::ops::Range;

use super::layout;
use crate::diagnostic::{Diagnostic, codes};
use crate::files;
use crate::source::{Position, Source};

/// How much longer than it should be a line may be, and still be read to its end.
const SPARE_BYTES: usize = 1 << 22;

pub struct Answer<'a> {
    name: String,
    stream: Box<dyn BufRead + 'a>,
    /// Whether every byte counts.
    strict: bool,
    has_byte_order_mark: bool,
    /// The last line that the output had, and its number.
    raw: String,
    number: usize,
    pub(super) ended: bool,
}

impl<'a> Answer<'a> {
    pub fn new(name: &str, stream: impl Read + 'a, strict: bool) -> Self {
        let mut stream = BufReader::new(stream);
        let has_byte_order_mark =
            strict && stream.fill_buf().is_ok_and(layout::has_byte_order_mark);
        let stream = Box::new(BufReader::new(files::utf8_reader(stream)));
        let (name, raw) = (name.to_owned(), String::new());
        Answer { name, stream, strict, has_byte_order_mark, raw, number: 0, ended: false }
    }

    /// Moves to the next line, which should have about `length` bytes.
    pub(super) fn advance(&mut self, length: usize) -> Result<(), Diagnostic> {
        let (mut bytes, most) = (Vec::new(), length + SPARE_BYTES);
        if !self.ended {
            let read = self.stream.by_ref().take(most as u64).read_until(b'\n', &mut bytes);
            self.ended = read.map_err(|error| files::unreadable(&self.name, &error))? == 0;
        }
        if !self.ended {
            let cut = if bytes.len() == most { "…" } else { "" };
            self.raw = String::from_utf8_lossy(&bytes).into_owned() + cut;
            self.number += 1;
        }
        Ok(())
    }

    /// The line without the spacing at its end. Past the end of the output, lines are blank.
    pub(super) fn line(&self) -> &str {
        if self.ended { "" } else { self.raw.trim_end() }
    }

    /// For a line that is right but for its end: fails if that counts and isn't as in `exact`.
    pub(super) fn check_line_end(&self, exact: &str, what: &str) -> Result<(), Diagnostic> {
        let body = self.raw.trim_end_matches(['\r', '\n']);
        let (problem, place) = if !self.strict {
            return Ok(());
        } else if self.ended {
            return Err(self.missing(what));
        } else if self.has_byte_order_mark {
            ("the output begins with a byte order mark".to_owned(), 0..0)
        } else if body != exact {
            let problem =
                if body.len() < exact.len() { "lacks spaces" } else { "has other spacing" };
            (format!("{what} {problem} at its end"), self.line().len()..body.len())
        } else if self.raw[body.len()..].contains('\r') {
            (format!("{what} ends with a carriage return"), body.len()..body.len())
        } else if body.len() == self.raw.len() {
            (format!("{what} has no line break"), body.len()..body.len())
        } else {
            return Ok(());
        };
        Err(self.wrong(&problem, place, "here").help("without `--strict` this is ignored"))
    }

    /// Fails unless the output is at its end.
    pub(super) fn finish(&mut self) -> Result<(), Diagnostic> {
        loop {
            self.advance(0)?;
            if self.ended {
                return Ok(());
            } else if self.strict || !self.line().is_empty() {
                let place = 0..self.line().len();
                return Err(self.wrong(
                    "the output goes on after the answer",
                    place,
                    "extra output",
                ));
            }
        }
    }

    pub(super) fn missing(&self, what: &str) -> Diagnostic {
        if self.number == 0 {
            let message = format!("wrong answer: expected {what}, but the output is empty");
            return Diagnostic::error(codes::contest::WRONG_ANSWER, message);
        }
        let end = self.raw.trim_end().len();
        self.wrong(&format!("the output ends before {what}"), end..end, "it ends here")
    }

    /// A wrong answer, with a part of the current line marked.
    pub(super) fn wrong(&self, problem: &str, place: Range<usize>, label: &str) -> Diagnostic {
        let origin = Position { line: self.number, column: 1 };
        let source = Source::excerpt(&self.name, &*self.raw, origin);
        Diagnostic::error(codes::contest::WRONG_ANSWER, format!("wrong answer: {problem}"))
            .at(source.span(place), label)
            .with_source(&source)
    }
}
