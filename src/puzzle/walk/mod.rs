//! Walks: the cheapest way over terrain whose squares have costs.
//!
//! A walk is computed by [`Walker::walk`], which calls [`search::strategy::find`].
//!
//! | module | holds |
//! |---|---|
//! | [`cell`], [`cell_grid`] | what is written on the squares |
//! | [`terrain`], [`barriers`], [`cost_view`], [`bitmaps`] | their costs, marks and barriers, and two forms of those for the searches |
//! | [`gait`], [`hex`], [`graph`], [`destination`] | the rules: a walker's steps, which are legal, and where a walk may end |
//! | [`search`] | the algorithms. [`search::strategy`] chooses among them. |
//! | [`walker`], [`maps`], [`range`], [`table`] | the public questions |
//! | [`found`] | the [`Walk`] that a search has found |
//!
//! A *cost* is the caller's number, and a *price* is that number as an integer. The searches add prices, so
//! every search gives the same total for the same question.

mod barriers;
mod bitmaps;
mod cell;
pub mod cell_grid;
mod cost_view;
mod destination;
mod found;
pub mod gait;
mod graph;
mod hex;
mod maps;
mod range;
mod search;
mod table;
pub mod terrain;
#[cfg(test)]
mod tests;
mod walker;

pub use self::cell::Cell;
pub use self::cell_grid::TerrainError;
pub use self::destination::Destination;
pub use self::found::{Milestone, Walk};
pub use self::gait::{CutCorners, Gait};
pub use self::hex::HexLayout;
pub use self::maps::FlowField;
pub use self::range::WalkRange;
pub use self::terrain::Terrain;
pub use self::walker::Walker;
