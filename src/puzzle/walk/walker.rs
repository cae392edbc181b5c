//! A walker on a terrain, and the questions that can be asked of it.

use std::cell::Cell;

use super::cost_view::CostView;
use super::destination::Destination;
use super::gait::Gait;
use super::route::Walk;
use super::search::astar::{AStar, Direction};
use super::search::heuristic::Heuristic;
use super::search::reachability::ReachabilityProbe;
use super::search::strategy::Finding;
use super::terrain::Terrain;
use crate::puzzle::check::{self, Fault, FaultKind};
use crate::puzzle::cost::{Cost, Total};
use crate::puzzle::error::Error;
use crate::puzzle::grid::kd_tree::KdTree;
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
    pub(super) terrain: &'a Terrain,
    pub(super) costs: CostView<'a>,
    pub(super) gait: &'a Gait,
    pub(super) start: Square,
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
            Some(_) => Ok(Walker { terrain: self, costs, gait, start }),
            None if self.size().contains(start) => Err(Error::Blocked(start)),
            None => Err(Error::OffBoard(start)),
        }
    }
}

#[expect(clippy::missing_errors_doc, reason = "the type's documentation lists them once")]
impl<'a> Walker<'a> {
    /// A cheapest walk, or `None` if there is none. Of equally cheap ones it is one that looks direct.
    pub fn walk(&self, destination: &Destination, stop: &Stop) -> Result<Option<Walk<'a>>, Error> {
        self.ensure_inside(destination.goals())?;
        Ok(match self.find(destination, u64::MAX, stop)?.0 {
            Finding::Steps(steps) => Some(Walk::new(*self, steps)),
            Finding::NoRoute | Finding::Unfinished => None,
        })
    }

    /// For goals that no walk reaches: a cheapest walk to the square that is nearest to one of them in
    /// a straight line, of those where the walker can stand. Ties go to the lower cost, then row by row.
    pub fn closest(&self, goals: &[Square], stop: &Stop) -> Result<Walk<'a>, Error> {
        self.ensure_inside(goals)?;
        let nearest = KdTree::new(goals, stop)?;
        let mut search = self.search(Heuristic::to(goals, 0, &self.costs, self.gait));
        let mut probe = ReachabilityProbe::new(self.costs, self.gait, self.start);
        let mut best = (u64::MAX, Cost::default(), self.start);
        while let Some(square) = search.close_next(stop)? {
            if let Some(gap) = nearest.squared_gap(square, best.0, stop)?
                && self.can_stand_on(square)
            {
                best = best.min((gap, Cost::of(search.last_total()), square));
            }
            if probe.is_due(search.work) {
                let rivals = goals.iter().flat_map(|&goal| disc(goal, best.0));
                let is_open = |square| self.can_stand_on(square) && !search.has_closed(square);
                if probe.finds_shut_in(rivals, is_open, stop)? {
                    break;
                }
            }
        }
        Ok(Walk::new(*self, search.steps_to(self.start, best.2, stop)?))
    }

    /// The cost of a cheapest walk to every square.
    pub fn map(&self, stop: &Stop) -> Result<Map<Cost>, Error> {
        let mut map = Map::new(self.costs.size, stop)?;
        let mut search = self.search(Heuristic::none(&self.costs));
        while let Some(square) = search.close_next(stop)? {
            map.record(
                Cost::of(search.last_total()),
                Some(square).filter(|&end| !self.avoids(end)),
            );
        }
        Ok(map)
    }

    /// What `path` costs, or its first fault for a walker who may spend up to `budget`.
    pub fn check(
        &self,
        path: &[Square],
        budget: f64,
        stop: &Stop,
    ) -> Result<Result<Cost, Fault>, Error> {
        let budget = Cost::rounded_budget(budget);
        let paid = Cell::new(0);
        let fault = check::first_fault(path, self.start, self.costs.size, stop, |from, to| {
            stop.spend(self.gait.steps().len() as u64)?;
            Ok(match self.judge_step(from, to) {
                Ok(price) => {
                    paid.set(paid.get() + price);
                    (Cost::of(paid.get()).get() > budget)
                        .then(|| FaultKind::OverBudget(Cost::of(paid.get())))
                }
                Err(kind) => Some(kind),
            })
        })?;
        let ends_badly = || {
            let index = path.len() - 1;
            self.avoids(path[index]).then_some(Fault { index, kind: FaultKind::Avoided })
        };
        Ok(fault.or_else(ends_badly).map_or(Ok(Cost::of(paid.get())), Err))
    }

    /// Whether a walk that ends on `square` has arrived.
    pub fn has_arrived(&self, destination: &Destination, square: Square) -> bool {
        let is_goal = |square| destination.goals().binary_search(&square).is_ok();
        let leads_to_goal = |(step, &offset)| {
            is_goal(square.shifted(offset))
                && self.gait.cut_corner(&self.costs, square, step).is_none()
        };
        self.can_end_on(destination, square)
            && if destination.is_beside {
                (0..).zip(self.gait.steps()).any(leads_to_goal)
            } else {
                is_goal(square)
            }
    }

    fn judge_step(&self, from: Square, to: Square) -> Result<Total, FaultKind> {
        let price = self.costs.price(to).ok_or(FaultKind::Blocked)?;
        let step = self.gait.index_of(from.offset_to(to)).ok_or(FaultKind::IllegalMove)?;
        match self.gait.cut_corner(&self.costs, from, step) {
            Some(corner) => Err(FaultKind::Obstructed(corner)),
            None if self.is_stopped_on(from) => Err(FaultKind::AfterCapture),
            None => Ok(self.gait.step_price(step, price).into()),
        }
    }

    pub(super) fn search(&self, heuristic: Heuristic) -> AStar<'a> {
        AStar::new(self.costs, self.gait, Direction::Forward, heuristic, self.start)
    }

    fn ensure_inside(&self, goals: &[Square]) -> Result<(), Error> {
        let outside = goals.iter().find(|&&goal| !self.costs.size.contains(goal));
        outside.map_or(Ok(()), |&goal| Err(Error::OffBoard(goal)))
    }

    pub(super) fn can_end_on(&self, destination: &Destination, square: Square) -> bool {
        self.costs.price(square).is_some()
            && !self.avoids(square)
            && !(destination.is_beside && self.is_stopped_on(square))
    }

    pub(super) fn can_stand_on(&self, square: Square) -> bool {
        self.costs.price(square).is_some() && !self.avoids(square) && !self.is_stopped_on(square)
    }

    pub(super) fn avoids(&self, square: Square) -> bool {
        square != self.start && self.costs.marks.is_avoided(square)
    }

    fn is_stopped_on(&self, square: Square) -> bool {
        square != self.start && self.costs.is_occupied(square)
    }
}

/// The squares whose squared distance from `middle` is at most `squared_radius`. Some may lie outside.
fn disc(middle: Square, squared_radius: u64) -> impl Iterator<Item = Square> {
    let span = |squared: u64| {
        let radius = squared.isqrt().min(i32::MAX as u64) as i32;
        -radius..=radius
    };
    span(squared_radius).flat_map(move |rows| {
        let rest = squared_radius - u64::from(rows.unsigned_abs()).pow(2);
        span(rest).map(move |cols| middle.shifted((rows, cols)))
    })
}
