//! How boards and walls are stored. No file here searches for a route.
//!
//! A set of squares has two forms:
//!
//! - **Tiled**, for the bitboard search. [`tile`] cuts a board into tiles of 64 squares, one `u64`
//!   each. [`board`] keeps its listed squares by tile, in [`square_sets`], so a board of any size
//!   costs only its obstacles.
//! - **Flat**, for walls and for reading rows. [`flat`] numbers the squares line by line, and
//!   [`bits`] holds one bit for each number.
//!
//! [`parse`] reads rows of text into the flat form. [`kd_tree`] finds the nearest of many squares
//! in a straight line.

pub mod bits;
pub mod board;
pub mod flat;
pub mod kd_tree;
pub mod parse;
pub mod square_sets;
pub mod tile;
