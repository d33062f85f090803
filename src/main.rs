//! The `qs` program.

fn main() {}
