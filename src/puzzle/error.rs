//! Why a solver gave no answer.

use super::square::{Size, Square};

/// Why a solver gave no answer. "There is no route" is an answer, not an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The square lies outside the board.
    #[error("{0} is off the board")]
    OffBoard(Square),
    /// A route cannot start or end on this square.
    #[error("{0} is blocked")]
    Blocked(Square),
    /// The question needs more than [`Size::MAX_SEARCHED`] squares of a board of this size.
    #[error("a {0} board is too large to search")]
    TooLarge(Size),
    /// The cell on this square of a terrain has no cost.
    #[error("the cell on {0} has no cost")]
    UnknownTerrain(Square),
    /// A barrier was put between two squares that are not neighbours.
    #[error("{0} and {1} are not neighbours")]
    NotNeighbors(Square, Square),
    /// The question is about the goal, and the wall has none.
    #[error("the wall has no goal")]
    NoGoal,
    /// The [`Stop`](super::Stop) was raised.
    #[error("the search was stopped")]
    Stopped,
    /// There are more than [`Goal::MAX_VISITS`](super::Goal::MAX_VISITS) squares to visit.
    #[error("there are too many squares to visit")]
    TooManyVisits,
    /// Counting the routes needs more memory than the service allows. The library sets no limit.
    #[error("the routes are too many to count")]
    CountTooLarge,
}
