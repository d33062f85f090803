//! A fractal's rule and depth.

use dashu_int::IBig;

use super::text::blank;
use super::{MOST_FAULTS, Text, shown};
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

/// Every fault of a rule. A character that is wrong in several places is one mistake.
pub fn faults(text: &Text) -> Vec<Diagnostic> {
    let mut mended = text.text.to_owned();
    let mut faults = Vec::new();
    let read = |cells: &str| {
        if text.is_grid { Rule::parse_block(cells).err() } else { Rule::parse(cells).err() }
    };
    while let Some(error) = read(&mended).filter(|_| faults.len() < MOST_FAULTS) {
        let is_untouched = mended.get(error.span.clone()) == text.text.get(error.span.clone());
        match error.kind {
            // Blanking every `#` would turn real comments into cells.
            RuleErrorKind::BadCell(symbol)
                if symbol != '#' && (text.is_grid || symbol.is_ascii()) =>
            {
                mended = mended.replace(symbol, &blank(symbol.len_utf8()));
            }
            RuleErrorKind::Ragged { .. } if text.is_grid && is_untouched => {
                mended.replace_range(error.span.clone(), &" ".repeat(error.span.len()));
            }
            // A wrong size may come from reading a stray character as a cell.
            _ if !faults.is_empty() => break,
            _ => return vec![fault(&error, text)],
        }
        faults.push(fault(&error, text));
    }
    faults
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
