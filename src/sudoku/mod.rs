//! Sudokus of every size.

pub mod logic;
