//! A rule with windows that lie inside its pictures.

use super::shrink::{self, Edit, Shrink};
use super::{Random, Size};
use crate::contest::format::fractal::{
    self as format, CONTEST_COORDINATE, CONTEST_DEPTH, CONTEST_SIDE, CONTEST_WINDOW,
};
use crate::fractal::{Fractal, Rule, Window};

/// The statement has no limit on the queries.
const MOST_IN_A_HUNT: u64 = 3;
const MOST: u64 = 10;
/// The cells of a rule, from the plainest.
const CELLS: [char; 3] = ['.', '?', '!'];

#[derive(Clone)]
pub struct Queries {
    /// Bottom row first, so that a digit of a coordinate is an index.
    rule: Vec<Vec<char>>,
    queries: Vec<Query>,
}

/// Each pair is rows, then columns.
#[derive(Clone, Copy)]
struct Query {
    depth: u64,
    /// The cells before the window.
    skipped: [u64; 2],
    length: [u64; 2],
}

/// The side of the picture, or of the part of it that coordinates may reach.
fn extent(side: u64, depth: u64) -> u64 {
    side.saturating_pow(depth as u32).min(CONTEST_COORDINATE)
}

pub fn generate(random: &mut Random, size: Size, max_n: u64) -> Queries {
    let most = CONTEST_SIDE.min(max_n);
    if matches!(size, Size::UpTo(31..)) && most > 1 && random.one_in(6) {
        return past_the_coordinates(random, size, most);
    }
    let side = match random.within(0..=9) {
        _ if size == Size::Max => most,
        0 => 1,
        1..=3 => random.within(2..=4),
        _ => size.pick(random, 5, most).max(2),
    };
    let rule = rule(random, side.min(most) as usize, size == Size::Max);
    let count = size.pick(random, 3, if size == Size::Max { MOST } else { MOST_IN_A_HUNT });
    let queries = (0..count).map(|index| query(random, &rule, size, index == 0)).collect();
    Queries { rule, queries }
}

/// The depths at which the rule's corner decides: k=0, and those that no coordinate has digits for.
/// A solution that caps k goes wrong only in far windows there.
fn past_the_coordinates(random: &mut Random, size: Size, most: u64) -> Queries {
    let side = random.choose(&[2, 2, 2, 3, 10, CONTEST_SIDE]).min(most);
    let mut rule = rule(random, side as usize, true);
    rule[0][0] = random.choose(&CELLS);
    let digits = u64::from((CONTEST_COORDINATE - 1).ilog(side)) + 1;
    let far = |depth| {
        let length = [(); 2].map(|()| size.pick(random, 8, CONTEST_WINDOW));
        let skipped = [(); 2].map(|()| random.within(0..=CONTEST_COORDINATE * 3 / 2));
        Query { depth, skipped, length }.inside(side)
    };
    Queries { queries: [0, digits, digits + 1, CONTEST_DEPTH].map(far).into(), rule }
}

fn rule(random: &mut Random, side: usize, stays_open: bool) -> Vec<Vec<char>> {
    let mix: &[u8] = random.choose(&[&b"?.!"[..], b"??.!", b"????.!", b"??.", b"????????.!"]);
    let is_lopsided = random.one_in(4);
    let mut cell = |row, column| match is_lopsided && column > row {
        true => '.',
        false => char::from(random.choose(mix)),
    };
    let mut rule: Vec<Vec<char>> =
        (0..side).map(|row| (0..side).map(|column| cell(row, column)).collect()).collect();
    // A deep picture's windows all lie in this corner. Unless it stays open, they are plain.
    if stays_open || (side > 1 && !random.one_in(6)) {
        rule[0][0] = '?';
    }
    rule
}

fn depth(random: &mut Random, side: u64, size: Size) -> u64 {
    let first_past = |limit: u128| {
        (0..CONTEST_DEPTH).find(|&depth| u128::from(side).saturating_pow(depth as u32) >= limit)
    };
    match random.within(0..=9) {
        _ if size == Size::Max => random.within(CONTEST_DEPTH / 2..=CONTEST_DEPTH),
        0 => 0,
        _ if matches!(size, Size::UpTo(..10)) => random.within(1..=2),
        1 => CONTEST_DEPTH,
        2 => first_past(1 << random.choose(&[31, 32, 63, 64, 64])).unwrap_or(CONTEST_DEPTH),
        3 => size.pick(random, 8, CONTEST_DEPTH),
        _ => random
            .within(1..=first_past(size.bound(64, CONTEST_COORDINATE).into()).unwrap_or(3).max(2)),
    }
}

fn query(random: &mut Random, rule: &[Vec<char>], size: Size, is_first: bool) -> Query {
    let side = rule.len() as u64;
    let depth =
        if size == Size::Max && is_first { CONTEST_DEPTH } else { depth(random, side, size) };
    let extent = extent(side, depth);
    let length = [(); 2].map(|()| size.pick(random, 8, CONTEST_WINDOW).min(extent));
    let centre = match random.within(0..=7) {
        0 => [0, 0],
        1 => [extent, extent],
        2 => [(); 2].map(|()| random.within(0..=extent)),
        _ => open_corner(random, rule, extent),
    };
    let skipped =
        [0, 1].map(|axis| centre[axis].saturating_sub(random.within(0..=length[axis] - 1)));
    Query { depth, skipped, length }.inside(side)
}

