//! The way to a goal: by a formula where there is one, and otherwise by a search.

use num_bigint::BigUint;

use super::Mover;
use crate::puzzle::error::Error;
use crate::puzzle::goal::Goal;
use crate::puzzle::moves;
use crate::puzzle::open::Formula;
use crate::puzzle::route::Route;
use crate::puzzle::search::trail::Trail;
use crate::puzzle::search::{both_ends, closest, count, layers};
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

/// The work of looking at one square of a list.
const SQUARE_WORK: u64 = 20;

/// How far away a goal may be for slides to be tried square by square, before any search.
const DIRECT_SQUARES: u64 = 4096;

#[expect(clippy::missing_errors_doc, reason = "the type's documentation lists them once")]
impl<'a> Mover<'a> {
    /// A route with the fewest moves, or `None` if there is no route.
    pub fn route(&self, goal: &Goal, stop: &Stop) -> Result<Option<Route<'a>>, Error> {
        match goal {
            Goal::Visit { squares, end } => self.visit(squares, *end, stop),
            &Goal::To(square) => {
                self.board.require_free(square)?;
                self.route_to_any(&[square], stop)
            }
            Goal::Any(squares) => self.route_to_any(squares, stop),
        }
    }

    /// A route with the fewest moves to any of `goals`, and how many such routes there are. Both
    /// come from one search, which even an open board needs.
    pub fn counted_route(
        &self,
        goals: &[Square],
        stop: &Stop,
    ) -> Result<Option<(Route<'a>, BigUint)>, Error> {
        let goals = self.candidates(goals, stop)?;
        // A formula's route is kept, so that asking for the count does not change it.
        let by_formula =
            match self.formula().map(|_| self.route_to_any(&goals, stop)).transpose()? {
                Some(None) => return Ok(None),
                route => route.flatten(),
            };
        let trail = both_ends::every_route(self, &self.moves, self.at, &goals, stop)?;
        let counted = trail.map(|trail| count::with_route(trail, self, stop)).transpose()?;
        Ok(counted.map(|(route, count)| (by_formula.unwrap_or(route), count)))
    }

    /// The fewest moves to each of `targets`, or `None` for one with no route, by one search.
    pub fn distances(&self, targets: &[Square], stop: &Stop) -> Result<Vec<Option<u32>>, Error> {
        let candidates = self.candidates(targets, stop)?;
        if let Some(formula) = self.formula() {
            let size = self.board.size();
            return Ok(targets.iter().map(|&to| formula.distance(size, self.at, to)).collect());
        }
        match layers::distances(self, &self.moves, self.at, &candidates, stop) {
            Ok(found) => Ok(targets.iter().map(|target| found.get(target).copied()).collect()),
            // On a vast board, only a search from the target's end can show that it is shut in.
            Err(Error::TooLarge(_)) => (targets.iter())
                .map(|&to| Ok(self.route_to_any(&[to], stop)?.map(|route| route.moves() as u32)))
                .collect(),
            Err(error) => Err(error),
        }
    }

    /// A shortest route to the reachable square nearest to `goal` in a straight line, for a goal
    /// that is blocked or has no route. Ties go to fewer moves, and then to the first square row by
    /// row. Captures do not count.
    pub fn closest(&self, goal: Square, stop: &Stop) -> Result<Route<'a>, Error> {
        let size = self.board.size();
        let square = match self.formula() {
            _ if !size.contains(goal) => return Err(Error::OffBoard(goal)),
            _ if self.has_captured() => self.at,
            Some(formula) => formula.closest(size, self.at, goal),
            None => closest::square(self, &self.moves, self.at, goal, stop)?,
        };
        // The square was reached a moment ago, so it has a route.
        self.route_to_any(&[square], stop)?.ok_or(Error::Blocked(square))
    }

    /// Whether the piece keeps to one colour, and that alone rules `goal` out.
    pub fn is_parted_by_color(&self, goal: &Goal) -> bool {
        let differs = |square: &Square| !square.same_color(self.at);
        self.moves.keeps_color()
            && (goal.visits().iter().any(differs)
                || goal.ends().is_some_and(|ends| ends.iter().all(differs)))
    }

    pub(super) fn route_to_any(
        &self,
        goals: &[Square],
        stop: &Stop,
    ) -> Result<Option<Route<'a>>, Error> {
        let size = self.board.size();
        let goals = self.candidates(goals, stop)?;
        let Some(formula) = self.formula() else {
            if let Some(path) = self.direct_slides(&goals, stop)? {
                return Ok(Some(Route::new(path.len() as u64 - 1, |stop| {
                    stop.ensure_running().map(|()| path)
                })));
            }
            let trail = both_ends::some_route(self, &self.moves, self.at, &goals, stop)?;
            return Ok(trail.map(Trail::into_route));
        };
        let distances =
            goals.iter().filter_map(|&to| Some((formula.distance(size, self.at, to)?, to)));
        Ok(distances.min().and_then(|(_, nearest)| formula.route(size, self.at, nearest)))
    }

    /// The open board's route to a near goal, if it is one or two slides and nothing is in its way.
    /// No obstacle makes a route shorter, and a search would follow every slide to the board's edge.
    fn direct_slides(&self, goals: &[Square], stop: &Stop) -> Result<Option<Vec<Square>>, Error> {
        let &[to] = goals else { return Ok(None) };
        let Some(formula) = Formula::of(&self.moves) else { return Ok(None) };
        if self.moves.slides().is_empty() {
            return Ok(None);
        }
        let farthest = DIRECT_SQUARES.min(stop.limits().squares);
        if u64::from(moves::length(self.at.offset_to(to))) > farthest {
            return Ok(None);
        }
        // The route from the goal turns on the other of the two corners.
        for (first, last) in [(self.at, to), (to, self.at)] {
            let route = formula.route(self.board.size(), first, last);
            let Some(route) = route.filter(|route| route.moves() <= 2) else { break };
            let mut path = route.into_path(stop)?;
            if first != self.at {
                path.reverse();
            }
            if self.check(&path, stop)?.is_none() {
                return Ok(Some(path));
            }
        }
        Ok(None)
    }

    /// Checks `goals`, and leaves out those that plainly have no route. A search for one of those
    /// would have to see all that the piece can reach.
    fn candidates(&self, goals: &[Square], stop: &Stop) -> Result<Vec<Square>, Error> {
        let keeps_color = self.moves.keeps_color();
        let has_captured = self.has_captured();
        let is_one_way = !self.moves.is_reversible();
        let mut candidates = Vec::new();
        stop.spend(SQUARE_WORK * self.moves.steps().len() as u64)?;
        for &goal in goals {
            stop.spend(SQUARE_WORK)?;
            self.board.require_on_board(goal)?;
            let is_hopeless = has_captured
                || !self.board.is_free(goal)
                || keeps_color && !goal.same_color(self.at)
                || is_one_way && self.moves.never_gains(self.at.offset_to(goal));
            candidates.extend((goal == self.at || !is_hopeless).then_some(goal));
        }
        Ok(candidates)
    }

    fn formula(&self) -> Option<Formula> {
        self.board.is_open().then(|| Formula::of(&self.moves))?
    }
}
