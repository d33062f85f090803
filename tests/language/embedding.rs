//! The session, as a Rust program uses it.

use quadscript::{Failure, Progress, Session, Severity};

#[test]
fn a_failed_input_leaves_no_names_and_keeps_the_old_ones() {
    let mut session = Session::new(Vec::new());
    session.run("first", "let kept = 1\nfn half(n) { n // kept // 2 }").unwrap();
    assert!(session.run("second", "let kept = 2\nlet lost = 3\n1 // 0").is_err());
    assert!(session.get("lost").is_none());
    assert_eq!(session.run("third", "half(8) + kept").unwrap().to_integer(), Some(5.into()));
}

#[test]
fn an_error_in_an_earlier_input_shows_that_input() {
    let mut session = Session::new(Vec::new());
    session.run("first", "fn broken(n) { n // 0 }").unwrap();
    let shown = session.run("second", "broken(1)").unwrap_err().to_string();
    assert!(
        shown.contains("first:1:21")
            && shown.contains("fn broken(n) { n // 0 }")
            && shown.contains("called at second:1:1"),
        "{shown}"
    );
}

#[test]
fn a_failed_addition_leaves_its_target_as_it_was() {
    let mut session = Session::new(Vec::new());
    session.run("setup", r#"let text = "a" + "b"; let rows = [[1]]; let m = [1: [2]]"#).unwrap();
    for script in ["text += nil", "rows[0] += nil", "m[1] += nil"] {
        assert!(session.run("failure", script).is_err());
    }
    assert_eq!(
        format!("{:?}", session.run("after", "[text, rows, m]").unwrap()),
        r#"["ab", [[1]], [1: [2]]]"#
    );
}

#[test]
fn values_cross_over() {
    let mut session = Session::new(Vec::new());
    let script = r#"["k": [nil, true, 2.5, "s", fractal "??/?." k=3, quat 2 { }, sudoku "1200001221004300"]]"#;
    let (key, items) = session.run("values", script).unwrap().to_map().unwrap().remove(0);
    let items = items.to_list().unwrap();
    assert_eq!((key.as_str(), key.to_integer(), key.type_name()), (Some("k"), None, "string"));
    assert_eq!(
        (items[0].is_nil(), items[1].to_bool(), items[2].to_float()),
        (true, Some(true), Some(2.5))
    );
    assert_eq!(items[4].as_fractal().unwrap().depth(), 3);
    assert_eq!(items[5].as_program().unwrap().variables(), 2);
    assert_eq!(items[6].as_sudoku().unwrap().line(), "12....1221..43..");
}

#[test]
fn the_default_host_grants_no_files() {
    let mut session = Session::new(Vec::new());
    for script in
        [r#"read("Cargo.toml")"#, r#"save("", "new.txt")"#, r#"import "examples/swap.qs""#]
    {
        assert!(
            session
                .run("script", script)
                .unwrap_err()
                .to_string()
                .contains("this host has no files")
        );
    }
}

#[test]
fn checking_runs_nothing() {
    let mut session = Session::new(Vec::new());
    let found = session.check("script", "print(1)\nquat 1 { addc 0 0 9 }");
    assert_eq!(
        found.iter().map(|found| (found.severity(), found.code())).collect::<Vec<_>>(),
        [(Severity::Error, "E424")]
    );
    assert!(session.host().is_empty());
}

#[test]
fn every_kind_of_endless_work_can_be_cancelled() {
    let endless = [
        "while true { }",
        "for i in 1..10 ** 18 { }",
        "for i in 1..10 ** 30 { }",
        "fn f(n) { if n < 2 { n } else { f(n - 1) + f(n - 2) } }\nf(99)",
        "(1..10 ** 18).all(fn(x) { true })",
        "(1..10 ** 18).fold(0, max)",
        "max(1..10 ** 18, key=abs)",
    ];
    let progress = Progress::default();
    let mut session = Session::new(Vec::new()).with_progress(progress.clone());
    for script in endless {
        // From another thread, and a little later, so that the work is under way.
        let outcome = std::thread::scope(|scope| {
            scope.spawn(|| {
                std::thread::sleep(std::time::Duration::from_millis(30));
                progress.cancel();
            });
            session.run("endless", script)
        });
        assert!(matches!(outcome, Err(Failure::Interrupted)), "{script}");
        progress.resume();
        session.run("after", "let alive = true").unwrap();
    }
}
