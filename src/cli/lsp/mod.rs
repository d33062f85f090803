//! `qs lsp`.

use super::console::{CommandResult, Console, Failure};

#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_: Arguments, _: Console) -> CommandResult {
    Err(Failure::Usage("`qs lsp` is not built yet".into()))
}
