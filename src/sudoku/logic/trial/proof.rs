//! The part of a failed trial that its contradiction needs.

use super::{Claim, Fact, Reason, Trial};
use crate::sudoku::logic::Rating;
use crate::sudoku::logic::board::{Board, Choice, Mark};
use crate::sudoku::logic::step::{Deduction, Effect};

/// Why an assumption is wrong.
pub(in crate::sudoku::logic) struct Proof {
    pub assumption: Claim,
    /// What follows from it, in order.
    pub(super) facts: Vec<Fact>,
    /// The choice that is left with nothing.
    pub(super) failure: Choice,
    /// The indexes of the facts from before the assumption that it relies on.
    premises: Vec<usize>,
    /// The number of statements, with those of the proofs inside it.
    pub length: usize,
}

impl Proof {
    /// Traces a failure back to the assumption, which is the fact at `start`.
    pub(super) fn new(trial: &Trial, start: usize, failure: Choice) -> Self {
        let mut needed = vec![false; trial.facts.len()];
        let need = |needed: &mut [bool], mark| {
            trial.fact_about(mark).into_iter().for_each(|index| needed[index] = true);
        };
        trial.base.options(failure).for_each(|mark| need(&mut needed, mark));
        // The assumption and the contradiction are statements too.
        let (mut facts, mut length) = (Vec::new(), 2);
        for (index, fact) in trial.facts.iter().enumerate().skip(start + 1).rev() {
            if !needed[index] {
                continue;
            }
            match &fact.reason {
                Reason::Assumed => {}
                Reason::Rival(placed) => needed[*placed] = true,
                Reason::Last(choice) => {
                    trial.base.options(*choice).for_each(|mark| need(&mut needed, mark));
                }
                Reason::Pattern(pattern) => {
                    pattern
                        .obstacles(trial.base)
                        .into_iter()
                        .for_each(|mark| need(&mut needed, mark));
                }
                Reason::Refuted(inner) => {
                    inner.premises.iter().for_each(|&premise| needed[premise] = true);
                    length += inner.length;
                }
            }
            facts.push(fact.clone());
        }
        facts.reverse();
        length += facts.len();
        let premises = (0..start).filter(|&index| needed[index]).collect();
        Self { assumption: trial.facts[start].claim, facts, failure, premises, length }
    }

    pub(super) fn conclusion(&self) -> Claim {
        Claim { holds: !self.assumption.holds, ..self.assumption }
    }

    pub fn deduction(&self, board: &Board, technique: &'static str, rating: Rating) -> Deduction {
        let Claim { mark, holds } = self.conclusion();
        let placed = self.facts.iter().filter(|fact| fact.claim.holds);
        let pattern: Vec<Mark> =
            placed.map(|fact| fact.claim.mark).chain(board.options(self.failure)).collect();
        Deduction {
            technique,
            rating,
            text: self.story(board),
            effect: if holds { Effect::Place(mark) } else { Effect::Remove(vec![mark]) },
            pattern,
        }
    }
}
