//! Drops values that are nested to any depth, without recursing as deep.

use std::cell::{Cell, RefCell};

use super::Value;

const DEEPEST: usize = 32;

thread_local! {
    static DEPTH: Cell<usize> = const { Cell::new(0) };
    static POSTPONED: RefCell<Vec<Vec<Value>>> = const { RefCell::new(Vec::new()) };
}

/// Drops a container's contents; those that lie deep are left to the outermost container.
pub(super) fn release(values: Vec<Value>) {
    if values.iter().all(Value::is_plain) {
        return values.into_iter().for_each(std::mem::forget);
    }
    let depth = DEPTH.get();
    if depth == DEEPEST {
        // This fails only while the thread ends; then they are leaked.
        let mut values = std::mem::ManuallyDrop::new(values);
        let _ = POSTPONED
            .try_with(|postponed| postponed.borrow_mut().push(std::mem::take(&mut *values)));
        return;
    }
    DEPTH.set(depth + 1);
    drop(values);
    while depth == 0
        && let Ok(Some(values)) = POSTPONED.try_with(|postponed| postponed.borrow_mut().pop())
    {
        drop(values);
    }
    DEPTH.set(depth);
}
