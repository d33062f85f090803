//! `qs contest`.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::console::{self, CommandResult, Console, Failure};
use crate::contest::{self, Faults, Kind, Reader, Stop};
use crate::diagnostic::wording::grouped;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Answer a contest input
    Solve {
        /// The problem
        kind: Kind,
        /// The input file; without it, standard input
        input: Option<PathBuf>,
    },
    /// Hold an input to the contest's own format and limits
    Validate {
        /// The problem
        kind: Kind,
        /// The input file; without it, standard input
        input: Option<PathBuf>,
        /// Allow no higher n, N or t than this
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
        max_n: Option<u64>,
    },
}

pub fn run(arguments: Arguments, console: Console) -> CommandResult {
    match arguments.command {
        Command::Solve { kind, input } => solve(kind, input.as_deref(), console),
        Command::Validate { kind, input, max_n } => {
            let (name, stream) = console::open(input.as_deref())?;
            let mut reader = Reader::strict(&name, stream, max_n);
            let result = contest::validate(kind, &mut reader);
            conclude(result, &reader.into_faults(), console)?;
            console::print("valid\n")
        }
    }
}

fn solve(kind: Kind, input: Option<&Path>, console: Console) -> CommandResult {
    let (name, stream) = console::open(input)?;
    let mut reader = Reader::new(&name, stream);
    let mut output = console::stdout();
    let result = contest::solve(kind, &mut reader, &mut output);
    let flushed = output.flush().map_err(Stop::Output);
    conclude(flushed.and(result), &reader.into_faults(), console)
}

/// Shows an input's faults, and fails if it has errors or the work on it was stopped.
fn conclude<T>(result: Result<T, Stop>, faults: &Faults, console: Console) -> Result<T, Failure> {
    for (index, diagnostic) in faults.kept().iter().enumerate() {
        console.say(if index > 0 { "\n" } else { "" });
        console.report(diagnostic);
    }
    if faults.more() > 0 {
        console.say(&format!("\n... and {} more\n", grouped(faults.more())));
    }
    match result {
        Ok(value) if faults.errors() == 0 => Ok(value),
        Ok(_) | Err(Stop::Faulty) => Err(Failure::Status(1)),
        Err(Stop::Output(error)) => Err(Failure::Output(error)),
        Err(Stop::Cancelled) => Err(Failure::Interrupted),
    }
}
