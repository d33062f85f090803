//! Multiple chains: each candidate of a cell, or each place of a digit in a house, leads to one result.

use super::Found;
use super::links::{Kinds, Links, Reach, Statement, holds};
use crate::progress::Progress;
use crate::sudoku::logic::Rating;
use crate::sudoku::logic::board::{Board, Choice};
use crate::sudoku::logic::step::{Deduction, Effect};

/// The most statements in all the chains together.
const LONGEST: usize = 130;

pub(super) fn find(board: &Board, progress: &Progress) -> Found {
    let links = Links::new(board, Kinds::All);
    let mut best = None;
    let mut shortest = LONGEST + 1;
    // A choice between two is an ordinary chain.
    for choice in board.choices().filter(|&choice| board.open(choice).len() > 2) {
        progress.check()?;
        let longest = shortest.saturating_sub(2 * (board.open(choice).len() - 1));
        let cases: Vec<Reach> =
            board.options(choice).map(|mark| links.reach(links.right(mark), longest)).collect();
        let total = |&end: &Statement| {
            Some((cases.iter().map(|case| case.length(end)).sum::<Option<usize>>()?, end))
        };
        if let Some((length, end)) = cases[0].order.iter().filter_map(total).min()
            && length < shortest
        {
            shortest = length;
            best = Some((choice, end, cases));
        }
    }
    Ok(best.map(|(choice, end, cases)| conclude(board, &links, choice, end, &cases)))
}

fn conclude(
    board: &Board,
    links: &Links,
    choice: Choice,
    end: Statement,
    cases: &[Reach],
) -> Deduction {
    let mut chains: Vec<Vec<Statement>> = cases.iter().map(|case| case.chain(end)).collect();
    chains.sort_by_cached_key(|chain| board.publish(&[links.mark(chain[0])]));
    let (technique, opening) = match choice {
        Choice::Digit(cell) => (
            "cell forcing chains",
            format!("{} is {}.", board.cell(cell), board.digit_list(board.candidates(cell), "or")),
        ),
        Choice::Place(house, digit) => (
            "unit forcing chains",
            format!(
                "In {}, {} goes in {}.",
                board.house(house),
                board.digit(digit),
                board.cell_list(board.options(choice).map(|mark| mark.cell), "or")
            ),
        ),
    };
    let stories: Vec<String> = chains.iter().map(|chain| links.narrate(chain)).collect();
    let target = links.mark(end);
    Deduction {
        technique,
        rating: Rating(80).for_length(chains.iter().map(Vec::len).sum()),
        text: format!(
            "{opening} {} So in every case {}.",
            stories.join(" "),
            board.claim(target, holds(end))
        ),
        effect: if holds(end) { Effect::Place(target) } else { Effect::Remove(vec![target]) },
        pattern: chains.concat().into_iter().map(|statement| links.mark(statement)).collect(),
    }
}
