//! The search between two squares: a [`AStar`] from each, until they meet.
//!
//! **Idea.** Two fronts that go half the way cover about half the costs of one that goes all of it.
//! A square's height in a search is its cost plus estimate. The two guides are opposites, so its two
//! heights add up to the cost of a walk through it, less a constant.
//!
//! **Why it is right.** Each search has closed every square below the height that it has risen to.
//! So a walk that costs less than those two heights together has a step from a square that one has
//! closed to a square that the other has. The one that was closed later was a meeting.
//!
//! **Cost.** The spreads do equal work, so a goal in a shut room costs about twice the room.

use super::astar::{AStar, Direction};
use super::heuristic::Heuristic;
use crate::puzzle::cost::Total;
use crate::puzzle::error::Error;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;
use crate::puzzle::walk::cost_view::CostView;
use crate::puzzle::walk::gait::{Gait, StepIndex};

/// The work of a look at what the other search knows of a square.
const LOOK_WORK: u64 = 4;

/// The least by which a turn puts a search ahead in work. Later turns are longer, which keeps one
/// search's front in the cache.
const SHORTEST_TURN: u64 = 1000;

/// A square that one search has closed, and the other has yet to.
#[derive(Clone, Copy)]
struct Meeting {
    square: Square,
    /// Its heights in the two spreads, added.
    height: Total,
    /// The length of straight lines to it from the two ends, or 0 where ties are not settled.
    length: f64,
}

pub struct BidirectionalAStar<'a> {
    costs: CostView<'a>,
    start: Square,
    end: Square,
    out: AStar<'a>,
    back: AStar<'a>,
    best: Option<Meeting>,
}

impl<'a> BidirectionalAStar<'a> {
    /// Neither end may be blocked.
    pub fn new(costs: CostView<'a>, gait: &'a Gait, start: Square, end: Square) -> Self {
        let search = |direction, origin, other| {
            AStar::new(
                costs,
                gait,
                direction,
                Heuristic::between(origin, other, &costs, gait),
                origin,
            )
        };
        let out = search(Direction::Forward, start, end);
        let back = search(Direction::Backward, end, start);
        Self { costs, start, end, out, back, best: None }
    }

    pub const fn work(&self) -> u64 {
        self.out.work + self.back.work
    }

    /// Goes on with the search that has done less, and tells whether there is more to search.
    pub fn take_turn(&mut self, stop: &Stop) -> Result<bool, Error> {
        let (search, other) = if self.out.work <= self.back.work {
            (&mut self.out, &self.back)
        } else {
            (&mut self.back, &self.out)
        };
        let turn_end = other.work + SHORTEST_TURN.max(other.work / 8);
        // Ties are settled for the most direct walk. Where squares are free of cost they are not: the
        // ties could fill the terrain, and a later one could go round in a circle.
        let settles_ties = self.costs.prices.cheapest > 0;
        while search.work < turn_end {
            let Some(square) = search.close_next(stop)? else { return Ok(false) };
            stop.spend(LOOK_WORK)?;
            if let Some(other_height) = other.height_if_open(square)
                && (square == self.end || !self.costs.is_occupied(square))
            {
                let height = search.last_height() + other_height;
                let length = if settles_ties {
                    Square::length_of(&[self.start, square, self.end])
                } else {
                    0.0
                };
                if self.best.is_none_or(|best| (height, length) < (best.height, best.length)) {
                    self.best = Some(Meeting { square, height, length });
                }
            }
            let risen = search.risen() + other.risen();
            if self.best.is_some_and(|best| best.height + Total::from(settles_ties) <= risen) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The steps of a cheapest walk, once there is no more to search.
    pub fn steps(&self, stop: &Stop) -> Result<Option<Vec<StepIndex>>, Error> {
        let Some(Meeting { square, .. }) = self.best else { return Ok(None) };
        let mut steps = self.out.steps_to(self.start, square, stop)?;
        steps.extend(self.back.steps_to(self.end, square, stop)?);
        Ok(Some(steps))
    }
}
