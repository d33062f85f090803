//! Reads a rule from a string, a block or a list of rows.

use std::ops::Range;
use std::str::FromStr;

use super::rule::{Part, Rule};
use crate::limits::RULE_SIDE;

/// A rule read from a string, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The rule.
    pub rule: Rule,
    /// Whether the string was one row short of a square, so that its first row is also the last.
    pub repeated_first_row: bool,
}

/// A fault in the text of a rule, and its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{kind}")]
#[non_exhaustive]
pub struct RuleError {
    /// What is wrong.
    pub kind: RuleErrorKind,
    /// The row at fault, from 0 at the top, if the text has separate rows and the fault is in one.
    pub row: Option<usize>,
    /// The bytes at fault: in the text, or for [`Rule::from_rows`] in that row.
    pub span: Range<usize>,
}

/// What is wrong with the text of a rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleErrorKind {
    /// There are no cells at all.
    #[error("the rule has no cells")]
    Empty,
    /// A character is none of `?`, `!` and `.`.
    #[error("expected `?`, `!` or `.` in a rule, found {}", describe(*.0))]
    BadCell(char),
    /// A row's length differs from that of the others.
    #[error("this row has {}, but the rule is {expected} wide", cells(*.found))]
    Ragged {
        /// The length of most rows.
        expected: usize,
        /// The length of this one.
        found: usize,
    },
    /// A string without `/`, of this many cells, is neither a square nor one row short of one.
    #[error("a rule without `/` must be a square, but this one has {}", cells(*.0))]
    NotSquare(usize),
    /// A side, of this many cells, is past the limit.
    #[error("the rule is {0} cells a side, past the limit of {RULE_SIDE}")]
    TooLarge(usize),
}

fn cells(count: usize) -> String {
    format!("{count} cell{}", if count == 1 { "" } else { "s" })
}

fn describe(symbol: char) -> String {
    match symbol {
        ' ' => "a space".to_owned(),
        '"' | '\'' | '\\' => format!("`{symbol}`"),
        _ => format!("`{}`", symbol.escape_debug()),
    }
}

impl RuleError {
    /// Advice on what to write instead.
    pub fn help(&self) -> String {
        match self.kind {
            RuleErrorKind::Empty => "write rows of `?`, `!` and `.`, as in \"???/?.?/???\"".into(),
            RuleErrorKind::BadCell('#') => {
                "for a filled cell write `?`, which divides again, or `!`, \
                 which stays filled; `#` starts a comment"
                    .into()
            }
            RuleErrorKind::BadCell(_) => {
                "`?` divides again, `!` stays filled and `.` is empty".into()
            }
            RuleErrorKind::Ragged { expected, .. } => {
                format!("give every row {}; `.` is an empty one", cells(expected))
            }
            RuleErrorKind::NotSquare(count) => format!(
                "write {} or {} cells, put `/` between the rows, or give a single row as a list, \
                 such as [\"?.?\"]",
                count.isqrt().pow(2),
                (count.isqrt() + 1).pow(2)
            ),
            RuleErrorKind::TooLarge(_) => "use a smaller rule and a greater depth".into(),
        }
    }
}

/// The text of one row, and the byte at which it starts.
type Line<'a> = (usize, &'a str);

impl Rule {
    /// Reads rows with `/` between them, or a square with no `/`. A square that is one row short
    /// has its first row repeated at the bottom. Text of several lines is read as a block.
    ///
    /// # Errors
    /// The first fault in the text.
    pub fn parse(text: &str) -> Result<Reading, RuleError> {
        let rule = if text.contains('\n') {
            Self::parse_block(text)?
        } else if text.contains('/') {
            read_grid(&split(text, '/').collect::<Vec<_>>(), |_| false)?
        } else {
            return read_square(text);
        };
        Ok(Reading { rule, repeated_first_row: false })
    }

    /// Reads one row a line. Spaces, blank lines and `#` comments are ignored, but a comment that
    /// is only `#`, cells and spaces is a fault: it is a row drawn with `#`.
    ///
    /// # Errors
    /// The first fault in the text.
    pub fn parse_block(text: &str) -> Result<Self, RuleError> {
        if let Some(at) = split(text, '\n').find_map(drawn_hash) {
            return Err(RuleError {
                kind: RuleErrorKind::BadCell('#'),
                row: None,
                span: at..at + 1,
            });
        }
        let rows = split(text, '\n').filter_map(|(start, line)| {
            let code = line.split_once('#').map_or(line, |(code, _)| code).trim_end();
            let row = code.trim_start();
            (!row.is_empty()).then_some((start + code.len() - row.len(), row))
        });
        read_grid(&rows.collect::<Vec<_>>(), char::is_whitespace)
    }

