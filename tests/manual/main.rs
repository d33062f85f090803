//! Runs every example in the README, `grammar.md`, `docs/` and `examples/`, and compares its output.
//!
//! A `qs` fence is a script. An `output` fence after it is what it shows, and an `error` fence how it fails.
//! A `console` fence holds `$ ` commands and their output. `file=NAME` writes a fence to that file, and
//! `code=E101` makes it an example of that diagnostic. The fences of one page share a folder.

mod fences;
#[path = "../support/mod.rs"]
mod support;

use std::fs;
use std::path::{Path, PathBuf};

use fences::{Fence, fences};
use support::{ROOT, qs_in, shell_in};

fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries =
        fs::read_dir(Path::new(ROOT).join(folder)).unwrap().map(|entry| entry.unwrap().path());
    entries.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

fn pages() -> Vec<PathBuf> {
    [files_in(".", "md"), files_in("docs", "md")].concat()
}

/// An empty folder, but for a copy of the examples.
fn workplace() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("examples")).unwrap();
    for script in files_in("examples", "qs") {
        fs::copy(&script, folder.path().join("examples").join(script.file_name().unwrap()))
            .unwrap();
    }
    folder
}

fn compare(expected: &str, found: &str) -> Result<(), String> {
    let lines = |text: &str| {
        text.trim_end().lines().map(|line| line.trim_end().to_owned()).collect::<Vec<_>>()
    };
    if lines(expected) == lines(found) {
        Ok(())
    } else {
        Err(format!("expected\n{expected}\nfound\n{found}"))
    }
}

fn run_script(folder: &Path, script: &Fence, next: Option<&Fence>) -> Result<(), String> {
    fs::write(folder.join("example.qs"), &script.text).unwrap();
    let finished = qs_in(folder, &["example.qs"], "");
    match (next.map(|next| (next.language.as_str(), &next.text)), finished.status) {
        (Some(("error", expected)), 1) => compare(expected, &finished.stderr),
        (Some(("error", _)), _) | (_, ..0 | 1..) => {
            Err(format!("status {}\n{}", finished.status, finished.stderr))
        }
        (Some(("output", expected)), 0) => compare(expected, &finished.stdout),
        (_, 0) => compare("", &finished.stdout),
    }
}

fn run_console(folder: &Path, session: &str) -> Result<(), String> {
    format!("\n{session}").split("\n$ ").skip(1).try_for_each(|entry| {
        let (command, expected) = entry.split_once('\n').unwrap_or((entry, ""));
        compare(expected, &shell_in(folder, &format!("exec 2>&1\n{command}")).stdout)
            .map_err(|fault| format!("$ {command}\n{fault}"))
    })
}

fn run_diagnostic(fence: &Fence, code: &str) -> Result<(), String> {
    let folder = tempfile::tempdir().unwrap();
    let mut command = fence.text.as_str();
    if fence.language == "qs" {
        fs::write(folder.path().join("example.qs"), command).unwrap();
        command = "qs check example.qs && qs example.qs";
    }
    let finished = shell_in(folder.path(), command);
    let fits = finished.stderr.contains(&format!("[{code}]"))
        && finished.status == i32::from(code.starts_with('E'));
    if fits {
        Ok(())
    } else {
        Err(format!("no {code}, or the wrong status {}\n{}", finished.status, finished.stderr))
    }
}

fn faults_of(page: &Path) -> Vec<String> {
    let (fences, folder) = (fences(&fs::read_to_string(page).unwrap()), workplace());
    let run = |(index, fence): (usize, &Fence)| {
        let outcome = match (fence.language.as_str(), fence.attribute.split_once('=')) {
            (_, Some(("file", name))) => {
                fs::write(folder.path().join(name), &fence.text).map_err(|error| error.to_string())
            }
            (_, Some(("code", code))) => run_diagnostic(fence, code),
            ("qs", _) => run_script(folder.path(), fence, fences.get(index + 1)),
            ("console", _) => run_console(folder.path(), &fence.text),
            ("output" | "error", _) if index == 0 || fences[index - 1].language != "qs" => {
                Err("it follows no script".to_owned())
            }
            _ => Ok(()),
        };
        outcome.err().map(|fault| format!("{}:{}: {fault}", page.display(), fence.line))
    };
    fences.iter().enumerate().filter_map(run).collect()
}

#[test]
#[cfg(unix)]
fn every_example_in_the_manual_does_what_it_says() {
    let pages = pages();
    assert!(pages.len() > 10);
    let faults: Vec<String> = std::thread::scope(|scope| {
        let workers: Vec<_> = pages.iter().map(|page| scope.spawn(|| faults_of(page))).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn every_link_leads_to_a_file() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let prose = text.split("```").step_by(2).flat_map(|prose| prose.split('`').step_by(2));
        for link in prose
            .flat_map(|prose| prose.split("](").skip(1))
            .filter_map(|rest| rest.split([')', '#']).next())
        {
            assert!(
                link.contains("://") || page.with_file_name(link).exists() || link.is_empty(),
                "{}: {link}",
                page.display()
            );
        }
    }
}

#[test]
fn every_example_script_shows_its_expected_output() {
    let scripts = files_in("examples", "qs");
    assert!(scripts.len() >= 8);
    for script in scripts {
        let finished = qs_in(workplace().path(), &[script.to_str().unwrap()], "");
        let expected = Path::new(ROOT)
            .join("tests/examples")
            .join(script.with_extension("out").file_name().unwrap());
        assert_eq!(
            (finished.status, finished.stdout),
            (0, fs::read_to_string(expected).unwrap()),
            "{}",
            script.display()
        );
    }
}

#[test]
fn the_example_scripts_are_formatted_checked_and_tested() {
    let folder = workplace();
    for command in ["qs fmt --check examples", "qs check examples/*.qs", "qs test examples"] {
        let finished = shell_in(folder.path(), command);
        assert_eq!((finished.status, finished.stderr.as_str()), (0, ""), "{command}");
    }
}
