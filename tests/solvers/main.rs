//! The solvers against naive code that shares nothing with them.

mod generated;
mod naive;
mod piece;
mod walk;
mod wall;

use gridhop::puzzle::{Route, Square, Stop};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use naive::At;

static NEVER: Stop = Stop::new();

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2026);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Small shapes, and those with a side near a multiple of a tile's 8 squares or a word's 64 bits.
fn shapes() -> impl Strategy<Value = (i64, i64)> {
    let near_a_word = || prop_oneof![61..=66_i64, 125..=130_i64];
    prop_oneof![
        6 => (1..=12_i64, 1..=12_i64),
        2 => (14..=18_i64, 14..=18_i64),
        2 => (1..=7_i64, near_a_word()),
        2 => (near_a_word(), 1..=7_i64),
        1 => (62..=66_i64, 62..=66_i64),
    ]
}

/// A negative coordinate becomes one that is off every board.
fn square((row, col): At) -> Square {
    Square::new(row.try_into().unwrap_or(u32::MAX), col.try_into().unwrap_or(u32::MAX))
}

fn squares(path: &[At]) -> Vec<Square> {
    path.iter().copied().map(square).collect()
}

fn positions(path: &[Square]) -> Vec<At> {
    path.iter().map(|square| (square.row.into(), square.col.into())).collect()
}

/// `path` with one square moved a little, perhaps off the board.
fn nudged(path: &[At], random: &mut fastrand::Rng) -> Vec<At> {
    let mut path = path.to_vec();
    let index = random.usize(..path.len());
    path[index] = (path[index].0 + random.i64(-3..=3), path[index].1 + random.i64(-2..=2));
    path
}

/// A route's moves, in the naive code's type.
fn moves_of(route: &Route<'_>) -> u32 {
    route.moves().try_into().unwrap()
}
