//! The REPL, in a pseudo-terminal and on a pipe.

#![cfg(unix)]

#[path = "../support/mod.rs"]
mod support;

mod commands;
mod editing;
mod history;
mod interrupts;
mod pasting;
mod saving;
mod terminal;
