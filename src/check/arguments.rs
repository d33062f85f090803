//! Matches a call's arguments with one list of parameters.

use compact_str::CompactString;

use crate::signature::{Signature, Types};
use crate::source::Span;
use crate::syntax::ast::Name;

/// A parameter of a built-in or of a script's function.
pub(super) struct Wanted<'a> {
    pub name: &'a str,
    pub types: Types,
    pub optional: bool,
    pub rest: bool,
}

/// An argument, or the receiver of a method call.
pub(super) struct Given<'a> {
    pub name: Option<&'a Name>,
    pub span: Span,
    pub types: Types,
}

/// Why arguments don't fit. Each holds indexes of arguments, and of parameters where they say so.
pub(super) enum Misfit {
    /// The first argument that has no parameter.
    TooMany(usize),
    UnknownName(usize),
    Repeated {
        first: usize,
        second: usize,
    },
    Missing {
        parameters: Vec<usize>,
    },
    WrongType {
        argument: usize,
        parameter: usize,
    },
}

pub(super) fn of_builtin(signature: &Signature) -> Vec<Wanted<'static>> {
    let wanted = signature.parameters.iter().map(|parameter| Wanted {
        name: parameter.name,
        types: parameter.types,
        optional: parameter.default.is_some() || parameter.rest,
        rest: parameter.rest,
    });
    wanted.collect()
}

pub(super) fn of_function(parameters: &[(CompactString, bool)]) -> Vec<Wanted<'_>> {
    let wanted = parameters.iter().map(|(name, has_default)| Wanted {
        name,
        types: Types::ANY,
        optional: *has_default,
        rest: false,
    });
    wanted.collect()
}

pub(super) fn fit(parameters: &[Wanted], arguments: &[Given]) -> Result<(), Misfit> {
    let mut filled_by = vec![None; parameters.len()];
    let mut wrong_type = None;
    let mut next = 0;
    for (argument, given) in arguments.iter().enumerate() {
        let parameter = match given.name {
            Some(name) => (parameters.iter())
                .position(|wanted| wanted.name == name.text && !wanted.rest)
                .ok_or(Misfit::UnknownName(argument))?,
            None if next == parameters.len() => return Err(Misfit::TooMany(argument)),
            None => next,
        };
        let wanted = &parameters[parameter];
        if !wanted.rest {
            next += usize::from(given.name.is_none());
            if let Some(first) = filled_by[parameter].replace(argument) {
                return Err(Misfit::Repeated { first, second: argument });
            }
        }
        if !wanted.types.overlaps(given.types) {
            wrong_type.get_or_insert(Misfit::WrongType { argument, parameter });
        }
    }
    let is_missing = |&index: &usize| filled_by[index].is_none() && !parameters[index].optional;
    let missing: Vec<usize> = (0..parameters.len()).filter(is_missing).collect();
    if !missing.is_empty() {
        return Err(Misfit::Missing { parameters: missing });
    }
    wrong_type.map_or(Ok(()), Err)
}
