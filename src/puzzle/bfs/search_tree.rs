//! The result of a search that has found a route, and the backtracking that lists the route's
//! squares.
//!
//! **Idea.** Squares have depths and no parents. To backtrack from a square at depth `d`, look
//! among its predecessors for one at depth `d - 1`. So that the route looks direct, set out from
//! the meeting square that minimises the Euclidean length of `start → square → goal`, and take the
//! predecessor that minimises the length of `square → predecessor → end`.
//!
//! **Cost.** Slides are followed a tile at a time in all directions at once, and not much farther
//! than the first slide that finds a predecessor. So a move costs a fixed multiple of its length.
//! The slides of a shortest route never overlap in one direction, which makes the total linear in
//! the board's area.

use std::cmp;

use super::explored::{End, Explored};
use crate::puzzle::error::Error;
use crate::puzzle::grid::tile::TileMask;
use crate::puzzle::moves::Moves;
use crate::puzzle::route::Route;
use crate::puzzle::square::{Offset, Square};
use crate::puzzle::stop::Stop;

/// The work of looking at the squares around one square, and of measuring one square's lines.
const LOOK_WORK: u64 = 50;
const MEASURING_WORK: u64 = 8;

/// If the first predecessor is found in round `n`, the other slides are followed until about round
/// `2n + EXTRA_ROUNDS`. Each slide crosses one tile a round.
const EXTRA_ROUNDS: u32 = 8;

/// A route of a few slides can turn far from the straight line, so several meeting squares are
/// tried.
const FEW_MOVES: u64 = 6;
const TRIED_MEETINGS: usize = 4;

#[derive(Debug)]
pub struct SearchTree {
    pub explored: Explored,
    pub moves: Moves,
    /// Squares that shortest routes pass. There is at least one.
    pub meeting: Vec<TileMask>,
    /// Empty if the two searches met. Otherwise `meeting` is one square of the forward frontier,
    /// and these squares lead on from it, ending in the backward frontier.
    pub connection: Vec<Square>,
    /// The moves from the start to `meeting`.
    pub forward_depth: u32,
    /// The moves to a goal from `meeting`, or from the end of `connection` if there is one.
    pub backward_depth: u32,
}

/// The squares that backtracking steers towards. With `None`, it takes the first predecessor found.
#[derive(Clone, Copy, Default)]
struct Aims {
    start: Option<Square>,
    goal: Option<Square>,
}

