//! Checks the rules and sudokus that are written out in a script.

use super::checker::Checker;
use super::literal::{self, Text};
use crate::syntax::ast::{Expression, ExpressionKind};

impl<'a> Checker<'a> {
    pub fn fractal(&mut self, rule: &'a Expression, depth: Option<&'a Expression>) {
        self.expression(rule);
        if let Some(text) = Text::written(self.source, rule) {
            match literal::fractal::rule(&text) {
                Ok((_, note)) => self.diagnostics.extend(note),
                Err(_) => self.diagnostics.extend(literal::fractal::faults(&text)),
            }
        } else if let ExpressionKind::List(items) = &rule.unparenthesized().kind {
            let rows = items.iter().map(|item| Text::written(self.source, item));
            if let Some(rows) = rows.collect::<Option<Vec<_>>>() {
                self.passed(literal::fractal::rule_from_rows(&rows, rule.span));
            }
        }
        if let Some(depth) = depth
            && let Some(value) = self.integer_operand(depth, "the depth")
        {
            self.passed(literal::fractal::depth(&value, depth.span));
        }
    }

    pub fn sudoku(&mut self, cells: &'a Expression) {
        self.expression(cells);
        if let Some(text) = Text::written(self.source, cells) {
            // `sudoku(value)` is the computed form, whose givens may clash.
            let may_clash = matches!(cells.kind, ExpressionKind::Parenthesized(_));
            self.diagnostics.extend(literal::sudoku::faults(&text, may_clash));
        }
    }
}
