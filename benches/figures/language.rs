//! Figures: language.

pub fn run() {}
