//! Unary and binary operators, with special operations for a small constant on the right.

use super::Compiler;
use crate::eval::code::{Op, Register, Test};
use crate::source::Span;
use crate::syntax::ast::BinaryOperator::{self, *};
use crate::syntax::ast::{Expression, ExpressionKind, UnaryOperator};

impl Compiler<'_> {
    pub(super) fn negation(&mut self, operand: &Expression, to: Register, span: Span) {
        match &operand.kind {
            ExpressionKind::Integer(number) => self.emit_constant(to, (-number).into(), span),
            ExpressionKind::Float(number) => self.emit_constant(to, (-number).into(), span),
            _ => {
                let from = self.operand(operand);
                self.emit_with(Op::Negate { to, from }, span, [operand.span]);
            }
        }
    }

    pub(super) fn binary(
        &mut self,
        whole: &Expression,
        operator: BinaryOperator,
        left: &Expression,
        right: &Expression,
        to: Register,
    ) {
        if matches!(operator, And | Or) {
            return self.truth_into(whole, to);
        }
        if operator == Multiply
            && let Some(factor) = immediate(left)
        {
            let op = Op::IntegerMultiply { to, left: factor, right: self.operand(right) };
            self.emit_with(op, whole.span, [left.span, right.span]);
            return;
        }
        let register = self.left_operand(left, right, to);
        self.apply(operator, to, (register, left.span), right, whole.span);
    }

    /// The operator, with its left side already in a register.
    pub(super) fn apply(
        &mut self,
        operator: BinaryOperator,
        to: Register,
        (left, left_span): (Register, Span),
        right: &Expression,
        span: Span,
    ) {
        let op = match immediate(right).and_then(|right| with_immediate(operator, to, left, right))
        {
            Some(op) => op,
            None => with_register(operator, to, left, self.operand(right)),
        };
        self.emit_with(op, span, [left_span, right.span]);
    }
}

/// The value of an integer literal that fits into an operation.
pub(super) fn immediate(expression: &Expression) -> Option<i32> {
    match &expression.unparenthesized().kind {
        ExpressionKind::Integer(number) => number.try_into().ok(),
        ExpressionKind::Unary { operator: UnaryOperator::Negate, operand } => match &operand.kind {
            ExpressionKind::Integer(number) => (-number).try_into().ok(),
            _ => None,
        },
        _ => None,
    }
}

fn with_immediate(
    operator: BinaryOperator,
    to: Register,
    left: Register,
    right: i32,
) -> Option<Op> {
    let is_power = right > 0 && right.count_ones() == 1;
    Some(match operator {
        Add => Op::AddInteger { to, left, right },
        Subtract => Op::SubtractInteger { to, left, right },
        Multiply => Op::MultiplyInteger { to, left, right },
        FloorDivide if is_power => Op::FloorDividePower { to, left, bits: right.ilog2() },
        Remainder if is_power => Op::RemainderPower { to, left, bits: right.ilog2() },
        FloorDivide if right > 0 => Op::FloorDivideInteger { to, left, right },
        Remainder if right > 0 => Op::RemainderInteger { to, left, right },
        BitAnd | BitOr | BitXor | ShiftLeft | ShiftRight => {
            Op::BinaryInteger { operator, to, left, right }
        }
        _ => Op::CompareInteger { test: Test::new(operator, true)?, to, left, right },
    })
}

pub(super) fn with_register(
    operator: BinaryOperator,
    to: Register,
    left: Register,
    right: Register,
) -> Op {
    match operator {
        Add => Op::Add { to, left, right },
        Subtract => Op::Subtract { to, left, right },
        Multiply => Op::Multiply { to, left, right },
        Divide => Op::Divide { to, left, right },
        FloorDivide => Op::FloorDivide { to, left, right },
        Remainder => Op::Remainder { to, left, right },
        _ => match Test::new(operator, true) {
            Some(test) => Op::Compare { test, to, left, right },
            None => Op::Binary { operator, to, left, right },
        },
    }
}
