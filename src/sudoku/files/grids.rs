//! Stacks rows into grids, so that a faulty grid never takes rows from its neighbours.

use super::cells::Mark;
use super::collector::{Collector, Form};
use super::line::Line;
use super::margins::{self, paragraph, usual_width};
use super::problem::Doubt;
use super::{borders, symbols, titles};
use crate::sudoku::Shape;

/// The rows that are seen before the first of them is judged: several grids with their borders.
const LOOKAHEAD: usize = 100;

/// The rows that have been read and not yet judged.
#[derive(Default)]
pub struct Grids {
    rows: Vec<Line>,
    after_gap: bool,
}

impl Grids {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether a line that reads as words is rather the next row of a grid, with mistakes in it.
    pub fn lacks(&self, line: &Line) -> bool {
        let solid = self.rows.iter().rev().filter(|row| row.filler().is_none());
        let rows = solid.take_while(|row| row.width() == line.width()).count();
        let is_mostly_cells =
            line.marks().filter(|&mark| matches!(mark, Mark::Letter(_) | Mark::Bad)).count() * 2
                <= line.width();
        !self.after_gap
            && rows > 0
            && !rows.is_multiple_of(line.width())
            && (is_mostly_cells || line.width() > 9)
    }

    pub fn push(&mut self, mut line: Line, collector: &mut Collector) {
        line.after_gap = std::mem::take(&mut self.after_gap);
        self.rows.push(line);
        while self.rows.len() >= LOOKAHEAD {
            self.judge_first(true, collector);
        }
    }

    pub fn gap(&mut self, collector: &mut Collector) {
        self.after_gap = true;
        // Someone who pastes a grid and a blank line gets the answer at once.
        if self.rows.len() >= 4 && self.rows.iter().all(|row| row.width() == self.rows.len()) {
            self.settle(collector);
        }
    }

    /// Judges every row, since no more of them follow.
    pub fn settle(&mut self, collector: &mut Collector) {
        while !self.rows.is_empty() {
            self.judge_first(false, collector);
        }
    }

    /// Removes at least the first row: as a border, a title, a 4×4 or the start of a grid.
    fn judge_first(&mut self, more_follow: bool, collector: &mut Collector) {
        let count = self.rows.len();
        margins::restore_trimmed_tabs(&mut self.rows);
        borders::remove(&mut self.rows, collector);
        if self.rows.len() < count {
            return;
        }
        margins::remove_labels(&mut self.rows, collector);
        margins::remove_empty_columns(&mut self.rows, collector);
        let side = self.side();
        self.remove_stray_delimiters(side);
        if self.begins_with_title(side, collector) {
            collector.aside(self.rows.remove(0));
        } else if let Some(height) =
            self.ragged_height().filter(|_| collector.form != Form::OneLine)
        {
            collector.grid(height, &self.rows[..height]);
            self.rows.drain(..height);
        } else if side == 16 && self.begins_with_small_puzzle(collector) {
            let line = self.rows.remove(0);
            collector.one_line(&line, std::slice::from_ref(&line.cells));
        } else if self.rows[0].filler().is_some() && self.remove_empty_rows(side, collector) {
        } else if self.begins_with_aside(side, collector.form) {
            collector.aside(self.rows.remove(0));
        } else {
            let height = self.height(side, more_follow);
            collector.grid(side, &self.rows[..height]);
            self.rows.drain(..height);
        }
    }

    /// The side of the first grid, or the width of the first rows if they make none.
    fn side(&self) -> usize {
        let (width, first) = (self.rows[0].width(), paragraph(&self.rows));
        let is_square =
            self.rows.iter().take_while(|row| row.width() == width).count() >= width.max(4);
        let sample = if first.len() >= 3 { first } else { &self.rows };
        usual_width(sample.iter()).filter(|_| !is_square).unwrap_or(width)
    }

