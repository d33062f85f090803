//! A program's variable count, operands and forbidden values.

use dashu_int::IBig;

use super::shown;
use crate::diagnostic::Diagnostic;
use crate::diagnostic::codes::literal as codes;
use crate::diagnostic::wording::{counted, grouped};
use crate::limits::PROGRAM_VARIABLES;
use crate::quat::Opcode;
use crate::signature::Types;
use crate::source::Span;

/// How many variables a program has, and the text that says so.
#[derive(Clone, Copy, Debug)]
pub struct VariableCount {
    pub count: usize,
    pub span: Span,
    from_forbid: bool,
}

impl VariableCount {
    /// The count in `quat N`, which `span` covers.
    pub fn declared(count: usize, span: Span) -> Self {
        Self { count, span, from_forbid: false }
    }

    /// The length of the `forbid` line at `span`, in a block without `N`.
    pub fn from_forbid(count: usize, span: Span) -> Self {
        Self { count, span, from_forbid: true }
    }

    fn explain(self, error: Diagnostic) -> Diagnostic {
        let variables = counted(self.count, "variable");
        let label = if self.from_forbid {
            format!("this line gives the program {variables}")
        } else {
            format!("the program has {variables}")
        };
        error.label(self.span, label)
    }
}

/// The `N` of `quat N`.
pub fn variable_count(value: &IBig, span: Span) -> Result<usize, Diagnostic> {
    if let Some(count) = usize::try_from(value).ok().filter(|&count| count <= PROGRAM_VARIABLES) {
        return Ok(count);
    }
    let message = if *value < IBig::ZERO {
        "a program can't have a negative number of variables".to_owned()
    } else {
        format!("the program is past the limit of {} variables", grouped(PROGRAM_VARIABLES))
    };
    Err(Diagnostic::error(codes::VARIABLE_COUNT, message)
        .at(span, format!("this is {}", shown(value)))
        .help("give the number of variables, or leave it out to have it counted"))
}

/// The operand at `index`, from 0 to 2: a variable, or the constant of `addc` and `xorc`.
pub fn operand(
    opcode: Opcode,
    index: usize,
    value: &IBig,
    span: Span,
    count: Option<VariableCount>,
) -> Result<u32, Diagnostic> {
    let is_constant = index == 2 && opcode.takes_constant();
    let variables = count.map_or(PROGRAM_VARIABLES, |known| known.count);
    let end = if is_constant { 4 } else { variables };
    match u32::try_from(value) {
        Ok(operand) if (operand as usize) < end => Ok(operand),
        _ if is_constant => Err(bad_constant(opcode, value, span, variables)),
        _ => Err(bad_variable(value, span, count)),
    }
}

/// One value of a `forbid` line.
pub fn forbidden_value(value: &IBig, span: Span) -> Result<u8, Diagnostic> {
    u8::try_from(value).ok().filter(|&value| value < 4).ok_or_else(|| {
        let message = format!("an input is 0, 1, 2 or 3, so {} can't be forbidden", shown(value));
        Diagnostic::error(codes::FORBIDDEN_VALUE, message)
            .at(span, "not 0 to 3")
            .help("write the one value that this input can't have, or `_` to allow all four")
    })
}

/// Checks that the `forbid` line at `line`, with `found` values, has one for each variable.
pub fn forbid_length(found: usize, line: Span, count: VariableCount) -> Result<(), Diagnostic> {
    let advice = match found.cmp(&count.count) {
        std::cmp::Ordering::Equal => return Ok(()),
        std::cmp::Ordering::Less => {
            format!("add {} (`_` forbids nothing)", counted(count.count - found, "value"))
        }
        std::cmp::Ordering::Greater => format!("remove {}", counted(found - count.count, "value")),
    };
    let message = format!(
        "`forbid` has {}, but the program has {}",
        counted(found, "value"),
        counted(count.count, "variable")
    );
    let error = Diagnostic::error(codes::FORBID_LENGTH, message)
        .at(line, counted(found, "value"))
        .help(format!("`forbid` takes one value for each variable: {advice}"));
    Err(count.explain(error))
}

pub fn forbid_twice(second: Span, first: Span) -> Diagnostic {
    let error = Diagnostic::error(codes::FORBID_TWICE, "the program has a second `forbid` line")
        .help("keep one line: each input has at most one forbidden value");
    if first == second {
        return error.at(second, "this runs more than once");
    }
    error.at(second, "the second").label(first, "the first")
}

/// An operand, a forbidden value, a variable count or a depth, as `role` says, has the wrong type.
pub fn not_an_integer(role: &str, found: Types, span: Span) -> Diagnostic {
    let help = if found == Types::FLOAT {
        "`//` divides to an integer, and `int(x)` makes one"
    } else {
        "write an integer, or a name or `(expression)` that gives one"
    };
    Diagnostic::error(codes::NOT_AN_INTEGER, format!("expected integer as {role}, found {found}"))
        .at(span, "not an integer")
        .help(help)
}

/// An instruction's form and meaning.
pub fn usage(opcode: Opcode) -> (&'static str, &'static str) {
    match opcode {
        Opcode::AddV => ("addv x y z", "v[x] = (v[y] + v[z]) % 4"),
        Opcode::XorV => ("xorv x y z", "v[x] = v[y] ^ v[z]"),
        Opcode::AddC => ("addc x y c", "v[x] = (v[y] + c) % 4"),
        Opcode::XorC => ("xorc x y c", "v[x] = v[y] ^ c"),
    }
}

/// The instruction that does the same with a variable in place of the constant.
pub fn with_variable(opcode: Opcode) -> Opcode {
    match opcode {
        Opcode::AddV | Opcode::AddC => Opcode::AddV,
        Opcode::XorV | Opcode::XorC => Opcode::XorV,
    }
}

fn bad_constant(opcode: Opcode, value: &IBig, span: Span, variables: usize) -> Diagnostic {
    let mut help = format!("the machine counts modulo 4, so write {}", value & IBig::from(3));
    if usize::try_from(value).is_ok_and(|variable| variable < variables) {
        help += &format!("; or, to read variable {value}, use `{}`", with_variable(opcode));
    }
    let message = format!("the constant of `{opcode}` must be 0 to 3, found {}", shown(value));
    Diagnostic::error(codes::BAD_CONSTANT, message).at(span, "not 0 to 3").help(help)
}

fn bad_variable(value: &IBig, span: Span, count: Option<VariableCount>) -> Diagnostic {
    let error = |message| Diagnostic::error(codes::NO_SUCH_VARIABLE, message);
    let missing = match i128::try_from(value) {
        Ok(number) => format!("there is no variable {number}"),
        Err(_) => "there is no such variable".to_owned(),
    };
    let Some(known) = count else {
        let last = grouped(PROGRAM_VARIABLES - 1);
        return error(missing)
            .at(span, "out of range")
            .help(format!("variables are numbered from 0, up to the limit of {last}"));
    };
    let mut help = match known.count {
        0 => "the program has no variables".to_owned(),
        1 => "the only variable is 0".to_owned(),
        count => format!("the variables are numbered from 0 to {}", count - 1),
    };
    if let Some(last) = usize::try_from(value).ok().filter(|&last| last < PROGRAM_VARIABLES) {
        help += &if known.from_forbid {
            format!("; to have this one too, give `forbid` {}", counted(last + 1, "value"))
        } else {
            format!("; to have this one too, write `quat {}`", last + 1)
        };
    }
    known.explain(error(missing).at(span, "out of range").help(help))
}
