//! Tests that look at trees and fixes, which the program doesn't show, and the scripts that they share.

mod fixes;
mod outline;
mod properties;
mod scripts;
mod trees;

pub use outline::outline;
pub use scripts::{any_text, valid_script};

pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(3);
    proptest::test_runner::Config {
        rng_seed,
        failure_persistence: None,
        ..proptest::test_runner::Config::with_cases(cases)
    }
}