    /// A row without blanks can't tell by itself that its empty fields are none.
    fn remove_stray_delimiters(&mut self, side: usize) {
        for row in self.rows.iter_mut().take(side).filter(|row| row.width() > side) {
            if row.marks().filter(|&mark| mark != Mark::Empty).count() == side {
                row.cells.retain(|cell| cell.mark != Mark::Empty);
            }
        }
    }

    /// Whether the first row is a date or a number that happens to be as wide as the grid under it.
    fn begins_with_title(&mut self, side: usize, collector: &mut Collector) -> bool {
        let is_title = |row: &Line| {
            row.width() == side
                && matches!(row.cells[0].mark, Mark::Number(_))
                && row.marks().all(|mark| mark != Mark::Empty)
                && titles::is_numeral(row)
        };
        let (first, Some(grid)) = (&self.rows[0], self.rows.get(1..=side)) else { return false };
        if !is_title(first)
            || Shape::new(side).is_none()
            || grid.iter().any(|row| row.width() != side)
        {
            return false;
        }
        let times = |digit| first.marks().filter(|&mark| mark == Mark::Number(digit)).count();
        let could_be_row =
            (1..=9).all(|digit| times(digit) <= usize::from(usize::from(digit) <= side));
        let is_date = titles::is_date(first);
        if could_be_row && !is_date && grid[0].after_gap {
            return false;
        }
        let is_alone = self.is_boundary(side + 1, side)
            && (!self.is_boundary(side, side) || is_date && !could_be_row);
        let is_in_series = self.rows.get(side + 1).is_some_and(is_title)
            && (is_date && titles::is_date(&self.rows[side + 1])
                || !could_be_row && paragraph(&self.rows).len().is_multiple_of(side + 1))
            && !self.is_sound(0, side)
            && self.is_sound(1, side);
        if is_alone && could_be_row || is_in_series && (could_be_row || !is_date) {
            collector.doubt(Doubt::Title, || first.quote_all());
        }
        if is_in_series {
            // The next title ends this grid.
            self.rows[side + 1].after_gap = true;
        }
        is_alone || is_in_series
    }

    /// The height of a first paragraph that has a grid's rows, all too short and mostly unlike.
    fn ragged_height(&self) -> Option<usize> {
        let rows = paragraph(&self.rows);
        let usual = usual_width(rows.iter())?;
        let alike = rows.iter().filter(|row| row.width() == usual).count();
        let holds_grids =
            Shape::new(usual).is_some() && alike >= usual && alike * 3 >= rows.len() * 2;
        let is_short = rows.iter().all(|row| row.width() < rows.len());
        (Shape::new(rows.len()).is_some() && is_short && !holds_grids).then_some(rows.len())
    }

    /// Sixteen cells are a whole 4×4 or one row of a 16×16. The digits tell which.
    fn begins_with_small_puzzle(&self, collector: &mut Collector) -> bool {
        let is_high = |row: &Line| {
            row.marks().any(|mark| matches!(mark, Mark::Letter(_) | Mark::Number(5..)))
        };
        let repeats =
            |digit| self.rows[0].marks().filter(|&mark| mark == Mark::Number(digit)).count() > 1;
        let among_lines = collector.form == Form::OneLine;
        let is_apart = among_lines || !paragraph(&self.rows).len().is_multiple_of(16);
        if self.rows[0].width() < 12 || is_apart && !is_high(&self.rows[0]) && (1..=4).any(repeats)
        {
            return self.rows[0].width() >= 12;
        }
        let rows = &self.rows[..self.rows.len().min(16)];
        let high_rows = rows.iter().filter(|row| is_high(row)).count();
        if self.is_sound(0, 16) {
            if high_rows == 0 {
                collector.doubt(Doubt::OneLargeGrid, || rows[0].quote_all());
            }
            return false;
        }
        high_rows * 2 <= rows.len() || rows.len() < 4
    }

