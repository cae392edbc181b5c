//! Judges a given path, square by square.

use super::cost::Cost;
use super::error::Error;
use super::square::{Size, Square};
use super::stop::Stop;

/// The first thing wrong with a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The index in the path of the square at fault.
    pub index: usize,
    /// What is wrong with it.
    pub kind: FaultKind,
}

/// What can be wrong with a square of a path. The square is judged before the move to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FaultKind {
    /// The path is empty, or begins somewhere other than the start.
    WrongStart,
    /// The square lies outside the board or wall.
    OffBoard,
    /// The square is blocked, or is air.
    Blocked,
    /// The piece does not move like that.
    IllegalMove,
    /// The move would pass this square: an obstacle for a slide, a foothold for a climber, or
    /// the corner that a walker would cut.
    Obstructed(Square),
    /// The jump has this height, which is more than the climber can make.
    JumpTooHigh(u32),
    /// The square is one to avoid.
    Avoided,
    /// The move before this one was a capture, which ends a route.
    AfterCapture,
    /// The walk to this square has this cost, which is more than the budget.
    OverBudget(Cost),
    /// The walker's step, or a straight step by way of a diagonal's side, is barred from the first of
    /// these squares to the second.
    Barred(Square, Square),
}

/// The work of judging one move, apart from the squares that it crosses.
const MOVE_WORK: u64 = 30;

/// The first fault in `path`, if any. `judge_move` is asked only about squares on the board.
pub(super) fn first_fault(
    path: &[Square],
    start: Square,
    size: Size,
    stop: &Stop,
    judge_move: impl Fn(Square, Square) -> Result<Option<FaultKind>, Error>,
) -> Result<Option<Fault>, Error> {
    stop.ensure_running()?;
    if path.first() != Some(&start) {
        return Ok(Some(Fault { index: 0, kind: FaultKind::WrongStart }));
    }
    for (index, &[from, to]) in (1..).zip(path.array_windows()) {
        stop.spend(MOVE_WORK)?;
        let verdict =
            if size.contains(to) { judge_move(from, to)? } else { Some(FaultKind::OffBoard) };
        if let Some(kind) = verdict {
            return Ok(Some(Fault { index, kind }));
        }
    }
    Ok(None)
}
