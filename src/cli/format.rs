//! `qs fmt`.

use super::console::{CommandResult, Console, Failure};

#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_: Arguments, _: Console) -> CommandResult {
    Err(Failure::Usage("`qs fmt` is not built yet".into()))
}
