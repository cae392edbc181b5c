//! Walks: the cheapest way over terrain whose squares have costs.
//!
//! [`chart`] holds the cells, [`terrain`] their costs, and [`gait`] a walker's steps. [`walker`],
//! [`range`] and [`table`] answer the questions, and [`find`] takes the quickest of these for a walk:
//!
//! | search | finds |
//! |---|---|
//! | [`mod@line`] | the walk straight to the goal, if nothing can be cheaper |
//! | [`jump_points`] | a walk in eight directions over costs of one cost |
//! | [`two_spreads`] | any other walk to one square |
//! | [`search`] | everything else |
//! | [`probe`] | that a goal is shut in, long before a search from the start would |
//!
//! Costs are added as integers, so every search gives the same total for the same question.

mod bitmaps;
mod cell;
pub mod cell_grid;
mod cost_view;
mod destination;
mod gait;
mod range;
mod route;
mod search;
mod table;
pub mod terrain;
mod walker;

pub use self::cell::Cell;
pub use self::cell_grid::TerrainError;
pub use self::destination::Destination;
pub use self::gait::{CutCorners, Gait};
pub use self::range::WalkRange;
pub use self::route::{Milestone, Walk};
pub use self::terrain::Terrain;
pub use self::walker::Walker;
