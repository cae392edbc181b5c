//! The limits on a board's area, enforced before its memory is taken.

use crate::config;
use crate::problem::{Code, Problem};
use crate::puzzle::Size;
use crate::server::{Halt, Job};

/// The kinds of work that go over every square of a request's board or wall.
#[derive(Clone, Copy)]
#[expect(clippy::struct_excessive_bools, reason = "a request can need any of them together")]
pub struct Needs {
    pub search: bool,
    pub map: bool,
    pub count: bool,
    pub picture: bool,
}

/// Holds a request to its limits. It gives its `size` at `pointer`.
pub fn admit(size: Size, needs: Needs, pointer: &str, job: &Job) -> Result<(), Halt> {
    let at_size = |problem: Problem| problem.at(pointer);
    let products =
        [(needs.picture, "a picture"), (needs.map, "a map"), (needs.count, "count_routes")];
    if let Some((_, product)) = products.into_iter().find(|(needed, _)| *needed) {
        ensure_listable(size, product, job).map_err(at_size)?;
    }
    if needs.search || needs.map || needs.count {
        ensure_searchable(size, job).map_err(at_size)?;
    }
    Ok(())
}

/// Ensures that a board or wall of `size` is small enough to search.
pub fn ensure_searchable(size: Size, job: &Job) -> Result<(), Problem> {
    ensure(size, "a search", (config::MAX_CELLS, job.limits().max_cells))
}

/// Ensures that it is small enough for a `product` that covers every square.
fn ensure_listable(size: Size, product: &str, job: &Job) -> Result<(), Problem> {
    ensure(size, product, (config::MAX_OUTPUT_CELLS, job.limits().max_output_cells))
}

fn ensure(size: Size, product: &str, (setting, max): (&'static str, u64)) -> Result<(), Problem> {
    let area = size.area();
    if area <= max {
        return Ok(());
    }
    let detail =
        format!("{size} is {area} squares, but {product} takes at most {max}; use a smaller grid");
    Err(Problem::new(Code::LimitExceeded, detail).limit(setting, max, Some(area)))
}
