//! Each problem's input, read as a stream.

pub mod fractal;
pub mod quat;
pub mod sudoku;
