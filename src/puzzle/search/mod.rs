//! The searches, one algorithm a file. Each opens with its idea, why it is right, and its cost.
//!
//! There is one search for every piece and for the climber: [`front`] moves it on by a layer.
//! [`layers`] runs it from one end and [`both_ends`] from two. [`shortest`] adds two short cuts
//! for a piece's route, and [`flood`] finds a wall's difficulty.

#![expect(clippy::inline_always, reason = "a call in an inner loop costs as much as its work")]

pub(super) mod both_ends;
mod bridge;
pub(super) mod climb;
pub(super) mod closest;
pub(super) mod count;
mod explored;
pub(super) mod flood;
mod front;
mod guided;
mod keys;
pub(super) mod layers;
mod list;
pub(super) mod meter;
mod nearest;
pub(super) mod order;
mod per_tile;
mod shifts;
pub(super) mod shortest;
pub(super) mod surface;
pub(super) mod trail;

pub(super) use nearest::Nearest;

#[cfg(test)]
mod tests;
