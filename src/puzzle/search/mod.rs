//! The searches, one algorithm a file. Each opens with its idea and its cost.
//!
//! There is one search for every piece: [`front`] moves it on by a layer.
//! [`layers`] runs it from one end and [`both_ends`] from two. [`shortest`] adds two short cuts
//! for a piece's route. On a wall, [`difficulty`] finds the least jump and [`climb`] a route, and
//! the pieces' search counts routes and finds the closest foothold.

#![expect(clippy::inline_always, reason = "a call in an inner loop costs as much as its work")]

pub(super) mod both_ends;
mod bridge;
pub(super) mod climb;
pub(super) mod closest;
pub(super) mod count;
pub(super) mod difficulty;
mod explored;
mod front;
mod guided;
mod keys;
pub(super) mod layers;
mod list;
pub(super) mod meter;
pub(super) mod order;
mod per_tile;
mod shifts;
pub(super) mod shortest;
pub(super) mod surface;
pub(super) mod trail;

#[cfg(test)]
mod tests;
