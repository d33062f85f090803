//! Follows the brackets of lists that programs print, where their lines are not rows.

use super::cells::{self, Cell, Mark, Piece};
use super::line::{EXAMINED_BYTES, without_comment};
use crate::sudoku::Shape;

const OPENERS: [char; 2] = ['[', '{'];
const BRACKETS: [char; 4] = ['[', '{', ']', '}'];

/// The innermost lists of a line, gathered by the list that they are in.
fn innermost((start, code): Piece<'_>) -> Vec<Vec<Vec<Cell>>> {
    let mut lists = vec![Vec::new()];
    for (at, bracket) in code.match_indices(BRACKETS) {
        let rest = &code[at + 1..];
        let length = rest.find(BRACKETS).unwrap_or(rest.len());
        let (opens, next_opens) =
            (bracket.starts_with(OPENERS), rest[length..].starts_with(OPENERS));
        let inner = (start + at + 1, &rest[..length]);
        if opens && !next_opens {
            let cells = cells::floats(&cells::words(inner))
                .unwrap_or_else(|| cells::cells(inner, &cells::words(inner)));
            lists.last_mut().expect("it begins with one list").push(cells);
        } else if opens == next_opens {
            lists.push(Vec::new());
        }
    }
    lists.iter_mut().for_each(|list| list.retain(|cells| !cells.is_empty()));
    lists.retain(|list| !list.is_empty());
    lists
}

/// The puzzles of a line that holds whole lists of rows, or several flat lists.
pub fn puzzles(code: Piece<'_>) -> Option<Vec<Vec<Cell>>> {
    if !code.1.trim_start().starts_with(OPENERS) {
        return None;
    }
    let lists = innermost(code);
    if lists.iter().all(|rows| rows.len() < 4 && !are_flat_puzzles(rows)) {
        return None;
    }
    let read =
        |rows: Vec<Vec<Cell>>| if are_flat_puzzles(&rows) { rows } else { vec![grid(&rows)] };
    Some(lists.into_iter().flat_map(read).collect())
}

fn are_flat_puzzles(lists: &[Vec<Cell>]) -> bool {
    let is_low = |cell: &Cell| !matches!(cell.mark, Mark::Letter(_) | Mark::Number(5..));
    let is_puzzle = |cells: &Vec<Cell>| match cells.len() {
        16 => lists.len() != 16 && cells.iter().all(is_low),
        count => Shape::with_cell_count(count).is_some(),
    };
    lists.len() > 1 && lists.iter().filter(|cells| is_puzzle(cells)).count() * 2 >= lists.len()
}

/// The cells of the rows. Rows that make no square must not pass for one by their sum.
fn grid(rows: &[Vec<Cell>]) -> Vec<Cell> {
    let cells = rows.concat();
    match rows.iter().find(|row| row.len() != rows.len()) {
        Some(row) if Shape::with_cell_count(cells.len()).is_some() => {
            vec![Cell { mark: Mark::Bad, range: cells::extent(row) }]
        }
        _ => cells,
    }
}

/// The lines of a list of cells that is not closed yet, each with its number.
#[derive(Default)]
pub struct Wrapped {
    held: Vec<(usize, String)>,
    bytes: usize,
}

impl Wrapped {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.held.is_empty()
    }

    /// Whether `push` has anything to do with this line.
    pub fn concerns(&self, bytes: &[u8]) -> bool {
        !self.is_empty()
            || bytes.len() < EXAMINED_BYTES && memchr::memchr2(b'[', b'{', bytes).is_some()
    }

    /// Takes a line, and gives the lines that are complete now. A wrapped list is one of them.
    pub fn push(&mut self, number: usize, bytes: &[u8]) -> Vec<(usize, Vec<u8>)> {
        let fits = self.bytes + bytes.len() < EXAMINED_BYTES;
        let Some(code) = std::str::from_utf8(bytes).ok().filter(|_| fits).map(without_comment)
        else {
            return [self.release(), vec![(number, bytes.to_vec())]].concat();
        };
        let head = code.find(BRACKETS).unwrap_or(code.len());
        let continues =
            !self.is_empty() && !code[head..].starts_with(OPENERS) && are_cells(&code[..head]);
        let last = code.rfind(BRACKETS);
        let opens =
            last.is_some_and(|at| code[at..].starts_with(OPENERS) && are_cells(&code[at..]));
        let mut lines = if continues { Vec::new() } else { self.release() };
        if !continues && !opens {
            lines.push((number, bytes.to_vec()));
            return lines;
        }
        self.bytes += bytes.len() + 1;
        self.held.push((number, code.to_owned()));
        if last.is_some() && !opens { self.join() } else { lines }
    }

    /// Gives up on the list, and gives its lines as they were.
    pub fn release(&mut self) -> Vec<(usize, Vec<u8>)> {
        let held = std::mem::take(self).held;
        held.into_iter().map(|(number, text)| (number, text.into_bytes())).collect()
    }

    fn join(&mut self) -> Vec<(usize, Vec<u8>)> {
        let counts = self.held.iter().map(|(_, text)| cells::words((0, text)).len());
        let mut counts = counts.filter(|&count| count > 1).peekable();
        // Lines that are each a puzzle, or a row of a 16×16, are right as they stand.
        if counts.peek().is_some() && counts.all(|count| Shape::with_cell_count(count).is_some()) {
            return self.release();
        }
        let held = std::mem::take(self).held;
        let text = held.iter().map(|(_, text)| text.trim()).collect::<Vec<_>>().join(" ");
        vec![(held[0].0, text[text.find(OPENERS).unwrap_or(0)..].into())]
    }
}

fn are_cells(code: &str) -> bool {
    let is_cell = |word: &str| Mark::of_word(word).is_some() || cells::float(word).is_some();
    cells::words((0, code)).iter().all(|(_, word)| is_cell(word))
}
