//! Questions about several outputs at once: how many inputs give them, and which.
//!
//! Elimination settles what it can. What is left falls into parts that share no input, and each
//! part is either enumerated or turned into signed sums, whichever is cheaper.

mod characters;
mod enumeration;
mod kernel;
mod part;
mod system;
mod witness;

use dashu_int::UBig;

use self::system::System;
use super::domain::Scale;
use super::work::{Cost, FEW_STEPS, Work};
use super::{AnalysisError, Program};
use crate::Progress;

impl Program {
    /// How many allowed inputs give these outputs. `None` matches any value.
    pub fn count(
        &self,
        outputs: &[Option<u8>],
        progress: &Progress,
    ) -> Result<UBig, AnalysisError> {
        self.check_values(outputs.iter().copied())?;
        let Some(System { domains, parts, halvings, .. }) = System::new(self, outputs, progress)?
        else {
            return Ok(UBig::ZERO);
        };
        let mut others = Scale::of(domains.iter().copied());
        for part in &parts {
            part.variables.iter().for_each(|&variable| others.divide(domains[variable].size()));
        }
        // The cheap parts go first, since one without solutions settles the question.
        let (mut counts, mut costly, mut cost) = (Vec::new(), Vec::new(), Cost::default());
        for part in &parts {
            let plan = part.plan(&domains, progress)?;
            if plan.cost.steps >= FEW_STEPS {
                cost.add(plan.cost);
                costly.push(plan);
                continue;
            }
            match plan.count(&domains, &Work::unseen(progress))? {
                count if count.is_zero() => return Ok(count),
                count => counts.push(count),
            }
        }
        cost.afford()?;
        let work = Work::new(progress, "counting", cost.steps);
        for plan in costly {
            match plan.count(&domains, &work)? {
                count if count.is_zero() => return Ok(count),
                count => counts.push(count),
            }
        }
        Ok((product(&counts) * others.value()) >> halvings)
    }

    /// An allowed input that gives these outputs, if there is one. `None` matches any value.
    ///
    /// The same question always gets the same answer, on any number of threads.
    pub fn find(
        &self,
        outputs: &[Option<u8>],
        progress: &Progress,
    ) -> Result<Option<Vec<u8>>, AnalysisError> {
        self.check_values(outputs.iter().copied())?;
        let Some(mut system) = System::new(self, outputs, progress)? else { return Ok(None) };
        if !witness::choose_lows(&system.parts, &mut system.domains, progress)? {
            return Ok(None);
        }
        witness::complete(self, outputs, &system, progress).map(Some)
    }
}

/// Multiplies in a balanced tree, so that a million small factors don't take quadratic time.
fn product(factors: &[UBig]) -> UBig {
    if factors.len() <= 8 {
        return factors.iter().product();
    }
    let (left, right) = factors.split_at(factors.len() / 2);
    product(left) * product(right)
}
