//! Reads files of puzzles as people and their tools save them, and writes printable ones.
//!
//! `lines` cuts the stream, `cells` and `line` tell what one line is, `grids` stacks rows into
//! grids, `symbols` turns their cells into digits, and `collector` lines up the entries.

mod cells;
mod collector;
mod drawing;
mod grids;
mod line;
mod lines;
mod margins;
mod problem;
mod symbols;

use std::io::Read;

use collector::Collector;
pub use drawing::{write_sheet, write_svg};
use grids::Grids;
use line::{Line, Role};
use lines::Lines;
pub use problem::{Doubt, Fault, Quote, ReadError};
pub use symbols::Symbols;

use super::Sudoku;

/// One puzzle of a file.
#[derive(Debug)]
pub struct Puzzle {
    pub grid: Sudoku,
    /// How the file writes its digits.
    pub symbols: Symbols,
    /// The line on which it begins, from 1.
    pub line: usize,
}

/// What a file holds, in order.
#[derive(Debug)]
pub enum Entry {
    Puzzle(Puzzle),
    /// Text that stands in the place of a puzzle.
    Invalid(Box<(Fault, Quote)>),
    /// The next puzzle has a second reading. Each kind of doubt is raised once in a file.
    Doubt(Box<(Doubt, Quote)>),
}

/// The entries of a UTF-8 stream, read in bounded memory. An error is the last item.
pub struct Reader<R> {
    lines: Lines<R>,
    grids: Grids,
    collector: Collector,
    ended: bool,
    error: Option<ReadError>,
}

impl<R: Read> Reader<R> {
    pub fn new(stream: R) -> Self {
        let (grids, collector) = Default::default();
        Reader { lines: Lines::new(stream), grids, collector, ended: false, error: None }
    }

    /// Whether the next entry may mean waiting for the stream.
    pub fn is_drained(&self) -> bool {
        self.collector.ready.is_empty() && self.lines.is_drained()
    }

    /// The bytes that have been read as lines.
    pub fn offset(&self) -> u64 {
        self.lines.offset()
    }

    fn read_line(&mut self) -> Result<(), ReadError> {
        let Some((number, bytes)) = self.lines.next()? else {
            self.ended = true;
            self.grids.settle(&mut self.collector);
            self.collector.finish();
            return Ok(());
        };
        let (line, role) = Line::read(number, bytes);
        match role {
            Role::Border => {}
            Role::Gap => self.grids.gap(&mut self.collector),
            Role::Row => self.grids.push(line, &mut self.collector),
            Role::Text if self.grids.lacks(&line) => self.grids.push(line, &mut self.collector),
            Role::Text => {
                self.grids.settle(&mut self.collector);
                self.collector.aside(line);
            }
            Role::Puzzles(puzzles) => {
                self.grids.settle(&mut self.collector);
                self.collector.one_line(&line, &puzzles);
            }
        }
        Ok(())
    }

    /// The next line if it is 81 plain cells after another such line, as in all large files.
    #[inline]
    fn quick_puzzle(&mut self) -> Option<Puzzle> {
        if !self.collector.awaits_only_lines() || !self.grids.is_empty() {
            return None;
        }
        let (line, grid) = self.lines.take_if(symbols::plain_nine)?;
        self.collector.count_quick_puzzle();
        Some(Puzzle { grid, symbols: Symbols::Standard, line })
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(entry) = self.collector.ready.pop_front() {
                return Some(Ok(entry));
            } else if self.ended {
                return self.error.take().map(Err);
            } else if let Some(puzzle) = self.quick_puzzle() {
                return Some(Ok(Entry::Puzzle(puzzle)));
            } else if let Err(error) = self.read_line() {
                (self.ended, self.error) = (true, Some(error));
                self.grids.settle(&mut self.collector);
            }
        }
    }
}
