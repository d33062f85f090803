//! Finds the scripts that a command's paths stand for.

use std::fs;
use std::path::PathBuf;

use crate::diagnostic::Diagnostic;
use crate::files;

/// The files that `paths` name or hold, and an error for each folder that can't be read.
pub fn find(paths: Vec<PathBuf>) -> (Vec<PathBuf>, Vec<Diagnostic>) {
    let (mut scripts, mut diagnostics) = (Vec::new(), Vec::new());
    for path in paths {
        collect(path, &mut scripts, &mut diagnostics);
    }
    (scripts, diagnostics)
}

/// A folder gives its scripts in the order of their names, without hidden entries and links.
fn collect(path: PathBuf, scripts: &mut Vec<PathBuf>, diagnostics: &mut Vec<Diagnostic>) {
    if path.as_os_str() == "-" || !path.is_dir() {
        return scripts.push(path);
    }
    let mut entries: Vec<_> = match fs::read_dir(&path).and_then(Iterator::collect) {
        Ok(entries) => entries,
        Err(error) => {
            return diagnostics.push(files::unreadable(&path.display().to_string(), &error));
        }
    };
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let is_script = entry.path().extension().is_some_and(|extension| extension == "qs");
        let is_wanted =
            entry.file_type().is_ok_and(|kind| kind.is_dir() || kind.is_file() && is_script);
        if is_wanted && !entry.file_name().as_encoded_bytes().starts_with(b".") {
            collect(entry.path(), scripts, diagnostics);
        }
    }
}
