//! The limit on the squares in one response.

use crate::config;
use crate::problem::{Code, Problem};
use crate::server::Job;

/// How many more squares a response may hold in its paths and maps.
#[derive(Clone, Copy, Debug)]
pub struct OutputQuota {
    /// Squares that earlier entries of a batch have taken.
    taken: u64,
    asked: u64,
}

impl OutputQuota {
    pub fn unused() -> Self {
        Self::after(0)
    }

    pub fn after(taken: u64) -> Self {
        Self { taken, asked: 0 }
    }

    /// The squares that were claimed, whether or not they fitted.
    pub fn asked(self) -> u64 {
        self.asked
    }

    /// Claims `squares` before they are worked out.
    pub fn claim(&mut self, squares: u64, job: &Job) -> Result<(), Problem> {
        self.asked = squares;
        let max = job.limits().max_output_cells;
        let (actual, detail) = match self.taken + squares {
            total if total <= max => return Ok(()),
            _ if squares > max => (
                squares,
                format!(
                    "the path has {squares} squares, but a response holds at most {max}; \
                     set include_path to false to get the answer without it"
                ),
            ),
            total => (
                total,
                format!(
                    "this entry's {squares} squares would bring the batch's paths and maps to {total}, \
                     but a response holds at most {max}; send it in another batch"
                ),
            ),
        };
        Err(Problem::new(Code::LimitExceeded, detail).limit(
            config::MAX_OUTPUT_CELLS,
            max,
            Some(actual),
        ))
    }
}
