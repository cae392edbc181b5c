//! A walker on a terrain, and the questions that can be asked of it.

use std::cell::Cell;
use std::fmt;

use super::blocks::Blocks;
use super::destination::Destination;
use super::gait::{Gait, StepIndex, Ways};
use super::ground::Ground;
use super::guide::Guide;
use super::jump_points::JumpPoints;
use super::line;
use super::lookout::Lookout;
use super::spread::{Heading, Spread};
use super::terrain::Terrain;
use super::trek::Walk;
use crate::puzzle::check::{self, Fault, FaultKind};
use crate::puzzle::cost::{Cost, Total};
use crate::puzzle::error::Error;
use crate::puzzle::map::Map;
use crate::puzzle::search::Nearest;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

/// The work of a look for a square among the goals, and of sorting one into a range.
const LOOK_UP_WORK: u64 = 20;
const SORTING_WORK: u64 = 40;

/// A walker that stands on a square of a [`Terrain`]. That square costs it nothing, and is neither
/// avoided nor occupied for it.
///
/// A question costs about the squares that it touches, and can fail with [`Error::Stopped`]. One
/// about goals fails with [`Error::OffBoard`] if one of them is.
#[derive(Clone, Copy, Debug)]
pub struct Walker<'a> {
    pub(super) terrain: &'a Terrain,
    pub(super) ground: Ground<'a>,
    pub(super) gait: &'a Gait,
    pub(super) start: Square,
}

/// What a search for a walk came to.
pub(super) enum Finding {
    Steps(Vec<StepIndex>),
    NoRoute,
    /// It did all the work that it was allowed.
    Unfinished,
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
        let ground = self.ground(stop)?;
        match ground.price(start) {
            Some(_) => Ok(Walker { terrain: self, ground, gait, start }),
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
        let nearest = Nearest::new(goals, stop)?;
        let mut spread = self.spread(Guide::to(goals, 0, &self.ground, self.gait));
        let mut lookout = Lookout::new(self.ground, self.gait, self.start);
        let mut best = (u64::MAX, Cost::default(), self.start);
        while let Some(square) = spread.close_next(stop)? {
            if let Some(gap) = nearest.squared_gap(square, best.0, stop)?
                && self.can_stand_on(square)
            {
                best = best.min((gap, Cost::of(spread.last_total()), square));
            }
            if lookout.is_due(spread.work) {
                let rivals = goals.iter().flat_map(|&goal| disc(goal, best.0));
                let is_open = |square| self.can_stand_on(square) && !spread.has_closed(square);
                if lookout.finds_shut_in(rivals, is_open, stop)? {
                    break;
                }
            }
        }
        Ok(Walk::new(*self, spread.steps_to(self.start, best.2, stop)?))
    }

