//! The squares that a walker can get to for a budget.

use std::fmt;

use super::route::Walk;
use super::search::astar::AStar;
use super::search::heuristic::Heuristic;
use super::walker::Walker;
use crate::puzzle::cost::Cost;
use crate::puzzle::error::Error;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

/// The work of sorting one square into a range.
const SORTING_WORK: u64 = 40;

#[expect(clippy::missing_errors_doc, reason = "the type's documentation lists them once")]
impl<'a> Walker<'a> {
    /// The squares where the walker can stand for a `budget`.
    pub fn range(&self, budget: f64, stop: &Stop) -> Result<WalkRange<'a>, Error> {
        self.range_up_to(budget, u64::MAX, stop)?.ok_or(Error::TooLarge(self.costs.size))
    }

    /// The same, or `None` as soon as it has more than `max_squares`.
    pub(crate) fn range_up_to(
        &self,
        budget: f64,
        max_squares: u64,
        stop: &Stop,
    ) -> Result<Option<WalkRange<'a>>, Error> {
        let budget = Cost::rounded_budget(budget);
        let mut search = self.search(Heuristic::none(&self.costs));
        let mut squares = Vec::new();
        while let Some(square) = search.close_next(stop)? {
            let cost = Cost::of(search.last_total());
            if cost.get() > budget && Cost::of(search.least_to_come()).get() > budget {
                break;
            }
            if cost.get() <= budget && self.can_stand_on(square) {
                if squares.len() as u64 == max_squares {
                    return Ok(None);
                }
                stop.spend(SORTING_WORK)?;
                squares.push((square, cost));
            }
        }
        squares.sort_unstable_by_key(|&(square, cost)| (cost, square));
        Ok(Some(WalkRange { walker: *self, search, squares }))
    }
}

/// The squares where a walker can stand for some budget.
pub struct WalkRange<'a> {
    walker: Walker<'a>,
    search: AStar<'a>,
    squares: Vec<(Square, Cost)>,
}

impl<'a> WalkRange<'a> {
    /// Each with its cost: the cheapest first, and then row by row.
    pub fn squares(&self) -> &[(Square, Cost)] {
        &self.squares
    }

    /// The same, without what the search knew.
    pub fn into_squares(self) -> Vec<(Square, Cost)> {
        self.squares
    }

    /// A cheapest walk to each of the squares, in the same order. Each can fail with [`Error::Stopped`].
    pub fn walks(&self, stop: &Stop) -> impl Iterator<Item = Result<Walk<'a>, Error>> {
        let steps =
            self.squares.iter().map(|&(end, _)| self.search.steps_to(self.walker.start, end, stop));
        steps.map(|steps| Ok(Walk::new(self.walker, steps?)))
    }
}

impl fmt::Debug for WalkRange<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WalkRange").field("squares", &self.squares).finish_non_exhaustive()
    }
}
