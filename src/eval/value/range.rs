//! Ranges of integers of any size.

use std::fmt;

use dashu_int::IBig;
use dashu_int::ops::{Abs, DivRem};

/// It keeps its ends as they were written, so that it is shown that way and can slice from the back.
#[derive(Clone, Debug)]
pub struct Range {
    pub start: IBig,
    pub end: IBig,
    pub exclusive: bool,
    /// Never zero.
    pub step: IBig,
}

impl Range {
    /// `start..end`.
    pub fn inclusive(start: impl Into<IBig>, end: impl Into<IBig>) -> Range {
        Range { start: start.into(), end: end.into(), exclusive: false, step: IBig::ONE }
    }

    pub fn len(&self) -> IBig {
        let distance = (&self.end - &self.start) * self.step.signum() - u8::from(self.exclusive);
        if distance < IBig::ZERO { IBig::ZERO } else { distance / (&self.step).abs() + 1u8 }
    }

    /// The item at `index`, whether or not the range reaches that far.
    pub fn nth(&self, index: impl Into<IBig>) -> IBig {
        &self.start + index.into() * &self.step
    }

    /// The last item, or one step before the start if there is none.
    pub fn last(&self) -> IBig {
        self.nth(self.len() - 1u8)
    }

    pub fn contains(&self, number: &IBig) -> bool {
        let (index, remainder) = (number - &self.start).div_rem(&self.step);
        remainder.is_zero() && index >= IBig::ZERO && index < self.len()
    }

    /// The first item, the one after the last, and the step, if a walk can't overflow.
    pub fn small(&self) -> Option<[i64; 3]> {
        let small = |number: &IBig| {
            i64::try_from(number).ok().filter(|number| number.unsigned_abs() < 1 << 62)
        };
        Some([small(&self.start)?, small(&self.nth(self.len()))?, small(&self.step)?])
    }

    /// The same for all ranges that have the same items.
    pub fn identity(&self) -> [IBig; 3] {
        let length = self.len();
        let start = if length.is_zero() { IBig::ZERO } else { self.start.clone() };
        let step = if length > IBig::ONE { self.step.clone() } else { IBig::ONE };
        [length, start, step]
    }
}

impl fmt::Display for Range {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Range { start, end, step, .. } = self;
        let dots = if self.exclusive { "..<" } else { ".." };
        if step.is_one() {
            write!(formatter, "{start}{dots}{end}")
        } else {
            write!(formatter, "({start}{dots}{end}).step({step})")
        }
    }
}
