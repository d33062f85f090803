//! Semantic tokens: highlighting in the protocol's terms.

use lsp_types::{
    Position, SemanticToken, SemanticTokens, SemanticTokensParams, SemanticTokensResult,
};
use serde_json::{Value, json};

use super::workspace::Checked;
use crate::tools::highlight::Class;
use crate::tools::navigation::{Role, roles};

/// Each standard type of token, and what we show as it. Punctuation and mistakes get no token.
const TYPES: [(&str, &[Class]); 11] = [
    ("keyword", &[Class::Keyword]),
    ("enumMember", &[Class::Constant]),
    ("number", &[Class::Number, Class::GridCell]),
    ("string", &[Class::String]),
    ("comment", &[Class::Comment, Class::GridBlank]),
    ("operator", &[Class::Operator, Class::Escape]),
    ("variable", &[Class::Name]),
    ("function", &[Class::Function]),
    ("method", &[Class::Method]),
    ("parameter", &[Class::Label]),
    ("macro", &[Class::Instruction]),
];
const MODIFIERS: [&str; 2] = ["declaration", "defaultLibrary"];
const DECLARATION: u32 = 1;
const DEFAULT_LIBRARY: u32 = 1 << 1;

pub fn legend() -> Value {
    json!({"tokenTypes": TYPES.map(|(name, _)| name), "tokenModifiers": MODIFIERS})
}

pub fn all(checked: &Checked, _: SemanticTokensParams) -> Option<SemanticTokensResult> {
    let mut data = Vec::new();
    let mut previous = Position::default();
    for (bytes, role) in roles(&checked.analysis.root) {
        let (class, modifiers) = match role {
            Role::Builtin => (Class::Function, DEFAULT_LIBRARY),
            Role::Plain(Class::Method) => (Class::Method, DEFAULT_LIBRARY),
            Role::Plain(class) => (class, 0),
            Role::Declaration(class) => (class, DECLARATION),
        };
        let Some(index) = TYPES.iter().position(|(_, classes)| classes.contains(&class)) else {
            continue;
        };
        for lsp_types::Range { start, end } in checked.positions.by_line(bytes) {
            let origin = if start.line == previous.line { previous.character } else { 0 };
            data.push(SemanticToken {
                delta_line: start.line - previous.line,
                delta_start: start.character - origin,
                length: end.character - start.character,
                token_type: index as u32,
                token_modifiers_bitset: modifiers,
            });
            previous = start;
        }
    }
    Some(SemanticTokens { result_id: None, data }.into())
}
