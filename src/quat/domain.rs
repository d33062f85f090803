//! The values that inputs may take, and how many that makes.

use dashu_int::UBig;

/// The values that one input may take.
#[derive(Clone, Copy, Debug)]
pub struct Domain {
    pub forbidden: Option<u8>,
    /// Its low bit, if that is settled.
    pub low: Option<bool>,
}

impl Domain {
    pub fn new(forbidden: Option<u8>) -> Self {
        Self { forbidden, low: None }
    }

    /// The smallest value with this low bit that is not forbidden.
    pub fn value_with_low(self, low: bool) -> u8 {
        u8::from(low) | u8::from(self.forced_high(low) == Some(true)) << 1
    }

    /// The high bit that the forbidden value leaves as the only choice beside this low bit.
    pub fn forced_high(self, low: bool) -> Option<bool> {
        self.forbidden.filter(|value| value & 1 == u8::from(low)).map(|value| value & 2 == 0)
    }

    /// For each low bit, how many values have it. If `signed`, those above 1 count as -1.
    pub fn weights(self, signed: bool) -> [i8; 2] {
        [false, true].map(|low| match self.forced_high(low) {
            _ if self.low == Some(!low) => 0,
            Some(true) if signed => -1,
            Some(_) => 1,
            None if signed => 0,
            None => 2,
        })
    }

    /// How many values there are: 1 to 4.
    pub fn size(self) -> u8 {
        self.weights(false).iter().sum::<i8>().unsigned_abs()
    }
}

/// A product of small numbers, kept as its exponents of 2 and 3.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scale {
    twos: usize,
    threes: usize,
}

impl Scale {
    /// How many inputs these domains allow together.
    pub fn of(domains: impl IntoIterator<Item = Domain>) -> Self {
        let mut scale = Self::default();
        domains.into_iter().for_each(|domain| scale.multiply(domain.size()));
        scale
    }

    /// Multiplies by 1, 2, 3 or 4.
    pub fn multiply(&mut self, factor: u8) {
        self.twos += factor.trailing_zeros() as usize;
        self.threes += usize::from(factor == 3);
    }

    /// Takes back a [`multiply`](Self::multiply).
    pub fn divide(&mut self, factor: u8) {
        self.twos -= factor.trailing_zeros() as usize;
        self.threes -= usize::from(factor == 3);
    }

    pub fn value(self) -> UBig {
        UBig::from(3u8).pow(self.threes) << self.twos
    }
}
