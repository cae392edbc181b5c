//! What a question is asked within: the limits, and whatever its request shares with it.

use std::sync::Arc;

use crate::config::{self, Limits};
use crate::problem::{Code, Problem};
use crate::puzzle::{self, Board, Size, Stop};
use crate::server::{Halt, Job};

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub stop: &'a Stop,
    max_cells: u64,
    max_count_bytes: u64,
    pub max_output_cells: u64,
    /// A batch's `board`.
    pub shared_board: Option<&'a Arc<Board>>,
    /// Whether the answer is wanted as a picture.
    pub is_drawn: bool,
}

/// Why a question has no answer. [`Context::explain`] puts it in the client's terms.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Problem(#[from] Problem),
    #[error(transparent)]
    Solver(#[from] puzzle::Error),
}

impl<'a> Context<'a> {
    pub fn of(job: &'a Job) -> Self {
        let &Limits { max_cells, max_count_bytes, max_output_cells, .. } = job.limits();
        Self { stop: job.stop(), max_cells, max_count_bytes, max_output_cells, ..Self::unlimited() }
    }

    /// For the examples of the OpenAPI document, which must not depend on the settings.
    pub fn unlimited() -> Self {
        Self {
            stop: Stop::never(),
            max_cells: u64::MAX,
            max_count_bytes: u64::MAX,
            max_output_cells: u64::MAX,
            shared_board: None,
            is_drawn: false,
        }
    }

    /// Ensures that a grid of `size` may be searched whole.
    pub fn ensure_searchable(&self, size: Size) -> Result<(), Problem> {
        ensure_within(size, "a search", config::MAX_CELLS, self.max_cells)
    }

    /// Ensures that a map of `size` may be made.
    pub fn ensure_mappable(&self, size: Size) -> Result<(), Problem> {
        ensure_within(size, "a map", config::MAX_OUTPUT_CELLS, self.max_output_cells)?;
        self.ensure_searchable(size)
    }

    /// Ensures that a picture of `size` may be drawn, if one is wanted.
    pub fn ensure_drawable(&self, size: Size) -> Result<(), Problem> {
        let max = if self.is_drawn { self.max_output_cells } else { u64::MAX };
        ensure_within(size, "a picture", config::MAX_OUTPUT_CELLS, max)
    }

    pub fn explain(&self, failure: Failure) -> Halt {
        let (detail, pointer, setting, max) = match failure {
            Failure::Problem(problem) => return problem.into(),
            Failure::Solver(puzzle::Error::TooLarge(size)) => (
                format!(
                    "the search touched more than {} squares of this {size} board without finishing; \
                     a board within that limit is always answered",
                    self.max_cells
                ),
                "/size",
                config::MAX_CELLS,
                self.max_cells,
            ),
            Failure::Solver(puzzle::Error::CountTooLarge) => (
                format!(
                    "counting these routes takes more than {} bytes; leave count_routes out",
                    self.max_count_bytes
                ),
                "/count_routes",
                config::MAX_COUNT_BYTES,
                self.max_count_bytes,
            ),
            Failure::Solver(error) => return error.into(),
        };
        Problem::new(Code::LimitExceeded, detail).at(pointer).limit(setting, max, None).into()
    }
}

fn ensure_within(
    size: Size,
    product: &str,
    setting: &'static str,
    max: u64,
) -> Result<(), Problem> {
    let area = size.area();
    if area <= max {
        return Ok(());
    }
    let detail =
        format!("{size} is {area} squares, but {product} takes at most {max}; use a smaller one");
    Err(Problem::new(Code::LimitExceeded, detail).limit(setting, max, Some(area)))
}
