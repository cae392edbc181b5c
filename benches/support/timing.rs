//! Timing on a noisy machine: contenders take turns, and each keeps its quickest run.

use std::hint::black_box;
use std::time::{Duration, Instant};

const MIN_ROUNDS: usize = 2;
const MAX_ROUNDS: usize = 7;
/// No round beyond the first few starts after this long.
const BUDGET: Duration = Duration::from_secs(1);

/// How long `work` takes, and its result.
pub fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let began = Instant::now();
    let result = black_box(work());
    (began.elapsed(), result)
}

/// Repeats `round`, which times every contender once, and returns each one's quickest time.
pub fn quickest<const N: usize>(mut round: impl FnMut() -> [Duration; N]) -> [Duration; N] {
    let began = Instant::now();
    let mut best = [Duration::MAX; N];
    for done in 0..MAX_ROUNDS {
        if done >= MIN_ROUNDS && began.elapsed() > BUDGET {
            break;
        }
        for (best, time) in best.iter_mut().zip(round()) {
            *best = time.min(*best);
        }
    }
    best
}
