//! Highlighting, refined by what the checker knows about each name.

use std::ops::Range;

use crate::check::Meaning;
use crate::session::loader::Unit;
use crate::tools::highlight::{Class, classify};

/// What a piece of a checked script is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// What the text alone shows.
    Plain(Class),
    Builtin,
    /// The name in a declaration.
    Declaration(Class),
}

pub fn roles(unit: &Unit) -> impl Iterator<Item = (Range<usize>, Role)> {
    classify(unit.source.text()).into_iter().map(|(range, class)| {
        let span = unit.source.span(range.clone());
        let is_name = matches!(class, Class::Name | Class::Function);
        let role = match unit.resolution.meaning(span).filter(|_| is_name) {
            Some(Meaning::Builtin) => Role::Builtin,
            Some(Meaning::Variable(id)) if unit.resolution.variable(id).span == span => {
                Role::Declaration(class)
            }
            _ => Role::Plain(class),
        };
        (range, role)
    })
}
