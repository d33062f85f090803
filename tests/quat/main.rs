//! The program engine, held against brute force.

mod equivalence;
mod joint;
mod long_work;
mod optimize;
mod oracle;
mod programs;
mod running;
mod totals;
