//! Finds one input that gives the wanted outputs: first its low bits, then its high bits.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::enumeration::Enumeration;
use super::part::Part;
use super::system::System;
use crate::Progress;
use crate::quat::algebra::{Echelon, Polynomial, Term};
use crate::quat::domain::Domain;
use crate::quat::lanes::LANE_BITS;
use crate::quat::work::{Cost, Work};
use crate::quat::{AnalysisError, Program};

/// How many corners of a large part are searched before the whole of it.
const PROBES: usize = 8;
/// What one such search may take.
const PROBE_STEPS: f64 = (1u64 << 25) as f64;

/// Settles the parameters of every part so that it has a solution, or gives `false`.
pub fn choose_lows(
    parts: &[Part],
    domains: &mut [Domain],
    progress: &Progress,
) -> Result<bool, AnalysisError> {
    // The cheap parts go first, since one without solutions settles the question.
    let mut costly = Vec::new();
    for part in parts {
        if Enumeration::steps(part, part.parameters(domains).len()) > PROBE_STEPS {
            costly.push(part);
        } else if !enumerate(part, domains, &Work::unseen(progress))? {
            return Ok(false);
        }
    }
    for part in costly {
        if !probe(part, domains, progress)? && !search(part, domains, progress)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Settles the part's parameters as in its first solution, or gives `false`.
fn enumerate(part: &Part, domains: &mut [Domain], work: &Work) -> Result<bool, AnalysisError> {
    let enumeration = Enumeration::new(part, domains, work.progress)?;
    let Some(point) = enumeration.find(work)? else { return Ok(false) };
    for (bit, &input) in enumeration.parameters.iter().enumerate() {
        domains[input].low = Some(point >> bit & 1 == 1);
    }
    Ok(true)
}

/// Guesses most parameters and enumerates the rest. Where solutions are plentiful, this finds one
/// in a part that is far too large to count.
fn probe(part: &Part, domains: &mut [Domain], progress: &Progress) -> Result<bool, AnalysisError> {
    let tile_steps = Enumeration::steps(part, 0);
    if tile_steps > 32.0 * PROBE_STEPS {
        return Ok(false);
    }
    let parameters = part.parameters(domains);
    let open = LANE_BITS + (PROBE_STEPS / tile_steps).log2() as usize;
    let mut random = ChaCha8Rng::seed_from_u64(0);
    for round in 0..PROBES {
        for &input in &parameters {
            // A low bit that leaves the high bit free makes a solution likelier, so it comes first.
            let roomy = domains[input].forced_high(false).is_some();
            domains[input].low = Some(roomy ^ (round > 0 && random.next_u32() % 3 == 0));
        }
        let start = round * parameters.len() / PROBES;
        parameters
            .iter()
            .cycle()
            .skip(start)
            .take(open)
            .for_each(|&input| domains[input].low = None);
        if enumerate(part, domains, &Work::unseen(progress))? {
            return Ok(true);
        }
    }
    parameters.iter().for_each(|&input| domains[input].low = None);
    Ok(false)
}

/// The complete search. While counting is cheaper than enumerating, it settles one parameter at a
/// time, to a value that leaves a solution.
fn search(part: &Part, domains: &mut [Domain], progress: &Progress) -> Result<bool, AnalysisError> {
    let is_solvable = |domains: &[Domain]| -> Result<bool, AnalysisError> {
        let plan = part.plan(domains, progress)?;
        Ok(!plan.count(domains, &Work::new(progress, "searching", plan.cost.steps))?.is_zero())
    };
    let mut parameters = part.parameters(domains);
    let mut known_solvable = false;
    loop {
        let plan = part.plan(domains, progress)?;
        let Some(input) = parameters.pop().filter(|_| plan.characters.is_some()) else {
            let steps = Enumeration::steps(part, part.parameters(domains).len());
            Cost { steps, ..plan.cost }.afford()?;
            return enumerate(part, domains, &Work::new(progress, "searching", steps));
        };
        if !known_solvable && !is_solvable(domains)? {
            return Ok(false);
        }
        known_solvable = true;
        domains[input].low = Some(false);
        domains[input].low = Some(!is_solvable(domains)?);
    }
}

/// The whole input, once the parts' parameters are settled. All that is left is linear.
pub fn complete(
    program: &Program,
    outputs: &[Option<u8>],
    system: &System,
    progress: &Progress,
) -> Result<Vec<u8>, AnalysisError> {
    let mut lows: Vec<bool> =
        system.domains.iter().map(|domain| domain.low == Some(true)).collect();
    assign_pivots(&system.linear, &mut lows);
    let mut values: Vec<u8> = system.labels.iter().map(|&label| u8::from(lows[label])).collect();
    program.execute(&mut values, progress)?;

    // An output's high bit is what it was in that run, plus the high bits of its low bit's inputs.
    let equation = |inputs: &mut dyn Iterator<Item = usize>, sum: bool| -> Polynomial {
        inputs.map(Term::High).chain(sum.then_some(Term::One)).collect()
    };
    let forced = system.domains.iter().enumerate().filter_map(|(label, domain)| {
        Some(equation(&mut [label].into_iter(), domain.forced_high(lows[label])?))
    });
    let errors = outputs.iter().zip(values).filter_map(|(wanted, value)| Some((*wanted)? != value));
    let wanted = system.output_lows.iter().zip(errors);
    let wanted = wanted.map(|(low, error)| equation(&mut low.variables().indexes(), error));
    let mut equations = Echelon::default();
    equations.extend(forced.chain(wanted), progress)?;
    equations.reduce(progress)?;
    let mut highs = vec![false; lows.len()];
    assign_pivots(&equations, &mut highs);
    Ok(system
        .labels
        .iter()
        .map(|&label| u8::from(lows[label]) | u8::from(highs[label]) << 1)
        .collect())
}

/// Sets the pivot of each reduced linear equation so that it holds.
fn assign_pivots(equations: &Echelon, bits: &mut [bool]) {
    for row in equations.rows() {
        let mut variables = row.terms().flat_map(Term::variables);
        if let Some(pivot) = variables.next() {
            bits[pivot] = variables.fold(row.constant_term(), |sum, other| sum ^ bits[other]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::characters::Characters;
    use super::*;
    use crate::quat::{Instruction, Opcode};

    /// The planner gives each part to one method, so this makes every method take the same parts.
    #[test]
    fn characters_enumeration_and_the_complete_search_agree() {
        let (variables, progress) = (26, &Progress::default());
        let work = &Work::unseen(progress);
        let mut searches_by_counting = 0;
        for seed in 0..12 {
            let mut random = ChaCha8Rng::seed_from_u64(seed);
            let mut below = |bound: u32| random.next_u32() % bound;
            let instruction = |_| {
                let (opcode, x) = (Opcode::ALL[below(2) as usize], below(variables));
                Instruction { opcode, x, y: x, z: (x + 1 + below(variables - 1)) % variables }
            };
            let instructions = (0..150).map(instruction).collect();
            let forbidden =
                (0..variables).map(|_| (below(30) > 0).then(|| below(4) as u8)).collect();
            let program = Program::new(variables as usize, instructions, forbidden).unwrap();
            let outputs: Vec<_> = (0..u64::from(variables))
                .map(|output| (output <= seed % 2).then(|| below(4) as u8))
                .collect();
            let mut system = System::new(&program, &outputs, progress).unwrap().unwrap();
            for part in &system.parts {
                let domains = &mut system.domains;
                let enumerated = Enumeration::new(part, domains, progress).unwrap().count(work);
                let characters = Characters::plan(part, domains, f64::INFINITY, progress).unwrap();
                assert_eq!(characters.unwrap().count(domains, work).ok(), enumerated.ok());
                searches_by_counting +=
                    part.plan(domains, progress).unwrap().characters.iter().count();
                assert_eq!(search(part, domains, progress), Ok(true));
            }
            let input = complete(&program, &outputs, &system, progress).unwrap();
            let found = program.run(&input).unwrap().into_iter().zip(&outputs);
            assert_eq!(
                found.map(|(value, wanted)| wanted.and(Some(value))).collect::<Vec<_>>(),
                outputs
            );
        }
        assert!(searches_by_counting > 3);
    }
}
