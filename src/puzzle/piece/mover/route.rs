//! A route to a goal: by a formula where there is one, and otherwise by a search.
//!
//! **Baseline.** The search of [`strategy`], which serves any piece on any board.
//!
//! | short cut | applies to | gains |
//! |---|---|---|
//! | a [`Formula`] | a named piece on an open board | the distance in constant time, on a board of any size |
//! | the [goal filter](super::goal_filter) | a goal that colour, direction or its own square rules out | no search of every reachable square |
//!
//! A count needs every shortest route, so it always runs the plain [`bidirectional`] search, unless
//! a short cut shows that there is no route.

use num_bigint::BigUint;

use super::{Mover, SQUARE_WORK};
use crate::puzzle::bfs::meter::Meter;
use crate::puzzle::bfs::{bidirectional, count};
use crate::puzzle::error::Error;
use crate::puzzle::piece::formula::Formula;
use crate::puzzle::piece::goal::Goal;
use crate::puzzle::piece::search::strategy;
use crate::puzzle::route::Route;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

#[expect(clippy::missing_errors_doc, reason = "the type's documentation lists them once")]
impl<'a> Mover<'a> {
    /// A route with the fewest moves, or `None` if there is no route. Among equally short routes,
    /// it picks one that looks direct. A named piece takes the same route as on an open board, if
    /// that route is clear.
    pub fn route(&self, goal: &Goal, stop: &Stop) -> Result<Option<Route<'a>>, Error> {
        let meter = &Meter::new(stop);
        match goal {
            &Goal::To(square) => {
                self.board.require_free(square)?;
                self.route_to_any(&[square], meter)
            }
            Goal::Any(squares) => {
                self.board.require_all_on_board(squares, stop)?;
                self.route_to_any(squares, meter)
            }
            Goal::Visit { squares, end } => self.visit(squares, *end, stop),
        }
    }

    /// A route with the fewest moves to any of `goals`, and how many such routes there are. Both
    /// come from one search, which even an open board needs. Blocked goals are left out.
    pub fn counted_route(
        &self,
        goals: &[Square],
        stop: &Stop,
    ) -> Result<Option<(Route<'a>, BigUint)>, Error> {
        let meter = &Meter::new(stop);
        self.board.require_all_on_board(goals, stop)?;
        let goals = self.feasible_goals(goals, meter)?;
        let open_route = self.open_route(&goals, meter)?;
        if goals.is_empty() || self.formula().is_some() && open_route.is_none() {
            return Ok(None);
        }
        let Some(tree) = bidirectional::every_route(self, &self.moves, self.at, &goals, meter)?
        else {
            return Ok(None);
        };
        let count = count::routes(&tree, self, meter)?;
        let found = tree.into_direct_route(self.at, &goals);
        Ok(Some((self.prefer_if_clear(open_route, found), count)))
    }

    /// Whether the piece keeps to one colour, and that alone rules `goal` out.
    pub fn is_parted_by_color(&self, goal: &Goal) -> bool {
        let differs = |square: &Square| !square.same_color(self.at);
        let is_parted = match goal {
            Goal::To(square) => differs(square),
            Goal::Any(squares) => {
                let mut free = squares.iter().filter(|&&square| self.board.is_free(square));
                free.next().is_some_and(differs) && free.all(differs)
            }
            Goal::Visit { squares, end } => squares.iter().chain(end).any(differs),
        };
        is_parted && self.moves.keeps_color()
    }

    /// `goals` must be on the board.
    pub(super) fn route_to_any(
        &self,
        goals: &[Square],
        meter: &Meter<'_>,
    ) -> Result<Option<Route<'a>>, Error> {
        if self.formula().is_some() {
            return self.open_route(goals, meter);
        }
        let goals = self.feasible_goals(goals, meter)?;
        let Some(found) = strategy::route(self, &self.moves, self.at, &goals, meter)? else {
            return Ok(None);
        };
        Ok(Some(self.prefer_if_clear(self.open_route(&goals, meter)?, found)))
    }

    /// The formula that answers for this piece on this board, with no search.
    pub(super) fn formula(&self) -> Option<Formula> {
        self.board.is_open().then(|| Formula::of(&self.moves))?
    }

    /// The route that a named piece would take with nothing on the board.
    fn open_route(
        &self,
        goals: &[Square],
        meter: &Meter<'_>,
    ) -> Result<Option<Route<'static>>, Error> {
        let Some(formula) = Formula::of(&self.moves) else { return Ok(None) };
        meter.spend(SQUARE_WORK * goals.len() as u64)?;
        let size = self.board.size();
        let rank = |&to: &Square| {
            Some((formula.distance(size, self.at, to)?, self.at.squared_distance(to), to))
        };
        let nearest = goals.iter().filter_map(rank).min();
        Ok(nearest.and_then(|(.., goal)| formula.route(size, self.at, goal)))
    }

    /// Takes `preferred` if it is legal and as short as `found`. The number of moves is the same
    /// either way, so the check waits until the caller asks for the squares.
    fn prefer_if_clear(&self, preferred: Option<Route<'a>>, found: Route<'a>) -> Route<'a> {
        let Some(preferred) = preferred.filter(|route| route.moves() == found.moves()) else {
            return found;
        };
        let mover = self.clone();
        Route::new(found.moves(), move |stop| {
            let path = preferred.into_path(stop)?;
            if mover.check(&path, stop)?.is_none() {
                return Ok(path);
            }
            drop(path);
            found.into_path(stop)
        })
    }
}
