//! A walk that has been found. [`strategy`](super::search::strategy) does the finding.

use super::gait::StepIndex;
use super::graph::Graph;
use crate::puzzle::cost::{Cost, Total};
use crate::puzzle::route::Route;
use crate::puzzle::square::Square;

/// The work of listing one square of a walk.
const SQUARE_WORK: u64 = 8;

/// A cheapest walk. It never repeats a square.
#[derive(Clone, Debug)]
pub struct Walk<'a> {
    graph: Graph<'a>,
    start: Square,
    steps: Vec<StepIndex>,
    cost: Cost,
}

/// A square of a walk, and what it takes to get there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Milestone {
    /// Where the walker stands.
    pub square: Square,
    /// The steps taken so far.
    pub moves: u32,
    /// What those cost.
    pub cost: Cost,
}

impl<'a> Walk<'a> {
    pub(super) fn new(graph: Graph<'a>, start: Square, steps: Vec<StepIndex>) -> Self {
        let mut walk = Self { graph, start, steps, cost: Cost::default() };
        walk.cost = Cost::of(walk.totals().last().map_or(0, |(_, total)| total));
        walk
    }

    /// What the whole walk costs.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// The number of steps.
    pub fn moves(&self) -> u32 {
        self.steps.len() as u32
    }

    /// Every square where the walker stands, both ends included.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        let offsets = self.graph.gait.steps();
        let mut at = self.start;
        std::iter::once(at).chain(self.steps.iter().map(move |&step| {
            at = at.shifted(offsets[usize::from(step)]);
            at
        }))
    }

    /// How far the walker gets with a `budget`: the last square within it that is neither avoided
    /// nor occupied. That may be the start.
    pub fn turn_end(&self, budget: f64) -> Milestone {
        let budget = Cost::rounded_budget(budget);
        let start = Milestone { square: self.start, moves: 0, cost: Cost::default() };
        let all = (1..).zip(self.totals()).map(|(moves, (square, total))| Milestone {
            square,
            moves,
            cost: Cost::of(total),
        });
        let affordable = all.take_while(|milestone| milestone.cost.get() <= budget);
        affordable
            .filter(|milestone| self.graph.can_stand_on(self.start, milestone.square))
            .last()
            .unwrap_or(start)
    }

    /// The walk's squares as a [`Route`], the form that a piece's route has.
    pub fn into_route(self) -> Route<'a> {
        Route::new(self.moves().into(), move |stop| {
            stop.spend(self.steps.len() as u64 * SQUARE_WORK)?;
            Ok(self.squares().collect())
        })
    }

    /// Each square after the start, with the cost so far.
    fn totals(&self) -> impl Iterator<Item = (Square, Total)> {
        let Graph { costs, gait } = self.graph;
        self.squares().skip(1).zip(&self.steps).scan(0, move |total, (square, &step)| {
            *total += Total::from(gait.step_price(step, costs.cell_price(square)));
            Some((square, *total))
        })
    }
}
