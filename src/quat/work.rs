//! Estimates of long work: when to refuse it, and when to show it.
//!
//! Work is counted in steps of very roughly a nanosecond.

use super::AnalysisError;
use crate::progress::Task;
use crate::{Cancelled, Progress};

/// Work above this would keep a core busy for many hours, and is refused.
pub const MOST_STEPS: f64 = (1u64 << 45) as f64;
/// Work below this is not worth planning or sharing between threads.
pub const FEW_STEPS: f64 = (1u64 << 20) as f64;
/// Work below this ends before anyone could see a meter.
const VISIBLE_STEPS: f64 = (1u64 << 25) as f64;

/// Two to this power, or an equally hopeless number where that has no float.
pub fn power_of_two(exponent: usize) -> f64 {
    2f64.powi(exponent.min(900) as i32)
}

/// An estimate for one or more pieces of work.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    pub steps: f64,
    /// The most inputs that one piece has to consider together.
    pub inputs: usize,
}

impl Cost {
    pub fn add(&mut self, other: Self) {
        self.steps += other.steps;
        self.inputs = self.inputs.max(other.inputs);
    }

    /// Fails if the work could not finish.
    pub fn afford(self) -> Result<(), AnalysisError> {
        if self.steps <= MOST_STEPS {
            return Ok(());
        }
        Err(AnalysisError::TooMuchWork { inputs: self.inputs, exponent: self.steps.log2() as u32 })
    }
}

/// Work under way, with a meter if it is long.
pub struct Work<'a> {
    pub progress: &'a Progress,
    task: Option<Task<'a>>,
}

impl<'a> Work<'a> {
    pub fn new(progress: &'a Progress, label: &str, steps: f64) -> Self {
        let task = (steps >= VISIBLE_STEPS).then(|| progress.task(label, Some(steps as u64)));
        Self { progress, task }
    }

    /// Work that can be cancelled but is never shown.
    pub fn unseen(progress: &'a Progress) -> Self {
        Self { progress, task: None }
    }

    #[inline]
    pub fn advance(&self, steps: f64) -> Result<(), Cancelled> {
        match &self.task {
            Some(task) => task.advance(steps as u64),
            None => self.progress.check(),
        }
    }
}
