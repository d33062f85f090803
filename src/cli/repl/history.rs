//! The inputs of every session, in a file of one JSON string a line.
//!
//! The file is only ever appended to, so that open REPLs need no lock and damage can't spread. History is a
//! convenience: when the file can't be read or written, the session goes on without it.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

/// Only the end of a huge file is read.
const MOST_BYTES: u64 = 16 << 20;

pub struct History {
    path: Option<PathBuf>,
    /// How much of the file has been read.
    offset: u64,
    last: String,
}

impl History {
    pub fn in_data_folder() -> History {
        let folder = etcetera::choose_base_strategy().ok().map(|folders| folders.data_dir());
        let path = folder.map(|folder| folder.join("quadscript").join("history.jsonl"));
        History { path, offset: 0, last: String::new() }
    }

    /// The entries that any REPL has added since the last call, oldest first.
    pub fn news(&mut self) -> Vec<String> {
        let bytes = self.unread().unwrap_or_default();
        // A last line without its end may still be on its way.
        let whole = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
        self.offset += whole as u64;
        let lines = bytes.split(|&byte| byte == b'\n');
        lines.filter_map(|line| serde_json::from_slice(line).ok()).collect()
    }

    fn unread(&mut self) -> Option<Vec<u8>> {
        let mut file = File::open(self.path.as_ref().filter(|path| path.is_file())?).ok()?;
        let length = file.metadata().ok()?.len();
        let start = if length < self.offset { 0 } else { self.offset };
        self.offset = start.max(length.saturating_sub(MOST_BYTES));
        file.seek(SeekFrom::Start(self.offset)).ok()?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).ok().map(|_| bytes)
    }

    /// Adds an input, unless it is empty or repeats the last one.
    pub fn append(&mut self, input: &str) {
        if input.trim().is_empty() || input == self.last {
            return;
        }
        input.clone_into(&mut self.last);
        if let Some(path) = &self.path {
            let _ = append_line(path, &serde_json::Value::from(input).to_string());
        }
    }
}

fn append_line(path: &Path, line: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.read(true).append(true).create(true).open(path)?;
    let mut last = [b'\n'];
    if file.seek(SeekFrom::End(-1)).is_ok() {
        file.read_exact(&mut last)?;
    }
    // One write keeps the line whole beside other writers, and apart from a torn one before it.
    file.write_all(format!("{}{line}\n", if last == [b'\n'] { "" } else { "\n" }).as_bytes())
}
