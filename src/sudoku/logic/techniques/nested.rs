//! Nested chains: under one assumption, further assumptions are refuted until the first one fails.

use super::Found;
use crate::progress::{Cancelled, Progress};
use crate::sudoku::logic::Rating;
use crate::sudoku::logic::board::{Board, Mark};
use crate::sudoku::logic::trial::{Claim, Proof, Rules, Trial};

/// For assumptions two and three deep: the name, the base rating, and how many facts the search
/// may derive. Counting facts and not time keeps the result the same on every machine.
const DEPTHS: [(&str, u8, u64); 2] =
    [("nested chain", 95, 12_000_000), ("doubly nested chain", 100, 12_000_000)];

/// The search for a shorter proof goes on until it has one proof for so many statements of the best.
const STATEMENTS_PER_PROOF: usize = 25;

/// A longer proof is of no use to a reader.
const LONGEST: usize = 4_000;

pub(super) fn find(board: &Board, progress: &Progress) -> Found {
    for (depth, (technique, base, budget)) in (1..).zip(DEPTHS) {
        let mut search = Search { trial: Trial::new(board, Rules::Patterns), budget, progress };
        let mut proofs: Vec<Proof> = Vec::new();
        for mark in search.trial.most_telling(progress)? {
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

    /// Shows that a candidate is wrong, with `depth` levels of assumptions inside this one.
    fn refute(&mut self, mark: Mark, depth: usize) -> Result<Option<Proof>, Cancelled> {
        let start = self.trial.assume(Claim { mark, holds: true });
        while !self.trial.has_failed() && !self.is_spent() {
            if !(self.remove_refutable()? || depth > 1 && self.remove_one_nested(depth - 1)?) {
                break;
            }
        }
        Ok(self.trial.retract(start))
    }

    /// Removes the candidates that fail at once, those with short proofs first.
    fn remove_refutable(&mut self) -> Result<bool, Cancelled> {
        let mut failing = Vec::new();
        for mark in self.trial.open_marks() {
            self.progress.check()?;
            let proof = self.trial.refute(Claim { mark, holds: true });
            failing.extend(proof.map(|proof| (proof.length, mark)));
        }
        failing.sort_unstable();
        // Each removal shortens the other proofs, so the longer half waits for the next round.
        failing.truncate(failing.len().div_ceil(2));
        for &(_, mark) in &failing {
            if self.trial.is_open(mark)
                && let Some(proof) = self.trial.refute(Claim { mark, holds: true })
            {
                self.trial.learn(proof);
            }
        }
        Ok(!failing.is_empty())
    }

    fn remove_one_nested(&mut self, depth: usize) -> Result<bool, Cancelled> {
        for mark in self.trial.most_telling(self.progress)? {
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
