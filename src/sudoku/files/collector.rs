//! Lines up a file's entries, and decides whether a line that is no puzzle is a title or a fault.

use std::collections::VecDeque;
use std::mem::{Discriminant, discriminant};

use super::asides::{self, Verdict};
use super::cells::{Cell, Mark, extent};
use super::line::Line;
use super::problem::{Doubt, Fault, Quote};
use super::symbols::{self, Symbols};
use super::{Entry, Puzzle, titles};
use crate::sudoku::{Shape, Sudoku};

/// The lines that may stand above a grid in a file of one-line puzzles.
const MOST_ASIDES: usize = 8;
/// The lines that are judged together elsewhere.
const MOST_TITLES: usize = 64;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Unknown,
    OneLine,
    /// Rows of this many cells.
    Grid(usize),
}

#[derive(Default)]
pub struct Collector {
    pub ready: VecDeque<Entry>,
    /// The form of the last puzzle.
    pub form: Form,
    puzzles: u64,
    /// The lines since the last puzzle that are none themselves.
    asides: VecDeque<Line>,
    /// The width of the last of those lines, and how many in a row have had it.
    alike: (usize, usize),
    /// The first word of the title of the first one-line puzzle, which later titles repeat.
    title: Option<String>,
    /// A number above one-line puzzles.
    promise: Option<(u64, Quote)>,
    /// An `.sdk` file's `[State]` section is a game under way, not another puzzle.
    in_saved_game: bool,
    known: Option<(Shape, Symbols)>,
    raised: Vec<Discriminant<Doubt>>,
}

impl Collector {
    /// Whether a one-line puzzle that came next would need nothing but counting.
    #[inline]
    pub fn awaits_only_lines(&self) -> bool {
        self.form == Form::OneLine && self.asides.is_empty() && !self.in_saved_game
    }

    #[inline]
    pub fn count_quick_puzzle(&mut self) {
        self.puzzles += 1;
    }

    /// Takes a line that belongs to no puzzle.
    pub fn aside(&mut self, line: Line) {
        if line.text.trim_start().starts_with('[') {
            self.in_saved_game = line.text.trim().eq_ignore_ascii_case("[state]");
        }
        if is_fragment(&line) && (line.width() >= 12 || !matches!(self.form, Form::Grid(_))) {
            return self.one_line(&line, std::slice::from_ref(&line.cells));
        }
        let (width, count) = self.alike;
        self.alike = (
            line.width(),
            if line.width() == width && !self.asides.is_empty() { count + 1 } else { 1 },
        );
        if self.form != Form::OneLine && self.alike.1 == width && Shape::new(width).is_some() {
            // A square of words is a grid with symbols of its own, which must not pass for titles.
            self.asides.truncate(self.asides.len().saturating_sub(width - 1));
            self.judge_among_grids(Some(width));
            self.form = Form::Grid(width);
            return match line
                .cells
                .iter()
                .find(|cell| matches!(cell.mark, Mark::Letter(_) | Mark::Bad))
            {
                Some(cell) => self.bad_cell(Fault::Cell, &line, cell),
                None => self.stray(&line),
            };
        }
        self.asides.push_back(line);
        let most = if self.form == Form::OneLine { MOST_ASIDES } else { MOST_TITLES };
        if self.asides.len() <= most {
        } else if self.form != Form::OneLine && titles::is_scrap(&self.asides[0]) {
            self.judge_among_grids(None);
        } else if let Some(oldest) = self.asides.pop_front()
            && self.form == Form::OneLine
        {
            self.stray(&oldest);
        }
    }

