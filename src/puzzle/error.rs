//! Why a solver gave no answer.

use super::square::{Size, Square};

/// Why a solver gave no answer. "There is no route" is an answer, and so is not here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The square lies outside the board.
    #[error("{0} is off the board")]
    OffBoard(Square),
    /// A route cannot start or end on this square.
    #[error("{0} is blocked")]
    Blocked(Square),
    /// The board has more than [`Size::MAX_SEARCHED`] squares, and the question needs them all.
    #[error("a {0} board is too large to search")]
    TooLarge(Size),
    /// The question is about the goal, and the wall has none.
    #[error("the wall has no goal")]
    NoGoal,
    /// The [`Stop`](super::Stop) was raised.
    #[error("the search was stopped")]
    Stopped,
}
