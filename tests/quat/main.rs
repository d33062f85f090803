//! The program engine, held against brute force.

mod oracle;
mod programs;
mod running;
