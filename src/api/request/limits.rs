//! The limits on a board's area, enforced before its memory is taken.

use crate::config;
use crate::problem::{Code, Problem};
use crate::puzzle::Size;
use crate::server::{Halt, Job, Work};

/// Admits a search of a board or wall of `size`. `pointer` is where the request gives that.
pub fn admit_search(size: Size, pointer: Option<&str>, job: &Job) -> Result<(), Halt> {
    let (area, max) = (size.area(), job.limits().max_cells);
    if area <= max {
        return job.spend(Work::Search(area));
    }
    let detail = format!(
        "{size} is {area} squares, but a search takes at most {max}; use a smaller grid. \
         Only a bishop or a [1, 2] knight with nothing blocked needs no search"
    );
    let problem =
        Problem::new(Code::LimitExceeded, detail).limit(config::MAX_CELLS, max, Some(area));
    Err(pointer.into_iter().fold(problem, Problem::at).into())
}

/// Ensures that `size` is small enough for a `product` that covers every square.
pub fn ensure_listable(size: Size, product: &str, job: &Job) -> Result<(), Problem> {
    let (area, max) = (size.area(), job.limits().max_output_cells);
    if area <= max {
        return Ok(());
    }
    let detail = format!(
        "{size} is {area} squares, but {product} takes at most {max}; use a smaller grid, or ask only for the route"
    );
    Err(Problem::new(Code::LimitExceeded, detail).limit(config::MAX_OUTPUT_CELLS, max, Some(area)))
}
