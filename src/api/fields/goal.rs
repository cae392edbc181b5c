//! The fields that say where a route ends.

use super::squares::{SquareField, SquareReader, locate_each};
use crate::api::notation::{GivenSquare, GivenSquares};
use crate::api::request::{Rule, optional, request};
use crate::problem::Problem;
use crate::puzzle::{Size, Square, Stop};

/// The work of sorting, for each square of a list.
pub const SORTING_WORK: u64 = 30;

request! {
    pub struct GoalFields {
        /// Where the route ends.
        to: Option<GivenSquare> = optional(SquareReader::ONE_GOAL),
        /// In place of `to`: the route ends on the nearest of these.
        to_any: Option<GivenSquares> = optional(SquareReader::ON_BOARD.list().not_empty()),
    }
    Rule::NotBoth("to_any", "to", "a route has only one kind of goal");
}

impl GoalFields {
    /// The goals in the client's order; empty if neither field is given. `accept` may refuse a
    /// square.
    pub fn into_squares(
        self,
        size: Size,
        stop: &Stop,
        accept: impl Fn(SquareField, GivenSquare) -> Result<Square, Problem>,
    ) -> Result<Vec<Square>, Problem> {
        match self.to_any {
            Some(list) => locate_each("to_any", list, size, stop, accept),
            None => self.to.into_iter().map(|to| accept(SquareField::single("to"), to)).collect(),
        }
    }
}
