//! Diagnostics as the user types.

use serde_json::json;

use crate::client::{Client, URI, range, uri_of};

#[test]
fn they_arrive_unasked_with_columns_in_utf16() {
    let mut client = Client::editing("let 한글 = \"😀\"; print(한굴)");
    let expected = json!([{
        "range": range((0, 21), (0, 23)),
        "severity": 1,
        "code": "E201",
        "source": "qs",
        "message": "unknown name `한굴`\nhelp: did you mean `한글`?",
    }]);
    assert_eq!(
        client.receive()["params"],
        json!({"uri": URI, "version": 1, "diagnostics": expected})
    );
}

#[test]
fn they_follow_edits_and_end_with_the_document() {
    let mut client = Client::editing("\"😀\"; totl\r\n");
    assert_eq!(client.diagnostics(URI).len(), 1);
    let edits = json!([
        {"range": range((0, 9), (0, 9)), "text": "a"},
        {"range": range((0, 0), (0, 0)), "text": "let total = 1\r\n"},
    ]);
    client.change(URI, edits);
    assert!(client.diagnostics(URI).is_empty());
    client.change(URI, json!([{"text": "break\nreturn"}]));
    assert_eq!(client.diagnostics(URI).len(), 2);
    client.notify("textDocument/didClose", json!({"textDocument": {"uri": URI}}));
    assert!(client.diagnostics(URI).is_empty());
}

#[test]
fn other_labels_are_related_and_lints_are_on() {
    let found = Client::editing("quat 2 {\n  addc 0 1 1\n  addc 0 1 2\n}").diagnostics(URI);
    assert_eq!((&found[0]["code"], &found[0]["severity"]), (&json!("W432"), &json!(2)));
    let related = &found[0]["relatedInformation"][0]["location"];
    assert_eq!(*related, json!({"uri": URI, "range": range((2, 2), (2, 12))}));
}

#[test]
fn an_import_is_read_from_the_editor_if_open_and_else_from_disk() {
    let folder = tempfile::Builder::new().prefix("내 폴더").tempdir().unwrap();
    let library = folder.path().join("library.qs");
    std::fs::write(&library, "fn double(x) { 2 * x }").unwrap();
    let (main, library) = (uri_of(&folder.path().join("main.qs")), uri_of(&library));
    let mut client = Client::start();
    client.open(&main, "import \"library.qs\"\ndouble(1)");
    assert!(client.diagnostics(&main).is_empty());

    client.open(&library, "fn double(x, y) { 2 * x }");
    let found = client.diagnostics(&main);
    assert_eq!(found[0]["code"], "E210");
    assert_eq!(found[0]["relatedInformation"][0]["location"]["uri"], library);

    client.notify("textDocument/didClose", json!({"textDocument": {"uri": library}}));
    assert!(client.diagnostics(&main).is_empty());
}

#[test]
fn the_first_error_behind_an_import_is_shown_at_that_import() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("near.qs"), "import \"far.qs\"").unwrap();
    std::fs::write(folder.path().join("far.qs"), "\nbreak\nbreak").unwrap();
    let main = uri_of(&folder.path().join("main.qs"));
    let mut client = Client::start();
    client.open(&main, "import \"near.qs\"\nimport \"missing.qs\"\nimport \".\"");
    let found = client.diagnostics(&main);
    assert_eq!(found.len(), 3, "{found:?}");
    assert_eq!(found[0]["range"], range((0, 7), (0, 16)));
    assert!(found[0]["message"].as_str().unwrap().contains("far.qs, line 2: `break`"));
    assert_eq!((&found[1]["code"], &found[2]["code"]), (&json!("E001"), &json!("E001")));
}

#[test]
fn a_buffer_without_a_file_is_checked_and_nothing_is_run() {
    let mut client = Client::start();
    client.open("untitled:1", "print(1)\nexit(3)\nfractal \"?.?...\"");
    assert_eq!(client.diagnostics("untitled:1")[0]["severity"], 3);
}
