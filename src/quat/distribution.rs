//! How often each output takes each value.

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, UBig};
use rayon::prelude::*;

use super::algebra::{Form, Polynomial, Term, forms, low_bits};
use super::domain::{Domain, Scale};
use super::signed::SignedSum;
use super::work::{Cost, FEW_STEPS, Work};
use super::{AnalysisError, Program};
use crate::Progress;

/// Variables in a program whose totals are listed. The list grows with the square of this.
pub(crate) const TOTALLED_VARIABLES: usize = 16_384;

impl Program {
    /// For each variable, the sum of its output over all allowed inputs.
    pub fn sums(&self, progress: &Progress) -> Result<Vec<UBig>, AnalysisError> {
        let sum = |[_, ones, twos, threes]: [UBig; 4]| ones + twos * 2u8 + threes * 3u8;
        Ok(self.distribution(progress)?.into_iter().map(sum).collect())
    }

    /// For each variable, how many allowed inputs make its output 0, 1, 2 and 3.
    pub fn distribution(&self, progress: &Progress) -> Result<Vec<[UBig; 4]>, AnalysisError> {
        let variables = self.variables();
        if variables > TOTALLED_VARIABLES {
            return Err(AnalysisError::TotalsTooLong { variables });
        }
        let domains: Vec<_> = self.forbidden().iter().copied().map(Domain::new).collect();
        let inputs = Inputs { scale: Scale::of(domains.iter().copied()), domains };
        let lows = low_bits(self.instructions(), &vec![true; variables], |input| input, progress)?;
        let biased: Vec<bool> = lows.iter().map(|low| !inputs.is_uniform(low)).collect();
        drop(lows);
        let forms = forms(self.instructions(), &biased, Form::input, progress)?;

        let mut cost = Cost::default();
        for form in &forms {
            cost.add(inputs.plan(&form.high, progress)?.cost());
            cost.afford()?;
        }
        let work = Work::new(progress, "summing", cost.steps);
        let total = inputs.scale.value();
        let counts = |form| inputs.counts(form, &total, &work);
        let counts: Result<Vec<_>, _> = if cost.steps < FEW_STEPS {
            forms.iter().map(counts).collect()
        } else {
            forms.par_iter().with_max_len(1).map(counts).collect()
        };
        let mut counts = counts?.into_iter();
        let uniform = || std::array::from_fn(|_| &total >> 2);
        let next = |biased: bool| biased.then(|| counts.next()).flatten().unwrap_or_else(uniform);
        Ok(biased.into_iter().map(next).collect())
    }
}

/// All the inputs that a program allows.
struct Inputs {
    domains: Vec<Domain>,
    scale: Scale,
}

impl Inputs {
    /// An unrestricted input in the low bit takes the output through all four values.
    fn is_uniform(&self, low: &Polynomial) -> bool {
        low.terms().flat_map(Term::variables).any(|input| self.domains[input].forbidden.is_none())
    }

    fn plan(&self, bit: &Polynomial, progress: &Progress) -> Result<SignedSum, AnalysisError> {
        SignedSum::plan(bit, &self.domains, self.scale, progress)
    }

    /// The four counts of an output that is not uniform, from the total and three signed sums.
    fn counts(&self, form: &Form, total: &UBig, work: &Work) -> Result<[UBig; 4], AnalysisError> {
        let low = self.plan(&form.low, work.progress)?.evaluate(work)?;
        // Plans can be large, so they are made again here instead of being kept from the estimate.
        let high = self.plan(&form.high, work.progress)?.evaluate(work)?;
        // In the high bit's sum, every input of the low bit has its forbidden value's low bit.
        let is_one = |term: &Term| match *term {
            Term::Low(input) => self.domains[input].forced_high(true).is_some(),
            _ => true,
        };
        let signed = |sum: &IBig, negate: bool| if negate { -sum } else { sum.clone() };
        let both = signed(&high, form.low.terms().filter(is_one).count() % 2 == 1);
        Ok([(false, false), (true, false), (false, true), (true, true)].map(|(odd, large)| {
            let excess = signed(&low, odd) + signed(&high, large) + signed(&both, odd != large);
            (excess + total).unsigned_abs() >> 2
        }))
    }
}
