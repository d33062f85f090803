//! Joining, repeating and searching lists, strings and programs.

use std::rc::Rc;

use dashu_int::IBig;

use crate::diagnostic::codes;
use crate::eval::value::equal;
use crate::eval::{Result, Value, fault, memory};
use crate::progress::Progress;

/// Items copied between two looks at Ctrl-C.
const BATCH: usize = 1 << 16;

pub(super) fn join(left: &Value, right: &Value, progress: &Progress) -> Result<Option<Value>> {
    Ok(Some(match (left, right) {
        (Value::String(left), Value::String(right)) => {
            memory::claim_text(left.characters() + right.characters(), left.len() + right.len())?;
            [&***left, &***right].concat().into()
        }
        (Value::List(left), Value::List(right)) => {
            let mut items = memory::list_for(left.len() + right.len())?;
            extend(&mut items, &left.items(), progress)?;
            extend(&mut items, &right.items(), progress)?;
            items.into()
        }
        (Value::Program(left), Value::Program(right)) => {
            memory::claim(
                2 * (size_of_val(left.instructions()) + size_of_val(right.instructions())),
            )?;
            let joined = left
                .then(right)
                .map_err(|error| fault(codes::runtime::TOO_LONG, error.to_string()));
            joined.map_err(|error| error.here("the joined program would be past the limit"))?.into()
        }
        _ => return Ok(None),
    }))
}

/// Does `left += right` in place if nothing else can see `left`, and says whether it did.
pub fn add_in_place(left: &mut Value, right: &Value) -> Result<bool> {
    match (left, right) {
        (Value::String(left), Value::String(right)) => {
            Rc::get_mut(left).map_or(Ok(false), |left| left.append(right).map(|()| true))
        }
        (Value::List(left), Value::List(right))
            if Rc::strong_count(left) == 1 && right.len() <= BATCH =>
        {
            let mut items = left.items_mut();
            memory::reserve(&mut items, right.len())?;
            items.extend_from_slice(&right.items());
            Ok(true)
        }
        (Value::Program(left), Value::Program(right)) => {
            memory::claim(2 * size_of_val(right.instructions()))?;
            Ok(Rc::get_mut(left).is_some_and(|left| left.append(right).is_ok()))
        }
        _ => Ok(false),
    }
}

pub(super) fn repeat(left: &Value, right: &Value, progress: &Progress) -> Result<Option<Value>> {
    let (pattern, times) = match (left.to_integer(), right.to_integer()) {
        (_, Some(times)) => (left, times),
        (Some(times), _) => (right, times),
        _ => return Ok(None),
    };
    let times = usize::try_from(times.max(IBig::ZERO)).unwrap_or(usize::MAX);
    Ok(Some(match pattern {
        Value::String(text) => {
            memory::claim_text(
                text.characters().saturating_mul(times),
                text.len().saturating_mul(times),
            )?;
            text.repeat(if text.is_empty() { 0 } else { times }).into()
        }
        Value::List(list) => {
            let length = list.len().saturating_mul(times);
            let mut items = memory::list_for(length)?;
            extend(&mut items, &list.items()[..list.len().min(length)], progress)?;
            while items.len() < length {
                progress.check()?;
                let start = items.len() % list.len();
                items.extend_from_within(
                    start..start + BATCH.min(items.len() - start).min(length - items.len()),
                );
            }
            items.into()
        }
        _ => return Ok(None),
    }))
}

fn extend(items: &mut Vec<Value>, more: &[Value], progress: &Progress) -> Result<()> {
    for batch in more.chunks(BATCH) {
        progress.check()?;
        items.extend_from_slice(batch);
    }
    Ok(())
}

pub(super) fn contains(
    sequence: &Value,
    item: &Value,
    progress: &Progress,
) -> Result<Option<bool>> {
    Ok(Some(match (sequence, item) {
        (Value::String(text), Value::String(part)) => text.contains(&***part),
        (Value::Map(map), _) => map.contains(item)?,
        (Value::Range(range), Value::Float(float)) => {
            float.get().fract() == 0.0
                && IBig::try_from(float.get()).is_ok_and(|whole| range.contains(&whole))
        }
        (Value::Range(range), _) => item.to_integer().is_some_and(|number| range.contains(&number)),
        (Value::List(list), _) => {
            for candidate in list.items().iter() {
                progress.check()?;
                if equal(candidate, item, progress)? {
                    return Ok(Some(true));
                }
            }
            false
        }
        _ => return Ok(None),
    }))
}
