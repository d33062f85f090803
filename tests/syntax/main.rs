//! Syntax errors, the parser's limits and `qs fmt`, as a user meets them.

mod format;
mod limits;
mod mistakes;
mod properties;
#[path = "../../src/syntax/tests/scripts.rs"]
mod scripts;
#[path = "../support/mod.rs"]
mod support;

use serde_json::Value;

/// The errors that `qs check --format json` lists.
fn errors(script: impl AsRef<[u8]>) -> Vec<Value> {
    let finished = support::qs(&["check", "--format", "json", "-"], script);
    assert_eq!(finished.stderr, "");
    let diagnostics =
        finished.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let errors: Vec<_> =
        diagnostics.filter(|diagnostic| diagnostic["severity"] == "error").collect();
    assert_eq!(finished.status, i32::from(!errors.is_empty()));
    errors
}
