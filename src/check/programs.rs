//! Checks `quat` blocks, their instructions and their `forbid` lines.

use dashu_int::IBig;

use super::Meaning;
use super::checker::Checker;
use super::literal::quat::{self, VariableCount};
use super::literal::{self};
use crate::diagnostic::Diagnostic;
use crate::diagnostic::codes::literal as codes;
use crate::quat::Opcode;
use crate::source::Span;
use crate::syntax::ast::{Block, Expression, ExpressionKind, Name, Statement, StatementKind};

/// The `quat` block that is being checked.
#[derive(Clone, Copy)]
pub(super) struct OpenProgram {
    count: Option<VariableCount>,
    /// A `forbid` line that has certainly run.
    forbid: Option<Span>,
}

impl<'a> Checker<'a> {
    pub fn program(&mut self, span: Span, variables: Option<&'a Expression>, body: &'a Block) {
        let count = variables.and_then(|variables| {
            self.expression(variables);
            let count = quat::variable_count(&literal::integer(variables)?, variables.span);
            let header = span.part(0..0).to(variables.span);
            Some(VariableCount::declared(self.passed(count)?, header))
        });
        let outer = self.surroundings.program.replace(OpenProgram { count, forbid: None });
        self.block(body);
        self.surroundings.program = outer;
    }

    pub fn instruction(&mut self, word: &'a Name, operands: &'a [Expression]) {
        let Some(program) = self.surroundings.program else { return };
        let Some(opcode) = Opcode::from_name(&word.text).filter(|_| operands.len() == 3) else {
            return self.report(
                Diagnostic::error(codes::UNKNOWN_INSTRUCTION, "bad instruction")
                    .at(word.span, "here"),
            );
        };
        for (index, operand) in operands.iter().enumerate() {
            let mut value = literal::integer(operand);
            if let ExpressionKind::Name(name) = &operand.kind
                && let Some(Ok(number)) = name.strip_prefix('v').map(str::parse::<u32>)
            {
                self.record(operand.span, Meaning::ProgramVariable(number));
                value = Some(IBig::from(number));
            } else {
                self.expression(operand);
            }
            if let Some(value) = value {
                self.passed(quat::operand(opcode, index, &value, operand.span, program.count));
            }
        }
    }

    pub fn forbid(&mut self, keyword: Span, operands: &'a [Expression]) {
        let Some(program) = &mut self.surroundings.program else { return };
        if let Some(first) = program.forbid.replace(keyword) {
            self.report(quat::forbid_twice(keyword, first));
        }
        for operand in operands {
            match &operand.kind {
                ExpressionKind::Name(name) if name == "_" => {
                    self.record(operand.span, Meaning::Wildcard)
                }
                _ => self.expression(operand),
            }
        }
    }

    pub fn instruction_runs(&mut self, statements: &'a [Statement]) {
        for statement in statements.iter().filter(|_| self.surroundings.program.is_none()) {
            if matches!(
                statement.kind,
                StatementKind::Instruction { .. } | StatementKind::Forbid { .. }
            ) {
                self.diagnostics.push(
                    Diagnostic::error(
                        codes::UNKNOWN_INSTRUCTION,
                        "instruction outside a `quat` block",
                    )
                    .at(statement.span, "here"),
                );
            }
        }
    }
}
