//! Chooses the cell of a 9×9 grid to guess in, by scoring all 81 at once.
//!
//! On the hardest puzzles the best cell makes a tree a third the size that the first cell with
//! two candidates does. The weights were found by counting guesses on such puzzles.

use super::SLOTS;
use super::block::{Block, block, minimum, repeated, sum, three, triads};
use super::lanes::{Lanes, PerBox};

/// What each candidate adds to a cell's cost; more than any one candidate can earn back.
const CANDIDATE_COST: u16 = 10;
/// Keeps a cost above 0 whatever a cell earns.
const BASE_COST: u16 = 32;
/// A cell's index takes the bits of its key that lie below this.
const INDEX_RANGE: u16 = 128;

/// The index of the cell at each place of each box.
const INDEXES: [PerBox; 9] = {
    let mut indexes = [[0; 16]; 9];
    let mut cell = 0;
    while cell < 81 {
        indexes.as_flattened_mut()[SLOTS[cell] as usize] = cell as u16;
        cell += 1;
    }
    indexes
};

/// The open cell with few candidates whose guess is likely to have the most consequences.
#[inline(always)]
pub(super) fn best_cell<L: Lanes>(cells: Block<L>) -> usize {
    let counts = block!(|row, column| cells[row][column].count_ones());
    let is_closed = block!(|row, column| {
        let count = counts[row][column];
        count.equals(count.min(L::splat(1)))
    });
    let peers = open_peers(is_closed);
    let (chains, spread) = (chains(cells, counts), spread(cells));
    let keys = block!(|row, column| {
        let earned = peers[row][column] + chains[row][column] + spread[row][column];
        let cost = counts[row][column].times(L::splat(CANDIDATE_COST)) + L::splat(BASE_COST);
        let key = (cost - earned).times(L::splat(INDEX_RANGE)) | L::load(INDEXES[3 * row + column]);
        key | is_closed[row][column]
    });
    usize::from(minimum(three!(|row| minimum(keys[row]))).least() % INDEX_RANGE)
}

/// The open cells in each cell's box, row and column.
#[inline(always)]
fn open_peers<L: Lanes>(is_closed: Block<L>) -> Block<L> {
    let open = block!(|row, column| L::splat(1).without(is_closed[row][column]));
    let rows = three!(|row| sum(open[row]));
    let columns = three!(|column| sum(three!(|row| open[row][column])));
    let in_box = sum(rows);
    block!(|row, column| {
        let ([left, right], [above, below]) =
            (rows[row].across_band(), columns[column].across_stack());
        (in_box + left + right) + (above + below)
    })
}

/// For each candidate, the units in which placing it would leave some cell with one candidate.
#[inline(always)]
fn chains<L: Lanes>(cells: Block<L>, counts: Block<L>) -> Block<L> {
    let pairs = block!(|row, column| cells[row][column] & counts[row][column].equals(L::splat(2)));
    let (rows, columns) = triads(pairs);
    let in_box = repeated(rows) | repeated(columns);
    block!(|row, column| {
        let ([left, right], [above, below]) =
            (rows[row].across_band(), columns[column].across_stack());
        let units = [in_box, left | right, above | below];
        sum(three!(|unit| (cells[row][column] & units[unit]).count_ones()))
    })
}

/// For each candidate, 2 if placing it settles its row in the box, and 2 if it settles its column.
#[inline(always)]
fn spread<L: Lanes>(cells: Block<L>) -> Block<L> {
    let (rows, columns) = triads(cells);
    block!(|row, column| {
        let cell = cells[row][column];
        let settled =
            (cell & repeated(rows)).count_ones() + (cell & repeated(columns)).count_ones();
        settled + settled
    })
}
