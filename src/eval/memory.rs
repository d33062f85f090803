//! Turns a lack of memory, and the limit on lengths, into errors instead of aborts.
//!
//! Small allocations can't fail gracefully, so the room for many of them is tested ahead of time.

use std::cell::Cell;

use super::{Error, Result, fault};
use crate::diagnostic::{codes, wording::grouped};
use crate::limits;

/// How much may be claimed between two tests.
const INTERVAL: usize = 16 << 20;
/// What a test asks for beyond the claim: enough for the next interval, and for reporting the error.
const HEADROOM: usize = 96 << 20;

thread_local! {
    static CLAIMED: Cell<usize> = const { Cell::new(0) };
}

/// Announces that about this much is going to be allocated.
#[inline]
pub fn claim(bytes: usize) -> Result<()> {
    let claimed = CLAIMED.get().saturating_add(bytes);
    CLAIMED.set(claimed);
    if claimed < INTERVAL { Ok(()) } else { test_room(bytes) }
}

#[cold]
fn test_room(bytes: usize) -> Result<()> {
    CLAIMED.set(0);
    let mut probe = Vec::<u8>::new();
    probe.try_reserve_exact(bytes.saturating_add(HEADROOM)).map_err(|_| exhausted())?;
    std::hint::black_box(&mut probe);
    Ok(())
}

#[cold]
pub fn exhausted() -> Error {
    fault(codes::runtime::OUT_OF_MEMORY, "out of memory")
        .here("the system refused the memory that this needs")
}

#[cold]
pub fn too_long(what: &str, unit: &str) -> Error {
    fault(codes::runtime::TOO_LONG, format!("this {what} would be too long"))
        .here(format!("the limit is {} {unit}", grouped(limits::ITEMS)))
}

/// Makes room for more items of a list.
#[inline]
pub fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<()> {
    if items.capacity() - items.len() >= more { Ok(()) } else { grow(items, more) }
}

/// Never grows past the limit, so that a push into spare room needs no check.
fn grow<T>(items: &mut Vec<T>, more: usize) -> Result<()> {
    let needed = items.len().saturating_add(more);
    if needed > limits::ITEMS {
        return Err(too_long("list", "items"));
    }
    let capacity = (items.capacity() * 2).clamp(4, limits::ITEMS).max(needed);
    claim((capacity - items.capacity()) * size_of::<T>())?;
    items.try_reserve_exact(capacity - items.len()).map_err(|_| exhausted())
}

#[inline]
pub fn push<T>(items: &mut Vec<T>, item: T) -> Result<()> {
    reserve(items, 1)?;
    items.push(item);
    Ok(())
}

/// An empty list with room for `length` items.
pub fn list_for<T>(length: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    reserve(&mut items, length)?;
    Ok(items)
}

/// Checks a string that is about to be built.
pub fn claim_text(characters: usize, bytes: usize) -> Result<()> {
    if characters > limits::ITEMS { Err(too_long("string", "characters")) } else { claim(bytes) }
}
