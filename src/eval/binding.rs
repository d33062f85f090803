//! Matches a call's arguments with a function's parameters.

use compact_str::CompactString;

use super::native::{Builtin, Family};
use super::{Error, Result, Value, wrong_type};
use crate::diagnostic::wording::{closest, counted, shortened};
use crate::diagnostic::{Diagnostic, codes};
use crate::signature::{Signature, Types};

/// The name of each argument that has one; empty if none has.
pub(super) type Names<'a> = &'a [Option<CompactString>];

/// The entry that takes the first argument's type.
#[inline]
pub(super) fn choose(
    family: &Family,
    arguments: &[Value],
    names: Names,
) -> Result<&'static Builtin> {
    let entries = family.entries();
    let (Some(positional), [_, _, ..]) = (arguments.first(), entries) else {
        return Ok(entries[0]);
    };
    let first = |entry: &Builtin| match names.first() {
        Some(Some(_)) => {
            argument_of(&entry.signature, 0, arguments.len(), names).map(|index| &arguments[index])
        }
        _ => Some(positional),
    };
    let fits = |entry: &&Builtin| {
        first(entry).is_some_and(|value| entry.signature.accepts_receiver(value.types()))
    };
    entries.iter().copied().find(fits).ok_or_else(|| {
        let firsts = entries.iter().filter_map(|entry| entry.signature.parameters.first());
        let types = firsts.fold(Types::from_bits(0), |types, first| types.or(first.types));
        wrong_type(types, positional, 0).help(format!("`{}` works on a {types}", family.name()))
    })
}

pub(super) fn bind_builtin(
    signature: &'static Signature,
    arguments: &mut Vec<Value>,
    names: Names,
) -> Result<()> {
    let parameters = signature.parameters;
    let shapes = parameters
        .iter()
        .map(|parameter| (parameter.name, parameter.default.is_some() || parameter.rest));
    arrange(arguments, names, shapes, parameters.iter().position(|parameter| parameter.rest))
        .map_err(|misfit| {
            let names: Vec<&str> = parameters.iter().map(|parameter| parameter.name).collect();
            misfit.error(&format!("`{}`", signature.name), &names, |diagnostic| {
                diagnostic.note(format!("the form is `{signature}`"))
            })
        })?;
    for (argument, parameter) in arguments.iter_mut().zip(parameters) {
        if matches!(argument, Value::Unset) {
            *argument = match parameter.default {
                None | Some("nil") => Value::Nil,
                Some("true") => Value::True,
                Some("false") => Value::False,
                Some(text) => {
                    text.parse().map_or_else(|_| text.trim_matches('"').into(), Value::Integer)
                }
            };
        }
    }
    Ok(())
}

/// The argument, as the call wrote them, that became the value at `index`.
pub(super) fn argument_of(
    signature: &Signature,
    index: usize,
    given: usize,
    names: Names,
) -> Option<usize> {
    let parameters = signature.parameters;
    let rest = parameters.iter().position(|parameter| parameter.rest).unwrap_or(parameters.len());
    let Some(parameter) = parameters.get(index) else {
        return Some(rest + index - parameters.len());
    };
    let named = names.iter().position(|name| name.as_deref() == Some(parameter.name));
    named.or((index < rest.min(given - names.iter().flatten().count())).then_some(index))
}

pub(super) enum Misfit<'a> {
    TooMany { given: usize },
    Missing(usize),
    Unknown(usize, &'a str),
    Twice(usize, &'a str),
}

/// Puts arguments in the order of the parameters, with `Unset` for an optional one that is left out.
/// Positional arguments from the place `rest` on go after them all.
pub(super) fn arrange<'a, 'p>(
    arguments: &mut Vec<Value>,
    names: Names<'a>,
    parameters: impl ExactSizeIterator<Item = (&'p str, bool)> + Clone,
    rest: Option<usize>,
) -> std::result::Result<(), Misfit<'a>> {
    let (given, declared) = (arguments.len(), parameters.len());
    let in_place = rest.unwrap_or(declared).min(given);
    if names.is_empty() && (rest.is_some() || given <= declared) {
        (in_place..declared).for_each(|place| arguments.insert(place, Value::Unset));
    } else {
        rearrange(arguments, names, parameters.clone().map(|(name, _)| name), rest)?;
    }
    let missing = parameters
        .zip(arguments)
        .position(|((_, optional), value)| !optional && matches!(value, Value::Unset));
    missing.map_or(Ok(()), |place| Err(Misfit::Missing(place)))
}

fn rearrange<'a, 'p>(
    arguments: &mut Vec<Value>,
    names: Names<'a>,
    parameters: impl ExactSizeIterator<Item = &'p str> + Clone,
    rest: Option<usize>,
) -> std::result::Result<(), Misfit<'a>> {
    let (given, declared) = (arguments.len(), parameters.len());
    arguments.resize(given + declared, Value::Unset);
    let mut position = 0;
    for index in 0..given {
        let value = arguments[index].take();
        let place = match names.get(index).and_then(Option::as_deref) {
            Some(name) => {
                let place = parameters.clone().position(|parameter| parameter == name);
                let place = place
                    .filter(|&place| Some(place) != rest)
                    .ok_or(Misfit::Unknown(index, name))?;
                if !matches!(arguments[given + place], Value::Unset) {
                    return Err(Misfit::Twice(index, name));
                }
                place
            }
            None if Some(position) == rest => {
                arguments.push(value);
                continue;
            }
            None if position == declared => return Err(Misfit::TooMany { given }),
            None => {
                position += 1;
                position - 1
            }
        };
        arguments[given + place] = value;
    }
    arguments.drain(..given);
    Ok(())
}

impl Misfit<'_> {
    #[cold]
    pub(super) fn error(
        self,
        function: &str,
        parameters: &[&str],
        explain: impl FnOnce(Diagnostic) -> Diagnostic,
    ) -> Error {
        let start = |message: String| {
            Error::from(explain(Diagnostic::error(codes::runtime::WRONG_ARGUMENTS, message)))
        };
        match self {
            Misfit::TooMany { given } => start(format!(
                "{function} takes {}, not {given}",
                counted(parameters.len(), "argument")
            ))
            .operand(parameters.len(), "one argument too many"),
            Misfit::Missing(place) => {
                start(format!("{function} needs a value for `{}`", parameters[place]))
                    .here("this call leaves it out")
            }
            Misfit::Twice(index, name) => {
                start(format!("`{name}` is given twice")).operand(index, "the second time")
            }
            Misfit::Unknown(index, name) => {
                let error = start(format!("{function} has no parameter `{}`", shortened(name)))
                    .operand(index, "not one of its parameters");
                match closest(name, parameters.iter().copied()) {
                    Some(meant) => error.help(format!("did you mean `{meant}`?")),
                    None => error,
                }
            }
        }
    }
}