    /// Whether the rows from `start` make a grid without clashes.
    fn is_sound(&self, start: usize, side: usize) -> bool {
        let (Some(rows), Some(shape)) = (self.rows.get(start..start + side), Shape::new(side))
        else {
            return false;
        };
        let marks: Vec<Mark> = rows.iter().flat_map(Line::marks).collect();
        rows.iter().all(|row| row.width() == side)
            && symbols::read(shape, &marks, None)
                .is_ok_and(|reading| reading.grid.clashes().is_empty())
    }

    /// Whether a grid may end before this row.
    fn is_boundary(&self, index: usize, side: usize) -> bool {
        let divides = |row: &Line| row.after_gap || row.filler().is_some() || row.width() != side;
        self.rows.get(index).map_or(index == self.rows.len(), divides)
    }

    /// Empty rows at the top are a margin or a part of the grid. True if some were a margin.
    fn remove_empty_rows(&mut self, side: usize, collector: &mut Collector) -> bool {
        let empty = self.rows.iter().take_while(|row| row.filler().is_some()).count();
        if paragraph(&self.rows).len() == side {
            return false;
        }
        let mut starts: Vec<usize> =
            (0..=empty).filter(|start| self.is_boundary(start + side, side)).collect();
        if starts.iter().any(|&start| self.is_sound(start, side)) {
            starts.retain(|&start| self.is_sound(start, side));
        }
        let margin = match starts[..] {
            _ if empty == self.rows.len() => empty,
            [] => 0,
            [start] => start,
            [.., last] => {
                collector.doubt(Doubt::Margin, || self.rows[0].quote_all());
                if starts.contains(&1) { 1 } else { last }
            }
        };
        if margin == 0 {
            return false;
        }
        self.rows.drain(..margin);
        // The start is settled, so a gap after the grid keeps it from being sought again.
        self.rows.iter_mut().skip(side).take(1).for_each(|row| row.after_gap = true);
        true
    }

    /// Whether the first row is a title or a scrap, and not the start of a grid.
    fn begins_with_aside(&self, side: usize, form: Form) -> bool {
        let (width, first) = (self.rows[0].width(), paragraph(&self.rows).len());
        if width != side {
            let titles = self.rows.iter().take_while(|row| row.width() != side).count();
            let end = titles + side;
            let is_above_grid = first <= titles
                || (first - titles).is_multiple_of(side)
                || self.is_boundary(end, side)
                || (self.is_sound(titles, side) && self.is_sound(end, side));
            // With the rows under it making up the number, it is a first row that was cut short.
            return is_above_grid
                || (width * 2 <= side && first != side)
                || Shape::new(side).is_none();
        }
        let alike = self.rows.iter().filter(|row| row.width() == side).count();
        let enough = if form == Form::OneLine || Shape::new(side).is_none() { 4 } else { 2 };
        side < 4 || (alike < enough && form != Form::Grid(side))
    }

    /// Where grids follow one another without gaps, only their clashes show that one lacks a row.
    fn next_sound_start(&self, side: usize) -> Option<usize> {
        if self.is_sound(0, side) || self.is_sound(side, side) {
            return None;
        }
        let begins_grids =
            |&start: &usize| (0..3).all(|grid| self.is_sound(start + grid * side, side));
        [side - 1, side + 1].into_iter().find(begins_grids)
    }

    /// How many rows belong to the first grid.
    fn height(&self, side: usize, more_follow: bool) -> usize {
        let first = paragraph(&self.rows).len();
        let is_endless = more_follow && first == self.rows.len();
        if self.is_boundary(side, side) || (!is_endless && first.is_multiple_of(side)) {
            return side;
        } else if is_endless {
            return self.next_sound_start(side).unwrap_or(side);
        } else if first > side {
            // Grids follow one another without gaps, and one has too few rows or too many.
            let odd = first % side + if first % side * 2 <= side { side } else { 0 };
            return if odd < first && self.is_sound(0, side) { side } else { odd };
        }
        let gaps = (first..side.min(self.rows.len() + 1))
            .filter(|&at| self.rows.get(at).is_none_or(|row| row.after_gap));
        gaps.max().unwrap_or(first)
    }
}