    /// The squares where the walker can stand for a `budget`.
    pub fn range(&self, budget: f64, stop: &Stop) -> Result<WalkRange<'a>, Error> {
        self.range_up_to(budget, u64::MAX, stop)?.ok_or(Error::TooLarge(self.ground.size))
    }

    /// The same, or `None` as soon as it has more than `max_squares`.
    pub(crate) fn range_up_to(
        &self,
        budget: f64,
        max_squares: u64,
        stop: &Stop,
    ) -> Result<Option<WalkRange<'a>>, Error> {
        let mut spread = self.spread(Guide::none(&self.ground));
        let mut squares = Vec::new();
        while let Some(square) = spread.close_next(stop)? {
            let cost = Cost::of(spread.last_total());
            if cost.get() > budget && Cost::of(spread.least_to_come()).get() > budget {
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
        Ok(Some(WalkRange { walker: *self, spread, squares }))
    }

    /// The cost of a cheapest walk to every square.
    pub fn map(&self, stop: &Stop) -> Result<Map<Cost>, Error> {
        let mut map = Map::new(self.ground.size, stop)?;
        let mut spread = self.spread(Guide::none(&self.ground));
        while let Some(square) = spread.close_next(stop)? {
            map.record(
                Cost::of(spread.last_total()),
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
        let paid = Cell::new(0);
        let fault = check::first_fault(path, self.start, self.ground.size, stop, |from, to| {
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
        let is_goal = |&gap| destination.goals().binary_search(&square.shifted(gap)).is_ok();
        self.can_end_on(destination, square)
            && destination.last_gaps(self.gait.steps()).iter().any(is_goal)
    }

    /// Searches until it has done about `most_work`, and tells how much it did.
    pub(super) fn find(
        &self,
        destination: &Destination,
        most_work: u64,
        stop: &Stop,
    ) -> Result<(Finding, u64), Error> {
        if let Some(end) = destination.only_end() {
            if !self.can_end_on(destination, end) {
                return Ok((Finding::NoRoute, 0));
            }
            if let Some(steps) = line::steps(&self.ground, self.gait, self.start, end, stop)? {
                let work = steps.len() as u64 * line::STEP_WORK;
                return Ok((Finding::Steps(steps), work));
            }
            let Ground { prices, has_occupied, size, .. } = self.ground;
            if self.gait.ways == Ways::Eight
                && prices.are_equal
                && !has_occupied
                && Blocks::suit(size)
            {
                return self.find_by_jumps(end, most_work, stop);
            }
        }
        self.find_by_spreading(destination, most_work, stop)
    }

    fn find_by_jumps(
        &self,
        end: Square,
        most_work: u64,
        stop: &Stop,
    ) -> Result<(Finding, u64), Error> {
        let mut search =
            JumpPoints::new(self.ground, self.terrain.blocks(), self.gait, self.start, end);
        let mut lookout = Lookout::new(self.ground, self.gait, self.start);
        while let Some(square) = search.close_next(stop)? {
            if square == end {
                return Ok((Finding::Steps(search.steps()), search.work));
            }
            if search.work > most_work {
                return Ok((Finding::Unfinished, search.work));
            }
            if lookout.is_due(search.work)
                && lookout.finds_shut_in([end].into_iter(), |_| true, stop)?
            {
                break;
            }
        }
        Ok((Finding::NoRoute, search.work))
    }

    fn find_by_spreading(
        &self,
        destination: &Destination,
        most_work: u64,
        stop: &Stop,
    ) -> Result<(Finding, u64), Error> {
        let gaps = destination.last_gaps(self.gait.steps());
        let margin = if destination.is_beside { self.gait.longest() } else { 0 };
        let guide = Guide::to(destination.goals(), margin, &self.ground, self.gait);
        let mut spread = self.spread(guide);
        let mut lookout = Lookout::new(self.ground, self.gait, self.start);
        let mut best: Option<(Total, Square)> = None;
        while let Some(square) = spread.close_next(stop)? {
            if guide.encloses(square) {
                stop.spend(gaps.len() as u64 * LOOK_UP_WORK)?;
                if self.has_arrived(destination, square) {
                    let found = (spread.last_total(), square);
                    best = Some(best.map_or(found, |best| best.min(found)));
                }
            }
            // A bucket is in no order, so the rest of it may hold a cheaper end.
            if let Some((least, _)) = best {
                if least <= spread.least_to_come() || destination.only_end().is_some() {
                    break;
                }
            } else if spread.work > most_work {
                return Ok((Finding::Unfinished, spread.work));
            } else if lookout.is_due(spread.work) {
                let before = |&goal: &Square| gaps.iter().map(move |&gap| goal.before(gap));
                let ends = destination.goals().iter().flat_map(before);
                if lookout.finds_shut_in(ends, |end| self.can_end_on(destination, end), stop)? {
                    break;
                }
            }
        }
        let steps = best.map(|(_, end)| spread.steps_to(self.start, end, stop)).transpose()?;
        Ok((steps.map_or(Finding::NoRoute, Finding::Steps), spread.work))
    }

    fn judge_step(&self, from: Square, to: Square) -> Result<Total, FaultKind> {
        let price = self.ground.price(to).ok_or(FaultKind::Blocked)?;
        let step = self.gait.index_of(from.offset_to(to)).ok_or(FaultKind::IllegalMove)?;
        match self.gait.cut_corner(&self.ground, from, step) {
            Some(corner) => Err(FaultKind::Obstructed(corner)),
            None if self.is_stopped_on(from) => Err(FaultKind::AfterCapture),
            None => Ok(self.gait.step_price(step, price).into()),
        }
    }

    fn spread(&self, guide: Guide) -> Spread<'a> {
        Spread::new(self.ground, self.gait, Heading::Out, guide, self.start)
    }

    fn ensure_inside(&self, goals: &[Square]) -> Result<(), Error> {
        let outside = goals.iter().find(|&&goal| !self.ground.size.contains(goal));
        outside.map_or(Ok(()), |&goal| Err(Error::OffBoard(goal)))
    }

    fn can_end_on(&self, destination: &Destination, square: Square) -> bool {
        self.ground.price(square).is_some()
            && !self.avoids(square)
            && !(destination.is_beside && self.is_stopped_on(square))
    }

    pub(super) fn can_stand_on(&self, square: Square) -> bool {
        self.ground.price(square).is_some() && !self.avoids(square) && !self.is_stopped_on(square)
    }

    pub(super) fn avoids(&self, square: Square) -> bool {
        square != self.start && self.ground.marks.is_avoided(square)
    }

    fn is_stopped_on(&self, square: Square) -> bool {
        square != self.start && self.ground.is_occupied(square)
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

/// The squares where a walker can stand for some budget.
pub struct WalkRange<'a> {
    walker: Walker<'a>,
    spread: Spread<'a>,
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
            self.squares.iter().map(|&(end, _)| self.spread.steps_to(self.walker.start, end, stop));
        steps.map(|steps| Ok(Walk::new(self.walker, steps?)))
    }
}

impl fmt::Debug for WalkRange<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WalkRange").field("squares", &self.squares).finish_non_exhaustive()
    }
}
