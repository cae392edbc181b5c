//! The limit on the squares in one response.
//!
//! An entry of a batch may be answered before those in front of it, and then knows only some of what
//! they take. So it is judged again, in order, by what it asked for. That verdict does not depend on
//! how much it knew, and so not on the number of workers.

use std::cell::Cell;

use crate::config;
use crate::problem::{Code, Problem};

/// How many more squares a response may hold. An answer claims them before it works them out.
#[derive(Debug)]
pub struct OutputQuota {
    max: u64,
    /// Squares that earlier entries of a batch have taken.
    taken: u64,
    asked: Cell<Asked>,
}

/// What one answer has asked for, whether or not earlier entries had left enough.
#[derive(Clone, Copy, Debug, Default)]
pub struct Asked {
    pub squares: u64,
    /// Its first claim, which is the only one that it is sure to get as far as.
    first: Option<u64>,
}

impl OutputQuota {
    pub fn new(max: u64, taken: u64) -> Self {
        Self { max, taken, asked: Cell::default() }
    }

    pub fn asked(&self) -> Asked {
        self.asked.get()
    }

    /// Claims the `squares` of a `product`.
    pub fn claim(&self, squares: u64, product: &str, remedy: &str) -> Result<(), Problem> {
        let Asked { squares: earlier, first } = self.asked();
        let total = earlier.saturating_add(squares);
        if total > self.max {
            let detail = format!(
                "{product} counts as {total} squares, but a response holds at most {}; {remedy}",
                self.max
            );
            return Err(self.refuse(detail, Some(total)));
        }
        self.asked
            .set(Asked { squares: total, first: first.or((earlier == 0).then_some(squares)) });
        self.admit(self.asked())
    }

    /// Claims a `product` whose size shows only as it is made. `make` is told how many squares are
    /// left, and returns its squares with it, or gives up with `None`. The field `key` sets its size.
    pub fn claim_growing<T>(
        &self,
        product: &str,
        key: &str,
        make: impl FnOnce(u64) -> Result<Option<(u64, T)>, Problem>,
    ) -> Result<T, Problem> {
        let mut asked = self.asked();
        let left = self.max - self.taken - asked.squares;
        let outcome = make(left)?;
        asked.squares += outcome.as_ref().map_or(left + 1, |(squares, _)| *squares);
        self.asked.set(asked);
        outcome.map(|(_, product)| product).ok_or_else(|| {
            let detail = format!(
                "{product} has more than the {} squares that a response holds; lower {key}",
                self.max
            );
            self.refuse(detail, None).at(&format!("/{key}"))
        })
    }

    /// Ensures that an entry that `asked` for so much fits after the earlier ones.
    pub fn admit(&self, asked: Asked) -> Result<(), Problem> {
        let &Self { max, taken, .. } = self;
        if taken == 0 || taken + asked.squares <= max {
            return Ok(());
        }
        let detail = format!(
            "this entry does not fit after the {taken} squares before it, as a response holds at most {max}; send it in another batch"
        );
        Err(self
            .refuse(detail, asked.first.map(|first| taken + first).filter(|&total| total > max)))
    }

    fn refuse(&self, detail: String, actual: Option<u64>) -> Problem {
        Problem::new(Code::LimitExceeded, detail).limit(config::MAX_OUTPUT_CELLS, self.max, actual)
    }
}
