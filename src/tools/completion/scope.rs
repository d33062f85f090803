//! One level of brackets, and the statement or item that is under way in it.

use compact_str::CompactString;

use super::Known;
use super::calls::Call;
use super::typing::Expression;
use crate::signature::Types;
use crate::syntax::TokenKind;

#[derive(Default)]
pub enum Bracket {
    #[default]
    Block,
    /// A block or a grid that is a value of this type.
    Literal(Types),
    Group,
    List(Types),
    /// An index, or other brackets whose contents don't decide their type.
    Index(Types),
    Call(Call),
    Parameters,
    String {
        start: usize,
        gives: Types,
    },
}

/// The script itself, or one pair of brackets.
#[derive(Default)]
pub struct Scope {
    pub bracket: Bracket,
    pub in_quat: bool,
    pub names: Vec<Known>,
    pub expression: Expression,
    /// For each keyword whose block is still to come: what it gives, and the names that it declares.
    pub headers: Vec<(Types, Vec<Known>)>,
    /// The names that the statement sets when it ends, and whether they take its value whole.
    pub targets: (Vec<Known>, bool),
    /// The statement's instruction, and how many operands it has so far.
    pub instruction: Option<(CompactString, usize)>,
}

impl Scope {
    pub fn holds_statements(&self) -> bool {
        matches!(self.bracket, Bracket::Block | Bracket::Literal(_))
    }

    pub fn begin_header(&mut self, keyword: TokenKind) {
        let gives = match keyword {
            TokenKind::Quat => Types::PROGRAM,
            TokenKind::Fn => Types::FUNCTION,
            _ => Types::ANY,
        };
        self.expression.operand = None;
        self.headers.push((gives, Vec::new()));
    }

    pub fn end_statement(&mut self) {
        let (targets, is_whole) = std::mem::take(&mut self.targets);
        let value = std::mem::take(&mut self.expression).types();
        // A variable that starts as nil is waiting for a value of some other type.
        let types = if is_whole && value != Types::NIL { value } else { Types::ANY };
        self.names.extend(targets.into_iter().map(|target| Known { types, ..target }));
        self.instruction = None;
    }

    pub fn end_item(&mut self) {
        let types = std::mem::take(&mut self.expression).types();
        if let Bracket::Call(call) = &mut self.bracket {
            call.finish_argument(types);
        }
    }

    /// What the brackets give, once they close.
    pub fn value(mut self) -> Types {
        let inner = self.expression;
        if inner.operand.is_some() {
            self.end_item();
        }
        match self.bracket {
            Bracket::Block | Bracket::Parameters => Types::ANY,
            Bracket::Literal(types) | Bracket::List(types) | Bracket::Index(types) => types,
            Bracket::String { gives, .. } => gives,
            Bracket::Group => inner.types(),
            Bracket::Call(call) => call.result(),
        }
    }
}
