//! The limit on the squares in one response.
//!
//! A batch's entries are answered out of order, so an entry knows only a lower bound on the squares
//! that earlier entries use. Each entry's [`Demand`] is therefore checked again, in order, against
//! the exact total. The result of that check does not depend on the lower bound, so it is the same
//! with any number of workers.

use std::cell::Cell;

use crate::config;
use crate::problem::{Code, Problem};

/// The squares that one answer may still add. An answer claims squares before it computes them.
#[derive(Debug)]
pub struct OutputQuota {
    max: u64,
    /// The squares used by earlier entries of a batch.
    used_before: u64,
    demand: Cell<Demand>,
}

/// The squares that one answer has claimed, whether or not earlier entries left room for them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Demand {
    pub squares: u64,
    /// The size of the first claim, from which an error's `actual` is computed. Whether an entry
    /// reaches a later claim depends on scheduling, so reporting one would make the error vary.
    first_claim: Option<u64>,
}

impl OutputQuota {
    pub fn new(max: u64, used_before: u64) -> Self {
        Self { max, used_before, demand: Cell::default() }
    }

    pub fn demand(&self) -> Demand {
        self.demand.get()
    }

    /// Claims `squares` for `what`, such as "the path". `remedy` is the error's advice.
    pub fn claim(&self, squares: u64, what: &str, remedy: &str) -> Result<(), Problem> {
        let Demand { squares: earlier, first_claim } = self.demand();
        let total = earlier.saturating_add(squares);
        if total > self.max {
            let detail = format!(
                "{what} counts as {total} squares, but a response holds at most {}; {remedy}",
                self.max
            );
            return Err(self.refuse(detail, Some(total)));
        }
        self.demand.set(Demand {
            squares: total,
            first_claim: first_claim.or((earlier == 0).then_some(squares)),
        });
        self.ensure_fits(self.demand())
    }

    /// Claims squares for `what`, whose size is known only once it is made. `make` receives the
    /// number of squares left, and returns `(squares, value)`, or `None` if the value would not
    /// fit. The error tells the client to lower the field `key`.
    pub fn claim_growing<T>(
        &self,
        what: &str,
        key: &str,
        make: impl FnOnce(u64) -> Result<Option<(u64, T)>, Problem>,
    ) -> Result<T, Problem> {
        let mut demand = self.demand();
        let left = self.max - self.used_before - demand.squares;
        let outcome = make(left)?;
        demand.squares += outcome.as_ref().map_or(left + 1, |(squares, _)| *squares);
        self.demand.set(demand);
        outcome.map(|(_, value)| value).ok_or_else(|| {
            let detail = format!(
                "{what} has more than the {} squares that a response holds; lower {key}",
                self.max
            );
            self.refuse(detail, None).at(&format!("/{key}"))
        })
    }

    /// Ensures that an entry with this `demand` fits after the earlier entries.
    pub fn ensure_fits(&self, demand: Demand) -> Result<(), Problem> {
        let &Self { max, used_before, .. } = self;
        if used_before == 0 || used_before + demand.squares <= max {
            return Ok(());
        }
        let detail = format!(
            "this entry does not fit after the {used_before} squares before it, as a response holds at most {max}; send it in another batch"
        );
        Err(self.refuse(
            detail,
            demand
                .first_claim
                .map(|first_claim| used_before + first_claim)
                .filter(|&total| total > max),
        ))
    }

    fn refuse(&self, detail: String, actual: Option<u64>) -> Problem {
        Problem::new(Code::LimitExceeded, detail).limit(config::MAX_OUTPUT_CELLS, self.max, actual)
    }
}
