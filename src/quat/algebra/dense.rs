//! Quadratic polynomials in at most 64 variables, for inner loops.

/// The positions of a word's set bits, lowest first.
#[inline]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// Whether a word has an odd number of set bits.
#[inline]
pub fn parity(bits: u64) -> bool {
    bits.count_ones() % 2 == 1
}

/// A quadratic polynomial whose points are words.
#[derive(Clone, Debug, Default)]
pub struct Dense {
    pub constant: bool,
    pub linear: u64,
    /// For each variable, the variables that it is multiplied by. Symmetric, with no diagonal.
    pub neighbours: Vec<u64>,
}

/// A polynomial as seen from one point.
#[derive(Clone, Copy)]
pub struct View {
    pub value: bool,
    /// The variables whose flip would change the value.
    pub slope: u64,
}

impl Dense {
    #[inline]
    pub fn at(&self, point: u64) -> View {
        let origin = View { value: self.constant, slope: self.linear };
        ones(point).fold(origin, |view, variable| self.flip(view, variable))
    }

    /// The view from the point that differs in one variable.
    #[inline]
    pub fn flip(&self, view: View, variable: usize) -> View {
        View {
            value: view.value ^ (view.slope >> variable & 1 == 1),
            slope: view.slope ^ self.neighbours[variable],
        }
    }
}
