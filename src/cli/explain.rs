//! `qs explain`.

use super::console::{self, CommandResult, Failure};
use crate::diagnostic::codes::{self, AREAS};
use crate::diagnostic::wording::{shortened, wrapped};

#[derive(clap::Args)]
pub struct Arguments {
    /// A code such as E301; without one, all are listed
    code: Option<String>,
}

pub fn run(arguments: Arguments) -> CommandResult {
    let Some(id) = arguments.code else { return console::print(&listing()) };
    let unknown = || {
        Failure::Usage(format!(
            "there is no code `{}`; `qs explain` lists them all",
            shortened(&id)
        ))
    };
    let code = codes::find(&id).ok_or_else(unknown)?;
    let paragraphs: Vec<String> =
        code.paragraphs().map(|paragraph| wrapped(&paragraph, "", 78)).collect();
    let example: String = code.example.text().lines().map(|line| format!("    {line}\n")).collect();
    console::print(&format!(
        "{}: {}\n\n{}\n\nFor example:\n\n{example}",
        code.id,
        code.title,
        paragraphs.join("\n\n")
    ))
}

fn listing() -> String {
    let area = |(area, codes): &(&str, &[&codes::Code])| {
        codes.iter().fold(format!("{area}\n"), |text, code| {
            text + &format!("  {}  {}\n", code.id, code.title)
        })
    };
    AREAS.iter().map(area).collect::<Vec<_>>().join("\n")
}
