//! Sets of squares.

pub mod bits;
pub mod board;
pub mod flat;
pub mod kd_tree;
pub mod parse;
pub mod tile;
