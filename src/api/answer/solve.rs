//! The answers of the solving routes.

use serde::Serialize;
use utoipa::ToSchema;

use super::quota::OutputQuota;
use super::squares::{Names, Pair, Path};
use crate::api::request::{Trip, Wanted};
use crate::puzzle::{Jump, Route, Wall};
use crate::server::{Halt, Job};

/// Why there is no route. A release may add values.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    NoRoute,
    OppositeColors,
    JumpTooShort,
}

/// A bishop's or a knight's shortest route.
#[derive(Debug, Serialize, ToSchema)]
pub struct BoardAnswer {
    /// Whether there is a route.
    pub reachable: bool,
    /// The fewest moves.
    #[schema(required)]
    pub moves: Option<u32>,
    /// Every square where the piece stands, both ends included.
    #[schema(required, value_type = Option<Vec<Pair>>)]
    pub path: Option<Path>,
    /// `path` as lower-case names, on a board of at most 26 columns.
    #[schema(required, value_type = Option<Vec<String>>)]
    squares: Option<Names>,
    /// With `count_routes`: how many shortest routes there are, in decimal.
    #[schema(required, pattern = "^[0-9]+$")]
    pub route_count: Option<String>,
    #[schema(required)]
    pub reason: Option<Reason>,
}

impl BoardAnswer {
    pub fn new(trip: &Trip, quota: &mut OutputQuota, job: &Job) -> Result<Self, Halt> {
        let &Trip { ref board, piece, from, to, wanted } = trip;
        let route = board.route(piece, from, to, job.stop())?;
        let moves = route.as_ref().map(Route::moves);
        let path = trace(route.filter(|_| wanted.path), quota, job)?;
        let route_count = match moves {
            _ if !wanted.count => None,
            Some(_) => Some(board.count_routes(piece, from, to, job.stop())?.to_string()),
            None => Some("0".to_owned()),
        };
        let reason = match moves {
            Some(_) => None,
            None if piece.parted_by_color(from, to) => Some(Reason::OppositeColors),
            None => Some(Reason::NoRoute),
        };
        let squares = path.as_ref().and_then(|path| path.names(board.size()));
        Ok(Self { reachable: moves.is_some(), moves, path, squares, route_count, reason })
    }
}

/// A wall's difficulty, and a route up it.
#[derive(Debug, Serialize, ToSchema)]
pub struct ClimbAnswer {
    /// Whether there is a route within `max_jump`.
    pub reachable: bool,
    /// The least, over all routes, of the highest jump. It does not depend on `max_jump`.
    #[schema(required)]
    pub difficulty: Option<u32>,
    /// The fewest moves within `max_jump`; each step and each jump is one.
    #[schema(required)]
    pub moves: Option<u32>,
    /// Every foothold of a route with that many moves, both ends included.
    #[schema(required, value_type = Option<Vec<Pair>>)]
    pub path: Option<Path>,
    #[schema(required)]
    crux: Option<Crux>,
    /// With `count_routes`: how many routes within `max_jump` have the fewest moves, in decimal.
    #[schema(required, pattern = "^[0-9]+$")]
    pub route_count: Option<String>,
    #[schema(required)]
    pub reason: Option<Reason>,
}

/// The first of the highest jumps on the path.
#[derive(Debug, Serialize, ToSchema)]
pub struct Crux {
    from: Pair,
    to: Pair,
    /// The difference in rows.
    height: u32,
}

impl From<Jump> for Crux {
    fn from(jump: Jump) -> Self {
        Self { from: jump.from.into(), to: jump.to.into(), height: jump.height() }
    }
}

impl ClimbAnswer {
    pub fn new(
        wall: &Wall,
        max_jump: Option<u32>,
        wanted: Wanted,
        quota: &mut OutputQuota,
        job: &Job,
    ) -> Result<Self, Halt> {
        let difficulty = wall.difficulty(job.stop())?;
        let reach = match (difficulty, max_jump) {
            (None, _) => Err(Reason::NoRoute),
            (Some(needed), Some(max_jump)) if max_jump < needed => Err(Reason::JumpTooShort),
            (Some(needed), _) => Ok(max_jump.unwrap_or(needed)),
        };
        let route = match reach {
            Ok(reach) if wanted.path => wall.route(reach, job.stop())?,
            _ => None,
        };
        let moves = route.as_ref().map(Route::moves);
        let path = trace(route, quota, job)?;
        let route_count = match reach {
            _ if !wanted.count => None,
            Ok(reach) => Some(wall.count_routes(reach, job.stop())?.to_string()),
            Err(_) => Some("0".to_owned()),
        };
        Ok(Self {
            reachable: reach.is_ok(),
            difficulty,
            moves,
            crux: path.as_ref().and_then(|path| Jump::crux(&path.0)).map(Crux::from),
            path,
            route_count,
            reason: reach.err(),
        })
    }
}

/// A route's squares, once they are known to fit the response.
fn trace(
    route: Option<Route<'_>>,
    quota: &mut OutputQuota,
    job: &Job,
) -> Result<Option<Path>, Halt> {
    let Some(route) = route else { return Ok(None) };
    quota.claim(u64::from(route.moves()) + 1, job)?;
    Ok(Some(route.into_path(job.stop())?.into()))
}
