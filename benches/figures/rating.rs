//! Figures: rating.

pub fn run() {}
