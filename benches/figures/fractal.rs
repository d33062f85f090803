//! Figures: fractal.

pub fn run() {}
