//! Judges a given path, square by square.

use super::error::Error;
use super::square::{Size, Square};
use super::stop::Stop;

/// The first thing wrong with a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The place in the path of the square at fault.
    pub index: usize,
    /// What is wrong with it.
    pub kind: FaultKind,
}

/// What can be wrong with a square of a path, in the order in which it is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FaultKind {
    /// The path begins somewhere other than the start.
    WrongStart,
    /// The square lies outside the board or wall.
    OffBoard,
    /// The square is blocked, or is air.
    Blocked,
    /// The piece does not move like that.
    IllegalMove,
    /// The move would pass this square: an obstacle for a bishop, a foothold for a climber.
    Obstructed(Square),
    /// The jump has this height, which is more than the climber can make.
    JumpTooHigh(u32),
}

/// `judge_move` is asked only about two free squares.
pub(super) fn first_fault(
    path: &[Square],
    start: Square,
    size: Size,
    is_free: impl Fn(Square) -> bool,
    judge_move: impl Fn(Square, Square) -> Result<(), FaultKind>,
    stop: &Stop,
) -> Result<Option<Fault>, Error> {
    let mut previous = None;
    for (index, &square) in path.iter().enumerate() {
        stop.spend(20)?;
        let verdict = match previous.replace(square) {
            None if square == start => Ok(()),
            None => Err(FaultKind::WrongStart),
            Some(_) if !size.contains(square) => Err(FaultKind::OffBoard),
            Some(_) if !is_free(square) => Err(FaultKind::Blocked),
            Some(from) => judge_move(from, square),
        };
        if let Err(kind) = verdict {
            return Ok(Some(Fault { index, kind }));
        }
    }
    Ok(None)
}
