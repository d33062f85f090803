//! Collects the diagnostics of one parse, and knows which mistakes only follow from another.

use std::ops::Range;

use foldhash::HashSet;

use super::token::Token;
use crate::diagnostic::codes::syntax as codes;
use crate::diagnostic::{Diagnostic, wording};
use crate::source::{Source, Span};

/// Past this many errors the text is not a script, and listing more would only use up memory.
const MOST_ERRORS: usize = 100_000;

pub struct Report<'a> {
    pub source: &'a Source,
    diagnostics: Vec<Diagnostic>,
    /// Lines whose tokens are a guess, so that what the parser makes of them is not worth saying.
    damaged_lines: HashSet<usize>,
    /// Each `}` that closes nothing. It is no mistake of its own if a `{` is missing before it.
    stray_braces: Vec<Diagnostic>,
    missing_braces: Vec<u32>,
    given_up: bool,
}

impl<'a> Report<'a> {
    pub fn new(source: &'a Source) -> Self {
        Report {
            source,
            diagnostics: Vec::new(),
            damaged_lines: HashSet::default(),
            stray_braces: Vec::new(),
            missing_braces: Vec::new(),
            given_up: false,
        }
    }

    pub fn span(&self, token: Token) -> Span {
        self.source.span(token.range())
    }

    pub fn span_of(&self, range: Range<u32>) -> Span {
        self.source.span(range.start as usize..range.end as usize)
    }

    pub fn text(&self, token: Token) -> &'a str {
        token.text(self.source.text())
    }

    pub fn add(&mut self, diagnostic: Diagnostic) {
        if self.has_room(&diagnostic) {
            self.diagnostics.push(diagnostic);
        }
    }

    pub fn add_stray_brace(&mut self, diagnostic: Diagnostic) {
        let line = |stray: &Diagnostic| {
            stray.span().map(|span| self.source.line_index(span.start as usize))
        };
        if self.stray_braces.last().and_then(line) != line(&diagnostic)
            && self.has_room(&diagnostic)
        {
            self.stray_braces.push(diagnostic);
        }
    }

    pub fn note_missing_brace(&mut self, offset: u32) {
        self.missing_braces.push(offset);
    }

    pub fn has_missing_brace(&self) -> bool {
        !self.missing_braces.is_empty()
    }

    fn has_room(&mut self, diagnostic: &Diagnostic) -> bool {
        if !self.given_up && self.diagnostics.len() + self.stray_braces.len() == MOST_ERRORS {
            let message = format!("more than {} syntax errors", wording::grouped(MOST_ERRORS));
            let span = diagnostic.span().unwrap_or(self.source.span(0..0));
            self.diagnostics.push(
                Diagnostic::error(codes::NOT_A_SCRIPT, message)
                    .at(span, "the search for errors stops here")
                    .help("check that this is the file you meant; load data with `read(path)`"),
            );
            self.given_up = true;
        }
        !self.given_up
    }

    /// Ends the parse with this as its only diagnostic.
    pub fn give_up(&mut self, diagnostic: Diagnostic) {
        if !self.given_up {
            self.diagnostics = vec![diagnostic];
            self.stray_braces.clear();
            self.given_up = true;
        }
    }

    pub fn has_given_up(&self) -> bool {
        self.given_up
    }

    /// Marks the line that holds `offset` as damaged, and says whether it was whole until now.
    pub fn damage(&mut self, offset: u32) -> bool {
        self.damaged_lines.insert(self.source.line_index(offset as usize))
    }

    pub fn is_damaged(&self, offset: u32) -> bool {
        !self.damaged_lines.is_empty()
            && self.damaged_lines.contains(&self.source.line_index(offset as usize))
    }

    pub fn finish(mut self) -> Vec<Diagnostic> {
        let start = |diagnostic: &Diagnostic| diagnostic.span().map_or(0, |span| span.start);
        let mut missing = self.missing_braces.into_iter().peekable();
        for stray in self.stray_braces {
            if missing.next_if(|&offset| offset <= start(&stray)).is_none() {
                self.diagnostics.push(stray);
            }
        }
        self.diagnostics.sort_by_key(start);
        self.diagnostics
    }
}
