//! Counts the work of one question, so that two searches for its answer can take turns.

use std::cell::Cell;

use crate::puzzle::error::Error;
use crate::puzzle::stop::Stop;

/// Passes work on to a [`Stop`], and keeps the total. A `Stop` cannot, as threads may share one.
pub struct Meter<'a> {
    pub stop: &'a Stop,
    work: Cell<u64>,
}

impl<'a> Meter<'a> {
    pub fn new(stop: &'a Stop) -> Self {
        Self { stop, work: Cell::new(0) }
    }

    #[inline]
    pub fn spend(&self, work: u64) -> Result<(), Error> {
        self.work.set(self.work.get() + work);
        self.stop.spend(work)
    }

    /// The work so far.
    pub fn work(&self) -> u64 {
        self.work.get()
    }

    /// The squares that one search may touch, on a board that has more.
    pub fn max_squares(&self) -> u64 {
        self.stop.limits().squares
    }
}
