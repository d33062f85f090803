//! Steps that read and write variables, lists and maps.

use std::cell::RefCell;

use super::{Context, Exit, Flow, Step, get, thread};
use crate::eval::Value;
use crate::eval::operators::index::place;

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
        (Value::List(list), Value::Integer(index))
            if let Some(item) = list.items().get(*index as usize) =>
        {
            Some(Flow::Store(item.share()))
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
        (Value::Map(map), _) if is_short_key(index) => map.get(index).ok()?,
        (Value::List(list), Value::Integer(_)) => list.get(place(target, index, list.len()).ok()?),
        // Other characters would be allocated, which only the general path accounts for.
        (Value::String(text), Value::Integer(index)) => {
            text.character(*index as usize).filter(char::is_ascii).map(Value::from)
        }
        _ => None,
    }
}

/// Whether hashing it is so quick that a whole stride of lookups doesn't delay Ctrl-C.
#[inline(always)]
pub(super) fn is_short_key(key: &Value) -> bool {
    match key {
        Value::Integer(_) => true,
        Value::String(text) => text.len() <= 1024,
        Value::List(list) => {
            list.len() <= 64 && list.items().iter().all(|item| matches!(item, Value::Integer(_)))
        }
        _ => false,
    }
}

/// The value is in register `a`, the target in `b` and the index in `c`.
#[inline(always)]
pub(super) fn set_index(step: &Step, registers: &[Value]) -> Option<Flow> {
    let (Value::List(list), Value::Integer(index)) =
        (get(registers, step.b)?, get(registers, step.c)?)
    else {
        return Some(Flow::Delegate(set_existing_key));
    };
    Some(Flow::Replaced(std::mem::replace(
        list.items_mut().get_mut(*index as usize)?,
        get(registers, step.a)?.share(),
    )))
}

/// A new key takes memory, which only the general path accounts for.
#[inline(never)]
fn set_existing_key(context: &mut Context, steps: &[Step], registers: &mut [Value]) -> Exit {
    thread(context, steps, registers, |_, step, registers| {
        let (Value::Map(map), key @ (Value::Integer(_) | Value::String(_))) =
            (get(registers, step.b)?, get(registers, step.c)?)
        else {
            return None;
        };
        is_short_key(key).then(|| map.replace(key, get(registers, step.a)?))?.map(Flow::Replaced)
    })
}

/// Whether map `c` has key `b`; if `d` is 1, whether it lacks it.
#[inline(always)]
pub(super) fn has_key(step: &Step, registers: &[Value]) -> Option<Flow> {
    #[inline(never)]
    fn has(map: &Value, key: &Value) -> Option<bool> {
        let Value::Map(map) = map else { return None };
        is_short_key(key).then(|| map.contains(key).ok())?
    }
    Some(Flow::Store(
        (has(get(registers, step.c)?, get(registers, step.b)?)? != (step.d == 1)).into(),
    ))
}

/// The list in register `b` goes into the `c` registers from `a`.
#[inline(always)]
pub(super) fn unpack(step: &Step, registers: &mut [Value]) -> Option<Flow> {
    #[inline(never)]
    fn spread(step: &Step, registers: &mut [Value]) -> Option<()> {
        let Value::List(list) = get(registers, step.b)?.share() else { return None };
        let places = registers.get_mut(step.a as usize..)?.get_mut(..step.c as usize)?;
        let items = list.items();
        (items.len() == places.len()).then(|| {
            places.iter_mut().zip(items.iter()).for_each(|(place, item)| place.set(item.share()))
        })
    }
    spread(step, registers).map(|()| Flow::Next)
}
