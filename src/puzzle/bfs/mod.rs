//! The bitboard breadth-first search (BFS) that pieces and walls share.
//!
//! A board is cut into [tiles](super::grid::tile) of 64 squares. A *mask* is some squares of one
//! tile, and a *layer* is the masks at one depth. Every move costs one, so depth is distance.
//!
//! | part | files |
//! |---|---|
//! | what a search asks of a board or wall | [`passability`] |
//! | one layer from the last: read this first | [`frontier`], with [`shifts`] for the moves |
//! | the visited squares and their depths | [`explored`], in a [`tile_map`] by [`tile_id`] |
//! | from one end: maps, ranges and tables | [`layers`], and [`closest`] on top of it |
//! | from both ends: a route | [`bidirectional`] |
//! | after a search: a route's squares, the number of routes | [`search_tree`], [`count`] |
//! | helpers | [`meter`] counts work, and [`branchless_vec`] collects a layer |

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
