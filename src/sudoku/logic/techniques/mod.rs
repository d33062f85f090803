//! The techniques, one family a file, and the order in which they are tried.

mod chains;
mod deadly;
mod dynamic;
mod exhaustion;
mod fish;
mod grave;
mod links;
mod locked;
mod multiple;
mod nested;
mod singles;
mod strong_links;
mod subsets;
mod unique_loops;
mod wings;

use super::Rating;
use super::board::Board;
use super::step::Deduction;
use crate::progress::{Cancelled, Progress};
use Finder::{Pattern, Search};

/// What a search that can be cancelled comes back with.
type Found = Result<Option<Deduction>, Cancelled>;

/// Gives a technique's easiest deduction on a board.
enum Finder {
    /// One that is quick even on the largest grid.
    Pattern(fn(&Board) -> Option<Deduction>),
    /// One that must watch for a cancellation.
    Search(fn(&Board, &Progress) -> Found),
}

/// Each technique with the lowest rating that it gives, in tenths, in the order of those ratings.
const TECHNIQUES: &[(u8, Finder)] = &[
    (10, Pattern(singles::last_cell)),
    (12, Pattern(singles::hidden)),
    (17, Pattern(locked::direct_pointing)),
    (19, Pattern(locked::direct_claiming)),
    (20, Pattern(|board| subsets::direct_hidden(board, 2))),
    (23, Pattern(singles::naked)),
    (25, Pattern(|board| subsets::direct_hidden(board, 3))),
    (26, Pattern(locked::pointing)),
    (28, Pattern(locked::claiming)),
    (30, Pattern(|board| subsets::naked(board, 2))),
    (32, Pattern(|board| fish::find(board, 2))),
    (34, Pattern(|board| subsets::hidden(board, 2))),
    (36, Pattern(|board| subsets::naked(board, 3))),
    (38, Pattern(|board| fish::find(board, 3))),
    (40, Pattern(|board| subsets::hidden(board, 3))),
    (40, Pattern(|board| strong_links::find(board, 2))),
    (42, Pattern(|board| wings::find(board, 3))),
    (45, Search(unique_loops::find)),
    (50, Pattern(|board| subsets::naked(board, 4))),
    (52, Pattern(|board| fish::find(board, 4))),
    (54, Pattern(|board| subsets::hidden(board, 4))),
    (54, Pattern(|board| strong_links::find(board, 3))),
    (55, Pattern(|board| wings::find(board, 4))),
    (56, Pattern(grave::find)),
    (62, Pattern(|board| wings::find(board, 5))),
    (65, Search(chains::find)),
    (75, Search(dynamic::nishio)),
    (80, Search(multiple::find)),
    (85, Search(dynamic::with_singles)),
    (90, Search(dynamic::with_patterns)),
    (95, Search(nested::find)),
    (120, Search(exhaustion::find)),
];

/// The deduction with the lowest rating, if there is one up to `ceiling`.
pub(super) fn easiest(board: &Board, mut ceiling: Rating, progress: &Progress) -> Found {
    let mut best = None;
    for (lowest, finder) in TECHNIQUES {
        if Rating(*lowest) > ceiling {
            break;
        }
        progress.check()?;
        let found = match finder {
            Pattern(find) => find(board),
            Search(find) => find(board, progress)?,
        };
        if let Some(found) = found.filter(|found| found.rating <= ceiling) {
            // Ranges overlap, so a later technique may still have something easier.
            ceiling = Rating(found.rating.0 - 1);
            best = Some(found);
        }
    }
    Ok(best)
}

/// Keeps the easier of two deductions, and the earlier of two that rate the same.
fn keep_easier(best: &mut Option<Deduction>, found: Option<Deduction>) {
    if let Some(found) = found
        && best.as_ref().is_none_or(|best| found.rating < best.rating)
    {
        *best = Some(found);
    }
}
