//! Figures: quat.

pub fn run() {}
