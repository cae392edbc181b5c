//! Walks: the cheapest way over terrain whose squares have costs.
//!
//! [`chart`] holds the cells, [`terrain`] their costs, and [`gait`] a walker's steps. [`walker`] and
//! [`table`] answer the questions, by the quickest of these that applies:
//!
//! | search | finds |
//! |---|---|
//! | [`mod@line`] | the walk straight to the goal, if nothing can be cheaper |
//! | [`jump_points`] | a walk in eight directions over ground of one cost |
//! | [`spread`] | everything else |
//! | [`lookout`] | that a goal is shut in, long before the others would |
//!
//! Costs are added as integers, so every search gives the same total for the same question.

mod blocks;
mod chart;
mod destination;
mod gait;
mod ground;
mod guide;
mod jump_points;
mod line;
mod linked_pages;
mod lookout;
mod pages;
mod queue;
mod spread;
mod table;
mod terrain;
mod trek;
mod walker;

pub(crate) use chart::Charting;
pub use chart::{Cell, TerrainError};
pub use destination::Destination;
pub use gait::{CutCorners, Gait};
pub use terrain::Terrain;
pub use trek::{Milestone, Walk};
pub use walker::{WalkRange, Walker};
