//! The searches over terrain, one algorithm to a file.
//!
//! [`astar`] is the baseline, and answers every question. [`strategy`] says when a walk takes
//! [`mod@line`], [`jump_points`] or [`bidirectional`] instead, and [`closest`] finds the square nearest to
//! goals that have no walk.
//!
//! A* is made of [`heuristic`], [`radix_heap`] and [`linked_pages`], and jump point search of [`jump_blocks`]
//! and [`bucket_queue`]. Both keep their nodes in [`pages`].

pub mod astar;
mod bidirectional;
mod bucket_queue;
pub mod closest;
pub mod heuristic;
mod jump_blocks;
mod jump_points;
mod line;
mod linked_pages;
mod pages;
mod radix_heap;
pub mod strategy;

use super::gait::StepIndex;

/// What a search for a walk came to.
pub enum Outcome {
    Found(Vec<StepIndex>),
    NoRoute,
    /// The search has used up the work or the memory that it was allowed.
    Unfinished,
}
