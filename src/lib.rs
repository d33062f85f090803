//! Quadscript: a small scripting language with fractals, base-4 programs and sudokus built in.

pub mod fractal;
mod limits;
mod progress;
pub mod quat;
pub mod sudoku;

pub use progress::{Cancelled, Meter, Progress};
