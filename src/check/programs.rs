//! Checks `quat` blocks, the operands of their instructions, and their `forbid` lines.

use dashu_int::IBig;

use super::Meaning;
use super::checker::Checker;
use super::literal;
use super::literal::quat::{self, VariableCount};
use super::types::evident_types;
use crate::diagnostic::Diagnostic;
use crate::diagnostic::codes::literal as codes;
use crate::diagnostic::wording::shortened;
use crate::limits::PROGRAM_VARIABLES;
use crate::quat::Opcode;
use crate::signature::Types;
use crate::source::Span;
use crate::syntax::ast::{Block, Expression, ExpressionKind, Name, StatementKind};

/// The `quat` block that is being checked.
#[derive(Clone, Copy)]
pub(super) struct OpenProgram {
    count: Option<VariableCount>,
    /// A `forbid` line that has certainly run.
    forbid: Option<Span>,
}

impl OpenProgram {
    pub fn most_variables(self) -> usize {
        self.count.map_or(PROGRAM_VARIABLES, |known| known.count)
    }
}

impl<'a> Checker<'a> {
    pub fn program(&mut self, span: Span, variables: Option<&'a Expression>, body: &'a Block) {
        let count = match variables {
            Some(variables) => self.declared_count(span, variables),
            None => count_from_forbid(body),
        };
        let outer = self.surroundings.program.replace(OpenProgram { count, forbid: None });
        self.block(body);
        self.surroundings.program = outer;
    }

    fn declared_count(&mut self, block: Span, variables: &'a Expression) -> Option<VariableCount> {
        let value = self.integer_operand(variables, "the number of variables")?;
        let count = self.passed(quat::variable_count(&value, variables.span))?;
        Some(VariableCount::declared(count, block.part(0..0).to(variables.span)))
    }

    pub fn instruction(&mut self, line: Span, word: &'a Name, operands: &'a [Expression]) {
        let Some(program) = self.surroundings.program else { return };
        let Some(opcode) = Opcode::from_name(&word.text) else {
            return self.unknown_instruction(line, word, operands);
        };
        if operands.iter().any(is_error)
            || self.runs_on(word.span, operands)
            || self.upper_case_variables(operands)
        {
            return;
        }
        // With an operand missing, nobody knows what the others are meant to be.
        if operands.len() != 3 {
            return self.wrong_operand_count(line, opcode, operands);
        }
        for (index, operand) in operands.iter().enumerate() {
            let value = match numbered_variable(operand) {
                Some(name) if index == 2 && opcode.takes_constant() && !self.is_declared(name) => {
                    return self.variable_as_constant(word, opcode, operand);
                }
                Some(name) => self.program_variable(name, operand.span),
                None => self.integer_operand(operand, "an operand"),
            };
            if let Some(value) = value {
                self.passed(quat::operand(opcode, index, &value, operand.span, program.count));
            }
        }
    }

    pub fn is_declared(&mut self, name: &'a str) -> bool {
        self.scopes.find(name).is_some()
    }

    /// The number of an operand such as `v3`.
    fn program_variable(&mut self, name: &'a str, span: Span) -> Option<IBig> {
        if let Some(id) = self.scopes.find(name) {
            let (name, number) = (shortened(name), shortened(&name[1..]));
            let message = format!("`{name}` could be variable {number} or the script's own name");
            self.report(
                Diagnostic::error(codes::AMBIGUOUS_OPERAND, message)
                    .at(span, "ambiguous")
                    .label(self.scopes.get(id).span, "the name is declared here")
                    .help(format!(
                        "write `{number}` for the program's variable, or `({name})` for the name's value"
                    )),
            );
            return None;
        }
        let number = name[1..].parse::<u128>().unwrap_or(u128::MAX);
        if let Ok(number) = u32::try_from(number) {
            self.record(span, Meaning::ProgramVariable(number));
        }
        Some(IBig::from(number))
    }

    pub fn forbid(&mut self, line: Span, keyword: Span, operands: &'a [Expression]) {
        let Some(program) = &mut self.surroundings.program else { return };
        let count = program.count;
        if let Some(first) = program.forbid {
            return self.report(quat::forbid_twice(keyword, first));
        }
        program.forbid = Some(keyword);
        if self.runs_on(keyword, operands) {
            return;
        }
        let Some(values) = forbidden_values(operands) else {
            return operands.iter().filter(|operand| !is_error(operand)).for_each(|operand| {
                self.forbidden_value(operand, Types::INTEGER.or(Types::LIST));
            });
        };
        values.iter().for_each(|value| self.forbidden_value(value, Types::INTEGER));
        if let Some(count) = count {
            self.passed(quat::forbid_length(values.len(), line, count));
        }
    }

    fn forbidden_value(&mut self, operand: &'a Expression, allowed: Types) {
        if is_wildcard(operand) {
            self.record(operand.span, Meaning::Wildcard);
        } else if let Some(value) = literal::integer(operand) {
            self.passed(quat::forbidden_value(&value, operand.span));
        } else if evident_types(operand).overlaps(allowed.or(Types::NIL)) {
            self.expression(operand);
        } else {
            self.integer_operand(operand, "a forbidden value");
        }
    }
}

/// The name of an operand such as `v3`.
pub(super) fn numbered_variable(operand: &Expression) -> Option<&str> {
    match &operand.kind {
        ExpressionKind::Name(name) if is_numbered_variable(name) => Some(name),
        _ => None,
    }
}

pub(super) fn is_numbered_variable(name: &str) -> bool {
    let digits = name.strip_prefix('v').unwrap_or_default();
    !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit())
}

fn count_from_forbid(body: &Block) -> Option<VariableCount> {
    let (line, operands) = body.statements.iter().find_map(|statement| match &statement.kind {
        StatementKind::Forbid { operands, .. } => Some((statement.span, operands)),
        _ => None,
    })?;
    Some(VariableCount::from_forbid(forbidden_values(operands)?.len(), line))
}

/// A `forbid` line's values, one for each variable, unless only a run can tell how many there are.
fn forbidden_values(operands: &[Expression]) -> Option<&[Expression]> {
    let values = match operands {
        [only] => match &only.unparenthesized().kind {
            ExpressionKind::List(items) => items,
            _ if is_wildcard(only) || !evident_types(only).overlaps(Types::LIST) => operands,
            _ => return None,
        },
        _ => operands,
    };
    (!values.iter().any(is_error)).then_some(values)
}

fn is_wildcard(operand: &Expression) -> bool {
    matches!(&operand.kind, ExpressionKind::Name(name) if name == "_")
}

fn is_error(operand: &Expression) -> bool {
    matches!(operand.kind, ExpressionKind::Error)
}
