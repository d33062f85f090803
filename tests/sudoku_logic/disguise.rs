//! The same puzzle in another guise. The benchmark uses this file too.

use quadscript::sudoku::Sudoku;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// The puzzle with its bands, lines and digits shuffled, and perhaps transposed.
pub fn disguised(puzzle: &Sudoku, seed: u64) -> Sudoku {
    let (shape, side) = (puzzle.shape(), puzzle.side());
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let transpose = shape.box_height() == shape.box_width() && random.next_u32() % 2 == 1;
    let [rows, columns, digits] = [shape.box_height(), shape.box_width(), side].map(|band| {
        let keys: Vec<u64> = (0..2 * side).map(|_| random.next_u64()).collect();
        let mut order: Vec<usize> = (0..side).collect();
        order.sort_by_key(|&line| (keys[side + line / band], keys[line]));
        order
    });
    let cells = (0..side * side).map(|cell| {
        let (row, column) = (rows[cell / side], columns[cell % side]);
        match if transpose { puzzle.cell(column, row) } else { puzzle.cell(row, column) } {
            0 => 0,
            digit => digits[usize::from(digit) - 1] as u8 + 1,
        }
    });
    Sudoku::from_cells(side, cells.collect()).expect("a disguise has the puzzle's size")
}
