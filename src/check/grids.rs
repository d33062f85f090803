//! Checks the rules and sudokus that are written out in a script.

use super::checker::Checker;
use super::literal::{self, Text};
use crate::syntax::ast::{Expression, ExpressionKind};

impl<'a> Checker<'a> {
    pub fn fractal(&mut self, rule: &'a Expression, depth: Option<&'a Expression>) {
        self.expression(rule);
        if let Some(text) = Text::written(self.source, rule) {
            let note = self.passed(literal::fractal::rule(&text)).and_then(|(_, note)| note);
            self.diagnostics.extend(note);
        } else if let ExpressionKind::List(items) = &rule.unparenthesized().kind {
            let rows = items.iter().map(|item| Text::written(self.source, item));
            if let Some(rows) = rows.collect::<Option<Vec<_>>>() {
                self.passed(literal::fractal::rule_from_rows(&rows, rule.span));
            }
        }
        let Some(depth) = depth else { return };
        self.expression(depth);
        if let Some(value) = literal::integer(depth) {
            self.passed(literal::fractal::depth(&value, depth.span));
        }
    }

    pub fn sudoku(&mut self, cells: &'a Expression) {
        self.expression(cells);
        let Some(text) = Text::written(self.source, cells) else { return };
        let Some((sudoku, spans)) = self.passed(literal::sudoku::parse(&text)) else { return };
        // `sudoku(value)` is the computed form, whose givens may clash.
        if !matches!(cells.kind, ExpressionKind::Parenthesized(_)) {
            self.diagnostics.extend(literal::sudoku::clashes(&sudoku, &spans));
        }
    }
}
