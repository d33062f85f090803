//! Figures: sudoku.

pub fn run() {}
