//! Rustyline has no prompt for further lines. So they start with spaces as wide as the prompt, which are
//! drawn as one and are no part of the input.

use crate::cli::repl::CONTINUATION;
use crate::syntax::tokens;

pub const MARGIN: &str = "    ";
pub const INDENT: &str = "  ";
const _: () = assert!(MARGIN.len() == CONTINUATION.len());

/// A paste that the terminal has marked as one arrives without a margin.
pub fn is_present(text: &str) -> bool {
    text.split('\n').skip(1).all(|line| line.starts_with(MARGIN) || line.trim().is_empty())
}

pub fn add(text: &str) -> String {
    text.replace('\n', &format!("\n{MARGIN}"))
}

pub fn remove(text: &str) -> String {
    if is_present(text) { text.replace(&format!("\n{MARGIN}"), "\n") } else { text.to_owned() }
}

/// What a line starts with that comes after `before`: the margin, and a step for each line with open brackets.
pub fn indentation(before: &str, closer: &str) -> String {
    let mut open = Vec::new();
    let mut line = 0;
    for token in tokens(before) {
        line += usize::from(token.text(before) == "\n");
        if token.kind.closer().is_some() {
            open.push(line);
        } else if token.kind.is_closer() {
            open.pop();
        }
    }
    open.dedup();
    let steps = open.len().saturating_sub(closer.len());
    format!("{}{}{closer}", if is_present(before) { MARGIN } else { "" }, INDENT.repeat(steps))
}

/// The line that ends at the end of `before`.
pub fn last_line(before: &str) -> &str {
    before.rsplit('\n').next().unwrap_or(before)
}
