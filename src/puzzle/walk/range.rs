//! The squares that a walker can get to for a budget.

use std::fmt;

use super::graph::Graph;
use super::route::Walk;
use super::search::astar::{AStar, Direction};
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
        self.range_up_to(budget, u64::MAX, stop)?.ok_or(Error::TooLarge(self.graph.costs.size))
    }

    /// The same, or `None` as soon as it has more than `max_squares`.
    pub(crate) fn range_up_to(
        &self,
        budget: f64,
        max_squares: u64,
        stop: &Stop,
    ) -> Result<Option<WalkRange<'a>>, Error> {
        let budget = Cost::rounded_budget(budget);
        let mut search = AStar::dijkstra(self.graph, Direction::Forward, [self.start], stop)?;
        let mut squares = Vec::new();
        while let Some(square) = search.close_next(stop)? {
            let cost = Cost::of(search.last_total());
            if cost.get() > budget && Cost::of(search.least_total(square)).get() > budget {
                break;
            }
            if cost.get() <= budget && self.graph.can_stand_on(self.start, square) {
                if squares.len() as u64 == max_squares {
                    return Ok(None);
                }
                stop.spend(SORTING_WORK)?;
                squares.push((square, cost));
            }
        }
        squares.sort_unstable_by_key(|&(square, cost)| (cost, square));
        Ok(Some(WalkRange { graph: self.graph, search, squares }))
    }
}

/// The squares where a walker can stand for some budget.
pub struct WalkRange<'a> {
    graph: Graph<'a>,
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
        let traces = self
            .squares
            .iter()
            .map(|&(end, _)| self.search.trace(end, self.search.origin_of(end, stop)?, stop));
        traces.map(|trace| trace.map(|(start, steps)| Walk::new(self.graph, start, steps)))
    }
}

impl fmt::Debug for WalkRange<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WalkRange").field("squares", &self.squares).finish_non_exhaustive()
    }
}
