//! `qs fmt`.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::console::{self, CommandResult, Console, Failure};
use crate::diagnostic::{Diagnostic, wording};
use crate::source::Source;
use crate::{files, limits, tools};

#[derive(clap::Args)]
pub struct Arguments {
    /// Change nothing: list the files that are not formatted, and fail if there are any
    #[arg(long)]
    check: bool,
    /// Scripts, folders to search for `*.qs`, or `-` for standard input and output
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
}

pub fn run(arguments: Arguments, console: Console) -> CommandResult {
    let mut diagnostics = Vec::new();
    let mut scripts = Vec::new();
    for path in arguments.paths {
        collect(path, &mut scripts, &mut diagnostics);
    }
    let mut unformatted = false;
    for path in scripts {
        match Script::read(&path) {
            Err(errors) => diagnostics.extend(errors),
            Ok(script) if arguments.check => {
                if let Some(line) = script.first_difference() {
                    unformatted = true;
                    console::print(&format!(
                        "{}:{line}: not formatted\n",
                        wording::printable(&script.name)
                    ))?;
                }
            }
            Ok(script) if path.as_os_str() == "-" => console::print(&script.formatted)?,
            Ok(script) => diagnostics.extend(script.write(&path).err()),
        }
    }
    console.report_all(&diagnostics);
    if unformatted || !diagnostics.is_empty() { Err(Failure::Status(1)) } else { Ok(()) }
}

struct Script {
    name: String,
    original: Vec<u8>,
    formatted: String,
}

impl Script {
    fn read(path: &Path) -> Result<Script, Vec<Diagnostic>> {
        let (name, original, text) = read_text(path).map_err(|error| vec![error])?;
        let source = Source::new(name.clone(), text);
        match tools::format::format(&source) {
            Ok(formatted) => Ok(Script { name, original, formatted }),
            Err(errors) => {
                Err(errors.into_iter().map(|error| error.with_source(&source)).collect())
            }
        }
    }

    /// The number of the first line that formatting changes.
    fn first_difference(&self) -> Option<usize> {
        let same =
            self.original.iter().zip(self.formatted.bytes()).take_while(|(old, new)| *old == new);
        (self.original != self.formatted.as_bytes())
            .then(|| 1 + same.filter(|&(_, byte)| byte == b'\n').count())
    }

    /// A file that is formatted already keeps its time of change.
    fn write(&self, path: &Path) -> Result<(), Diagnostic> {
        if self.first_difference().is_none() {
            return Ok(());
        }
        console::replace_file(path, &mut |file| file.write_all(self.formatted.as_bytes()))
            .map_err(|error| files::unwritable(&format!("`{}`", self.name), &error))
    }
}

fn read_text(path: &Path) -> Result<(String, Vec<u8>, String), Diagnostic> {
    let (name, reader) = console::open(Some(path))?;
    let mut bytes = Vec::new();
    reader
        .take(limits::SCRIPT_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| files::unreadable(&name, &error))?;
    if bytes.len() > limits::SCRIPT_BYTES {
        return Err(Diagnostic::error(
            crate::diagnostic::codes::input::SCRIPT_TOO_LARGE,
            format!("`{name}` is larger than 64 MiB"),
        ));
    }
    let text = files::decode(&name, bytes.clone())?;
    Ok((name, bytes, text))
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
