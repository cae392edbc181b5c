//! A walker on a terrain, and the questions that can be asked of it.

use super::destination::Destination;
use super::found::Walk;
use super::gait::Gait;
use super::graph::{Graph, Trip};
use super::maps;
use super::range::WalkRange;
use super::search::{Outcome, closest, strategy};
use super::terrain::Terrain;
use crate::puzzle::check::{self, Fault, FaultKind};
use crate::puzzle::cost::{Cost, Total};
use crate::puzzle::error::Error;
use crate::puzzle::map::Map;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

/// A walker that stands on a square of a [`Terrain`]. That square costs it nothing, and is neither
/// avoided nor occupied for it.
///
/// A question costs about the squares that it touches, and can fail with [`Error::Stopped`]. One
/// about goals fails with [`Error::OffBoard`] if one of them is. A budget is rounded to six decimals,
/// as a [`Cost`] is.
#[derive(Clone, Copy, Debug)]
pub struct Walker<'a> {
    graph: Graph<'a>,
    start: Square,
}

impl Terrain {
    /// Puts a walker on `start`.
    ///
    /// # Errors
    ///
    /// [`Error::UnknownTerrain`], [`Error::OffBoard`], [`Error::Blocked`] and [`Error::Stopped`].
    pub fn place<'a>(
        &'a self,
        gait: &'a Gait,
        start: Square,
        stop: &Stop,
    ) -> Result<Walker<'a>, Error> {
        let costs = self.cost_view(stop)?;
        match costs.price(start) {
            Some(_) => Ok(Walker { graph: Graph { costs, gait }, start }),
            None if self.size().contains(start) => Err(Error::Blocked(start)),
            None => Err(Error::OffBoard(start)),
        }
    }
}

#[expect(clippy::missing_errors_doc, reason = "the type's documentation lists them once")]
impl<'a> Walker<'a> {
    /// A cheapest walk, or `None` if there is none. Of equally cheap ones it is one that looks direct.
    pub fn walk(&self, destination: &Destination, stop: &Stop) -> Result<Option<Walk<'a>>, Error> {
        self.graph.ensure_inside(destination.goals())?;
        let trip = Trip { graph: self.graph, start: self.start, destination };
        Ok(match strategy::find(&trip, u64::MAX, &mut 0, stop)? {
            Outcome::Found(steps) => Some(Walk::new(self.graph, self.start, steps)),
            Outcome::NoRoute | Outcome::Unfinished => None,
        })
    }

    /// For goals that no walk reaches: a cheapest walk to the square that is nearest to a goal in a
    /// straight line, of those where the walker can stand. Ties go to the lower cost, then row by row.
    pub fn closest(&self, goals: &[Square], stop: &Stop) -> Result<Walk<'a>, Error> {
        self.graph.ensure_inside(goals)?;
        Ok(Walk::new(self.graph, self.start, closest::steps(self.graph, self.start, goals, stop)?))
    }

    /// The cost of a cheapest walk to every square.
    pub fn map(&self, stop: &Stop) -> Result<Map<Cost>, Error> {
        maps::from_any(self.graph, &[self.start], stop)
    }

    /// The squares where the walker can stand for a `budget`.
    pub fn range(&self, budget: f64, stop: &Stop) -> Result<WalkRange<'a>, Error> {
        WalkRange::unlimited(self.graph, &[self.start], budget, stop)
    }

    /// What `path` costs, or its first fault for a walker who may spend up to `budget`.
    pub fn check(
        &self,
        path: &[Square],
        budget: f64,
        stop: &Stop,
    ) -> Result<Result<Cost, Fault>, Error> {
        let budget = Cost::rounded_budget(budget);
        let (graph, total) = (self.graph, std::cell::Cell::new(0));
        let fault = check::first_fault(path, self.start, graph.costs.size, stop, |from, to| {
            stop.spend(graph.gait.steps().len() as u64)?;
            Ok(match self.judge_step(from, to) {
                Ok(price) => {
                    total.set(total.get() + price);
                    let cost = Cost::of(total.get());
                    (cost.get() > budget).then_some(FaultKind::OverBudget(cost))
                }
                Err(kind) => Some(kind),
            })
        })?;
        let ends_badly = || {
            let index = path.len() - 1;
            let fault = Fault { index, kind: FaultKind::Avoided };
            (!graph.can_end_on(self.start, path[index])).then_some(fault)
        };
        Ok(fault.or_else(ends_badly).map_or(Ok(Cost::of(total.get())), Err))
    }

    /// Whether a walk that ends on `square` has arrived.
    pub fn has_arrived(&self, destination: &Destination, square: Square) -> bool {
        Trip { graph: self.graph, start: self.start, destination }.is_end(square)
    }

    fn judge_step(&self, from: Square, to: Square) -> Result<Total, FaultKind> {
        let Graph { costs, gait } = self.graph;
        let price = costs.price(to).ok_or(FaultKind::Blocked)?;
        let step = gait.index_of(from.offset_to(to)).ok_or(FaultKind::IllegalMove)?;
        match self.graph.obstruction(from, step) {
            Some(fault) => Err(fault),
            None if !self.graph.can_leave(self.start, from) => Err(FaultKind::AfterCapture),
            None => Ok(gait.step_price(step, price).into()),
        }
    }
}
