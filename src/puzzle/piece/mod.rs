//! Pieces on a board.

pub mod chess;
mod formula;
pub mod goal;
pub mod mover;
pub mod named;
pub mod range;
mod search;
