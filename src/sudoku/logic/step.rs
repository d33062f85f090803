//! One step of a solution, as the techniques find it and as callers see it.

use super::Rating;
use super::board::{Board, Mark};

/// One digit in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// The cell's row, from 0.
    pub row: usize,
    /// The cell's column, from 0.
    pub column: usize,
    /// The digit, from 1.
    pub digit: u8,
}

/// One deduction with its reason. It places a digit or removes candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The technique's name, such as "hidden single" or "X-wing".
    pub technique: &'static str,
    /// How hard the step is.
    pub rating: Rating,
    /// The reasoning in sentences. In them r3c5 is row 3, column 5, counted from 1.
    pub text: String,
    /// What it places. The candidates that this rules out are not listed in `remove`.
    pub place: Vec<Candidate>,
    /// The candidates that it removes.
    pub remove: Vec<Candidate>,
    /// The candidates and solved cells that the reasoning rests on.
    pub pattern: Vec<Candidate>,
}

/// What a deduction does to the board.
pub(super) enum Effect {
    Place(Mark),
    Remove(Vec<Mark>),
}

/// A step in the board's own terms.
pub(super) struct Deduction {
    pub technique: &'static str,
    pub rating: Rating,
    pub text: String,
    pub effect: Effect,
    pub pattern: Vec<Mark>,
}

impl Deduction {
    /// Carries the deduction out.
    pub fn apply(self, board: &mut Board) -> Step {
        let (place, remove) = match self.effect {
            Effect::Place(mark) => (vec![mark], Vec::new()),
            Effect::Remove(marks) => (Vec::new(), marks),
        };
        place.iter().for_each(|&mark| board.place(mark));
        remove.iter().for_each(|&mark| board.remove(mark));
        Step {
            technique: self.technique,
            rating: self.rating,
            text: self.text,
            place: board.publish(&place),
            remove: board.publish(&remove),
            pattern: board.publish(&self.pattern),
        }
    }
}
