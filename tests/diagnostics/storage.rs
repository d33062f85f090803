//! Where a variable is kept must never show. At the top level of a session every variable has a slot of
//! its own, which needs no analysis; in a function the checker decides what closures may copy.

use std::cell::Cell;

use proptest::prelude::*;
use quadscript::{Failure, Session};

use crate::support::seeded;

/// `spent` ends any recursion.
const PRELUDE: &str = "let calls = 0\nfn spent() { calls += 1; calls > 40 }\n";

fn statements() -> impl Strategy<Value = String> {
    let simple =
        ("[ab]", "[abab1-9]", "[fg]", 0..6).prop_map(|(name, value, function, form)| match form {
            0 => format!("let {name} = {value} + 1"),
            1 => format!("{name} += {value}"),
            2 => format!("{function}()"),
            3 => "for closure in kept.copy() { closure() }".to_owned(),
            _ => format!("print({name})"),
        });
    let statement = simple.prop_recursive(3, 24, 4, |inner| {
        (prop::collection::vec(inner, 1..5), "[fg]", 0..7).prop_map(|(body, name, form)| {
            let body = body.join("\n");
            let function = format!("() {{\nif spent() {{ return }}\n{body}\nnil\n}}");
            match form {
                0 | 1 => format!("fn {name}{function}"),
                2 => format!("let {name} = fn{function}"),
                3 => format!("kept.push(fn{function})"),
                4 => format!("kept.push(fn() {{ print(late) }})\n{body}\nlet late = a"),
                5 => format!("for a in 1..2 {{\n{body}\n}}"),
                _ => format!("if true {{\n{body}\n}}"),
            }
        })
    });
    prop::collection::vec(statement, 1..8).prop_map(|body| {
        let start = "fn f() { }\nfn g() { }\nlet kept = []\nlet a = 1\nlet b = 2";
        format!("{start}\n{}\nfor closure in kept.copy() {{ closure() }}", body.join("\n"))
    })
}

/// What a script prints, and the code of the error that ends it.
fn outcome(script: &str) -> (String, Option<&'static str>) {
    let mut session = Session::new(Vec::new());
    let code = match session.run("script", &format!("{PRELUDE}{script}")) {
        Err(Failure::Errors(errors)) => Some(errors[0].code()),
        result => result.map(|_| None).unwrap(),
    };
    (String::from_utf8(session.host().clone()).unwrap(), code)
}

#[test]
fn statements_do_the_same_in_a_function_as_at_the_top_level() {
    let finished = Cell::new(0);
    proptest!(seeded(300), |(body in statements())| {
        let at_top_level = outcome(&body);
        finished.set(finished.get() + usize::from(at_top_level.1.is_none()));
        prop_assert_eq!(at_top_level, outcome(&format!("fn main() {{\n{body}\n}}\nmain()")));
    });
    assert!(finished.get() > 150, "only {} scripts ran to their end", finished.get());
}
