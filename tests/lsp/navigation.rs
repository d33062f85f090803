//! Hover, go to definition, completion and semantic tokens.

use serde_json::{Value, json};

use crate::client::{Client, URI, edited, range, uri_of};

const SCRIPT: &str = "\
# The area of a ``` rectangle.
fn area(w, h) {
  w * h
}
let w = \"😀\"; let w = area(len(w), 2)
quat 2 { addv v0 1 0 }
[w].reversed()
let broken = (
";

fn hover(client: &mut Client, line: u32, character: u32) -> String {
    client.ask_at("hover", line, character)["contents"]["value"].as_str().unwrap_or_default().into()
}

#[test]
fn hover_describes_functions_built_ins_and_instructions() {
    let mut client = Client::editing(SCRIPT);
    assert_eq!(
        hover(&mut client, 4, 23),
        "````quadscript\n# The area of a ``` rectangle.\nfn area(w, h)\n````"
    );
    assert_eq!(client.ask_at("hover", 4, 23)["range"], range((4, 22), (4, 26)));
    assert!(hover(&mut client, 4, 28).starts_with("```quadscript\nlen("));
    assert!(hover(&mut client, 6, 6).starts_with("```quadscript\nreversed("));
    assert!(hover(&mut client, 5, 1).contains("quat N"));
    assert!(hover(&mut client, 5, 10).contains("v[x] = (v[y] + v[z]) % 4"));
    assert!(hover(&mut client, 5, 15).contains("variable 0"));
    assert_eq!(client.ask_at("hover", 0, 7), Value::Null);
}

#[test]
fn a_definition_is_the_declaration_in_scope() {
    let mut client = Client::editing(SCRIPT);
    let mut target =
        |line, character| client.ask_at("definition", line, character)["range"].clone();
    assert_eq!(target(2, 2), range((1, 8), (1, 9)));
    assert_eq!(target(4, 31), range((4, 4), (4, 5)));
    assert_eq!(target(6, 2), range((4, 18), (4, 19)));
    assert_eq!(target(4, 26), range((1, 3), (1, 7)));
    assert_eq!(target(4, 28), Value::Null);
}

#[test]
fn definitions_and_completions_reach_into_imports() {
    let folder = tempfile::Builder::new().prefix("내 폴더").tempdir().unwrap();
    let folder = folder.path().canonicalize().unwrap();
    std::fs::write(folder.join("library.qs"), "\u{feff}\r\n\"😀\"; fn double(x) { 2 * x }")
        .unwrap();
    let (main, library) = (uri_of(&folder.join("main.qs")), uri_of(&folder.join("library.qs")));
    let mut client = Client::start();
    client.open(&main, "import \"library.qs\"\ndouble(1)\ndou");
    let mut ask = |method, line, character| {
        client.ask(&main, method, json!({"position": {"line": line, "character": character}}))
    };
    assert_eq!(ask("definition", 1, 0), json!({"uri": library, "range": range((1, 9), (1, 15))}));
    assert_eq!(ask("definition", 0, 10), json!({"uri": library, "range": range((0, 0), (0, 0))}));
    assert_eq!(ask("completion", 2, 3)["items"][0]["label"], "double");
}

/// The completions at the `@` in a text.
fn completions(text: &str) -> Vec<Value> {
    let before = &text[..text.find('@').unwrap()];
    let character = before.rsplit('\n').next().unwrap().encode_utf16().count();
    let mut client = Client::editing(&text.replace('@', ""));
    let list = client.ask_at("completion", before.matches('\n').count() as u32, character as u32);
    list["items"].as_array().unwrap().clone()
}

fn offers(text: &str, label: &str) -> bool {
    completions(text).iter().any(|item| item["label"] == label)
}

#[test]
fn completion_offers_what_fits_the_place() {
    assert!(offers("fn f(width) { wi@ }", "width"));
    assert!(!offers("fn f(width) { }\nwi@", "width"));
    assert!(offers("lat@\nfn later() { }", "later"));
    assert!(offers("whi@", "while"));
    assert!(offers("quat 2 {\n  ad@\n}", "addv"));
    assert!(offers("let xs = [1]\nxs.@", "push"));
    assert!(!offers("let text = \"a\"\ntext.@", "push"));
    assert!(completions("# pri@").is_empty());
    let items = completions("\"😀\"; let 크기 = 1; 크@");
    assert_eq!(
        edited("\"😀\"; let 크기 = 1; 크", &items[0]["textEdit"]),
        "\"😀\"; let 크기 = 1; 크기"
    );
}

#[test]
fn semantic_tokens_name_each_piece() {
    let text = "let 한 = \"😀\" # c\r\nprint(한.len())\nquat { addv 0 0 0 }";
    let mut client = Client::editing(text);
    let legend = client.capabilities["semanticTokensProvider"]["legend"].clone();
    let data = client.ask(URI, "semanticTokens/full", json!({}))["data"].clone();
    let data: Vec<usize> = serde_json::from_value(data).unwrap();
    let (mut line, mut start, mut pieces) = (0, 0, Vec::new());
    for token in data.chunks(5) {
        (line, start) = (line + token[0], token[1] + if token[0] == 0 { start } else { 0 });
        let units: Vec<u16> = text.lines().nth(line).unwrap().encode_utf16().collect();
        let piece = String::from_utf16(&units[start..start + token[2]]).unwrap();
        let modifier = ["", "+declaration", "+defaultLibrary"][token[4]];
        pieces.push(format!(
            "{piece}:{}{modifier}",
            legend["tokenTypes"][token[3]].as_str().unwrap()
        ));
    }
    let expected = "let:keyword 한:variable+declaration =:operator \":string 😀:string \":string # c:comment \
                    print:function+defaultLibrary 한:variable len:method+defaultLibrary \
                    quat:keyword addv:macro 0:number 0:number 0:number";
    assert_eq!(pieces.join(" "), expected);
}

#[test]
fn signature_help_marks_the_next_parameter_in_utf16() {
    let help = Client::editing("fn 넓이(가로, 세로) { }\n넓이(1, ").ask_at("signatureHelp", 1, 6);
    assert_eq!(help["signatures"][0]["label"], "넓이(가로, 세로)");
    assert_eq!(help["signatures"][0]["parameters"], json!([{"label": [7, 9]}]));
}