impl SearchTree {
    /// A shortest route that looks direct. `from` and `goals` are those of the search.
    pub fn into_direct_route(self, from: Square, goals: &[Square]) -> Route<'static> {
        let only_goal = if let &[goal] = goals { Some(goal) } else { None };
        Route::new(self.distance(), move |stop| {
            let goal = match only_goal {
                // Any route shows which of the goals to aim for.
                None => self.path(Aims::default(), stop)?.pop(),
                goal => goal,
            };
            self.path(Aims { start: Some(from), goal }, stop)
        })
    }

    pub fn distance(&self) -> u64 {
        u64::from(self.forward_depth + self.backward_depth) + self.connection.len() as u64
    }

    fn path(&self, aims: Aims, stop: &Stop) -> Result<Vec<Square>, Error> {
        let mut best = Vec::new();
        for (lower_bound, square) in self.meeting_squares(aims, stop)? {
            if best.is_empty() {
                best = self.path_through(square, aims, stop)?;
            } else if lower_bound < Square::euclidean_length(&best) {
                let other = self.path_through(square, aims, stop)?;
                best = cmp::min_by(best, other, |a, b| {
                    Square::euclidean_length(a).total_cmp(&Square::euclidean_length(b))
                });
            }
        }
        Ok(best)
    }

    /// The meeting squares worth trying, each after the length of `start → square → goal`, shortest
    /// first. That length is a lower bound on the length of any route through the square.
    fn meeting_squares(&self, aims: Aims, stop: &Stop) -> Result<Vec<(f64, Square)>, Error> {
        let tiling = &self.explored.ids.tiling;
        let squares = self.meeting.iter().flat_map(|&mask| tiling.squares(mask));
        let (Some(start), Some(goal)) = (aims.start, aims.goal) else {
            return Ok(squares.map(|square| (0.0, square)).take(1).collect());
        };
        let has_few_slides = !self.moves.slides().is_empty() && self.distance() <= FEW_MOVES;
        let wanted = if has_few_slides { TRIED_MEETINGS } else { 1 };
        let mut best: Vec<(f64, Square)> = Vec::with_capacity(wanted + 1);
        for square in squares {
            stop.spend(MEASURING_WORK)?;
            let length = Square::euclidean_length(&[start, square, goal]);
            best.insert(best.partition_point(|&(other, _)| other <= length), (length, square));
            best.truncate(wanted);
        }
        Ok(best)
    }

    fn path_through(&self, meeting: Square, aims: Aims, stop: &Stop) -> Result<Vec<Square>, Error> {
        let mut path = Vec::with_capacity(self.distance() as usize + 1);
        path.push(meeting);
        self.backtrack(&mut path, End::Start, aims.start, stop)?;
        path.reverse();
        path.extend(&self.connection);
        self.backtrack(&mut path, End::Goal, aims.goal, stop)?;
        Ok(path)
    }

    /// Extends `path` to `end`. Its last square must be in the last layer of the search from `end`.
    fn backtrack(
        &self,
        path: &mut Vec<Square>,
        end: End,
        aim: Option<Square>,
        stop: &Stop,
    ) -> Result<(), Error> {
        let (moves, depth) = match end {
            End::Start => (&self.moves.reversed(), self.forward_depth),
            End::Goal => (&self.moves, self.backward_depth),
        };
        let tiling = &self.explored.ids.tiling;
        let mut rays = Vec::new();
        for depth in (0..depth).rev() {
            let Some(&at) = path.last() else { break };
            stop.spend(LOOK_WORK + MEASURING_WORK * moves.steps().len() as u64)?;
            let mut straightest = Straightest::new(at, aim);
            let nearer_in = |tile| {
                let bits = self.explored.at_depth(TileMask { tile, bits: u64::MAX }, end, depth);
                TileMask { tile, bits }
            };
            // Most steps land in the same tile as the previous step, so that tile's mask is reused.
            let mut nearer = nearer_in(tiling.mask(at).tile);
            for square in moves.steps().iter().map(|&step| at.shifted(step)) {
                let TileMask { tile, bits } = tiling.mask(square);
                if tile != nearer.tile {
                    nearer = nearer_in(tile);
                }
                if nearer.bits & bits != 0 {
                    straightest.offer(square);
                    if straightest.is_settled() {
                        break;
                    }
                }
            }
            rays.clear();
            rays.extend(moves.slides().iter().map(|&direction| (at.shifted(direction), direction)));
            self.offer_slides(&mut rays, end, depth, &mut straightest, stop)?;
            path.extend(straightest.best);
        }
        Ok(())
    }

    /// Offers the first square at `depth` on each of `rays`, which take turns to cross one tile. By
    /// the triangle inequality, a later square of the same ray would be no straighter.
    fn offer_slides(
        &self,
        rays: &mut Vec<(Square, Offset)>,
        end: End,
        depth: u32,
        straightest: &mut Straightest,
        stop: &Stop,
    ) -> Result<(), Error> {
        let tiling = &self.explored.ids.tiling;
        let mut index = 0;
        let mut rounds_left = EXTRA_ROUNDS;
        while !straightest.is_settled()
            && rounds_left > 0
            && let Some((square, direction)) = rays.get_mut(index)
        {
            let TileMask { tile, mut bits } = tiling.mask(*square);
            let wanted = self.explored.at_depth(TileMask { tile, bits: u64::MAX }, end, depth);
            let crossable = self.explored.crossable(tile);
            while bits & crossable & !wanted != 0 {
                *square = square.shifted(*direction);
                bits = tiling.mask(*square).bits_in(tile);
            }
            if bits & wanted != 0 {
                straightest.offer(*square);
            }
            if bits == 0 && straightest.could_improve(*square) {
                stop.spend(LOOK_WORK)?;
                index += 1;
            } else {
                rays.swap_remove(index);
            }
            if index == rays.len() {
                index = 0;
                rounds_left =
                    if straightest.best.is_some() { rounds_left - 1 } else { rounds_left + 1 };
            }
        }
        Ok(())
    }
}

/// Keeps the first offered square that minimises the Euclidean length of `from → square → aim`.
/// With no aim, it keeps the first square.
struct Straightest {
    from: Square,
    aim: Option<Square>,
    best: Option<Square>,
    best_length: f64,
}

impl Straightest {
    fn new(from: Square, aim: Option<Square>) -> Self {
        Self { from, aim, best: None, best_length: f64::INFINITY }
    }

    fn length_through(&self, square: Square) -> f64 {
        self.aim.map_or(0.0, |aim| Square::euclidean_length(&[self.from, square, aim]))
    }

    fn could_improve(&self, square: Square) -> bool {
        self.best.is_none() || self.length_through(square) < self.best_length
    }

    fn offer(&mut self, square: Square) {
        let length = self.length_through(square);
        if length < self.best_length {
            self.best = Some(square);
            self.best_length = length;
        }
    }

    fn is_settled(&self) -> bool {
        self.aim.is_none() && self.best.is_some()
    }
}
