//! Counts the solutions of a few equations in many inputs.
//!
//! Over all the sums p of some of the e equations, (-1)^p adds up to 2^e at a solution and to 0
//! anywhere else. So the count is the mean of 2^e signed sums.

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, UBig};
use rayon::prelude::*;

use super::part::Part;
use crate::Progress;
use crate::quat::AnalysisError;
use crate::quat::algebra::{Polynomial, ones};
use crate::quat::domain::{Domain, Scale};
use crate::quat::signed::SignedSum;
use crate::quat::work::{FEW_STEPS, MOST_STEPS, Work, power_of_two};

/// How many of the sums are planned for an estimate.
const SAMPLES: u64 = 64;

pub struct Characters<'a> {
    part: &'a Part,
    inputs: Scale,
    /// What it takes to build and plan one sum.
    overhead: f64,
    pub steps: f64,
}

impl<'a> Characters<'a> {
    /// Gives `None` unless it expects fewer than `limit` steps.
    pub fn plan(
        part: &'a Part,
        domains: &[Domain],
        limit: f64,
        progress: &Progress,
    ) -> Result<Option<Self>, AnalysisError> {
        let terms = part.equations.iter().map(Polynomial::term_count).max().unwrap_or(0);
        let overhead = (2_000 + 200 * part.variables.len() + 20 * terms) as f64;
        let sums = power_of_two(part.equations.len());
        let inputs = Scale::of(part.variables.iter().map(|&input| domains[input]));
        let mut plan = Self { part, inputs, overhead, steps: overhead * sums };
        if plan.steps < limit.min(MOST_STEPS) {
            let samples = plan.sums().min(SAMPLES);
            for sample in 0..samples {
                // An odd multiplier spreads the samples, and meets every sum if there are few.
                let subset = sample.wrapping_mul(0x9e37_79b9_7f4a_7c15) % plan.sums();
                let steps = plan.signed_sum(subset, domains, progress)?.cost().steps;
                plan.steps += steps * sums / samples as f64;
                if plan.steps > MOST_STEPS {
                    break;
                }
            }
        }
        Ok((plan.steps < limit).then_some(plan))
    }

    pub fn count(&self, domains: &[Domain], work: &Work) -> Result<UBig, AnalysisError> {
        // With few sums each reports its own steps, since one may be long. With many, the estimate
        // is only a mean, and counting whole sums keeps the meter true.
        let unseen = Work::unseen(work.progress);
        let (inner, steps_each) = match self.sums() {
            ..=SAMPLES => (work, self.overhead),
            sums => (&unseen, self.steps / sums as f64),
        };
        let term = |subset| -> Result<IBig, AnalysisError> {
            let sum = self.signed_sum(subset, domains, work.progress)?.evaluate(inner)?;
            work.advance(steps_each)?;
            Ok(sum)
        };
        let total = if self.steps < FEW_STEPS {
            (0..self.sums()).map(term).sum::<Result<IBig, _>>()?
        } else {
            let terms = (0..self.sums()).into_par_iter().map(term);
            terms.try_reduce(IBig::default, |left, right| Ok(left + right))?
        };
        Ok(total.unsigned_abs() >> self.part.equations.len())
    }

    fn sums(&self) -> u64 {
        1 << self.part.equations.len()
    }

    fn signed_sum(
        &self,
        subset: u64,
        domains: &[Domain],
        progress: &Progress,
    ) -> Result<SignedSum, AnalysisError> {
        let mut sum = Polynomial::default();
        ones(subset).for_each(|index| sum ^= &self.part.equations[index]);
        SignedSum::plan(&sum, domains, self.inputs, progress)
    }
}
