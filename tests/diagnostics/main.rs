//! The errors and warnings that need no run.

mod inline;
mod large;
mod rendered;
mod scopes;
mod storage;
#[path = "../support/mod.rs"]
mod support;

use std::path::{Path, PathBuf};

/// The scripts in one of the folders beside this file.
fn scripts_in(folder: &str) -> Vec<PathBuf> {
    let folder = Path::new(support::ROOT).join("tests/diagnostics").join(folder);
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut scripts: Vec<PathBuf> =
        paths.filter(|path| path.extension().is_some_and(|extension| extension == "qs")).collect();
    scripts.sort();
    assert!(!scripts.is_empty());
    scripts
}

/// What `qs check --format json` finds in a file.
fn findings(path: &Path) -> Vec<serde_json::Value> {
    let finished = support::qs(&["check", "--format", "json", path.to_str().unwrap()], "");
    assert!(matches!(finished.status, 0 | 1), "{}: {:.2000}", path.display(), finished.stderr);
    finished.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
