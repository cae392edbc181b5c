//! The shortest route that stops on several squares, in any order: a table of the distances between
//! them, and then [`held_karp`] for the order.

use super::Mover;
use super::table::Credit;
use crate::puzzle::bfs::meter::Meter;
use crate::puzzle::error::Error;
use crate::puzzle::piece::goal::Goal;
use crate::puzzle::piece::search::held_karp::{self, Legs};
use crate::puzzle::route::Route;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

impl<'a> Mover<'a> {
    pub(super) fn visit(
        &self,
        squares: &[Square],
        end: Option<Square>,
        stop: &Stop,
    ) -> Result<Option<Route<'a>>, Error> {
        let mut targets = squares.to_vec();
        targets.sort_unstable();
        targets.dedup();
        if targets.len() > Goal::MAX_VISITS {
            return Err(Error::TooManyVisits);
        }
        targets.iter().chain(&end).try_for_each(|&square| self.board.require_free(square))?;
        targets.retain(|&square| square != self.at);
        let ends_route = |&&at: &&Square| self.is_capture(at) && !self.board.is_avoided(at);
        if let Some(&occupied) = targets.iter().find(ends_route) {
            return Err(Error::Blocked(occupied));
        }
        let count = targets.len();
        if count == 0 {
            return self.route_to_any(&[end.unwrap_or(self.at)], &Meter::new(stop));
        }
        targets.extend(end);

        let credit = &mut Credit::default();
        let first = self.distance_row(&targets, credit, stop)?;
        let mut legs =
            Legs { first: first[..count].to_vec(), between: Vec::new(), last: Vec::new() };
        if first.contains(&None) {
            return Ok(None);
        }
        for &from in &targets[..count] {
            let mut distances = self.moved_to(from)?.distance_row(&targets, credit, stop)?;
            legs.last.push(if end.is_some() { distances.pop().flatten() } else { Some(0) });
            legs.between.push(distances);
        }
        let Some((moves, order)) = held_karp::best_order(&legs, stop)? else { return Ok(None) };
        let waypoints: Vec<_> = order.into_iter().map(|index| targets[index]).chain(end).collect();
        let piece = self.clone();
        Ok(Some(Route::new(moves, move |stop| piece.path_through(&waypoints, stop))))
    }

    /// Joins the shortest routes from each of `waypoints` to the next, which are known to exist.
    fn path_through(mut self, waypoints: &[Square], stop: &Stop) -> Result<Vec<Square>, Error> {
        let mut path = vec![self.at];
        for &next in waypoints {
            let leg = self.route_to_any(&[next], &Meter::new(stop))?.ok_or(Error::Blocked(next))?;
            path.extend(&leg.into_path(stop)?[1..]);
            self.at = next;
        }
        Ok(path)
    }
}
