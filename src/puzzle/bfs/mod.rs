//! The searches, one algorithm a file. Each opens with its idea and its cost.
//!
//! There is one search for every piece: [`front`] moves it on by a layer.
//! [`layers`] runs it from one end and [`both_ends`] from two. [`shortest`] adds two short cuts
//! for a piece's route. On a wall, [`difficulty`] finds the least jump and [`climb`] a route, and
//! the pieces' search counts routes and finds the closest foothold.

#![expect(clippy::inline_always, reason = "a call in an inner loop costs as much as its work")]

pub mod bidirectional;
pub mod branchless_vec;
pub mod closest;
pub mod count;
pub mod explored;
mod frontier;
pub mod layers;
pub mod meter;
pub mod passability;
pub mod search_tree;
mod shifts;
pub mod tile_id;
mod tile_map;
