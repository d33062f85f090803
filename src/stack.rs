//! Lets recursive code go deep on any thread, whatever stack its caller gave it.

/// More than any of our functions uses between two calls of `grow`, even unoptimised.
const RED_ZONE: usize = 256 << 10;
const SEGMENT: usize = 4 << 20;

/// Runs `work`, on a fresh piece of stack if the current one is nearly full.
#[inline]
pub fn grow<T>(work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(RED_ZONE, SEGMENT, work)
}
