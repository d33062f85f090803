//! The three contest problems: reading and answering their inputs, judging answers, and making
//! and shrinking test inputs.

mod answer;
pub mod cases;
mod faults;
pub mod format;
mod judge;
mod layout;
pub mod puzzle_file;
mod reader;
mod scanner;
mod solve;

use std::{fmt, io};

pub use answer::Answer;
pub use faults::Faults;
pub use judge::judge;
pub use reader::Reader;
pub use solve::{solve, validate};

use crate::progress::Cancelled;

/// One of the three problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Kind {
    /// Windows on a substitution fractal
    Fractal,
    /// The checksum of a base-4 program
    Quat,
    /// 4×4 sudokus
    Sudoku,
}

impl Kind {
    pub const ALL: [Kind; 3] = [Kind::Fractal, Kind::Quat, Kind::Sudoku];

    pub fn name(self) -> &'static str {
        match self {
            Kind::Fractal => "fractal",
            Kind::Quat => "quat",
            Kind::Sudoku => "sudoku",
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

/// Why the work on an input ended before the input did.
#[derive(Debug)]
pub enum Stop {
    /// The input can't be followed any further. The reader's faults say why.
    Faulty,
    Output(io::Error),
    Cancelled,
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Stop::Output(error)
    }
}

impl From<Cancelled> for Stop {
    fn from(_: Cancelled) -> Self {
        Stop::Cancelled
    }
}
