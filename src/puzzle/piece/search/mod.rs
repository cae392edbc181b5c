//! The searches that only pieces use. Start at [`strategy`], which chooses how to find one route.
//!
//! The baseline is the [bidirectional search](crate::puzzle::bfs::bidirectional) that walls use
//! too. [`astar`] is the short cut for a piece without slides, such as a knight, and [`short_path`]
//! for a piece with slides, such as a bishop. [`held_karp`] orders the squares that a route must
//! visit.

mod astar;
pub mod held_karp;
mod short_path;
pub mod strategy;
#[cfg(test)]
mod tests;
