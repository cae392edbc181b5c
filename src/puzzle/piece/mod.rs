//! Pieces on a board.

pub mod chess;
pub mod formula;
pub mod goal;
pub mod mover;
pub mod named;
pub mod range;
mod search;
