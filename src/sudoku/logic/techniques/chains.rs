//! Alternating chains and cycles: if this candidate is wrong, that one is right, so the next is wrong.
//!
//! One of a chain's two ends is right, so whatever rivals both is wrong. If the ends rival each
//! other, the chain is a cycle, and the same goes for each pair of rivals in it.

use super::Found;
use super::links::{Kinds, Links, Statement, holds, opposite};
use crate::progress::Progress;
use crate::sudoku::logic::Rating;
use crate::sudoku::logic::board::{Board, Mark};
use crate::sudoku::logic::step::{Deduction, Effect};

/// For each kind of links, the name and base rating of its cycles and of its open chains.
const STYLES: [(Kinds, [(&str, u8); 2]); 3] = [
    (Kinds::OneDigit, [("X-cycle", 65), ("X-chain", 66)]),
    (Kinds::Cells, [("XY-cycle", 65), ("XY-chain", 70)]),
    (Kinds::All, [("alternating cycle", 70), ("alternating chain", 70)]),
];

/// The most statements in a chain, which keeps its rating below those of multiple chains.
const LONGEST: usize = 96;

pub(super) fn find(board: &Board, progress: &Progress) -> Found {
    let mut best: Option<Deduction> = None;
    for (kinds, [cycle, open]) in STYLES {
        let links = Links::new(board, kinds);
        let starts = links.statements().filter(|&at| !holds(at) && !links.implied(at).is_empty());
        for start in starts {
            progress.check()?;
            let is_easier = |rating, best: &Option<Deduction>| {
                best.as_ref().is_none_or(|best| rating < best.rating)
            };
            let worthwhile = (1..=LONGEST)
                .take_while(|&length| is_easier(Rating(cycle.1).for_length(length), &best));
            let reach = links.reach(start, worthwhile.count());
            for &end in reach.order.iter().filter(|&&end| holds(end)) {
                let length = reach.length(end).unwrap_or(0);
                let closed = length > 2 && links.implied(end).contains(&start);
                // An open chain's length counts the victim at both of its ends.
                let ((technique, base), length) =
                    if closed { (cycle, length) } else { (open, length + 2) };
                let rating = Rating(base).for_length(length);
                if !is_easier(rating, &best) {
                    continue;
                }
                let chain = Chain { board, links: &links, statements: reach.chain(end), closed };
                best = chain.conclude(technique, rating).or(best);
            }
        }
    }
    Ok(best)
}

struct Chain<'a> {
    board: &'a Board,
    links: &'a Links<'a>,
    /// From a wrong candidate to a right one.
    statements: Vec<Statement>,
    closed: bool,
}

impl Chain<'_> {
    fn conclude(&self, technique: &'static str, rating: Rating) -> Option<Deduction> {
        let (first, last) = (self.statements[0], self.statements[self.statements.len() - 1]);
        let mut victims: Vec<Mark> = self.common_rivals(last, first).collect();
        if self.closed {
            let inner = self.statements[1..].chunks_exact(2);
            victims.extend(inner.flat_map(|pair| self.common_rivals(pair[0], pair[1])));
        }
        if victims.is_empty() {
            return None;
        }
        let ending = self.ending(self.links.mark(first), self.links.mark(last));
        Some(Deduction {
            technique,
            rating,
            text: format!(
                "{} {ending} {}.",
                self.links.narrate(&self.statements),
                self.board.denial(&victims)
            ),
            effect: Effect::Remove(victims),
            pattern: self.statements.iter().map(|&statement| self.links.mark(statement)).collect(),
        })
    }

    fn common_rivals(&self, right: Statement, wrong: Statement) -> impl Iterator<Item = Mark> {
        let others = self.links.implied(opposite(wrong));
        let common = self.links.implied(right).iter().filter(|rival| others.contains(rival));
        common.map(|&rival| self.links.mark(rival))
    }

    fn ending(&self, first: Mark, last: Mark) -> String {
        let board = self.board;
        let [start, end] = [first, last].map(|mark| board.claim(mark, true));
        if first == last {
            format!("That contradicts the start, so {start}, and")
        } else if self.closed {
            String::from(
                "That leads back to the start, so in this loop either every statement is true or \
                 every one is false. In both cases",
            )
        } else {
            format!("So {start} or {end}, and either way")
        }
    }
}
