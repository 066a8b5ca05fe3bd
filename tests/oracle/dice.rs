//! Seeded randomness, and the size of a run.

use proptest::prelude::Rng;
use proptest::test_runner::{Config, RngAlgorithm, RngSeed, TestRng, TestRunner};

fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|text| text.parse().expect(name))
}

/// How many cases to try: `usual`, unless a long run asks for more.
pub fn cases(usual: usize) -> usize {
    setting("HALLPASS_ORACLE_CASES").map_or(usual, |cases| cases as usize)
}

pub fn config(usual: usize) -> Config {
    Config {
        cases: cases(usual) as u32,
        rng_algorithm: RngAlgorithm::XorShift,
        rng_seed: RngSeed::Fixed(setting("HALLPASS_ORACLE_SEED").unwrap_or(1)),
        failure_persistence: None,
        ..Config::default()
    }
}

/// proptest's generator on its own, for the oracles that run their cases in batches.
pub struct Dice(TestRng);

impl Dice {
    pub fn seeded() -> Self {
        Self(TestRunner::new(config(0)).new_rng())
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }
}
