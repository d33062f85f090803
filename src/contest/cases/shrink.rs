//! Applies small edits to an input for as long as one of them keeps it failing.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

/// A change that leaves an input valid.
pub type Edit<T> = Box<dyn Fn(&mut T)>;

pub trait Shrink: Clone {
    /// Measures of size, the most important first. An edit counts only if it lowers them.
    fn size(&self) -> Vec<u64>;

    /// Edits for this very input, the boldest first.
    fn edits(&self) -> Vec<Edit<Self>>;

    fn text(&self) -> String;
}

pub fn shrink<T: Shrink, E>(
    mut case: T,
    fails: &mut dyn FnMut(String) -> Result<bool, E>,
) -> Result<(), E> {
    let (hasher, mut tried) = (RandomState::new(), HashSet::new());
    let (mut edits, mut index, mut refused) = (case.edits(), 0, 0);
    // Going round, and not back to the first edit, spares the runs that have just been refused.
    while refused < edits.len() {
        let mut smaller = case.clone();
        edits[index % edits.len()](&mut smaller);
        let text = (smaller.size() < case.size()).then(|| smaller.text());
        match text.filter(|text| tried.insert(hasher.hash_one(text))).map(&mut *fails) {
            Some(Ok(true)) => (edits, case, refused) = (smaller.edits(), smaller, 0),
            Some(Err(error)) => return Err(error),
            _ => (index, refused) = ((index + 1) % edits.len(), refused + 1),
        }
    }
    Ok(())
}

/// Parts of a list to leave out: all of it, each half, each quarter, and so on to each item.
pub fn parts(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = std::iter::successors(Some(length), |&size| (size > 1).then(|| size.div_ceil(2)));
    sizes.flat_map(move |size| {
        (0..length).step_by(size.max(1)).rev().map(move |start| start..length.min(start + size))
    })
}

/// Amounts to take off a value: all of it, half, a quarter, and so on to 1.
pub fn steps(most: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(most), |step| Some(step / 2)).take_while(|&step| step > 0)
}
