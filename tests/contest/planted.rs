//! Plain solutions of the three problems that share no code with Quadscript, as a program of its
//! own: `planted KIND BUG`. Without a known bug, such as with `none`, it is right.

use std::io::Read;
use std::str::SplitWhitespace;

struct Input<'a>(SplitWhitespace<'a>);

impl Input<'_> {
    fn number(&mut self) -> usize {
        self.0.next().unwrap().parse().unwrap()
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let (input, bug) = (Input(text.split_whitespace()), &*arguments[2]);
    match &*arguments[1] {
        "fractal" => fractal(input, bug),
        "quat" => quat(input, bug),
        _ => sudoku(input, bug),
    }
}

fn line(values: impl Iterator<Item = impl ToString>) {
    println!("{}", values.map(|value| value.to_string()).collect::<Vec<_>>().join(" "));
}

fn fractal(mut input: Input, bug: &str) {
    let side = input.number();
    let rule: Vec<&[u8]> = input.0.by_ref().take(side).map(str::as_bytes).collect();
    while let Ok(mut depth) = input.0.next().unwrap().parse::<u32>() {
        let [bottom, top, left, right] = [(); 4].map(|()| input.number());
        depth = depth.max(u32::from(bug == "depth-zero"));
        depth = if bug == "capped-depth" { depth.min(20) } else { depth };
        let power = |level| match bug {
            "overflow" => side.wrapping_pow(level).max(1),
            _ => side.saturating_pow(level),
        };
        let blocks: Vec<usize> = (0..depth).rev().map(power).collect();
        let cell = |row: usize, column: usize| {
            let (row, column) = if bug == "transposed" { (column, row) } else { (row, column) };
            let parts = blocks.iter().map(|block| rule[side - 1 - row / block % side][column / block % side]);
            let mut closed = parts.filter(|&part| part != b'?' && (part, bug) != (b'!', "filled-divides"));
            if closed.next() == Some(b'.') { ' ' } else { '*' }
        };
        for row in (bottom - 1..top).rev() {
            line((left - 1..right).map(|column| cell(row, column)));
        }
        println!();
    }
}

fn quat(mut input: Input, bug: &str) {
    let (variables, length) = (input.number(), input.number());
    let forbidden: Vec<usize> = (0..variables).map(|_| input.number()).collect();
    let program: Vec<[usize; 4]> = (0..length).map(|_| [(); 4].map(|()| input.number())).collect();
    assert!(bug != "empty-program" || length > 0, "there is no first instruction");
    let mut sums = vec![0; variables];
    for index in 0..3usize.pow(variables as u32) {
        let allowed = |variable: usize| (forbidden[variable] + 1 + index / 3usize.pow(variable as u32) % 3) % 4;
        let mut values: Vec<usize> = (0..variables).map(allowed).collect();
        for &[operation, x, y, z] in &program {
            if bug == "aliasing" {
                values[x] = values[y];
            }
            let right = if operation < 2 { values[z] } else { z };
            let is_xor = operation == 0 && (bug == "addv-is-xorv" || bug == "late-xorv" && variables > 4);
            values[x] = if operation % 2 == 1 || is_xor { values[y] ^ right } else { (values[y] + right) % 4 };
        }
        sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
    }
    line(sums.iter().map(|sum| sum % 4));
}

fn sudoku(mut input: Input, bug: &str) {
    let mut previous = [0; 16];
    for _ in 0..input.number().min(if bug == "hundred-cases" { 100 } else { usize::MAX }) {
        let mut grid = [(); 16].map(|()| input.number());
        if bug == "stale" && grid == [0; 16] && previous != grid {
            grid = [1; 16];
        }
        fill(&mut grid, bug);
        grid.chunks(4).for_each(|row| line(row.iter()));
        previous = grid;
    }
}

/// Tries the highest digit first, so that its solutions differ from Quadscript's.
fn fill(grid: &mut [usize; 16], bug: &str) -> bool {
    let Some(cell) = grid.iter().position(|&digit| digit == 0) else { return true };
    let sees = |other: usize| {
        let same_box = (other / 8, other % 4 / 2) == (cell / 8, cell % 4 / 2);
        other / 4 == cell / 4 || other % 4 == cell % 4 || (same_box && bug != "no-boxes")
    };
    for digit in (1..=4).rev() {
        if !(0..16).any(|other| sees(other) && grid[other] == digit) {
            grid[cell] = digit;
            if fill(grid, bug) || bug == "greedy" {
                return true;
            }
            grid[cell] = 0;
        }
    }
    false
}
