//! `qs fmt`.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::console::{self, CommandResult, Console, Failure};
use super::scripts;
use crate::diagnostic::{Diagnostic, wording};
use crate::session::loader;
use crate::source::Source;
use crate::{files, limits, tools};

#[derive(clap::Args)]
pub struct Arguments {
    /// Change nothing: list the files that are not formatted, and fail if there are any
    #[arg(long)]
    check: bool,
    /// Scripts, folders to search for `*.qs`, or `-` for standard input and output
    #[arg(required = true, value_name = "FILE", value_hint = clap::ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
}

pub fn run(arguments: Arguments, console: Console) -> CommandResult {
    let (scripts, mut diagnostics) = scripts::find(arguments.paths);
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
        let (source, original) = read(path).map_err(|error| vec![error])?;
        let name = source.name().to_owned();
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

/// A script, and its bytes as they were saved.
fn read(path: &Path) -> Result<(Arc<Source>, Vec<u8>), Diagnostic> {
    let (name, file) = console::open(Some(path))?;
    let mut bytes = Vec::new();
    let mut file = file.take(limits::SCRIPT_BYTES as u64 + 1);
    file.read_to_end(&mut bytes).map_err(|error| files::unreadable(&name, &error))?;
    Ok((loader::read_script(&name, &bytes[..])?, bytes))
}
