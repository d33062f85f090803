//! The handshake, the end, and messages that break the rules.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::client::{Client, URI, range};
use crate::support::seeded;

#[test]
fn the_exit_status_tells_whether_shutdown_came_first() {
    let mut client = Client::start();
    assert_eq!(
        client.request("shutdown", Value::Null),
        json!({"jsonrpc": "2.0", "id": 7, "result": null})
    );
    assert_eq!(client.request("textDocument/hover", json!({}))["error"]["code"], -32600);
    client.notify("exit", Value::Null);
    assert_eq!(client.status(), Some(0));

    let mut client = Client::start();
    client.notify("exit", Value::Null);
    assert_eq!(client.status(), Some(1));
    assert_eq!(Client::start().status(), Some(1));
}

#[test]
fn requests_out_of_turn_get_errors() {
    assert_eq!(Client::spawn().request("shutdown", Value::Null)["error"]["code"], -32002);
    let mut client = Client::start();
    assert_eq!(client.request("initialize", json!({}))["error"]["code"], -32600);
    assert_eq!(client.request("no/such/method", json!({}))["error"]["code"], -32601);
    assert_eq!(client.request("textDocument/hover", json!([5]))["error"]["code"], -32602);
    assert_eq!(client.ask_at("hover", 0, 0), Value::Null);
}

#[test]
fn malformed_messages_get_errors_and_the_server_goes_on() {
    let mut client = Client::editing("totl");
    let bodies: [(&[u8], i32); 6] = [
        (b"{not json", -32700),
        (b"", -32700),
        (b"\"\xff\"", -32700),
        (b"[1, 2]", -32600),
        (br#"{"id": 1}"#, -32600),
        (br#"{"id": 1.5, "method": "shutdown"}"#, -32600),
    ];
    for (body, code) in bodies {
        client.send_body(body);
        assert_eq!(client.response()["error"]["code"], code, "{}", String::from_utf8_lossy(body));
    }
    client.send_raw(b"Content-Length: 99999999999999\r\n\r\n");
    assert_eq!(client.response()["error"]["code"], -32600);
    client.send_raw(b"hello\n\n\xff\r\nContent-Length: many\r\n\r\n{}");
    client.notify("textDocument/didChange", json!({"textDocument": 5}));
    client.change("file:///never/opened.qs", json!([{"text": "1"}]));
    assert_eq!(client.diagnostics(URI).len(), 1);
}

#[test]
fn every_request_is_answered_at_any_place_after_any_edit() {
    const SCRIPT: &str = "# 크기\nfn f(a, b=2) { \"😀{a}\\n\".len() }\nlet p = quat 2 {\n  forbid _ 1\n  \
                          addv v0 1 0\n}\nsudoku { 12..\r\n..12 }\nf(1, b=p).str()\nimport \"x.qs\"\n";
    let client = std::cell::RefCell::new(Client::start());
    let place = || (0..11_u32, 0..40_u32);
    let edits = prop::collection::vec((place(), 0..4_u32, "[a-z\"{}().=한😀\r\n ]{0,3}"), 0..5);
    proptest!(seeded(150), |(edits in edits, (line, character) in place())| {
        let mut client = client.borrow_mut();
        client.open(URI, SCRIPT);
        for (start, length, text) in edits {
            let range = range(start, (start.0, start.1 + length));
            client.change(URI, json!([{"range": range, "text": text}]));
        }
        for method in ["hover", "definition", "completion", "signatureHelp"] {
            client.ask_at(method, line, character);
        }
        let everything = json!({"range": range((99, 0), (0, 0)), "context": {"diagnostics": []}});
        prop_assert!(client.ask(URI, "codeAction", everything).is_array());
        let tokens = client.ask(URI, "semanticTokens/full", json!({}));
        prop_assert!(tokens["data"].is_array());
        client.ask(URI, "formatting", json!({"options": {"tabSize": 2, "insertSpaces": true}}));
    });
}
