//! Holds a script to the limits on nesting and chains before anything recurses over it.

use crate::diagnostic::codes::syntax as codes;
use crate::diagnostic::{Diagnostic, wording};
use crate::limits::{CHAIN_LINKS, NESTING};
use crate::syntax::advice;
use crate::syntax::parser::Level;
use crate::syntax::report::Report;
use crate::syntax::token::Token;
use crate::syntax::token::TokenKind::{self, *};

/// The length of the chain so far at each level of precedence, within one pair of brackets.
type Links = [usize; Level::Postfix as usize + 1];

pub fn check(tokens: &[Token], report: &mut Report) {
    let mut outer: Vec<Links> = Vec::new();
    let mut links = Links::default();
    let mut previous = Newline;
    for &token in tokens {
        if let Some(level) = link(previous, token, report) {
            links[level as usize] += 1;
            links[level as usize + 1..].fill(0);
            if links[level as usize] > CHAIN_LINKS {
                return report.give_up(too_long(token, report));
            }
        }
        if token.kind.closer().is_some() {
            if outer.len() == NESTING {
                return report.give_up(advice::too_deep(report.span(token)));
            }
            outer.push(std::mem::take(&mut links));
        } else if token.kind.is_closer() {
            links = outer.pop().unwrap_or_default();
        } else if matches!(token.kind, Newline | Semicolon | Comma) && previous != Comma {
            links = Links::default();
        }
        previous = token.kind;
    }
}

fn link(previous: TokenKind, token: Token, report: &Report) -> Option<Level> {
    match token.kind {
        Else | ElseIf => Some(Level::Branch),
        Not if !previous.ends_value() => Some(Level::Not),
        TokenKind::MINUS if !previous.ends_value() => Some(Level::Power),
        Operator(operator) => Some(Level::of(operator)),
        Name if previous.ends_value() && report.text(token) == "view" => Some(Level::View),
        LeftParenthesis | LeftBracket if previous.ends_value() => Some(Level::Postfix),
        _ => None,
    }
}

fn too_long(token: Token, report: &Report) -> Diagnostic {
    let limit = wording::grouped(CHAIN_LINKS);
    Diagnostic::error(codes::CHAIN_TOO_LONG, format!("a chain has more than {limit} links"))
        .at(report.span(token), format!("the limit of {limit} is passed here"))
        .help("split it into several statements, or put the values in a list and loop over it")
}
