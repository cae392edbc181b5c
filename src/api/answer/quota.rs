//! The limit on the squares in one response.

use crate::config;
use crate::problem::{Code, Problem};

/// How many more squares a response may hold in its paths, maps, ranges and tables.
///
/// An answer must claim all of its squares in one call. Otherwise the figure in a batch entry's error
/// would depend on how many earlier entries happened to be finished.
#[derive(Clone, Copy, Debug)]
pub struct OutputQuota {
    max: u64,
    /// Squares that earlier entries of a batch have taken.
    taken: u64,
    asked: u64,
}

impl OutputQuota {
    pub fn new(max: u64) -> Self {
        Self { max, taken: 0, asked: 0 }
    }

    /// The squares that were claimed, whether or not earlier entries had left enough.
    pub fn asked(self) -> u64 {
        self.asked
    }

    /// Claims the `squares` of a `product`, before they are worked out.
    pub fn claim(&mut self, squares: u64, product: &str, remedy: &str) -> Result<(), Problem> {
        if squares > self.max {
            let max = self.max;
            let detail = format!(
                "{product} counts as {squares} squares, but a response holds at most {max}; {remedy}"
            );
            return Err(self.refuse(detail, Some(squares)));
        }
        self.asked = squares;
        self.after(squares).map(drop)
    }

    /// What is left once `squares` more are written.
    pub fn after(self, squares: u64) -> Result<Self, Problem> {
        let (max, taken) = (self.max, self.taken + squares);
        if taken <= max {
            return Ok(Self { max, taken, asked: 0 });
        }
        let detail = format!(
            "this entry's {squares} squares would bring the batch's to {taken}, \
             but a response holds at most {max}; send it in another batch"
        );
        Err(self.refuse(detail, Some(taken)))
    }

    pub fn refuse(self, detail: String, actual: Option<u64>) -> Problem {
        Problem::new(Code::LimitExceeded, detail).limit(config::MAX_OUTPUT_CELLS, self.max, actual)
    }
}
