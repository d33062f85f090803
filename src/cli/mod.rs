//! The `qs` program: the only code that touches the terminal or starts processes.

mod console;
mod contest;
mod explore;
mod format;
mod interrupt;
mod lsp;
mod meter;
mod repl;
mod sudoku;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use console::Console;

#[derive(Parser)]
#[command(name = "qs", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: clap::ColorChoice,
    #[arg(long, global = true, value_name = "N")]
    threads: Option<usize>,
}

#[derive(Subcommand)]
enum Command {
    /// Format scripts
    Fmt(format::Arguments),
    /// Solve, judge, generate and stress-test the three contest problems
    Contest(contest::Arguments),
    /// Solve, count, rate and generate sudokus in bulk
    Sudoku(sudoku::Arguments),
    /// Serve an editor over the Language Server Protocol
    Lsp(lsp::Arguments),
}

/// Runs `qs` with the process's arguments.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    interrupt::install();
    if let Some(threads) = arguments.threads {
        let _ = rayon::ThreadPoolBuilder::new().num_threads(threads).build_global();
    }
    let console = Console { color: arguments.color };
    ExitCode::from(console.conclude(match arguments.command {
        Command::Fmt(arguments) => format::run(arguments, console),
        Command::Contest(arguments) => contest::run(arguments, console),
        Command::Sudoku(arguments) => sudoku::run(arguments, console),
        Command::Lsp(arguments) => lsp::run(arguments, console),
    }))
}
