//! Chooses the cell of a 9×9 grid to guess in, by scoring all 81 at once.
//!
//! On the hardest puzzles this takes less than half the guesses that the first cell with two
//! candidates would. The costs were tuned on such puzzles, and they fix the order of solutions.

use super::SLOTS;
use super::block::{Block, block, minimum, repeated, sum, three, triads};
use super::lanes::{Lanes, PerBox};

const CANDIDATE_COST: u16 = 8;
const CONFINEMENT_COST: u16 = 2;
/// Each open cell in the same box, row or column takes 1 off this.
const LONELINESS_COST: u16 = 21;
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
    let (peers, confinements) = (open_peers(is_closed), confinements(cells));
    let keys = block!(|row, column| {
        let cost = counts[row][column].times(CANDIDATE_COST)
            + confinements[row][column].times(CONFINEMENT_COST)
            + (L::splat(LONELINESS_COST) - peers[row][column]);
        let key = cost.times(INDEX_RANGE) | L::load(INDEXES[3 * row + column]);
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

/// In how many of its two triads a cell has a candidate that its box has nowhere else. Placing
/// such a digit tells the other boxes nothing new about that line.
#[inline(always)]
fn confinements<L: Lanes>(cells: Block<L>) -> Block<L> {
    let (rows, columns) = triads(cells);
    let one = L::splat(1);
    block!(|row, column| {
        let cell = cells[row][column];
        cell.without(repeated(rows)).min(one) + cell.without(repeated(columns)).min(one)
    })
}
