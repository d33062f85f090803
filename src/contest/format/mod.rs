//! Each problem's input, read as a stream and written as text.

pub mod fractal;
pub mod quat;
pub mod sudoku;
