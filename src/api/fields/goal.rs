//! The fields that say where a piece is headed.

use super::options::Wanted;
use super::setup::{SQUARE_EXAMPLE, Setup};
use super::squares::{SquareField, SquareReader, check_each};
use super::{conflict, field, fields, missing};
use crate::api::context::Failure;
use crate::api::notation::{GivenSquare, GivenSquares};
use crate::problem::Problem;
use crate::puzzle::{Goal, Stop};

field! {
    /// Where the route ends. It is required, unless there is `to_any` or `visit`.
    optional "to": To(GivenSquare) =
        SquareReader::ON_BOARD.with_hint_for_list("; for the nearest of several squares, use to_any")
}

field! {
    /// In place of `to`: the route ends on the nearest of these.
    optional "to_any": ToAny(GivenSquares) = SquareReader::ON_BOARD.list().not_empty()
}

field! {
    /// Squares that the route must stop on, in any order.
    optional "visit": Visit(GivenSquares) =
        SquareReader::ON_BOARD.list().not_empty().at_most(Goal::MAX_VISITS)
}

fields! {
    pub struct GoalFields { to: To, to_any: ToAny, visit: Visit }
}

/// A goal whose squares have not been looked for on the board yet.
pub enum GivenGoal {
    To(GivenSquare),
    Any(GivenSquares),
    Visit(GivenSquares, Option<GivenSquare>),
}

impl GoalFields {
    pub fn choose(self, wanted: Wanted) -> Result<GivenGoal, Problem> {
        let two_goals = |other| conflict("to_any", other, "a route has only one kind of goal");
        let no_closest = |list| conflict("include_closest", list, "only to has a closest square");
        match (self.to.value(), self.to_any.value(), self.visit.value()) {
            (None, None, None) => Err(missing("to", SQUARE_EXAMPLE)),
            (Some(to), None, None) => Ok(GivenGoal::To(to)),
            (Some(_), Some(_), _) => Err(two_goals("to")),
            (_, Some(_), Some(_)) => Err(two_goals("visit")),
            (_, Some(_), None) if wanted.closest => Err(no_closest("to_any")),
            (None, Some(squares), None) => Ok(GivenGoal::Any(squares)),
            (_, None, Some(_)) if wanted.closest => Err(no_closest("visit")),
            (_, None, Some(_)) if wanted.count => {
                Err(conflict("visit", "count_routes", "routes that visit squares are not counted"))
            }
            (end, None, Some(squares)) => Ok(GivenGoal::Visit(squares, end)),
        }
    }
}

impl GivenGoal {
    pub fn check(self, setup: &Setup, wanted: Wanted, stop: &Stop) -> Result<Goal, Failure> {
        let (board, to) = (&setup.board, SquareField::single("to"));
        Ok(match self {
            Self::To(given) if wanted.closest => Goal::To(to.on_board(given, board.size())?),
            Self::To(given) => Goal::To(setup.free(to, given)?),
            Self::Any(list) => {
                Goal::Any(check_each("to_any", list, board.size(), stop, |field, given| {
                    setup.free(field, given)
                })?)
            }
            Self::Visit(list, end) => {
                let mut squares = check_each("visit", list, board.size(), stop, |field, given| {
                    let square = setup.free(field, given)?;
                    // One that is avoided as well cannot be captured, and simply has no route.
                    if square != setup.from
                        && board.is_occupied(square)
                        && !board.is_avoided(square)
                    {
                        return Err(field.unusable(given, "occupied, and a capture ends the route"));
                    }
                    Ok(())
                })?;
                squares.sort_unstable();
                squares.dedup();
                Goal::Visit { squares, end: end.map(|given| setup.free(to, given)).transpose()? }
            }
        })
    }
}
