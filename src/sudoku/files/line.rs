//! Tells from one line alone what part it may play in a file.

use std::ops::Range;

use super::cells::{self, Cell, Mark, Piece};
use super::problem::Quote;
use super::{fields, lists};
use crate::sudoku::Shape;

/// No puzzle takes this many bytes, however it is padded, so the rest of a line is not looked at.
pub const EXAMINED_BYTES: usize = 1 << 16;
/// A line with more cells than this is no row, not even a faulty one.
pub const WIDEST_ROW: usize = 30;

pub struct Line {
    pub number: usize,
    pub text: String,
    pub cells: Vec<Cell>,
    pub is_utf8: bool,
    /// Whether a blank line or a comment comes before it.
    pub after_gap: bool,
}

pub enum Role {
    /// A blank line or a comment.
    Gap,
    /// A line drawn between rows.
    Border,
    /// Words, such as a title.
    Text,
    /// Cells enough for one row, or a number that stands as a title.
    Row,
    /// The cells of a whole puzzle, or seldom of several.
    Puzzles(Vec<Vec<Cell>>),
}

impl Line {
    pub fn read(number: usize, bytes: &[u8]) -> (Line, Role) {
        let examined = &bytes[..bytes.len().min(EXAMINED_BYTES)];
        let text = String::from_utf8_lossy(examined).into_owned();
        let (cells, mut role) = classify(&text);
        if let Role::Puzzles(puzzles) = &role
            && puzzles.len() > 1
            && examined.len() < bytes.len()
        {
            // Not all of them were seen, so the line must count as one that is too long.
            role = Role::Puzzles(vec![puzzles.concat()]);
        }
        let is_utf8 = std::str::from_utf8(bytes).is_ok();
        (Line { number, text, cells, is_utf8, after_gap: false }, role)
    }

    /// The text without its comment.
    pub fn code(&self) -> &str {
        without_comment(&self.text)
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark> + Clone {
        self.cells.iter().map(|cell| cell.mark)
    }

    /// The one mark of a line that is either a row of blanks or a border.
    pub fn filler(&self) -> Option<Mark> {
        let first = self.cells.first()?.mark;
        let draws = matches!(first, Mark::Empty | Mark::Blank('-' | '_' | '*'));
        (draws && self.marks().all(|mark| mark == first)).then_some(first)
    }

    pub fn quote(&self, range: Range<usize>) -> Quote {
        Quote { line: self.number, text: self.text.clone(), range }
    }

    pub fn quote_all(&self) -> Quote {
        let start = self.text.len() - self.text.trim_start().len();
        self.quote(start..self.text.trim_end().len().max(start))
    }
}

fn classify(text: &str) -> (Vec<Cell>, Role) {
    let code = code(text);
    let words = cells::words(code);
    let has_symbols = code.1.contains(char::is_alphanumeric);
    if has_symbols
        && let Some(puzzles) = fields::puzzles(code, &words).or_else(|| lists::puzzles(code))
    {
        return (Vec::new(), Role::Puzzles(puzzles));
    }
    let cells = cells::cells(code, &words);
    let role = if !has_symbols && is_border(code.1) {
        Role::Border
    } else if cells.is_empty() {
        if code.1.contains(['|', '│', '║']) { Role::Border } else { Role::Gap }
    } else if has_words(code.1, &cells) {
        Role::Text
    } else if cells.len() <= WIDEST_ROW || cells.iter().all(|cell| draws_line(cell.mark)) {
        Role::Row
    } else {
        return (Vec::new(), Role::Puzzles(vec![cells]));
    };
    (cells, role)
}

fn draws_line(mark: Mark) -> bool {
    matches!(mark, Mark::Empty | Mark::Blank('-'))
}

pub fn without_comment(text: &str) -> &str {
    const CELL_ERRORS: [&str; 6] = ["#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"];
    let is_comment = |&at: &usize| {
        !CELL_ERRORS.iter().any(|error| text[at..].starts_with(error)) && !has_hash_cells(text)
    };
    let comment = match ["//", "```"].iter().any(|mark| text.trim_start().starts_with(mark)) {
        true => Some(0),
        false => text.find('#').filter(is_comment),
    };
    &text[..comment.unwrap_or(text.len())]
}

/// Whether `#` stands for blanks, so that as a comment it would hide a part of a puzzle.
fn has_hash_cells(text: &str) -> bool {
    let words: Vec<&str> = cells::words((0, text)).into_iter().map(|(_, word)| word).collect();
    let is_cells = |word: &str| word.bytes().all(|byte| byte == b'#' || byte.is_ascii_digit());
    let is_digit = |character: char| character.is_ascii_digit();
    let is_puzzle = |word: &&str| {
        is_cells(word) && word.contains(is_digit) && Shape::with_cell_count(word.len()).is_some()
    };
    let is_row = words.iter().all(|word| is_cells(word) && word.len() == words[0].len())
        && Shape::new(words.concat().len()).is_some()
        && text.find(is_digit).is_some_and(|at| text[at..].contains('#'))
        && (words.len() == 1 || text.matches('#').count() > 1);
    is_row || words.iter().find(|word| word.contains('#')).is_some_and(is_puzzle)
}

/// The line without its comment, and without the program around a list: `grid = np.array([`.
fn code(text: &str) -> Piece<'_> {
    let code = without_comment(text);
    let name_end = code.rfind('=').filter(|&at| code[at..].contains(['[', '{', '('])).unwrap_or(0);
    let start = match code[name_end..].find(['[', '{']) {
        Some(at) if name_end > 0 || code[..at].ends_with('(') => name_end + at,
        _ => 0,
    };
    let code = &code[start..];
    match code.rfind([']', '}', ')']) {
        Some(end)
            if code.trim_start().starts_with(['[', '{', '(', ']']) && code[..end].contains(',') =>
        {
            (start, &code[..code.rfind([']', '}']).unwrap_or(end)])
        }
        _ => (start, code),
    }
}

