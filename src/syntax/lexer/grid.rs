//! The block after `fractal` or `sudoku`, whose cells are not code.

use super::{Lexer, is_space};
use crate::syntax::token::TokenKind::*;

impl Lexer<'_> {
    pub(super) fn follows_grid_keyword(&self) -> bool {
        let mut kinds = self.tokens.iter().rev().map(|token| token.kind);
        let keyword = kinds.find(|kind| !matches!(kind, Newline | Comment));
        // In `for row in sudoku {` the word is misused as a name, but then the rows look like code.
        matches!(keyword, Some(Fractal | Sudoku)) && kinds.next() != Some(Dot)
    }

    /// Reads from `{` to `}`. Without that, the grid ends before the first line that looks like code.
    pub(super) fn grid(&mut self, limit: usize) {
        self.push(LeftBrace, self.at + 1, false);
        let mut last_line_end = (self.at, self.tokens.len());
        let mut on_first_line = true;
        loop {
            let rest = self.text[self.at..limit].trim_start_matches(is_space);
            self.at = limit - rest.len();
            let length = rest.find(['\n', '#', '}', '{']).unwrap_or(rest.len());
            let row = rest[..length].trim_end_matches(is_space);
            if rest[length..].starts_with('{') || looks_like_code(row) {
                self.at = last_line_end.0;
                self.tokens.truncate(last_line_end.1);
                return self.brackets.push(LeftBrace);
            }
            match rest.as_bytes().first() {
                None => return,
                Some(b'}') => return self.push(RightBrace, self.at + 1, false),
                Some(b'#') if on_first_line && let Some(length) = drawn_to_brace(rest) => {
                    self.push(GridRow, self.at + length, false);
                }
                Some(b'#') => self.push(Comment, self.line_end(self.at, limit), false),
                Some(b'\n') => {
                    on_first_line = false;
                    last_line_end = (self.at, self.tokens.len());
                    self.push(Newline, self.at + 1, false);
                }
                Some(_) => self.push(GridRow, self.at + row.len(), false),
            }
        }
    }
}

fn looks_like_code(row: &str) -> bool {
    let is_call = |pair: &[u8]| pair[0].is_ascii_lowercase() && pair[1] == b'(';
    row.starts_with("let ") || row.as_bytes().windows(2).any(is_call)
}

/// The length of the cells in `#.# }`. As a comment they would hide the brace, and the real mistake.
fn drawn_to_brace(rest: &str) -> Option<usize> {
    let after = rest.trim_start_matches(|symbol| {
        matches!(symbol, '#' | '?' | '!' | '.' | '/' | ' ' | '0'..='9')
    });
    let length = rest[..rest.len() - after.len()].trim_end().len();
    // `# }` is a brace that was commented out.
    (after.starts_with('}') && length > 1).then_some(length)
}
