//! `import`.

use std::fs;

use crate::support::{Finished, qs_in};

fn run_main(files: &[(&str, &str)]) -> Finished {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("lib")).unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    qs_in(folder.path(), &["main.qs"], "")
}

#[test]
fn a_file_runs_once_and_shares_its_variables() {
    let finished = run_main(&[
        (
            "main.qs",
            "print(\"first\")\nimport \"lib/a.qs\"\nimport \"lib/../lib/b.qs\"\nbump(); bump()\nprint(count, label)",
        ),
        ("lib/a.qs", "import \"b.qs\"\nfn bump() { count += 1 }\nlet label = \"a\""),
        ("lib/b.qs", "print(\"loading\")\nlet count = 0\ntest \"skipped\" { assert false }"),
    ]);
    assert_eq!(
        (finished.status, finished.stdout.as_str()),
        (0, "first\nloading\n2 a\n"),
        "{}",
        finished.stderr
    );
}

#[test]
fn a_mistake_in_an_import_is_found_before_anything_runs() {
    let finished =
        run_main(&[("main.qs", "print(1)\nimport \"lib/a.qs\""), ("lib/a.qs", "\nprint(nobody)")]);
    assert_eq!((finished.status, finished.stdout.as_str()), (1, ""));
    assert!(finished.stderr.contains("lib/a.qs:2:7"), "{}", finished.stderr);
}

#[test]
fn the_chain_of_calls_crosses_files() {
    let finished = run_main(&[
        ("main.qs", "import \"lib/a.qs\""),
        ("lib/a.qs", "import \"b.qs\"\nhalf(0)"),
        ("lib/b.qs", "fn half(n) { 1 // n }"),
    ]);
    for part in ["lib/b.qs:1:19", "in `half`, called at lib/a.qs:2:1", "imported at main.qs:1:1"] {
        assert!(finished.stderr.contains(part), "{}", finished.stderr);
    }
}

#[test]
fn a_missing_file_or_a_circle_is_one_error() {
    let missing = run_main(&[("main.qs", "import \"gone.qs\"\nits_function()")]);
    let circle =
        run_main(&[("main.qs", "import \"lib/a.qs\""), ("lib/a.qs", "import \"../main.qs\"")]);
    for (finished, code) in [(missing, "error[E001]"), (circle, "error[E005]")] {
        assert_eq!(
            (finished.status, finished.stderr.matches("error[").count()),
            (1, 1),
            "{}",
            finished.stderr
        );
        assert!(finished.stderr.starts_with(code));
    }
}