/// The corner of a block that is still open, so that a window there has detail and crosses borders.
fn open_corner(random: &mut Random, rule: &[Vec<char>], extent: u64) -> [u64; 2] {
    let side = rule.len() as u64;
    let levels = (extent - 1).checked_ilog(side).map_or(0, |highest| highest + 1);
    let lowest = random.within(0..=levels.saturating_sub(1).into()) as u32;
    (lowest..levels).rev().fold([0, 0], |corner, level| {
        let parts = (0..side).flat_map(|row| (0..side).map(move |column| [row, column]));
        let open: Vec<[u64; 2]> = parts
            .filter(|&[row, column]| rule[row as usize][column as usize] == '?')
            .map(|part| [0, 1].map(|axis| corner[axis] + part[axis] * side.pow(level)))
            .filter(|place| place.iter().all(|&cell| cell < extent))
            .collect();
        if open.is_empty() { corner } else { random.choose(&open) }
    })
}

impl Query {
    /// The window cut and moved so that it lies inside the picture.
    fn inside(self, side: u64) -> Query {
        let extent = extent(side, self.depth);
        let length = self.length.map(|length| length.min(extent));
        Query {
            length,
            skipped: [0, 1].map(|axis| self.skipped[axis].min(extent - length[axis])),
            ..self
        }
    }

    /// Simpler queries, each with one thing changed.
    fn variants(self, side: u64) -> Vec<Query> {
        let mut variants = Vec::new();
        for depth in shrink::steps(self.depth).map(|step| self.depth - step) {
            // The same place within a smaller block, and the block that holds the place.
            let (extent, scale) = (extent(side, depth), extent(side, self.depth - depth));
            variants.push(Query {
                depth,
                skipped: self.skipped.map(|cells| cells % extent),
                ..self
            });
            variants.push(Query {
                depth,
                skipped: self.skipped.map(|cells| cells / scale),
                ..self
            });
        }
        for axis in 0..2 {
            let mut add = |skipped, length| {
                let mut variant = self;
                (variant.skipped[axis], variant.length[axis]) = (skipped, length);
                variants.push(variant);
            };
            let (skipped, length) = (self.skipped[axis], self.length[axis]);
            for step in shrink::steps(length - 1) {
                add(skipped, length - step);
                add(skipped + step, length - step);
            }
            let blocks = (1..self.depth)
                .map(|level| extent(side, level))
                .take_while(|&block| block > 1 && block <= skipped);
            blocks.for_each(|block| add(skipped % block, length));
            shrink::steps(skipped).for_each(|step| add(skipped - step, length));
        }
        variants.into_iter().map(|variant| variant.inside(side)).collect()
    }
}

impl Queries {
    /// Removes the same rows and columns of the rule. Each window keeps its place among the rest.
    fn narrow(&mut self, part: std::ops::Range<usize>, depth: Option<u64>) {
        let (old, removed) = (self.rule.len() as u64, part.start as u64..part.end as u64);
        self.rule.drain(part.clone());
        self.rule.iter_mut().for_each(|row| drop(row.drain(part.clone())));
        let new = self.rule.len() as u64;
        let digit = |digit: u64| {
            (digit - (digit.clamp(removed.start, removed.end) - removed.start)).min(new - 1)
        };
        let rebased = |cells: u64| {
            let rests = std::iter::successors(Some(cells), |rest| Some(rest / old))
                .take_while(|&rest| rest > 0);
            rests.zip(0..).map(|(rest, level)| digit(rest % old) * new.pow(level)).sum()
        };
        for query in &mut self.queries {
            let depth = depth.unwrap_or(query.depth);
            *query = Query { depth, skipped: query.skipped.map(rebased), ..*query }.inside(new);
        }
    }
}

impl Shrink for Queries {
    fn size(&self) -> Vec<u64> {
        let total = |measure: fn(&Query) -> u64| self.queries.iter().map(measure).sum();
        let weight = |cell| CELLS.iter().take_while(|&plainer| plainer != cell).count() as u64;
        vec![
            self.queries.len() as u64,
            self.rule.len() as u64,
            total(|query| query.length.iter().product()),
            total(|query| query.depth),
            total(|query| query.skipped.iter().sum()),
            self.rule.iter().flatten().map(weight).sum(),
        ]
    }

    fn edits(&self) -> Vec<Edit<Self>> {
        let (side, count) = (self.rule.len(), self.queries.len());
        let mut edits: Vec<Edit<Self>> = Vec::new();
        for part in shrink::parts(count).filter(|part| part.len() < count) {
            edits.push(Box::new(move |case| drop(case.queries.drain(part.clone()))));
        }
        for part in shrink::parts(side).filter(|part| part.len() < side) {
            // A smaller rule needs more rounds for the same overflow.
            for depth in [None, Some(CONTEST_DEPTH)] {
                let part = part.clone();
                edits.push(Box::new(move |case| case.narrow(part.clone(), depth)));
            }
        }
        for (index, query) in self.queries.iter().enumerate() {
            for variant in query.variants(side as u64) {
                edits.push(Box::new(move |case| case.queries[index] = variant));
            }
        }
        // Cell by cell, a large rule would use up the time.
        for part in shrink::parts(side * side).take(200) {
            for plainer in [CELLS[0], CELLS[1]] {
                let part = part.clone();
                edits.push(Box::new(move |case| {
                    part.clone().for_each(|cell| case.rule[cell / side][cell % side] = plainer)
                }));
            }
        }
        edits
    }

    fn text(&self) -> String {
        let rows: Vec<String> = self.rule.iter().rev().map(String::from_iter).collect();
        let rule = Rule::from_rows(&rows).expect("a square of cells");
        let fractal = |&Query { depth, skipped, length }: &Query| {
            let [rows, columns] =
                [0, 1].map(|axis| skipped[axis] + 1..=skipped[axis] + length[axis]);
            let whole = Fractal::new(rule.clone(), depth as u32).expect("a depth of the contest");
            whole.view(Window::new(rows, columns))
        };
        format::text(&rule, &self.queries.iter().map(fractal).collect::<Vec<_>>())
    }
}
