//! Statements that may stand only in certain places.

use super::checker::Checker;
use crate::diagnostic::Diagnostic;
use crate::diagnostic::codes::check as codes;
use crate::source::Span;

impl Checker<'_> {
    pub fn jump(&mut self, keyword: &str, span: Span) {
        if self.surroundings.in_loop {
            return;
        }
        let error = Diagnostic::error(codes::OUTSIDE_LOOP, format!("`{keyword}` outside a loop"));
        self.report(if self.surroundings.loop_outside {
            error
                .at(span, "this can't reach the loop around its function")
                .help("`return` a value from the function, and let the loop act on it")
        } else if self.scopes.in_function() {
            error
                .at(span, "not inside `for` or `while`")
                .help("to leave a function, write `return`")
        } else {
            error.at(span, "not inside `for` or `while`").help("to end the script, write `exit(0)`")
        });
    }

    pub fn return_from(&mut self, statement: Span) {
        if !self.scopes.in_function() {
            self.report(
                Diagnostic::error(codes::OUTSIDE_FUNCTION, "`return` outside a function")
                    .at(statement.part(0.."return".len()), "not inside `fn`")
                    .help("a value on a line of its own is shown, and `exit(0)` ends the script"),
            );
        }
    }

    pub fn require_top_level(&mut self, keyword: &str, statement: Span) {
        if !self.scopes.at_top_level() {
            self.report(
                Diagnostic::error(codes::NOT_AT_TOP_LEVEL, format!("`{keyword}` inside a block"))
                    .at(statement.part(0..keyword.len()), "allowed only at the top level")
                    .help("move it out of every `{ }`"),
            );
        }
    }
}
