//! What to say about arguments that don't fit their parameters.

use super::arguments::{Given, Misfit, Wanted};
use super::calls::Call;
use super::types::with_article;
use super::unknown::did_you_mean;
use crate::diagnostic::Diagnostic;
use crate::diagnostic::codes::check as codes;
use crate::diagnostic::wording::{closest, counted, listed, shortened};

/// `forms` shows the ways to call the function.
pub(super) fn explain(
    call: &Call,
    misfit: &Misfit,
    wanted: &[Wanted],
    given: &[Given],
    forms: &str,
) -> Diagnostic {
    let name = shortened(call.name);
    let usage = format!("the form is {forms}");
    let name_span =
        |argument: usize| given[argument].name.map_or(given[argument].span, |name| name.span);
    match *misfit {
        Misfit::TooMany(extra) => too_many(call, extra, wanted, given).help(usage),
        Misfit::Missing { ref parameters } => {
            let names =
                parameters.iter().map(|&index| format!("`{}`", shortened(wanted[index].name)));
            let names = listed(names, "and");
            let noun = if parameters.len() == 1 { "argument" } else { "arguments" };
            Diagnostic::error(
                codes::ARGUMENT_COUNT,
                format!("`{name}` is missing its {noun} {names}"),
            )
            .at(call.span, format!("this needs {names}"))
            .help(usage)
        }
        Misfit::UnknownName(argument) => {
            let (span, written) =
                (name_span(argument), given[argument].name.map_or("", |name| &name.text));
            let message = format!("`{name}` has no parameter `{}`", shortened(written));
            let error = Diagnostic::error(codes::NAMED_ARGUMENT, message).at(span, "unknown");
            let names = wanted.iter().filter(|wanted| !wanted.rest).map(|wanted| wanted.name);
            match closest(written, names) {
                Some(similar) => did_you_mean(error, span, similar).note(usage),
                None => error.help(usage),
            }
        }
        Misfit::Repeated { first, second } => {
            let parameter = shortened(given[second].name.map_or("", |name| &name.text));
            Diagnostic::error(
                codes::NAMED_ARGUMENT,
                format!("`{name}` gets two values for `{parameter}`"),
            )
            .at(name_span(second), "the second")
            .label(given[first].span, "the first")
            .help(format!("remove one of them; {usage}"))
        }
        Misfit::WrongType { argument, parameter } => {
            let (Wanted { name: parameter, types: expected, .. }, found) =
                (&wanted[parameter], given[argument].types);
            let message = format!("`{name}` expects {expected} as `{parameter}`, found {found}");
            Diagnostic::error(codes::ARGUMENT_TYPE, message)
                .at(given[argument].span, format!("this is {}", with_article(found)))
                .help(usage)
        }
    }
}

fn too_many(call: &Call, extra: usize, wanted: &[Wanted], given: &[Given]) -> Diagnostic {
    let name = shortened(call.name);
    let receivers = usize::from(call.receiver.is_some());
    let Some(most) = wanted.len().checked_sub(receivers) else {
        return Diagnostic::error(
            codes::ARGUMENT_COUNT,
            format!("`{name}` takes no arguments, so it can't follow a dot"),
        )
        .at(given[0].span, "this would be its first argument");
    };
    let positional = given.iter().take_while(|given| given.name.is_none()).count();
    let takes = match most {
        0 => "no arguments".to_owned(),
        _ if wanted.iter().any(|wanted| wanted.optional) => {
            format!("at most {}", counted(most, "argument"))
        }
        _ => counted(most, "argument"),
    };
    let dot = if receivers == 1 { "." } else { "" };
    let message =
        format!("`{dot}{name}` takes {takes}, but this call has {}", given.len() - receivers);
    let label = format!("{} too many", counted(positional - extra, "argument"));
    Diagnostic::error(codes::ARGUMENT_COUNT, message)
        .at(given[extra].span.to(given[positional - 1].span), label)
}
