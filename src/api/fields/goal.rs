//! The fields that say where a route ends.

use super::squares::{SquareField, SquareReader, locate_each};
use crate::api::notation::{GivenSquare, GivenSquares};
use crate::api::request::{Rule, optional, request};
use crate::problem::Problem;
use crate::puzzle::{Goal, Size, Square, Stop};

/// The work of sorting, for each square of a list.
const SORTING_WORK: u64 = 30;

request! {
    pub struct EndFields {
        /// Where the route ends.
        to: Option<GivenSquare> = optional(SquareReader::ONE_GOAL),
        /// In place of `to`: the route ends on the nearest of these.
        to_any: Option<GivenSquares> = optional(SquareReader::ON_BOARD.list().not_empty()),
    }
    Rule::NotBoth("to_any", "to", "a route has only one kind of goal");
}

impl EndFields {
    /// `None` if neither is given. `accept` may refuse a square.
    pub fn into_goal(
        self,
        size: Size,
        stop: &Stop,
        accept: impl Fn(SquareField, GivenSquare) -> Result<Square, Problem>,
    ) -> Result<Option<Goal>, Problem> {
        let Some(list) = self.to_any else {
            return self
                .to
                .map(|given| accept(SquareField::single("to"), given).map(Goal::To))
                .transpose();
        };
        let squares = locate_each("to_any", list, size, stop, accept)?;
        Ok(Some(Goal::Any(without_repeats(squares, stop)?)))
    }
}

/// Row by row, and in no more memory than it needs.
pub fn without_repeats(mut squares: Vec<Square>, stop: &Stop) -> Result<Vec<Square>, Problem> {
    stop.spend(squares.len() as u64 * SORTING_WORK)?;
    squares.sort_unstable();
    squares.dedup();
    squares.shrink_to_fit();
    Ok(squares)
}
