//! The two ways to write a sudoku: one line, and a grid with rules between its boxes.

use std::fmt;

use super::Sudoku;

const SYMBOLS: &[u8; 26] = b".123456789ABCDEFGHIJKLMNOP";

impl Sudoku {
    /// One character a cell: `.` for a blank, then `1` to `9` and `A` to `P`.
    pub fn line(&self) -> String {
        self.cells().iter().map(|&digit| char::from(SYMBOLS[usize::from(digit)])).collect()
    }
}

/// Writes the grid with no newline after its last row. [`Sudoku::parse`] reads it back.
impl fmt::Display for Sudoku {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shape = self.shape();
        let cell_width = if shape.side() > 9 { 2 } else { 1 };
        let box_rule = "-".repeat(shape.box_width() * (cell_width + 1) - 1);
        let rule = vec![box_rule; shape.box_height()].join("-+-");
        for (index, &digit) in self.cells().iter().enumerate() {
            match (index / shape.side(), index % shape.side()) {
                (0, 0) => {}
                (row, 0) if row % shape.box_height() == 0 => write!(formatter, "\n{rule}\n")?,
                (_, 0) => formatter.write_str("\n")?,
                (_, column) if column % shape.box_width() == 0 => formatter.write_str(" | ")?,
                _ => formatter.write_str(" ")?,
            }
            match digit {
                0 => write!(formatter, "{:>cell_width$}", '.')?,
                _ => write!(formatter, "{digit:>cell_width$}")?,
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Sudoku {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Sudoku").field(&self.line()).finish()
    }
}
