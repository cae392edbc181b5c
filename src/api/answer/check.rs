//! The answers of the check routes.

use serde::Serialize;
use utoipa::ToSchema;

use super::fault::{Fault, Player};
use super::quota::OutputQuota;
use super::solve::{BoardAnswer, ClimbAnswer};
use crate::api::notation::Written;
use crate::api::request::{Ascent, Trip};
use crate::puzzle::{Jump, Size, Square};
use crate::server::{Halt, Job};

/// The verdict on a path across a board.
#[derive(Debug, Serialize, ToSchema)]
pub struct BoardCheck {
    /// It starts at `from`, and every move is allowed.
    legal: bool,
    /// It is legal and ends at `to`.
    complete: bool,
    /// It is complete and as short as `best`.
    optimal: bool,
    /// The moves of the given path.
    moves: u32,
    #[schema(required)]
    fault: Option<Fault>,
    best: BoardAnswer,
}

impl BoardCheck {
    pub fn new(
        trip: &Trip,
        given: &[Written],
        quota: &mut OutputQuota,
        job: &Job,
    ) -> Result<Self, Halt> {
        let size = trip.board.size();
        let (path, moves) = squares(given, size);
        let player = Player::Piece(trip.piece);
        let fault = trip.board.check(trip.piece, trip.from, &path, job.stop())?;
        let fault = fault.map(|fault| Fault::new(fault, player, given, trip.from, size));
        let best = BoardAnswer::new(trip, quota, job)?;
        let legal = fault.is_none();
        let complete = legal && path.last() == Some(&trip.to);
        let optimal = complete && best.moves == Some(moves);
        Ok(Self { legal, complete, optimal, moves, fault, best })
    }
}

/// The verdict on a path up a wall.
#[derive(Debug, Serialize, ToSchema)]
pub struct ClimbCheck {
    /// It begins at the start, and every move is allowed.
    legal: bool,
    /// It is legal and ends at the goal.
    complete: bool,
    /// It is complete and no harder than the wall's difficulty.
    optimal: bool,
    /// The moves of the given path.
    moves: u32,
    /// The highest jump of the given path, if that is legal.
    #[schema(required)]
    path_difficulty: Option<u32>,
    #[schema(required)]
    fault: Option<Fault>,
    best: ClimbAnswer,
}

impl ClimbCheck {
    pub fn new(
        ascent: &Ascent,
        given: &[Written],
        quota: &mut OutputQuota,
        job: &Job,
    ) -> Result<Self, Halt> {
        let (wall, max_jump) = (&ascent.wall, ascent.max_jump.unwrap_or(u32::MAX));
        let (path, moves) = squares(given, wall.size());
        let player = Player::Climber { max_jump };
        let fault = wall.check(max_jump, &path, job.stop())?;
        let fault = fault.map(|fault| Fault::new(fault, player, given, wall.start(), wall.size()));
        let best = ClimbAnswer::new(wall, None, ascent.wanted, quota, job)?;
        let legal = fault.is_none();
        let complete = legal && path.last().copied() == wall.goal();
        let path_difficulty = legal.then(|| Jump::crux(&path).map_or(0, Jump::height));
        let optimal = complete && path_difficulty == best.difficulty;
        Ok(Self { legal, complete, optimal, moves, path_difficulty, fault, best })
    }
}

/// The squares of a given path, and its number of moves.
fn squares(given: &[Written], size: Size) -> (Vec<Square>, u32) {
    let moves = given.len().saturating_sub(1) as u32;
    (given.iter().map(|written| written.square(size)).collect(), moves)
}
