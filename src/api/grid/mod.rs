//! Reads a `grid` as people write and save one.
//!
//! [`sink`] feeds a string or a list, line by line, to the builder for boards and walls in [`bits`], or to
//! the one in [`terrain`]. Both use [`cells`] for spreadsheets' rows, [`titles`] and [`fault`].

pub mod bits;
pub mod cells;
mod fault;
mod sink;
pub mod terrain;
mod titles;

use std::fmt::Display;

use crate::problem::{Code, Problem};

pub fn invalid_grid(reason: impl Display) -> Problem {
    Problem::new(Code::InvalidGrid, reason.to_string()).at("/grid")
}
