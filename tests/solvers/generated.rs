//! What the tests of new puzzles and of a judge's cases share.

use std::collections::{BTreeSet, VecDeque};

use gridhop::puzzle::Size;

use crate::naive::At;

pub fn size(rows: u32, cols: u32) -> Size {
    Size::new(rows, cols).unwrap()
}

/// Where `rows` hold one of `symbols`.
pub fn find(rows: &[String], symbols: &str) -> BTreeSet<At> {
    let in_row = |(row, text): (i64, &String)| {
        let found = (0..).zip(text.chars()).filter(|&(_, symbol)| symbols.contains(symbol));
        found.map(|(col, _)| (row, col)).collect::<Vec<_>>()
    };
    (0..).zip(rows).flat_map(in_row).collect()
}

/// Asserts that a seed has one puzzle, and that those of other seeds have `symbol` in other places.
pub fn assert_follows_its_seed(generate: impl Fn(u64) -> Vec<String>, symbol: &str) {
    assert_eq!(generate(7), generate(7));
    let puzzles: Vec<_> = (0..30).map(|seed| find(&generate(seed), symbol)).collect();
    for (index, one) in puzzles.iter().enumerate() {
        assert!(puzzles[..index].iter().all(|other| (one ^ other).len() >= 10));
    }
}

/// How many cases a judge's problem has by default.
pub const CASES: u32 = 20;

/// Enough to meet each of the eight ways in which the first cases are turned.
const SEEDS: u64 = 40;

/// Asserts that each of `mistakes` is caught, on every seed, before the last and largest case.
pub fn assert_caught<Case, Mistake: Copy + std::fmt::Debug>(
    cases: impl Fn(u64) -> Vec<Case>,
    mistakes: &[Mistake],
    is_right: impl Fn(&Case, Option<Mistake>) -> bool,
) {
    for seed in 0..SEEDS {
        let cases = cases(seed);
        let small = &cases[..cases.len() - 1];
        assert!(small.iter().all(|case| is_right(case, None)));
        for &mistake in mistakes {
            let is_caught = small.iter().any(|case| !is_right(case, Some(mistake)));
            assert!(is_caught, "seed {seed} lets {mistake:?} pass");
        }
    }
}

/// The fewest moves from `from` to a square that `is_goal`.
pub fn fewest_moves(
    from: At,
    is_goal: impl Fn(At) -> bool,
    moves: impl Fn(At) -> Vec<At>,
) -> Option<i64> {
    let mut seen = BTreeSet::from([from]);
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((at, count)) = queue.pop_front() {
        if is_goal(at) {
            return Some(count);
        }
        queue.extend(moves(at).into_iter().filter(|&to| seen.insert(to)).map(|to| (to, count + 1)));
    }
    None
}
