//! Nested chains: under one assumption, further assumptions are refuted until the first one fails.

use super::Found;
use crate::progress::{Cancelled, Progress};
use crate::sudoku::logic::Rating;
use crate::sudoku::logic::board::{Board, Mark};
use crate::sudoku::logic::trial::{Claim, Proof, Rules, Trial};

/// The name and base rating for assumptions two and three deep.
const DEPTHS: [(&str, u8); 2] = [("nested chain", 95), ("doubly nested chain", 100)];

/// How many facts the search at one depth may derive, and how many in a vast grid. Counting facts
/// and not time keeps the result the same on every machine.
const BUDGET: u64 = 6_000_000;
const VAST_BUDGET: u64 = 1_000_000;

/// The search for a shorter proof goes on until it has one proof for so many statements of the best.
const STATEMENTS_PER_PROOF: usize = 25;

/// A longer proof is of no use to a reader.
const LONGEST: usize = 4_000;

pub(super) fn find(board: &Board, progress: &Progress) -> Found {
    let budget = if board.is_vast() { VAST_BUDGET } else { BUDGET };
    for (depth, (technique, base)) in (1..).zip(DEPTHS) {
        let mut search = Search { trial: Trial::new(board, Rules::Patterns), budget, progress };
        let mut proofs: Vec<Proof> = Vec::new();
        for mark in search.targets()? {
            proofs.extend(search.refute(mark, depth)?.filter(|proof| proof.length <= LONGEST));
            let allowance = proofs.len() * STATEMENTS_PER_PROOF;
            if proofs.iter().any(|proof| proof.length <= allowance) || search.is_spent() {
                break;
            }
        }
        if let Some(proof) = proofs.into_iter().min_by_key(|proof| proof.length) {
            let rating = Rating(base).for_length(proof.length);
            return Ok(Some(proof.deduction(board, technique, rating)));
        }
    }
    Ok(None)
}

struct Search<'a> {
    trial: Trial<'a>,
    budget: u64,
    progress: &'a Progress,
}

impl Search<'_> {
    fn is_spent(&self) -> bool {
        self.trial.work() > self.budget
    }

    fn targets(&mut self) -> Result<Vec<Mark>, Cancelled> {
        self.trial.most_telling(self.trial.targets(), self.progress)
    }

    /// Shows that a candidate is wrong, with `depth` levels of assumptions inside this one.
    fn refute(&mut self, mark: Mark, depth: usize) -> Result<Option<Proof>, Cancelled> {
        let start = self.trial.assume(Claim::right(mark));
        while !self.trial.has_failed() && !self.is_spent() {
            if !(self.remove_refutable()? || depth > 1 && self.remove_one_nested(depth - 1)?) {
                break;
            }
        }
        Ok(self.trial.retract(start))
    }

    /// Removes the candidates that fail at once, those with short proofs first.
    fn remove_refutable(&mut self) -> Result<bool, Cancelled> {
        let claims = self.trial.open_marks().into_iter().map(Claim::right);
        let mut failing = self.trial.failures(claims, self.progress)?;
        // Each removal shortens the other proofs, so the longer half waits for the next round.
        failing.truncate(failing.len().div_ceil(2));
        for claim in failing.iter().map(|proof| proof.assumption) {
            self.progress.check()?;
            if self.trial.is_open(claim.mark)
                && let Some(proof) = self.trial.refute(claim)
            {
                self.trial.learn(proof);
            }
        }
        Ok(!failing.is_empty())
    }

    fn remove_one_nested(&mut self, depth: usize) -> Result<bool, Cancelled> {
        for mark in self.targets()? {
            if self.is_spent() {
                break;
            }
            if let Some(proof) = self.refute(mark, depth)? {
                self.trial.learn(proof);
                return Ok(true);
            }
        }
        Ok(false)
    }
}
