//! The cost of a walk for every square: from some starts, or to some goals. Each is one run of Dijkstra's
//! algorithm, however many starts or goals there are.

use super::gait::{Gait, StepIndex};
use super::graph::Graph;
use super::search::astar::{AStar, Direction};
use super::terrain::Terrain;
use crate::puzzle::cost::Cost;
use crate::puzzle::error::Error;
use crate::puzzle::map::Map;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

/// The way to some goals from every square, for a crowd.
#[derive(Clone, Debug)]
pub struct FlowField {
    costs: Map<Cost>,
    gait: Gait,
    /// Row by row, the step to take. An index past the gait's steps stands for none.
    steps: Vec<StepIndex>,
}

impl FlowField {
    /// What a cheapest walk costs from each square to a goal.
    pub fn costs(&self) -> &Map<Cost> {
        &self.costs
    }

    /// The same, without the steps.
    pub fn into_costs(self) -> Map<Cost> {
        self.costs
    }

    /// The next square of a cheapest walk from `square`. `None` on a goal, and where there is no walk.
    /// Following it never goes round in a circle.
    pub fn next(&self, square: Square) -> Option<Square> {
        let size = self.costs.size();
        let step = size.contains(square).then(|| self.steps[size.index(square)])?;
        Some(square.shifted(*self.gait.steps().get(usize::from(step))?))
    }
}

impl Terrain {
    /// For each square, the least that a walk there costs from any of the `starts`. Blocked starts are
    /// left out.
    ///
    /// # Errors
    ///
    /// [`Error::UnknownTerrain`], [`Error::OffBoard`] and [`Error::Stopped`].
    pub fn map_from_any(
        &self,
        gait: &Gait,
        starts: &[Square],
        stop: &Stop,
    ) -> Result<Map<Cost>, Error> {
        from_any(Graph { costs: self.cost_view(stop)?, gait }, starts, stop)
    }

    /// For each square, a cheapest walk from there to any of the `goals`. Blocked and avoided goals are
    /// left out.
    ///
    /// # Errors
    ///
    /// [`Error::UnknownTerrain`], [`Error::OffBoard`] and [`Error::Stopped`].
    pub fn flow_field(
        &self,
        gait: &Gait,
        goals: &[Square],
        stop: &Stop,
    ) -> Result<FlowField, Error> {
        let graph = Graph { costs: self.cost_view(stop)?, gait };
        graph.ensure_inside(goals)?;
        let mut costs = Map::new(self.size(), stop)?;
        let mut steps = vec![StepIndex::MAX; self.size().area() as usize];
        let goals = goals.iter().copied().filter(|&goal| !graph.costs.marks.is_avoided(goal));
        let mut search = AStar::dijkstra(graph, Direction::Backward, goals, stop)?;
        while let Some(square) = search.close_next(stop)? {
            costs.record(Cost::of(search.last_total()), [square]);
            steps[self.size().index(square)] = search.last_step().unwrap_or(StepIndex::MAX);
        }
        Ok(FlowField { costs, gait: gait.clone(), steps })
    }
}

pub(super) fn from_any(
    graph: Graph<'_>,
    starts: &[Square],
    stop: &Stop,
) -> Result<Map<Cost>, Error> {
    graph.ensure_inside(starts)?;
    let mut map = Map::new(graph.costs.size, stop)?;
    let mut search = AStar::dijkstra(graph, Direction::Forward, starts.iter().copied(), stop)?;
    while let Some(square) = search.close_next(stop)? {
        if search.last_step().is_none() || !graph.costs.marks.is_avoided(square) {
            map.record(Cost::of(search.last_total()), [square]);
        }
    }
    Ok(map)
}
