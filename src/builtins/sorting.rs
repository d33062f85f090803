//! A stable sort that Ctrl-C can stop and a comparison can fail, neither of which the standard one allows.

use std::cmp::Ordering;

use super::lists::{collect, map};
use crate::eval::native::{Callable, OneOf, Sequence};
use crate::eval::value::order;
use crate::eval::{Machine, Result, Value, memory};
use crate::progress::Progress;

/// Integer keys can't fail to compare, so runs of this many go to the standard sort.
const RUN: usize = 1 << 19;

pub(super) fn sorted(
    machine: &mut Machine,
    items: Sequence,
    key: Option<Callable>,
    reverse: bool,
) -> Result<Vec<Value>> {
    let mut items = collect(machine, items.items()?)?;
    let mut keys = None;
    if let Some(key) = key {
        // The keys come from a list of our own, since the function might change the original.
        memory::claim(size_of_val(items.as_slice()))?;
        keys = Some(map(machine, OneOf(&items.clone().into()), key)?);
    }
    // Turning the list both before and after keeps equal items in their order.
    if reverse {
        keys.iter_mut().chain([&mut items]).for_each(|values| values.reverse());
    }
    let places = order_of(keys.as_ref().unwrap_or(&items), &machine.runtime.progress)?;
    let mut sorted = memory::list_for(items.len())?;
    for (_, place) in places {
        machine.runtime.progress.check()?;
        sorted.push(items[place as usize].take());
    }
    if reverse {
        sorted.reverse();
    }
    Ok(sorted)
}

/// The places of the keys in rising order, each beside its key if all keys are small integers.
fn order_of(keys: &[Value], progress: &Progress) -> Result<Vec<(i64, u32)>> {
    let mut places = memory::list_for(keys.len())?;
    places.extend(keys.iter().zip(0..).map_while(|(key, place)| {
        if let Value::Integer(key) = key { Some((*key, place)) } else { None }
    }));
    if places.len() < keys.len() {
        places.extend((places.len()..keys.len()).map(|place| (0, place as u32)));
        let before = |a: (i64, u32), b: (i64, u32)| {
            Ok(order(&keys[a.1 as usize], &keys[b.1 as usize], progress)? == Some(Ordering::Less))
        };
        return merge_runs(places, 1, before, progress);
    }
    for run in places.chunks_mut(RUN) {
        progress.check()?;
        run.sort_by_key(|&(key, _)| key);
    }
    merge_runs(places, RUN, |a, b| Ok(a.0 < b.0), progress)
}

fn merge_runs<T: Copy>(
    mut items: Vec<T>,
    mut run: usize,
    before: impl Fn(T, T) -> Result<bool>,
    progress: &Progress,
) -> Result<Vec<T>> {
    let mut merged = Vec::new();
    while run < items.len() {
        merged.clear();
        memory::reserve(&mut merged, items.len())?;
        for pair in items.chunks(2 * run) {
            let (mut left, mut right) = pair.split_at(run.min(pair.len()));
            while let (Some(&from_left), Some(&from_right)) = (left.first(), right.first()) {
                progress.check()?;
                let side = if before(from_right, from_left)? { &mut right } else { &mut left };
                merged.extend(side.split_off_first());
            }
            merged.extend(left.iter().chain(right));
        }
        std::mem::swap(&mut items, &mut merged);
        run *= 2;
    }
    Ok(items)
}
