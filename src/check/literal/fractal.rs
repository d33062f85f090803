//! A fractal's rule and depth.

use dashu_int::IBig;

use super::{Text, shown};
use crate::diagnostic::codes::literal as codes;
use crate::diagnostic::wording::{counted, grouped, shortened};
use crate::diagnostic::{Diagnostic, Severity};
use crate::fractal::{Rule, RuleError, RuleErrorKind};
use crate::limits::FRACTAL_DEPTH;
use crate::source::Span;

/// Reads a string or a grid block, with a note if its first row was repeated.
pub fn rule(text: &Text) -> Result<(Rule, Option<Diagnostic>), Diagnostic> {
    if text.is_grid {
        let rule = Rule::parse_block(text.text).map_err(|error| fault(&error, text))?;
        return Ok((rule, None));
    }
    let reading = Rule::parse(text.text).map_err(|error| fault(&error, text))?;
    let note = reading.repeated_first_row.then(|| {
        let message = format!(
            "\"{}\" is one row short of a square, so its first row repeats: \"{}\"",
            shortened(text.text),
            shortened(&reading.rule.to_string())
        );
        Diagnostic::new(Severity::Note, codes::REPEATED_ROW, message)
            .at(text.locate(0..text.text.len()), "read with one more row")
            .fix(text.locate(0..text.text.len()), reading.rule.to_string())
    });
    Ok((reading.rule, note))
}

/// Reads the rows of the list at `list`.
pub fn rule_from_rows(rows: &[Text], list: Span) -> Result<Rule, Diagnostic> {
    let texts: Vec<&str> = rows.iter().map(|row| row.text).collect();
    Rule::from_rows(&texts).map_err(|error| match error.row {
        Some(row) => fault(&error, &rows[row]),
        None => fault(&error, &Text::computed("", list)),
    })
}

pub fn depth(value: &IBig, span: Span) -> Result<u32, Diagnostic> {
    if let Some(depth) = u32::try_from(value).ok().filter(|&depth| depth <= FRACTAL_DEPTH) {
        return Ok(depth);
    }
    let limit = grouped(FRACTAL_DEPTH);
    let message = if *value < IBig::ZERO {
        "a fractal's depth can't be negative".to_owned()
    } else {
        format!("the depth is past the limit of {limit}")
    };
    Err(Diagnostic::error(codes::BAD_DEPTH, message)
        .at(span, format!("this is {}", shown(value)))
        .help(format!("`k` counts the rounds of division, from 0 to {limit}")))
}

fn fault(error: &RuleError, text: &Text) -> Diagnostic {
    let (code, label) = match error.kind {
        RuleErrorKind::BadCell(_) => (codes::RULE_CELL, "not a cell".to_owned()),
        RuleErrorKind::Ragged { found, .. } => (codes::RAGGED_RULE, counted(found, "cell")),
        RuleErrorKind::NotSquare(found) => (codes::RULE_SIZE, counted(found, "cell")),
        RuleErrorKind::Empty => (codes::RULE_SIZE, "empty".to_owned()),
        RuleErrorKind::TooLarge(_) => (codes::RULE_SIZE, "too large".to_owned()),
    };
    let diagnostic = Diagnostic::error(code, error.to_string()).help(error.help());
    text.mark(diagnostic, error.span.clone(), &label)
}
