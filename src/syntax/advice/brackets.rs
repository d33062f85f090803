//! Brackets without a partner.

use super::place::indent_at;
use crate::diagnostic::Diagnostic;
use crate::diagnostic::codes::syntax as codes;
use crate::syntax::report::Report;
use crate::syntax::token::{Token, TokenKind};

fn pair(bracket: TokenKind) -> (&'static str, &'static str) {
    match bracket {
        TokenKind::LeftParenthesis | TokenKind::RightParenthesis => ("(", ")"),
        TokenKind::LeftBracket | TokenKind::RightBracket => ("[", "]"),
        _ => ("{", "}"),
    }
}

/// The closer most likely belongs at `end`.
pub fn unclosed(open: Token, end: u32, report: &Report) -> Diagnostic {
    let (opener, closer) = pair(open.kind);
    let source = report.source;
    let diagnostic =
        Diagnostic::error(codes::UNCLOSED_BRACKET, format!("this `{opener}` is never closed"))
            .at(report.span(open), "opened here");
    let line = source.line_index(end as usize);
    let one_line = line == source.line_index(open.start as usize);
    if open.kind == TokenKind::LeftBrace && !one_line {
        let line_end = source.line_range(line).end.max(end as usize);
        let last = source.text().floor_char_boundary(end as usize - 1);
        return diagnostic
            .label(source.span(last..end as usize), "the block seems to end after this")
            .help(format!("add a `}}` after line {}", line + 1))
            .fix(
                source.span(line_end..line_end),
                format!("\n{}}}", indent_at(source, open.start)),
            );
    }
    let diagnostic = diagnostic
        .help(format!("add the closing `{closer}`"))
        .fix(report.span_of(end..end), closer);
    if end == open.end {
        return diagnostic;
    }
    let last = source.text().floor_char_boundary(end as usize - 1);
    diagnostic.label(source.span(last..end as usize), format!("expected `{closer}` after this"))
}

pub fn mismatched(open: Token, close: Token, report: &Report) -> Diagnostic {
    let ((opener, closer), (_, found)) = (pair(open.kind), pair(close.kind));
    Diagnostic::error(codes::STRAY_BRACKET, format!("`{opener}` is closed by `{found}`"))
        .at(report.span(close), format!("expected `{closer}`"))
        .label(report.span(open), "opened here")
        .help(format!("write `{closer}`"))
        .fix(report.span(close), closer)
}

pub fn stray(close: Token, report: &Report) -> Diagnostic {
    let (opener, closer) = pair(close.kind);
    Diagnostic::error(codes::STRAY_BRACKET, format!("this `{closer}` closes nothing"))
        .at(report.span(close), format!("no `{opener}` is open for it"))
        .help(format!("remove it, or add the `{opener}` that it should close"))
        .fix(report.span(close), "")
}

/// A block in Python's style, from its colon to `end`.
pub fn indented_block(colon: Token, end: u32, report: &Report) -> Diagnostic {
    const LONGEST_FIX: usize = 4_000;
    let source = report.source;
    let diagnostic =
        Diagnostic::error(codes::BLOCK_WITHOUT_BRACES, "a block goes between `{` and `}`")
            .at(report.span(colon), "a `:` doesn't start a block")
            .help("write `{` for the `:`, and `}` after the block's last line");
    let line = source.line_index(end as usize);
    let one_line = line == source.line_index(colon.start as usize);
    let end = if one_line { end as usize } else { source.line_range(line).end.max(end as usize) };
    let body = &source.text()[colon.end as usize..end];
    if body.len() > LONGEST_FIX {
        return diagnostic;
    }
    let before_closer =
        if one_line { " ".to_owned() } else { format!("\n{}", indent_at(source, colon.start)) };
    diagnostic.fix(source.span(colon.start as usize..end), format!(" {{{body}{before_closer}}}"))
}
