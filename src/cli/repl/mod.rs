//! The REPL.

use std::path::PathBuf;
use std::sync::Arc;

use super::console::{CommandResult, Console, Failure};
use super::host::SystemHost;
use crate::session::Session;
use crate::source::Source;

/// Runs `script`, if `-i` came with one, and then reads inputs until the user leaves.
pub fn run(
    _session: Session<SystemHost>,
    _script: Option<(Arc<Source>, PathBuf)>,
    _console: Console,
) -> CommandResult {
    Err(Failure::Usage("the REPL is not built yet".into()))
}
