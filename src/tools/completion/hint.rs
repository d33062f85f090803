//! What to say beside the cursor.

use std::ops::Range;

use super::calls::Call;
use super::reader::{Place, Reader};
use super::{FORBID, Known, word_before};
use crate::check::literal::quat::usage;
use crate::quat::Opcode;

#[derive(Debug, PartialEq, Eq)]
pub enum Hint {
    /// The function that is being called, and the part of the label that is the current parameter.
    Signature { label: String, active: Option<Range<usize>> },
    /// The operands that an instruction still needs, such as `y z`, and what it does.
    Operands { remaining: String, meaning: &'static str },
}

/// Describes the function whose name ends at `cursor`, or the call or instruction that holds it.
pub fn hint(text: &str, cursor: usize, known: &[Known]) -> Option<Hint> {
    let range = word_before(text, cursor);
    let word = &text[range.clone()];
    let reader = Reader::up_to(text, range.start, known);
    let instruction =
        || reader.instruction().map(|(name, written)| (name, written + word.len().min(1)));
    let named = match reader.place() {
        Place::Method(receiver) => signature(&Call::method(word, receiver), false),
        Place::Statement { in_quat: true } if let Some(hint) = operands(word, 0) => Some(hint),
        Place::Statement { .. } | Place::Argument | Place::Operand if instruction().is_none() => {
            signature(&Call::plain(reader.callee(word)), false)
        }
        _ => None,
    };
    named
        .or_else(|| signature(reader.call()?, true))
        .or_else(|| instruction().and_then(|(name, written)| operands(name, written)))
}

fn signature(call: &Call, is_open: bool) -> Option<Hint> {
    let forms = call.forms();
    let form = forms.iter().find(|form| form.active(call).is_some()).or(forms.first())?;
    let active = form.active(call).filter(|_| is_open).map(|parameter| parameter.range.clone());
    Some(Hint::Signature { label: form.label.clone(), active })
}

fn operands(name: &str, written: usize) -> Option<Hint> {
    let (form, meaning) = if name == "forbid" { FORBID } else { usage(Opcode::from_name(name)?) };
    let remaining = match name {
        "forbid" => format!("f{written} f{} ...", written + 1),
        _ => form.split(' ').skip(1 + written).collect::<Vec<_>>().join(" "),
    };
    Some(Hint::Operands { remaining, meaning })
}
