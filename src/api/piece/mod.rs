//! The questions about a piece on a board, and the fields that only they have.

pub mod board;
pub mod check;
pub mod generate;
pub mod map;
pub mod moves;
pub mod range;
pub mod route;
pub mod setup;
pub mod table;
