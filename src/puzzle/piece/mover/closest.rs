//! The route to the reachable square nearest to goals that have no route.
//!
//! **Baseline.** One [breadth-first search](ClosestBfs) (BFS) of every reachable square. It is
//! quick if the piece can reach little.
//!
//! **Short cut.** Ask for a single route to each square around the goals, nearest first, and stop
//! at the first distance that has a route. This starts once the BFS has used its [`HEAD_START`],
//! and the two then take turns. If the goals lie in small obstacles or enclosures, a few routes
//! replace a search of the whole board. Single routes also go on alone if the BFS outgrows the
//! search limit.
//!
//! **Cost.** A few times that of the cheaper method.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter;

use super::goal_filter::GoalFilter;
use super::{BFS_SHARE, Mover, SQUARE_WORK, is_within_limit};
use crate::puzzle::bfs::closest::{ClosestBfs, Rank};
use crate::puzzle::bfs::meter::Meter;
use crate::puzzle::error::Error;
use crate::puzzle::piece::formula::Formula;
use crate::puzzle::route::Route;
use crate::puzzle::square::{Offset, Size, Square};
use crate::puzzle::stop::Stop;

/// The work that the BFS does before any single route is tried. It is enough for a small board.
const HEAD_START: u64 = 10_000;

/// Once the BFS has outgrown the search limit, single routes give up after
/// `WORK_PER_SQUARE * max_squares` of work, unless they have found a square.
const WORK_PER_SQUARE: u64 = 32;

#[expect(clippy::missing_errors_doc, reason = "the type's documentation lists them once")]
impl<'a> Mover<'a> {
    /// A shortest route to the reachable square nearest to `goal` in a straight line, for a goal
    /// that is blocked or has no route. Ties go to fewer moves, and then to the first square row by
    /// row. Captures do not count.
    pub fn closest(&self, goal: Square, stop: &Stop) -> Result<Route<'a>, Error> {
        self.closest_to_any(&[goal], stop)
    }

    /// As [`Self::closest`], for the square nearest to any of `goals`, none of which has a route.
    pub fn closest_to_any(&self, goals: &[Square], stop: &Stop) -> Result<Route<'a>, Error> {
        let meter = &Meter::new(stop);
        self.board.require_all_on_board(goals, stop)?;
        let square = if self.has_captured() { self.at } else { self.closest_square(goals, meter)? };
        // The square was reached a moment ago, so it has a route.
        self.route_to_any(&[square], meter)?.ok_or(Error::Blocked(square))
    }

    fn closest_square(&self, goals: &[Square], meter: &Meter<'_>) -> Result<Square, Error> {
        let size = self.board.size();
        let filter = GoalFilter::new(self, meter)?;
        let mut bfs = ClosestBfs::new(self, &self.moves, self.at, goals, meter)?;
        let mut can_bfs_grow = true;
        let mut route_work = 0;
        let mut best: Option<Rank> = None;
        for (squared_distance, offset) in offsets_by_length(size) {
            if best.is_some_and(|best| best.squared_distance < squared_distance) {
                break;
            }
            if bfs.is_settled(squared_distance) {
                return Ok(bfs.best.square);
            }
            for square in goals.iter().map(|goal| goal.shifted(offset)) {
                while can_bfs_grow && bfs.work() < HEAD_START + BFS_SHARE * route_work {
                    can_bfs_grow = is_within_limit(bfs.advance())?;
                    if bfs.is_settled(squared_distance) {
                        return Ok(bfs.best.square);
                    }
                }
                if !can_bfs_grow
                    && best.is_none()
                    && route_work / WORK_PER_SQUARE > meter.max_squares()
                {
                    return Err(Error::TooLarge(size));
                }
                let work_before = meter.work();
                meter.spend(SQUARE_WORK)?;
                let rank = |moves| Rank { squared_distance, moves, square };
                let is_better = |moves| best.is_none_or(|best| rank(moves) < best);
                if filter.may_reach(square)
                    && !self.is_capture(square)
                    && is_better(self.moves_lower_bound(square))
                    && let Some(route) = self.route_to_any(&[square], meter)?
                    && is_better(route.moves())
                {
                    best = Some(rank(route.moves()));
                }
                route_work += meter.work() - work_before;
            }
        }
        Ok(best.unwrap_or(bfs.best).square)
    }

    /// The distance on an open board, or 0 with no formula. Obstacles never shorten a route.
    fn moves_lower_bound(&self, to: Square) -> u64 {
        let distance = |formula: Formula| formula.distance(self.board.size(), self.at, to);
        Formula::of(&self.moves).and_then(distance).unwrap_or(0).into()
    }
}

/// Every offset but `(0, 0)` that a board has room for, shortest first, with its length squared.
fn offsets_by_length(size: Size) -> impl Iterator<Item = (u64, Offset)> {
    // The heap holds the next offset of each row so far, in the quadrant down and to the right.
    let mut heap = BinaryHeap::from([Reverse((0, (0, 0)))]);
    let down_and_right = iter::from_fn(move || {
        let Reverse((squared_length, (rows, cols))) = heap.pop()?;
        let longer = iter::once((rows, cols + 1)).chain((cols == 0).then_some((rows + 1, 0)));
        for offset in longer.filter(|&offset| size.has_room_for(offset)) {
            let corner = Square::new(0, 0);
            heap.push(Reverse((corner.squared_distance(corner.shifted(offset)), offset)));
        }
        Some((squared_length, (rows, cols)))
    });
    let either_sign = |part: i32| iter::once(-part).chain((part != 0).then_some(part));
    down_and_right.skip(1).flat_map(move |(squared_length, (rows, cols))| {
        either_sign(rows)
            .flat_map(move |rows| either_sign(cols).map(move |cols| (squared_length, (rows, cols))))
    })
}
