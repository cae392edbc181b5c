//! Chooses the quickest search for a walk, and runs it.

use super::bidirectional::BidirectionalAStar;
use super::heuristic::Heuristic;
use super::jump_points::JumpPoints;
use super::line;
use super::reachability::ReachabilityProbe;
use crate::puzzle::cost::Total;
use crate::puzzle::error::Error;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;
use crate::puzzle::walk::bitmaps::Bitmaps;
use crate::puzzle::walk::cost_view::CostView;
use crate::puzzle::walk::destination::Destination;
use crate::puzzle::walk::gait::{StepIndex, Ways};
use crate::puzzle::walk::walker::Walker;

/// The work of a look for a square among the goals.
const LOOK_UP_WORK: u64 = 20;

/// What a search for a walk came to.
pub enum Finding {
    Steps(Vec<StepIndex>),
    NoRoute,
    /// It did all the work that it was allowed.
    Unfinished,
}

impl Walker<'_> {
    /// Also tells how much work it did. A search for one square gives up at about `most_work`.
    pub(crate) fn find(
        &self,
        destination: &Destination,
        most_work: u64,
        stop: &Stop,
    ) -> Result<(Finding, u64), Error> {
        if let Some(end) = destination.only_end() {
            if !self.can_end_on(destination, end) {
                return Ok((Finding::NoRoute, 0));
            }
            if let Some(steps) = line::steps(&self.costs, self.gait, self.start, end, stop)? {
                let work = steps.len() as u64 * line::STEP_WORK;
                return Ok((Finding::Steps(steps), work));
            }
            let CostView { prices, has_occupied, size, .. } = self.costs;
            if self.gait.ways == Ways::Eight
                && prices.are_equal
                && !has_occupied
                && Bitmaps::suit(size)
            {
                return self.find_by_jumps(end, most_work, stop);
            }
            return self.find_from_both_ends(end, most_work, stop);
        }
        self.find_by_spreading(destination, stop)
    }

    fn find_by_jumps(
        &self,
        end: Square,
        most_work: u64,
        stop: &Stop,
    ) -> Result<(Finding, u64), Error> {
        let mut search =
            JumpPoints::new(self.costs, self.terrain.bitmaps(), self.gait, self.start, end);
        let mut probe = ReachabilityProbe::new(self.costs, self.gait, self.start);
        while let Some(square) = search.close_next(stop)? {
            if square == end {
                return Ok((Finding::Steps(search.steps()), search.work));
            }
            if search.work > most_work {
                return Ok((Finding::Unfinished, search.work));
            }
            if probe.is_due(search.work)
                && probe.finds_shut_in([end].into_iter(), |_| true, stop)?
            {
                break;
            }
        }
        Ok((Finding::NoRoute, search.work))
    }

    fn find_from_both_ends(
        &self,
        end: Square,
        most_work: u64,
        stop: &Stop,
    ) -> Result<(Finding, u64), Error> {
        let mut search = BidirectionalAStar::new(self.costs, self.gait, self.start, end);
        while search.take_turn(stop)? {
            if search.work() > most_work {
                return Ok((Finding::Unfinished, search.work()));
            }
        }
        Ok((search.steps(stop)?.map_or(Finding::NoRoute, Finding::Steps), search.work()))
    }

    fn find_by_spreading(
        &self,
        destination: &Destination,
        stop: &Stop,
    ) -> Result<(Finding, u64), Error> {
        let gaps = destination.last_gaps(self.gait.steps());
        let margin = if destination.is_beside { self.gait.longest() } else { 0 };
        let heuristic = Heuristic::to(destination.goals(), margin, &self.costs, self.gait);
        let mut search = self.search(heuristic);
        let mut probe = ReachabilityProbe::new(self.costs, self.gait, self.start);
        let mut best: Option<(Total, Square)> = None;
        while let Some(square) = search.close_next(stop)? {
            if heuristic.encloses(square) {
                stop.spend(gaps.len() as u64 * LOOK_UP_WORK)?;
                if self.has_arrived(destination, square) {
                    let found = (search.last_total(), square);
                    best = Some(best.map_or(found, |best| best.min(found)));
                }
            }
            // A bucket is in no order, so the rest of it may hold a cheaper end.
            if let Some((least, _)) = best {
                if least <= search.least_to_come() {
                    break;
                }
            } else if probe.is_due(search.work) {
                let before = |&goal: &Square| gaps.iter().map(move |&gap| goal.before(gap));
                let ends = destination.goals().iter().flat_map(before);
                if probe.finds_shut_in(ends, |end| self.has_arrived(destination, end), stop)? {
                    break;
                }
            }
        }
        let steps = best.map(|(_, end)| search.steps_to(self.start, end, stop)).transpose()?;
        Ok((steps.map_or(Finding::NoRoute, Finding::Steps), search.work))
    }
}
