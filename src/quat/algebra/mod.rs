//! Polynomials over GF(2) in the bits of the inputs, and the symbolic run that yields them.

mod bits;
mod dense;
mod echelon;
mod form;
mod polynomial;

pub(super) use bits::Bits;
pub(super) use dense::{Dense, ones, parity};
pub(super) use echelon::Echelon;
pub(super) use form::{Form, forms, low_bits};
pub(super) use polynomial::{Polynomial, Term};

use super::{AnalysisError, Program};
use crate::limits::ALGEBRA_VARIABLES;

/// Words in one polynomial: about a dense one in four times the promised number of variables.
const POLYNOMIAL_WORDS: usize = ALGEBRA_VARIABLES * ALGEBRA_VARIABLES / 8;
/// Words in all the polynomials of one run: about twice what the promised number can need.
const TOTAL_WORDS: usize = ALGEBRA_VARIABLES * ALGEBRA_VARIABLES * ALGEBRA_VARIABLES / 64;

impl Program {
    /// A rough bound on the memory that the formulas of this program take.
    pub(crate) fn algebra_bytes(&self) -> usize {
        let linked = self.variables().min(2 * self.instructions().len());
        let words = (linked.saturating_pow(3) / 128).min(TOTAL_WORDS) + 16 * self.variables();
        words * size_of::<bits::Word>()
    }
}

/// Keeps a set of polynomials within the memory that the algebra may use.
#[derive(Default)]
struct Budget {
    words: usize,
}

impl Budget {
    /// Records that one polynomial went from `before` words to `after`.
    fn resize(&mut self, before: usize, after: usize) -> Result<(), AnalysisError> {
        self.words = self.words + after - before;
        if after > POLYNOMIAL_WORDS || self.words > TOTAL_WORDS {
            return Err(AnalysisError::TooManyTerms);
        }
        Ok(())
    }
}
