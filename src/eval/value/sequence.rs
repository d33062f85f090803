//! One way to walk lists, ranges, strings and maps.

use std::rc::Rc;

use dashu_int::IBig;

use super::{List, Range, Text, Value};
use crate::eval::Result;

/// The items of a sequence. It holds no borrow, so script code may run between two of them.
pub enum Items {
    List { list: Rc<List>, index: usize },
    Small { next: i64, end: i64, step: i64 },
    Big { range: Rc<Range>, index: usize, length: usize },
    Characters { text: Rc<Text>, index: usize },
    Keys(std::vec::IntoIter<Value>),
}

impl Value {
    /// The items of a list or range, the characters of a string, or the keys of a map.
    pub fn items(&self) -> Result<Option<Items>> {
        Ok(Some(match self {
            Value::List(list) => Items::List { list: Rc::clone(list), index: 0 },
            Value::String(text) => Items::Characters { text: Rc::clone(text), index: 0 },
            Value::Map(map) => Items::Keys(map.keys()?.into_iter()),
            Value::Range(range) => match range.small() {
                Some([next, end, step]) => Items::Small { next, end, step },
                None => Items::Big {
                    range: Rc::clone(range),
                    index: 0,
                    length: saturated(&range.len()),
                },
            },
            _ => return Ok(None),
        }))
    }
}

fn saturated(length: &IBig) -> usize {
    usize::try_from(length).unwrap_or(usize::MAX)
}

impl Items {
    /// How many are left, at most `usize::MAX`.
    pub fn remaining(&self) -> usize {
        match self {
            Items::List { list, index } => list.len().saturating_sub(*index),
            Items::Small { next, end, step } => {
                usize::try_from((end - next) / step).unwrap_or(usize::MAX)
            }
            Items::Big { index, length, .. } => length - index,
            Items::Characters { text, index } => text.characters() - index,
            Items::Keys(keys) => keys.len(),
        }
    }
}

impl Iterator for Items {
    type Item = Value;

    #[inline(always)]
    fn next(&mut self) -> Option<Value> {
        match self {
            Items::List { list, index } => list.get(*index).inspect(|_| *index += 1),
            Items::Small { next, end, step } => {
                (next != end).then(|| Value::Integer(std::mem::replace(next, *next + *step)))
            }
            Items::Big { range, index, length } => {
                (index < length).then(|| range.nth(*index).into()).inspect(|_| *index += 1)
            }
            Items::Characters { text, index } => {
                text.character(*index).map(Value::from).inspect(|_| *index += 1)
            }
            Items::Keys(keys) => keys.next(),
        }
    }
}