/// Whether a line with no digit or letter can only be a drawing.
fn is_border(code: &str) -> bool {
    let is_stroke = |character| {
        let upright = matches!(character, '│' | '┃' | '║' | '┆' | '┊' | '╎');
        matches!(character, '=' | '~' | '\u{2500}'..='\u{257f}') && !upright
    };
    let has_corners =
        code.contains('-') && code.contains(['+', '*', ':', '\'']) && !code.contains(',');
    code.contains(is_stroke) || has_corners || code.contains(".---") || code.contains("---.")
}

/// Whether the letters in a line spell something, as opposed to being the digits of a large grid.
fn has_words(code: &str, cells: &[Cell]) -> bool {
    let is_cell = |cell: &&Cell| !matches!(cell.mark, Mark::Letter(_) | Mark::Bad);
    let plain = cells.iter().filter(is_cell).count();
    let is_letter = |character: &char| character.is_alphabetic() || *character == '\u{fffd}';
    let letters = || code.chars().filter(is_letter).filter(|letter| !matches!(letter, 'x' | 'X'));
    // One field among digits may hold a word by mistake; one among empty fields is a title.
    let digits = cells.iter().filter(|cell| matches!(cell.mark, Mark::Number(_))).count();
    let is_mostly_cells = (plain + 1 == cells.len() && digits > 0)
        || (cells.len() > WIDEST_ROW && plain * 10 >= cells.len() * 9);
    if plain == cells.len() || is_mostly_cells || letters().count() < 2 {
        return false;
    }
    let highest = if matches!(cells.len(), 25 | 625) { 'Y' } else { 'P' };
    let all_in =
        |range: std::ops::RangeInclusive<char>| letters().all(|letter| range.contains(&letter));
    cells.len() <= 9 || !(all_in('A'..=highest) || all_in('a'..='p'))
}
