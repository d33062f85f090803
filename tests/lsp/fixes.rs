//! Edits: the fixes of diagnostics, and formatting.

use serde_json::{Value, json};

use crate::client::{Client, URI, edited, range};

fn actions(client: &mut Client, first_line: u32, last_line: u32) -> Vec<Value> {
    let params =
        json!({"range": range((first_line, 0), (last_line, 0)), "context": {"diagnostics": []}});
    client.ask(URI, "codeAction", params).as_array().unwrap().clone()
}

#[test]
fn each_fix_leaves_a_clean_script() {
    let cases = [
        ("let 한글 = \"😀\"; print(한굴)", "let 한글 = \"😀\"; print(한글)"),
        ("total = 0", "let total = 0"),
        ("[a, b] = [1, 2]", "let [a, b] = [1, 2]"),
        ("True", "true"),
        ("true && false", "true and false"),
        ("[1].revrsed()", "[1].reversed()"),
        ("[1].append(2)", "[1].push(2)"),
        ("let xs = [1]\nxs.sort()", "let xs = [1]\nxs = xs.sorted()"),
        ("print([1].sort())", "print([1].sorted())"),
        ("for i in range(3) { }", "for i in 0..<3 { }"),
        ("range(1, 3).len()", "(1..<3).len()"),
        ("console.log(1)", "print(1)"),
        ("fn f(a, b) { }\n(1 + 2).f(b=3)", "fn f(a, b) { }\nf(1 + 2, b=3)"),
        ("round(2.5, digit=1)", "round(2.5, digits=1)"),
        ("fn f() { [1]; nil }", "fn f() { print([1]); nil }"),
        ("test \"t\" { 1 == 1 }", "test \"t\" { assert 1 == 1 }"),
        ("fractal \"?.?...\"", "fractal \"?.?/.../?.?\""),
        ("quat { ADDV 0 1 2 }", "quat { addv 0 1 2 }"),
        ("quat { 2 0 1 2 }", "quat { addc 0 1 2 }"),
        ("quat { xorc 0 1 v2 }", "quat { xorv 0 1 v2 }"),
        ("quat { addv 0, 1, 2, 3 }", "quat { addv 0, 1, 2 }"),
        ("addv 0 1 2\nxorv 1 1 0\n", "quat {\n  addv 0 1 2\n  xorv 1 1 0\n}\n"),
    ];
    let mut client = Client::start();
    for (before, after) in cases {
        client.open(URI, before);
        let offered = actions(&mut client, 0, 9);
        assert_eq!(offered.len(), 1, "{before}: {offered:?}");
        assert_eq!(edited(before, &offered[0]["edit"]["changes"][URI][0]), after);
        client.open(URI, after);
        assert_eq!(client.diagnostics(URI), [] as [Value; 0], "{after}");
    }
}

#[test]
fn only_the_selected_lines_fixes_are_offered() {
    let mut client = Client::editing("True\nNone\nsize = 1");
    let titles: Vec<Value> =
        actions(&mut client, 1, 2).iter().map(|action| action["title"].clone()).collect();
    assert_eq!(titles, ["Change `None` to `nil`", "Insert `let`"]);
}

#[test]
fn formatting_touches_only_what_changes_and_nothing_that_is_broken() {
    let format = |text: &str| {
        let options = json!({"options": {"tabSize": 8, "insertSpaces": false}});
        Client::editing(text).ask(URI, "formatting", options)
    };
    let expected = json!([{"range": range((1, 0), (2, 0)), "newText": "let b = \"😀\"\n"}]);
    assert_eq!(format("let a = 1\nlet   b=\"😀\"\nlet c = 3\n"), expected);
    assert_eq!(edited("1+2", &format("1+2")[0]), "1 + 2\n");
    assert_eq!(format("1 + 2\n"), json!([]));
    assert_eq!(format("1+ (2"), Value::Null);
}
