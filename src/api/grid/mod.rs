//! Reads a `grid` as people write and save one.
//!
//! [`sink`] feeds a string or a list, line by line, to [`bits`] (boards and walls) or [`terrain`].
//! Both split CSV rows with [`cells`], skip [`titles`], and report errors as a [`fault`].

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
