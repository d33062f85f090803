//! The values of number tokens.

use chumsky::prelude::*;
use dashu_int::ops::BitTest;
use dashu_int::{IBig, UBig};

use super::primitives::{Rule, node, token};
use crate::diagnostic::codes::syntax as codes;
use crate::diagnostic::{Diagnostic, wording};
use crate::limits;
use crate::source::Span;
use crate::syntax::ast::{Expression, ExpressionKind};
use crate::syntax::token::TokenKind;

pub fn number<'t>() -> Rule<'t, Expression> {
    token(TokenKind::Number)
        .map_with(|token, matched| {
            let context = matched.state();
            let (text, span) = (context.report.text(token), context.report.span(token));
            let value = (!token.faulty).then(|| value(text, span));
            let kind = value.and_then(|value| value.map_err(|error| context.habit(error)).ok());
            node(kind.unwrap_or(ExpressionKind::Error), matched)
        })
        .boxed()
}

fn value(text: &str, span: Span) -> Result<ExpressionKind, Diagnostic> {
    if let Ok(small) = text.parse::<u64>() {
        return Ok(ExpressionKind::Integer(small.into()));
    }
    let (base, prefix) = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, 2),
        [b'0', b'q' | b'Q', ..] => (4, 2),
        [b'0', b'b' | b'B', ..] => (2, 2),
        _ => (10, 0),
    };
    let digits = text[prefix..].replace('_', "");
    let Some(wrong) = text[prefix..].find(|digit: char| digit != '_' && !digit.is_digit(base))
    else {
        return integer(&digits, base, text, span).map(ExpressionKind::Integer);
    };
    match digits.parse::<f64>() {
        Ok(float) if base == 10 && float.is_finite() => Ok(ExpressionKind::Float(float)),
        Ok(_) if base == 10 => {
            Err(Diagnostic::error(codes::NUMBER_TOO_LARGE, "this number is too large for a float")
                .at(span, "the largest float is about 1.8e308")
                .help("integers have no such bound: write a power such as `10 ** 400`"))
        }
        _ => Err(wrong_digit(text, prefix + wrong, base, span)),
    }
}

fn integer(digits: &str, base: u32, text: &str, span: Span) -> Result<IBig, Diagnostic> {
    let too_large = || {
        let limit = wording::grouped(limits::INTEGER_BITS);
        Diagnostic::error(
            codes::NUMBER_TOO_LARGE,
            format!("this integer has more than {limit} bits"),
        )
        .at(span, "past the limit on an integer's size")
        .help("no result can be this large either, so work modulo a smaller number")
    };
    // Converting millions of digits takes long, so their number decides first.
    let length = digits.trim_start_matches('0').len().saturating_sub(1);
    if length as f64 * f64::from(base).log2() >= limits::INTEGER_BITS as f64 {
        return Err(too_large());
    }
    match UBig::from_str_radix(digits, base) {
        Ok(value) if value.bit_len() > limits::INTEGER_BITS => Err(too_large()),
        Ok(value) => Ok(value.into()),
        Err(_) => Err(Diagnostic::error(
            codes::BAD_NUMBER,
            format!("`{}` has no digits", wording::shortened(text)),
        )
        .at(span, format!("a number in base {base} should follow"))
        .help(format!("write the digits right after it, as in `{}10`", &text[..2]))),
    }
}

fn wrong_digit(text: &str, at: usize, base: u32, span: Span) -> Diagnostic {
    let error = |message: String| Diagnostic::error(codes::BAD_NUMBER, message);
    let digits = match base {
        2 => "0 and 1",
        4 => "0 to 3",
        16 => "0 to 9 and a to f",
        _ => {
            let end = (at..text.len())
                .take(400)
                .rfind(|&end| text[..end].replace('_', "").parse::<f64>().is_ok());
            let end = end.unwrap_or(at);
            let (number, rest) =
                (wording::shortened(&text[..end]), wording::shortened(&text[end..]));
            let help = match rest.as_str() {
                "L" | "l" | "LL" | "ll" | "n" | "u" | "U" | "f" | "ULL" => {
                    format!("a number has no suffix: write `{number}`")
                }
                "e" | "E" => "an exponent needs digits, as in `1e9`".to_owned(),
                _ if text.starts_with("0o") => {
                    "the prefixes are `0x`, `0q` and `0b`; for base 8 write `int(\"17\", base=8)`"
                        .to_owned()
                }
                _ => format!(
                    "to multiply, write `{number} * {rest}`; a name can't start with a digit"
                ),
            };
            return error(format!("`{}` is not a number", wording::shortened(text)))
                .at(span.part(end..text.len()), "this is not part of a number")
                .help(help);
        }
    };
    error(format!("`{}` is not a digit in base {base}", &text[at..=at]))
        .at(span.part(at..at + 1), format!("in a number that starts with `{}`", &text[..2]))
        .help(format!("the digits of base {base} are {digits}"))
}
