//! The likely type of an expression, from its operands and operators as they go by.

use crate::signature::Types;
use crate::syntax::ast::BinaryOperator::{self, *};

/// How tightly an operator binds. The loosest one in an expression decides its type.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Logic,
    Window,
    Range,
    Bits,
    Literal,
    Sum,
    Product,
}

#[derive(Clone, Copy, Default)]
pub struct Expression {
    /// The value that has just ended, which is what a dot would apply to.
    pub operand: Option<Types>,
    loosest: Option<(Level, Types)>,
}

impl Expression {
    pub fn operator(&mut self, operator: BinaryOperator) {
        let left = self.operand.unwrap_or(Types::NUMBER);
        let widened = if is_number(left) { Types::NUMBER } else { left };
        match operator {
            Range | RangeExclusive => self.join(Level::Range, Types::RANGE),
            BitOr | BitXor | BitAnd | ShiftLeft | ShiftRight => {
                self.join(Level::Bits, Types::INTEGER);
            }
            Add => self.join(Level::Sum, widened),
            Subtract => self.join(Level::Sum, Types::NUMBER),
            Multiply => self.join(Level::Product, widened),
            Divide | FloorDivide | Remainder | Power => self.join(Level::Product, Types::NUMBER),
            _ => self.join(Level::Logic, Types::BOOLEAN),
        }
    }

    /// Notes an operator or keyword that gives `types`, and awaits its operand.
    pub fn join(&mut self, level: Level, types: Types) {
        if self.loosest.is_none_or(|(loosest, _)| level < loosest) {
            self.loosest = Some((level, types));
        }
        self.operand = None;
    }

    pub fn types(self) -> Types {
        match (self.loosest, self.operand) {
            (Some((Level::Product, _)), Some(right @ (Types::STRING | Types::LIST))) => right,
            (Some((_, types)), _) | (None, Some(types)) => types,
            (None, None) => Types::ANY,
        }
    }
}

fn is_number(types: Types) -> bool {
    types.or(Types::NUMBER) == Types::NUMBER
}

pub fn of_number(text: &str) -> Types {
    let is_float = !text.starts_with("0x") && text.contains(['.', 'e', 'E']);
    if is_float { Types::FLOAT } else { Types::INTEGER }
}
