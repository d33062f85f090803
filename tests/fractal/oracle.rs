//! Plain, slow ways to the same answers, and seeded cases to compare them on.

use dashu_int::IBig;
use proptest::prelude::*;
use quadscript::fractal::{Fractal, Rule, Window};

pub fn fractal(rule: &str, depth: u32) -> Fractal {
    let rows: Vec<_> = rule.split('/').collect();
    Fractal::new(Rule::from_rows(&rows).unwrap(), depth).unwrap()
}

pub fn power(base: usize, exponent: u32) -> IBig {
    IBig::from(base).pow(exponent as usize)
}

/// The whole picture by substitution, round after round, top row first.
pub fn substitute(fractal: &Fractal) -> Vec<String> {
    let rule: Vec<_> = fractal.rule().rows().collect();
    let expand = |row: &str, part: &str| -> String {
        let cell = |c: char| if c == '?' { part.into() } else { c.to_string().repeat(part.len()) };
        row.chars().map(cell).collect()
    };
    (0..fractal.depth()).fold(vec!["?".to_owned()], |picture, _| {
        picture.iter().flat_map(|row| rule.iter().map(|part| expand(row, part))).collect()
    })
}

/// The cells on show, top row first, each by a walk over its own digits.
pub fn cells(fractal: &Fractal) -> Vec<Vec<bool>> {
    let rule: Vec<_> = fractal.rule().rows().map(String::into_bytes).collect();
    let window = fractal.visible();
    let axis = |start: &IBig, length, base: usize| -> Vec<_> {
        let length = usize::try_from(length).unwrap();
        (0..length).map(|step| digits(start + step, base, fractal.depth())).collect()
    };
    let rows = axis(window.rows().start(), window.height(), rule.len());
    let columns = axis(window.columns().start(), window.width(), rule[0].len());
    let filled = |row: &Option<Vec<usize>>, column: &Option<Vec<usize>>| {
        let (Some(row), Some(column)) = (row, column) else { return false };
        let mut path = row.iter().zip(column).rev().map(|(y, &x)| rule[rule.len() - 1 - y][x]);
        path.find(|&part| part != b'?') != Some(b'.')
    };
    rows.iter()
        .rev()
        .map(|row| columns.iter().map(|column| filled(row, column)).collect())
        .collect()
}

/// Least significant first, or none for a coordinate outside the fractal.
fn digits(coordinate: IBig, base: usize, depth: u32) -> Option<Vec<usize>> {
    if coordinate < IBig::ONE {
        return None;
    }
    let mut rest: IBig = coordinate - 1;
    let next = |_| {
        let digit = usize::try_from(&rest % IBig::from(base)).unwrap();
        rest /= base;
        digit
    };
    let digits = (0..depth).map(next).collect();
    rest.is_zero().then_some(digits)
}

/// Rules of any shape up to `side`, single rows and columns too, from sparse to nearly all open.
pub fn rules(side: usize) -> impl Strategy<Value = Rule> {
    let mixes = prop::sample::select(vec!["?!.", "??.", "?????.", "????????!.", "?..", "???!"]);
    (1..=side, 1..=side, mixes).prop_flat_map(|(height, width, mix)| {
        let part = prop::sample::select(mix.chars().collect::<Vec<_>>());
        let row = prop::collection::vec(part, width).prop_map(String::from_iter);
        prop::collection::vec(row, height).prop_map(|rows| Rule::from_rows(&rows).unwrap())
    })
}

/// Whole fractals that are small enough to build.
pub fn small_fractals() -> impl Strategy<Value = Fractal> {
    (rules(4), 0..=3_u32).prop_map(|(rule, depth)| Fractal::new(rule, depth).unwrap())
}

/// Windows of up to `side` cells, at any depth up to `depth`, where there is something to see.
pub fn windows(depth: u32, side: i32) -> impl Strategy<Value = Fractal> {
    let depths = prop_oneof![0..=depth.min(6), 0..=depth];
    let path = prop::collection::vec(any::<prop::sample::Index>(), 7);
    let extent = (1..=side, 0.0..1.2);
    (rules(5), depths, path, 0..=depth, extent.clone(), extent).prop_map(
        |(rule, depth, path, steps, rows, columns)| {
            let [row, column] = open_corner(&rule, depth, steps, &path);
            let around = |middle: IBig, (length, share): (i32, f64)| {
                let start = middle - (f64::from(length) * share) as i32;
                start.clone()..=start + length - 1
            };
            let window = Window::new(around(row, rows), around(column, columns));
            Fractal::new(rule, depth).unwrap().view(window)
        },
    )
}

/// The corner of the block that `steps` open parts lead to. A random place is nearly always blank.
fn open_corner(rule: &Rule, depth: u32, steps: u32, path: &[prop::sample::Index]) -> [IBig; 2] {
    let mut open = Vec::new();
    for (y, row) in rule.rows().enumerate() {
        open.extend(row.match_indices('?').map(|(x, _)| (rule.height() - 1 - y, x)));
    }
    let (mut row, mut column) = (IBig::ZERO, IBig::ZERO);
    for (step, choice) in (0..depth).zip(path.iter().cycle()) {
        let (y, x) = if step < steps && !open.is_empty() { *choice.get(&open) } else { (0, 0) };
        (row, column) = (row * rule.height() + y, column * rule.width() + x);
    }
    [row + 1, column + 1]
}
