//! A grid of digits, and what can be read off it without a search.

use super::{Shape, Unit};

/// A grid of digits and blanks. Its givens may clash, and then it has no solution.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Sudoku {
    shape: Shape,
    cells: Box<[u8]>,
}

/// Two givens of one digit in one unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clash {
    /// The index of the earlier cell.
    pub first: usize,
    /// The index of the later cell.
    pub second: usize,
    /// What they share; a row or column is named before a box.
    pub unit: Unit,
}

/// Why some numbers don't make a grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// No grid has this side.
    #[error("a sudoku can't be {0}×{0}")]
    Side(usize),
    /// There are too few cells or too many.
    #[error("{shape:#} sudoku has {} cells, not {found}", shape.cell_count())]
    CellCount {
        /// The grid that was asked for.
        shape: Shape,
        /// The cells that were given.
        found: usize,
    },
    /// A digit is higher than the side.
    #[error("{digit} is not a digit of {shape:#} sudoku")]
    Digit {
        /// The grid that was asked for.
        shape: Shape,
        /// The index of the cell.
        cell: usize,
        /// What it was to hold.
        digit: u8,
    },
}

impl Sudoku {
    /// A grid from its cells, row by row, with 0 for a blank.
    pub fn from_cells(side: usize, cells: Vec<u8>) -> Result<Self, GridError> {
        let shape = Shape::new(side).ok_or(GridError::Side(side))?;
        if cells.len() != shape.cell_count() {
            return Err(GridError::CellCount { shape, found: cells.len() });
        }
        // The maximum is found with vector instructions; a search that stops early is not.
        let digit = cells.iter().fold(0, |highest, &digit| highest.max(digit));
        if usize::from(digit) > side {
            let cell = cells.iter().take_while(|&&other| other != digit).count();
            return Err(GridError::Digit { shape, cell, digit });
        }
        Ok(Self::new(shape, cells))
    }

    /// A grid of blanks.
    pub fn empty(shape: Shape) -> Self {
        Self::new(shape, vec![0; shape.cell_count()])
    }

    /// A grid from cells that are known to fit the shape.
    pub(super) fn new(shape: Shape, cells: impl Into<Box<[u8]>>) -> Self {
        let cells = cells.into();
        debug_assert_eq!(cells.len(), shape.cell_count());
        Self { shape, cells }
    }

    /// The size of the grid and of its boxes.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Cells along one side, which is also the highest digit.
    pub fn side(&self) -> usize {
        self.shape.side()
    }

    /// The cells, row by row, with 0 for a blank.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.cells.chunks(self.side())
    }

    /// How many cells are not blank.
    pub fn givens(&self) -> usize {
        self.cells.iter().filter(|&&digit| digit != 0).count()
    }

    /// The digit in a cell, or 0 for a blank.
    ///
    /// # Panics
    /// If the cell is outside the grid.
    pub fn cell(&self, row: usize, column: usize) -> u8 {
        self.cells[self.index(row, column)]
    }

    /// A copy with one cell changed; 0 clears it.
    ///
    /// # Panics
    /// If the cell is outside the grid.
    pub fn with(&self, row: usize, column: usize, digit: u8) -> Result<Self, GridError> {
        let mut cells = self.cells.to_vec();
        cells[self.index(row, column)] = digit;
        Self::from_cells(self.side(), cells)
    }

    /// The digits that no other cell in this cell's row, column or box holds, in order.
    ///
    /// # Panics
    /// If the cell is outside the grid.
    pub fn candidates(&self, row: usize, column: usize) -> Vec<u8> {
        let cell = self.index(row, column);
        let held = (self.shape.units_of(cell).into_iter())
            .flat_map(|unit| self.shape.cells_of(unit))
            .filter(|&peer| peer != cell)
            .fold(0u32, |held, peer| held | 1 << self.cells[peer]);
        (1..=self.side() as u8).filter(|digit| held & 1 << digit == 0).collect()
    }

    /// Each given that repeats a digit in a unit, paired with the first given of that digit there.
    ///
    /// The pairs come in the order of their later cells, and none comes twice.
    pub fn clashes(&self) -> Vec<Clash> {
        let mut clashes: Vec<Clash> = Vec::new();
        let mut holders = vec![None; 3 * self.cells.len()];
        for (second, &digit) in self.cells.iter().enumerate().filter(|(_, digit)| **digit != 0) {
            let earlier_clashes = clashes.len();
            for unit in self.shape.units_of(second) {
                let slot = self.shape.unit_index(unit) * self.side() + usize::from(digit - 1);
                let first = *holders[slot].get_or_insert(second);
                let known = clashes[earlier_clashes..].iter().any(|clash| clash.first == first);
                if first != second && !known {
                    clashes.push(Clash { first, second, unit });
                }
            }
        }
        clashes
    }

    /// The indexes of the cells that are not blank.
    pub(super) fn given_cells(&self) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] != 0).collect()
    }

    /// Puts a digit that fits the shape in a cell, and gives the one that was there.
    pub(super) fn replace(&mut self, cell: usize, digit: u8) -> u8 {
        std::mem::replace(&mut self.cells[cell], digit)
    }

    fn index(&self, row: usize, column: usize) -> usize {
        let (shape, side) = (self.shape, self.side());
        assert!(row < side && column < side, "({row}, {column}) is outside {shape:#} sudoku");
        row * side + column
    }
}