    pub fn one_line(&mut self, line: &Line, puzzles: &[Vec<Cell>]) {
        self.judge_asides(line);
        self.form = Form::OneLine;
        match puzzles {
            [first, second, ..]
                if !line.text[extent(first).end..extent(second).start].contains([']', '}']) =>
            {
                self.doubt(Doubt::SeveralOnLine, || line.quote(extent(second)));
            }
            [only] if may_be_solution(line, only) => {
                self.doubt(Doubt::FullGrid, || line.quote(extent(only)));
            }
            _ => {}
        }
        for cells in puzzles {
            let bad = cells.iter().find(|cell| cell.mark == Mark::Bad);
            match (Shape::with_cell_count(cells.len()), bad) {
                (Some(shape), _) => self.puzzle(shape, &[(line, cells)]),
                (None, _) if cells.len() == 1 => {
                    self.invalid(Fault::Missing, line.quote(extent(cells)))
                }
                (None, Some(bad)) => self.bad_cell(Fault::Cell, line, bad),
                (None, None) => {
                    self.invalid(Fault::CellCount(cells.len()), line.quote(extent(cells)))
                }
            }
        }
    }

    /// Takes the rows of a grid, or of an attempt at one.
    pub fn grid(&mut self, side: usize, rows: &[Line]) {
        self.judge_among_grids(Some(side));
        self.form = Form::Grid(side);
        let ragged = rows.iter().position(|row| row.width() != side);
        match (Shape::new(side), ragged) {
            _ if self.in_saved_game => {}
            (None, _) => self.invalid(Fault::Side(side), rows[0].quote_all()),
            (_, Some(row)) => {
                let fault = Fault::Ragged { row: row + 1, found: rows[row].width(), side };
                match rows[row].cells.iter().find(|cell| cell.mark == Mark::Bad) {
                    Some(bad) => self.bad_cell(Fault::Cell, &rows[row], bad),
                    None => self.invalid(fault, rows[row].quote_all()),
                }
            }
            _ if rows.len() != side => {
                let fault = Fault::RowCount { found: rows.len(), side };
                self.invalid(fault, rows[rows.len() - 1].quote_all());
            }
            (Some(shape), None) => {
                self.puzzle(
                    shape,
                    &rows.iter().map(|row| (row, &row.cells[..])).collect::<Vec<_>>(),
                );
            }
        }
    }

    pub fn doubt(&mut self, doubt: Doubt, quote: impl FnOnce() -> Quote) {
        if !self.raised.contains(&discriminant(&doubt)) {
            self.raised.push(discriminant(&doubt));
            self.ready.push_back(Entry::Doubt(Box::new((doubt, quote()))));
        }
    }

    pub fn finish(&mut self) {
        match self.form {
            Form::Unknown => self.asides.truncate(1),
            Form::OneLine => {}
            Form::Grid(_) => self.judge_among_grids(None),
        }
        while let Some(line) = self.asides.pop_front() {
            self.stray(&line);
        }
        if let Some((_, quote)) = self.promise.take().filter(|&(count, _)| count != self.puzzles) {
            self.doubt(Doubt::Count { found: self.puzzles }, || quote);
        }
    }

    fn judge_among_grids(&mut self, next: Option<usize>) {
        let lines = Vec::from(std::mem::take(&mut self.asides));
        if !self.in_saved_game {
            self.report(asides::among_grids(&lines, next));
        }
    }

    fn report(&mut self, verdicts: Vec<Verdict<'_>>) {
        for verdict in verdicts {
            match verdict {
                Verdict::Invalid(line) if line.is_utf8 => {
                    self.invalid(Fault::Missing, line.quote_all())
                }
                Verdict::Invalid(line) => self.stray(line),
                Verdict::Doubtful(line) => self.doubt(Doubt::Title, || line.quote_all()),
            }
        }
    }

    /// Before the first one-line puzzle any title may stand; after it, only titles like its own.
    fn judge_asides(&mut self, puzzle: &Line) {
        let is_first = self.puzzles == 0;
        if self.form != Form::OneLine {
            let lines = Vec::from(std::mem::take(&mut self.asides));
            self.report(match self.form {
                Form::Unknown => asides::above_lines(&lines, puzzle),
                _ => asides::among_grids(&lines, Some(puzzle.width())),
            });
            self.asides = lines.into();
        }
        let first_word = |line: &Line| {
            let letters =
                line.text.trim_start().chars().take_while(|letter| letter.is_alphabetic());
            Some(letters.collect::<String>()).filter(|word| !word.is_empty())
        };
        while let Some(line) = self.asides.pop_front() {
            if self.form != Form::OneLine {
                self.title = first_word(&line);
                let count = line.text.trim().parse().ok().filter(|_| is_first);
                self.promise = count.map(|count| (count, line.quote_all())).or(self.promise.take());
            } else if self.title.is_none() || self.title != first_word(&line) {
                self.stray(&line);
            }
        }
    }

