//! The program engine, held against brute force.

#[path = "../support/mod.rs"]
mod support;

mod builtins;
mod equivalence;
mod joint;
mod long_work;
mod optimize;
mod oracle;
mod programs;
mod running;
mod totals;
