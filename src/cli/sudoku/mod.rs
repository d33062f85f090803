//! `qs sudoku`.

use super::console::{CommandResult, Console, Failure};

#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_: Arguments, _: Console) -> CommandResult {
    Err(Failure::Usage("`qs sudoku` is not built yet".into()))
}
