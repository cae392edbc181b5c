//! `/climb` and the endpoints under it.

mod checks;
mod climbs;
mod easing;
mod grids;
mod new_walls;
mod pictures;

/// Its difficulty is 2, by two routes of 4 moves.
const WALL: [&str; 5] = ["013", "000", "110", "000", "210"];
