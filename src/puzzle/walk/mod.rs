//! Walks: the cheapest way over terrain whose squares have costs.
//!
//! [`chart`] holds the cells, [`terrain`] their costs, and [`gait`] a walker's steps. [`walker`],
//! [`range`] and [`table`] answer the questions, and [`find`] takes the quickest of these for a walk:
//!
//! | search | finds |
//! |---|---|
//! | [`mod@line`] | the walk straight to the goal, if nothing can be cheaper |
//! | [`jump_points`] | a walk in eight directions over ground of one cost |
//! | [`two_spreads`] | any other walk to one square |
//! | [`spread`] | everything else |
//! | [`lookout`] | that a goal is shut in, long before a search from the start would |
//!
//! Costs are added as integers, so every search gives the same total for the same question.

mod bitmaps;
mod cell;
mod chart;
mod destination;
mod find;
mod found;
mod gait;
mod ground;
mod guide;
mod jump_points;
mod line;
mod linked_pages;
mod lookout;
mod pages;
mod queue;
mod range;
mod spread;
mod table;
mod terrain;
mod two_spreads;
mod walker;

pub use cell::Cell;
pub use chart::TerrainError;
pub(crate) use chart::{Charting, Kind};
pub use destination::Destination;
pub use found::{Milestone, Walk};
pub use gait::{CutCorners, Gait};
pub use range::WalkRange;
pub(crate) use terrain::CostRule;
pub use terrain::Terrain;
pub use walker::Walker;
