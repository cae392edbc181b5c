//! The squares that a walker can get to for a budget.

use std::fmt;

use super::found::Walk;
use super::gait::Gait;
use super::graph::Graph;
use super::search::astar::{AStar, Direction};
use super::terrain::Terrain;
use crate::puzzle::cost::Cost;
use crate::puzzle::error::Error;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

/// The work of sorting one square into a range.
const SORTING_WORK: u64 = 40;

impl Terrain {
    /// The squares where a walker from any of the `starts` can stand for a `budget`, each with its least
    /// cost. Blocked starts are left out.
    ///
    /// # Errors
    ///
    /// [`Error::UnknownTerrain`], [`Error::OffBoard`] and [`Error::Stopped`].
    pub fn range_from_any<'a>(
        &'a self,
        gait: &'a Gait,
        starts: &[Square],
        budget: f64,
        stop: &Stop,
    ) -> Result<WalkRange<'a>, Error> {
        WalkRange::unlimited(Graph { costs: self.cost_view(stop)?, gait }, starts, budget, stop)
    }

    /// The same, or `None` as soon as the range has more than `max_squares`.
    #[cfg(feature = "service")]
    pub(crate) fn range_up_to<'a>(
        &'a self,
        gait: &'a Gait,
        starts: &[Square],
        budget: f64,
        max_squares: u64,
        stop: &Stop,
    ) -> Result<Option<WalkRange<'a>>, Error> {
        WalkRange::find(
            Graph { costs: self.cost_view(stop)?, gait },
            starts,
            budget,
            max_squares,
            stop,
        )
    }
}

/// The squares where a walker can stand for some budget.
pub struct WalkRange<'a> {
    graph: Graph<'a>,
    search: AStar<'a>,
    squares: Vec<(Square, Cost)>,
}

impl<'a> WalkRange<'a> {
    pub(super) fn unlimited(
        graph: Graph<'a>,
        starts: &[Square],
        budget: f64,
        stop: &Stop,
    ) -> Result<Self, Error> {
        Self::find(graph, starts, budget, u64::MAX, stop)?.ok_or(Error::TooLarge(graph.costs.size))
    }

    fn find(
        graph: Graph<'a>,
        starts: &[Square],
        budget: f64,
        max_squares: u64,
        stop: &Stop,
    ) -> Result<Option<Self>, Error> {
        graph.ensure_inside(starts)?;
        let budget = Cost::rounded_budget(budget);
        let mut search = AStar::dijkstra(graph, Direction::Forward, starts.iter().copied(), stop)?;
        let mut squares = Vec::new();
        while let Some(square) = search.close_next(stop)? {
            let cost = Cost::of(search.last_total());
            // A bucket is in no order, so the rest of the bucket may still be within the budget.
            if cost.get() > budget && Cost::of(search.least_total(square)).get() > budget {
                break;
            }
            let is_listed =
                || graph.costs.is_occupied(square) || graph.costs.marks.is_avoided(square);
            if cost.get() <= budget && (search.last_step().is_none() || !is_listed()) {
                if squares.len() as u64 == max_squares {
                    return Ok(None);
                }
                stop.spend(SORTING_WORK)?;
                squares.push((square, cost));
            }
        }
        squares.sort_unstable_by_key(|&(square, cost)| (cost, square));
        Ok(Some(Self { graph, search, squares }))
    }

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
