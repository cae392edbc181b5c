//! Runs a search in a test, and adds up the work that it reports.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::stop::SearchLimits;
use super::{Error, Stop};

pub const LIMITS: SearchLimits = SearchLimits { squares: 1_000_000, count_bytes: u64::MAX };

pub type Search<'a> = &'a dyn Fn(&Stop) -> Result<(), Error>;

/// The outcome of `search` when it is stopped after `budget`, and the work that it reported.
pub fn run(limits: SearchLimits, budget: u64, search: Search<'_>) -> (Result<(), Error>, u64) {
    let total = Arc::new(AtomicU64::new(0));
    let stop = Stop::supervised(limits, {
        let total = Arc::clone(&total);
        move |work| total.fetch_add(work, Ordering::Relaxed) + work <= budget
    });
    (search(&stop), total.load(Ordering::Relaxed))
}

/// The work that `search` reports. Work is reported in lumps, so a search of less than one lump counts as 0.
pub fn work(search: Search<'_>) -> u64 {
    let (outcome, work) = run(LIMITS, u64::MAX, search);
    assert_eq!(outcome, Ok(()));
    work
}
