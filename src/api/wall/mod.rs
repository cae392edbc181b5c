//! The questions about a wall: [`climb`], [`map`], [`check`], [`ease`] and [`generate`]. The wall
//! itself is read in [`fields`].

pub mod check;
pub mod climb;
pub mod ease;
pub mod fields;
pub mod generate;
pub mod map;
