//! `qs sudoku generate`.

use std::hash::{BuildHasher, RandomState};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::pipeline::{self, Jobs};
use crate::cli::console::{CommandResult, Console, Failure};
use crate::diagnostic::{Diagnostic, codes};
use crate::sudoku::files::Symbols;
use crate::sudoku::logic::{Level, LevelError};
use crate::sudoku::{Generator, Shape, Symmetry};

#[derive(clap::Args)]
pub struct Arguments {
    /// Cells along one side
    #[arg(long, value_name = "N", default_value = "9", value_parser = shape)]
    size: Shape,
    /// How hard the puzzles are for a person
    #[arg(long, value_name = "L", value_parser = levels())]
    level: Option<Level>,
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    number: u64,
    /// Make the same puzzles on every run and machine
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The pattern that the givens keep
    #[arg(long, value_name = "S", default_value = "none", value_parser = symmetries())]
    symmetry: Symmetry,
    /// Leave at least this many givens
    #[arg(long, value_name = "N", default_value_t = 0)]
    givens: usize,
}

fn shape(text: &str) -> Result<Shape, String> {
    let shape = text.parse().ok().and_then(Shape::new);
    shape.ok_or_else(|| format!("the side of a sudoku is {}", Shape::sides_in_words()))
}

fn levels() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::all().map(Level::name)).try_map(|name| name.parse::<Level>())
}

fn symmetries() -> impl TypedValueParser<Value = Symmetry> {
    PossibleValuesParser::new(Symmetry::ALL.iter().map(|symmetry| symmetry.name()))
        .map(|name| Symmetry::from_name(&name).unwrap_or_default())
}

/// One seed for each puzzle. The first is the user's own, as in `generate(seed=)`.
struct Seeds {
    next: u64,
    random: ChaCha8Rng,
    left: u64,
}

impl Jobs for Seeds {
    type Job = u64;

    fn fill(&mut self, batch: &mut Vec<u64>, most: usize) {
        while batch.len() < most && self.left > 0 {
            batch.push(std::mem::replace(&mut self.next, self.random.next_u64()));
            self.left -= 1;
        }
    }
}

pub fn run(arguments: Arguments, console: Console) -> CommandResult {
    let Arguments { size, level, number, seed, symmetry, givens } = arguments;
    if givens > size.cell_count() {
        let cells = size.cell_count();
        return Err(Failure::Usage(format!(
            "--givens is {givens}, but a {size} sudoku has {cells} cells"
        )));
    }
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let seeds = Seeds { next: seed, random: ChaCha8Rng::seed_from_u64(seed), left: number };
    let generator = Generator::new(size).symmetry(symmetry).givens(givens);
    let progress = console.progress();
    let inner = if number == 1 { progress.clone() } else { progress.silent() };
    let work = |seed, (text, count): &mut (Vec<u8>, u64)| {
        let puzzle = match level {
            Some(level) => generator.generate_level(level, seed, &inner).map_err(failure)?,
            None => generator.generate(seed, &inner)?,
        };
        Symbols::Standard.write(&puzzle, text);
        text.push(b'\n');
        *count += 1;
        Ok(true)
    };
    let (task, mut output) = (progress.task("generating", Some(number)), super::Output::new());
    let deliver = |(text, count): &mut (Vec<u8>, u64)| {
        output.write(text)?;
        text.clear();
        Ok(task.advance(std::mem::take(count))?)
    };
    pipeline::run(seeds, work, deliver, &progress)
}

fn failure(error: LevelError) -> Failure {
    let help = match error {
        LevelError::Cancelled(cancelled) => return cancelled.into(),
        LevelError::Unreachable { .. } => "ask for a larger --size, or an easier --level",
        LevelError::NotFound { level: Level::Easy, .. } => "ask for fewer --givens",
        LevelError::NotFound { .. } => "ask for fewer --givens, or an easier --level",
    };
    Diagnostic::error(codes::puzzle_file::NO_SUCH_PUZZLE, error.to_string()).help(help).into()
}
