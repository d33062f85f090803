//! Steps that read and write variables, lists and maps.

use std::cell::RefCell;

use super::{Context, Exit, Flow, Step, get, thread};
use crate::eval::Value;

#[inline(always)]
pub(super) fn read(variable: &Value) -> Option<Flow> {
    if matches!(variable, Value::Unset) { None } else { Some(Flow::Store(variable.share())) }
}

/// From register `c`. It is a declaration if `d` is 1.
#[inline(always)]
pub(super) fn write(variable: &mut Value, step: &Step, registers: &[Value]) -> Option<Flow> {
    if matches!(variable, Value::Unset) && step.d == 0 {
        return None;
    }
    Some(Flow::Replaced(std::mem::replace(variable, get(registers, step.c)?.share())))
}

#[inline(always)]
pub(super) fn cell(value: &Value) -> Option<&RefCell<Value>> {
    if let Value::Cell(cell) = value { Some(cell) } else { None }
}

/// The running function's capture `b`.
#[inline(always)]
pub(super) fn capture<'a>(step: &Step, registers: &'a [Value]) -> Option<&'a Value> {
    let Value::Function(closure) = registers.first()? else { return None };
    get(&closure.captures, step.b)
}

/// The target is global `b` or register `b`, and the index is in register `c`.
#[inline(always)]
pub(super) fn index<const GLOBAL: bool>(
    target: &Value,
    step: &Step,
    registers: &[Value],
) -> Option<Flow> {
    match (target, get(registers, step.c)?) {
        (Value::List(list), Value::Integer(index)) => {
            Some(Flow::Store(list.items().get(*index as usize)?.share()))
        }
        _ => Some(Flow::Delegate(index_other::<GLOBAL>)),
    }
}

#[inline(never)]
fn index_other<const GLOBAL: bool>(
    context: &mut Context,
    steps: &[Step],
    registers: &mut [Value],
) -> Exit {
    thread(context, steps, registers, |context, step, registers| {
        let target = get(if GLOBAL { context.globals } else { registers }, step.b)?;
        look_up(target, get(registers, step.c)?).map(Flow::Store)
    })
}

#[inline(never)]
fn look_up(target: &Value, index: &Value) -> Option<Value> {
    match (target, index) {
        (Value::Map(map), Value::Integer(_) | Value::String(_)) => map.get(index).ok()?,
        // Other characters would be allocated, which only the general path accounts for.
        (Value::String(text), Value::Integer(index)) => {
            text.character(*index as usize).filter(char::is_ascii).map(Value::from)
        }
        _ => None,
    }
}

#[inline(always)]
pub(super) fn set_index(target: &Value, index: &Value, value: &Value) -> Option<Flow> {
    let (Value::List(list), Value::Integer(index)) = (target, index) else { return None };
    Some(Flow::Replaced(std::mem::replace(
        list.items_mut().get_mut(*index as usize)?,
        value.share(),
    )))
}
