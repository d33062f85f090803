//! Equations that share inputs, and the choice of a method for them.

use dashu_int::UBig;

use super::characters::Characters;
use super::enumeration::Enumeration;
use crate::quat::AnalysisError;
use crate::quat::algebra::{Polynomial, Term};
use crate::quat::domain::Domain;
use crate::quat::work::{Cost, Work};
use crate::{Cancelled, Progress};

/// Equations in reduced row echelon form. A low bit that is a pivot occurs in no product.
#[derive(Default)]
pub struct Part {
    /// The inputs that occur in the equations, in order.
    pub variables: Vec<usize>,
    pub equations: Vec<Polynomial>,
}

/// The cheaper way to count a part's solutions.
pub struct Plan<'a> {
    part: &'a Part,
    /// `None` stands for enumeration.
    pub characters: Option<Characters<'a>>,
    pub cost: Cost,
}

impl Part {
    /// Groups equations over this many inputs into parts that share none.
    pub fn split(
        equations: Vec<Polynomial>,
        inputs: usize,
        progress: &Progress,
    ) -> Result<Vec<Self>, Cancelled> {
        let mut parents: Vec<usize> = (0..inputs).collect();
        let mut anchors = Vec::with_capacity(equations.len());
        for equation in &equations {
            progress.check()?;
            let variables = equation.variables();
            let anchor = root(&mut parents, variables.indexes().next().unwrap_or(0));
            for variable in variables.indexes() {
                let root = root(&mut parents, variable);
                parents[root] = anchor;
            }
            anchors.push(anchor);
        }
        let mut parts: Vec<Self> = Vec::new();
        let mut part_of_root = vec![None; inputs];
        for (equation, anchor) in equations.into_iter().zip(anchors) {
            let index = *part_of_root[root(&mut parents, anchor)].get_or_insert_with(|| {
                parts.push(Self::default());
                parts.len() - 1
            });
            parts[index].equations.push(equation);
        }
        for variable in 0..inputs {
            if let Some(index) = part_of_root[root(&mut parents, variable)] {
                parts[index].variables.push(variable);
            }
        }
        Ok(parts)
    }

    /// The inputs whose low bits are neither settled nor given by an equation, in order.
    pub fn parameters(&self, domains: &[Domain]) -> Vec<usize> {
        let mut free: Vec<bool> =
            self.variables.iter().map(|&input| domains[input].low.is_none()).collect();
        for equation in &self.equations {
            if let Some(Term::Low(pivot)) = equation.lead() {
                free[self.position(pivot)] = false;
            }
        }
        self.variables.iter().zip(free).filter_map(|(&input, free)| free.then_some(input)).collect()
    }

    /// Where an input stands among the part's.
    pub fn position(&self, input: usize) -> usize {
        self.variables.partition_point(|&known| known < input)
    }

    pub fn plan(&self, domains: &[Domain], progress: &Progress) -> Result<Plan<'_>, AnalysisError> {
        let enumerating = Enumeration::steps(self, self.parameters(domains).len());
        let characters = Characters::plan(self, domains, enumerating, progress)?;
        let steps = characters.as_ref().map_or(enumerating, |characters| characters.steps);
        Ok(Plan { part: self, characters, cost: Cost { steps, inputs: self.variables.len() } })
    }
}

impl Plan<'_> {
    /// How many values of the part's inputs satisfy its equations.
    pub fn count(&self, domains: &[Domain], work: &Work) -> Result<UBig, AnalysisError> {
        self.cost.afford()?;
        match &self.characters {
            Some(characters) => characters.count(domains, work),
            None => Ok(Enumeration::new(self.part, domains, work.progress)?.count(work)?),
        }
    }
}

fn root(parents: &mut [usize], mut member: usize) -> usize {
    while parents[member] != member {
        parents[member] = parents[parents[member]];
        member = parents[member];
    }
    member
}
