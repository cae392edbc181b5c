//! `/climb` and the endpoints under it.

mod easing;
mod grids;
