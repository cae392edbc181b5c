//! The questions about a piece on a board: [`route`], [`map`], [`range`], [`table`], [`check`] and
//! [`generate`]. Their own fields are in [`board`], [`moves`] and [`setup`].

pub mod board;
pub mod check;
pub mod generate;
pub mod map;
pub mod moves;
pub mod range;
pub mod route;
pub mod setup;
pub mod table;
