//! Gaussian elimination, with each term as an unknown of its own.

use std::collections::BTreeMap;

use super::{Bits, Budget, Polynomial, Term};
use crate::Progress;
use crate::quat::AnalysisError;

/// Equations that all have different first terms, their pivots.
#[derive(Default)]
pub struct Echelon {
    rows: BTreeMap<u64, Polynomial>,
    budget: Budget,
}

impl Echelon {
    /// Adds an equation and gives its pivot, or `None` if it follows from the others.
    pub fn insert(&mut self, mut row: Polynomial) -> Result<Option<Term>, AnalysisError> {
        while let Some(pivot) = row.0.first() {
            if let Some(known) = self.rows.get(&pivot) {
                row ^= known;
                continue;
            }
            self.budget.resize(0, row.size())?;
            return Ok(self.rows.entry(pivot).or_insert(row).lead());
        }
        Ok(None)
    }

    /// Adds equations, and tells whether the whole is still free of the equation 1 = 0.
    pub fn extend(
        &mut self,
        rows: impl IntoIterator<Item = Polynomial>,
        progress: &Progress,
    ) -> Result<bool, AnalysisError> {
        for row in rows {
            progress.check()?;
            self.insert(row)?;
        }
        Ok(self.row(Term::One).is_none())
    }

    /// Removes each pivot from all the rows but its own.
    pub fn reduce(&mut self, progress: &Progress) -> Result<(), AnalysisError> {
        let order: Vec<u64> = self.rows.keys().copied().collect();
        let pivots: Bits = order.iter().copied().collect();
        for pivot in order.into_iter().rev() {
            progress.check()?;
            let mut row = std::mem::take(self.rows.entry(pivot).or_default());
            let before = row.size();
            for later in (&row.0 & &pivots).iter().skip(1) {
                row ^= &self.rows[&later];
            }
            self.budget.resize(before, row.size())?;
            self.rows.insert(pivot, row);
        }
        Ok(())
    }

    /// The equation with this pivot.
    pub fn row(&self, pivot: Term) -> Option<&Polynomial> {
        self.rows.get(&pivot.encode())
    }

    /// The equations, in the order of their pivots.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &Polynomial> {
        self.rows.values()
    }

    pub fn into_rows(self) -> impl Iterator<Item = Polynomial> {
        self.rows.into_values()
    }
}
