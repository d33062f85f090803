//! Whether two programs compute the same function.
//!
//! Their difference has degree at most 2. So if they differ at all, they differ on an input that
//! has at most two odd values and is otherwise as small as it may be.

mod pairs;

use self::pairs::Pairs;
use super::algebra::{Form, Polynomial, forms, ones};
use super::domain::Domain;
use super::{AnalysisError, Instruction, Program};
use crate::limits::ALGEBRA_VARIABLES;
use crate::{Cancelled, Progress};

impl Program {
    /// Whether the programs agree on every input that this one allows.
    ///
    /// The one with fewer variables counts as leaving the others unchanged.
    pub fn equivalent(&self, other: &Self, progress: &Progress) -> Result<bool, AnalysisError> {
        Ok(self.counterexample(other, progress)?.is_none())
    }

    /// An input that this program allows and on which the two differ, if there is one.
    ///
    /// It has as many values as the larger program has variables.
    pub fn counterexample(
        &self,
        other: &Self,
        progress: &Progress,
    ) -> Result<Option<Vec<u8>>, AnalysisError> {
        let programs = [self.instructions(), other.instructions()];
        if programs[0] == programs[1] {
            return Ok(None);
        }
        let mut domains: Vec<_> = self.forbidden().iter().copied().map(Domain::new).collect();
        domains.resize(self.variables().max(other.variables()), Domain::new(None));
        let Some(suspects) = suspects(programs, &domains, progress)? else { return Ok(None) };
        Ok(witness([self, other], &domains, &suspects, progress)?)
    }
}

/// At most two variables such that the programs differ when some of them are the only odd inputs.
fn suspects(
    programs: [&[Instruction]; 2],
    domains: &[Domain],
    progress: &Progress,
) -> Result<Option<Vec<usize>>, AnalysisError> {
    let mut used = vec![false; domains.len()];
    for instruction in programs.into_iter().flatten() {
        progress.check()?;
        used[instruction.x as usize] = true;
        instruction.reads().for_each(|variable| used[variable] = true);
    }
    let pairs = Pairs::new(programs, domains, &used);
    // Trying all pairs is quadratic in the variables even where the formulas are short.
    if pairs.cost().inputs > ALGEBRA_VARIABLES {
        match compare_forms(programs, &used, progress) {
            Err(AnalysisError::TooManyTerms) => {}
            result => return result,
        }
    }
    pairs.search(progress)
}

/// The variables of a term that only one of the programs has.
fn compare_forms(
    programs: [&[Instruction]; 2],
    used: &[bool],
    progress: &Progress,
) -> Result<Option<Vec<usize>>, AnalysisError> {
    let first = forms(programs[0], used, Form::input, progress)?;
    let second = forms(programs[1], used, Form::input, progress)?;
    let lone_term = |mut difference: Polynomial, other: &Polynomial| {
        difference ^= other;
        difference.lead()
    };
    let term = first.into_iter().zip(&second).find_map(|(first, second)| {
        lone_term(first.low, &second.low).or_else(|| lone_term(first.high, &second.high))
    });
    Ok(term.map(|term| term.variables().collect()))
}

/// The simplest input that tells the programs apart by making some of the suspects odd.
fn witness(
    programs: [&Program; 2],
    domains: &[Domain],
    suspects: &[usize],
    progress: &Progress,
) -> Result<Option<Vec<u8>>, Cancelled> {
    for subset in 0..1 << suspects.len() {
        let mut input: Vec<_> = domains.iter().map(|domain| domain.value_with_low(false)).collect();
        for variable in ones(subset).map(|position| suspects[position]) {
            input[variable] = domains[variable].value_with_low(true);
        }
        let (mut first, mut second) = (input.clone(), input.clone());
        programs[0].execute(&mut first, progress)?;
        programs[1].execute(&mut second, progress)?;
        if first != second {
            return Ok(Some(input));
        }
    }
    Ok(None)
}