    /// Reads a list of rows, top row first.
    ///
    /// # Errors
    /// The first fault in the rows.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, RuleError> {
        read_grid(&rows.iter().map(|row| (0, row.as_ref())).collect::<Vec<_>>(), |_| false)
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        Self::parse(text).map(|reading| reading.rule)
    }
}

fn split(text: &str, separator: char) -> impl Iterator<Item = Line<'_>> {
    text.split(separator).scan(0, move |next, piece| {
        let start = *next;
        *next += piece.len() + separator.len_utf8();
        Some((start, piece))
    })
}

/// Where the line's first `#` is, if it was meant as a cell.
fn drawn_hash((start, line): Line<'_>) -> Option<usize> {
    let at = line.find('#')?;
    let is_drawn = |symbol: char| {
        symbol == '#' || symbol.is_whitespace() || Part::from_symbol(symbol).is_some()
    };
    let words = line[at..].trim_start_matches(is_drawn);
    // A real comment may follow such a row, as in `#.#  # top`.
    let before_words = &line[at..line.len() - words.len()];
    let has_own_comment = before_words.rfind(" #").is_some_and(|length| length > 1);
    (words.is_empty() || has_own_comment).then_some(start + at)
}

/// Appends a row's cells to `parts`, and gives their number.
fn read_row(
    (start, text): Line<'_>,
    row: Option<usize>,
    ignored: fn(char) -> bool,
    parts: &mut Vec<Part>,
) -> Result<usize, RuleError> {
    let before = parts.len();
    for (offset, symbol) in text.char_indices() {
        if let Some(part) = Part::from_symbol(symbol) {
            parts.push(part);
        } else if !ignored(symbol) {
            let span = start + offset..start + offset + symbol.len_utf8();
            return Err(RuleError { kind: RuleErrorKind::BadCell(symbol), row, span });
        }
    }
    Ok(parts.len() - before)
}

fn read_square(text: &str) -> Result<Reading, RuleError> {
    let fail = |kind| Err(RuleError { kind, row: None, span: 0..text.len() });
    let mut parts = Vec::new();
    let count = read_row((0, text), None, |_| false, &mut parts)?;
    if count == 0 {
        return fail(RuleErrorKind::Empty);
    }
    let side = (count - 1).isqrt() + 1;
    let repeated_first_row = count == side * (side - 1);
    if repeated_first_row {
        parts.extend_from_within(..side);
    }
    if parts.len() != side * side {
        return fail(RuleErrorKind::NotSquare(count));
    }
    if side > RULE_SIDE {
        return fail(RuleErrorKind::TooLarge(side));
    }
    Ok(Reading { rule: Rule::from_parts(&parts, side), repeated_first_row })
}

fn read_grid(rows: &[Line<'_>], ignored: fn(char) -> bool) -> Result<Rule, RuleError> {
    let fail = |kind, row: usize| {
        let (start, text) = rows[row];
        Err(RuleError { kind, row: Some(row), span: start..start + text.len() })
    };
    if rows.len() > RULE_SIDE {
        return fail(RuleErrorKind::TooLarge(rows.len()), RULE_SIDE);
    }
    let mut parts = Vec::new();
    let mut widths = Vec::new();
    for (row, &line) in rows.iter().enumerate() {
        match read_row(line, Some(row), ignored, &mut parts)? {
            width if width > RULE_SIDE => return fail(RuleErrorKind::TooLarge(width), row),
            width => widths.push(width),
        }
    }
    let Some(expected) = usual_width(&widths) else {
        let end = rows.last().map_or(0, |&(start, _)| start);
        return Err(RuleError { kind: RuleErrorKind::Empty, row: None, span: 0..end });
    };
    match widths.iter().position(|&width| width != expected) {
        Some(row) => fail(RuleErrorKind::Ragged { expected, found: widths[row] }, row),
        None => Ok(Rule::from_parts(&parts, expected)),
    }
}

/// The width of most rows, the earliest on a tie, so that the odd row out takes the blame.
fn usual_width(widths: &[usize]) -> Option<usize> {
    let mut votes = [0_usize; RULE_SIDE + 1];
    for &width in widths {
        votes[width] += 1;
    }
    widths.iter().rev().copied().filter(|&width| width > 0).max_by_key(|&width| votes[width])
}
