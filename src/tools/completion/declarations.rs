//! The names that tokens declare.

use compact_str::CompactString;

use super::Known;
use crate::signature::Types;
use crate::syntax::TokenKind::*;
use crate::syntax::{Token, tokens};

impl Known {
    /// A function, from the start of its definition: `fn area(width, height=1)`.
    pub fn function(name: &str, head: &str) -> Known {
        let head = &head[head.find('(').unwrap_or(0)..];
        let parameters = Some(parameters(&tokens(head), head));
        Known { name: name.into(), types: Types::FUNCTION, parameters }
    }
}

pub fn variable(name: &str) -> Known {
    Known { name: name.into(), types: Types::ANY, parameters: None }
}

/// The function whose name is the first token.
pub fn function(tokens: &[Token], text: &str) -> Known {
    let parameters = Some(parameters(&tokens[1..], text));
    Known { name: tokens[0].text(text).into(), types: Types::FUNCTION, parameters }
}

/// The parameters within the `(` that is the first token, and whether each has a default.
pub fn parameters(tokens: &[Token], text: &str) -> Vec<(CompactString, bool)> {
    let mut found: Vec<(CompactString, bool)> = Vec::new();
    let (mut depth, mut previous) = (0_usize, End);
    for token in tokens.iter().filter(|token| !matches!(token.kind, Newline | Comment)) {
        match (token.kind, found.last_mut()) {
            (kind, _) if kind.closer().is_some() => depth += 1,
            (kind, _) if kind.is_closer() => depth = depth.saturating_sub(1),
            (Name, _) if depth == 1 && matches!(previous, LeftParenthesis | Comma) => {
                found.push((token.text(text).into(), false));
            }
            (Assign, Some((_, optional))) if depth == 1 => *optional = true,
            (Fn, _) if previous != Assign && depth == 1 => break,
            _ => {}
        }
        if depth == 0 {
            break;
        }
        previous = token.kind;
    }
    found
}

/// The functions whose `fn` starts a line, which holds even below a block that is still open.
pub fn top_level_functions(text: &str) -> Vec<Known> {
    let tokens = tokens(text);
    let declares = |&index: &usize| {
        let before = &text[..tokens[index - 1].start as usize];
        (tokens[index - 1].kind, tokens[index].kind) == (Fn, Name)
            && tokens.get(index + 1).is_some_and(|next| next.kind == LeftParenthesis)
            && (before.is_empty() || before.ends_with('\n'))
    };
    (1..tokens.len()).filter(declares).map(|index| function(&tokens[index..], text)).collect()
}