    fn stray(&mut self, line: &Line) {
        let fault = match line.marks().any(|mark| matches!(mark, Mark::Letter(_) | Mark::Bad)) {
            _ if !line.is_utf8 => Fault::Encoding,
            false if line.width() > 0 => Fault::CellCount(line.width()),
            _ => Fault::Text,
        };
        self.invalid(fault, line.quote_all());
    }

    fn puzzle(&mut self, shape: Shape, parts: &[(&Line, &[Cell])]) {
        let marks: Vec<Mark> =
            parts.iter().flat_map(|(_, cells)| *cells).map(|cell| cell.mark).collect();
        let known = self.known.filter(|&(other, _)| other == shape).map(|(_, symbols)| symbols);
        let width = parts[0].1.len();
        let cell = |index: usize| (parts[index / width].0, &parts[index / width].1[index % width]);
        match symbols::read(shape, &marks, known) {
            Err((fault, index)) => self.bad_cell(fault, cell(index).0, cell(index).1),
            Ok(symbols::Reading { grid, symbols, doubt }) => {
                if let Some(doubt) = doubt {
                    let zero = marks.iter().position(|&mark| mark == Mark::Number(0)).map(cell);
                    self.doubt(doubt, || match zero {
                        Some((line, cell)) => line.quote(cell.range.clone()),
                        None => parts[0].0.quote_all(),
                    });
                }
                if let [(line, cells)] = parts
                    && may_be_several(&grid)
                {
                    self.doubt(Doubt::OneLongLine, || line.quote(extent(cells)));
                }
                self.known = Some((shape, symbols));
                self.puzzles += 1;
                self.ready.push_back(Entry::Puzzle(Puzzle {
                    grid,
                    symbols,
                    line: parts[0].0.number,
                }));
            }
        }
    }

    fn bad_cell(&mut self, fault: Fault, line: &Line, cell: &Cell) {
        let garbled = !line.is_utf8 && line.text[cell.range.clone()].contains('\u{fffd}');
        self.invalid(if garbled { Fault::Encoding } else { fault }, line.quote(cell.range.clone()));
    }

    fn invalid(&mut self, fault: Fault, quote: Quote) {
        self.puzzles += 1;
        self.ready.push_back(Entry::Invalid(Box::new((fault, quote))));
    }
}

/// Whether a line is too much like a puzzle to pass for a count, a date or a title.
fn is_fragment(line: &Line) -> bool {
    let dots = line.marks().filter(|&mark| mark == Mark::Blank('.')).count();
    let is_plain = line.marks().all(|mark| matches!(mark, Mark::Number(_) | Mark::Blank(_)));
    let is_date =
        line.text.trim().split(['-', '/', ':', '.', ' ']).all(|part| matches!(part.len(), 2 | 4));
    is_plain && !titles::is_date(line) && (dots >= 3 || line.width() >= 12 && !is_date)
}

/// Whether a grid that clashes has the digits of a smaller size, and the cells of a whole number of those.
fn may_be_several(grid: &Sudoku) -> bool {
    let highest = grid.cells().iter().copied().max().unwrap_or(0).into();
    let divides = |side: usize| Shape::new(side).is_some() && grid.side().is_multiple_of(side);
    (highest..grid.side()).any(divides) && !grid.clashes().is_empty()
}

/// Whether a full grid has a field before it, and none beside it that could be its solution.
fn may_be_solution(line: &Line, cells: &[Cell]) -> bool {
    let place = extent(cells);
    let is_digit = |cell: &Cell| matches!(cell.mark, Mark::Number(1..) | Mark::Letter(_));
    place.len() == cells.len()
        && Shape::with_cell_count(cells.len()).is_some()
        && cells.iter().all(is_digit)
        && line.text[..place.start].contains(char::is_alphanumeric)
        && line.text.len() - place.end < cells.len()
}
