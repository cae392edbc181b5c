//! The fewest moves between many squares.
//!
//! **Idea.** One flood from a source finds all of its targets, but costs all that lies nearer than
//! the last of them. Single routes can be far cheaper: for a slide, a far goal or one that is shut
//! in. So the two take turns, and the flood goes on only as far as routes have paid for it.
//!
//! **Cost.** For each source, a few times that of the cheaper way.

use std::mem;

use foldhash::{HashMap, HashMapExt};

use super::{BFS_SHARE, Mover, SQUARE_WORK, is_within_limit};
use crate::puzzle::bfs::layers::Layers;
use crate::puzzle::bfs::meter::Meter;
use crate::puzzle::error::Error;
use crate::puzzle::grid::board::Board;
use crate::puzzle::moves::Moves;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

/// About the least work of a route that is asked for by itself.
const MIN_ROUTE_WORK: u64 = 1_500;

/// The work of routes that earlier rows of a table have left to the next row's flood.
///
/// A flood that finishes its row is likely to finish the next, so it keeps most of what routes have
/// paid. One that does not starts again from nothing.
#[derive(Default)]
pub(super) struct Credit(u64);

#[expect(clippy::missing_errors_doc, reason = "the type's documentation lists them once")]
impl Mover<'_> {
    /// The fewest moves to each of `targets`, or `None` for one that is blocked or has no route.
    pub fn distances(&self, targets: &[Square], stop: &Stop) -> Result<Vec<Option<u32>>, Error> {
        self.board.require_all_on_board(targets, stop)?;
        self.distance_row(targets, &mut Credit::default(), stop)
    }

    /// The same as one of several rows. `targets` must be on the board.
    pub(super) fn distance_row(
        &self,
        targets: &[Square],
        credit: &mut Credit,
        stop: &Stop,
    ) -> Result<Vec<Option<u32>>, Error> {
        stop.spend(SQUARE_WORK * targets.len() as u64)?;
        if let Some(formula) = self.formula() {
            let size = self.board.size();
            return Ok(targets.iter().map(|&to| formula.distance(size, self.at, to)).collect());
        }
        let meter = &Meter::new(stop);
        let mut feasible = self.feasible_goals(targets, meter)?;
        feasible.retain(|&target| target != self.at);
        let mut found = self.search_for(&feasible, credit, meter)?;
        found.insert(self.at, 0);
        Ok(targets.iter().map(|target| found.get(target).copied()).collect())
    }

    /// The fewest moves to those of `targets` that have a route.
    fn search_for(
        &self,
        targets: &[Square],
        credit: &mut Credit,
        meter: &Meter<'_>,
    ) -> Result<HashMap<Square, u32>, Error> {
        let mut found = HashMap::new();
        let mut bfs = None;
        if targets.len() > 1 {
            let mut layers = Layers::new(self, &self.moves, self.at, meter)?;
            bfs = is_within_limit(layers.mark_targets(&self.moves, targets))?.then_some(layers);
        }
        let min_route_work = MIN_ROUTE_WORK * targets.len() as u64;
        let mut route_work = mem::take(&mut credit.0);
        for &target in targets {
            while !found.contains_key(&target)
                && let Some(layers) = &mut bfs
                && layers.work() < BFS_SHARE * (min_route_work + route_work)
            {
                credit.0 = route_work - route_work / 8;
                let Some(depth) = layers.next_depth() else { return Ok(found) };
                let outcome = layers.advance_to_targets(|reached| found.extend([(reached, depth)]));
                if !is_within_limit(outcome)? {
                    bfs = None;
                }
            }
            if !found.contains_key(&target) {
                credit.0 = 0;
                let work_before = meter.work();
                let route = self.route_to_any(&[target], meter)?;
                found.extend(route.map(|route| (target, route.moves() as u32)));
                route_work += meter.work() - work_before;
            }
        }
        Ok(found)
    }
}

impl Board {
    /// The fewest moves from each of `sources` to each of `targets`, with a row for each source.
    /// An entry is `None` if there is no route, or if either of its squares is blocked.
    ///
    /// # Errors
    ///
    /// As the questions of a [`Mover`].
    pub fn table(
        &self,
        piece: impl Into<Moves>,
        sources: &[Square],
        targets: &[Square],
        stop: &Stop,
    ) -> Result<Vec<Option<u32>>, Error> {
        let moves = piece.into();
        self.require_all_on_board(sources, stop)?;
        self.require_all_on_board(targets, stop)?;
        let width = targets.len();
        let mut table = Vec::with_capacity(sources.len() * width);
        for _ in sources {
            stop.spend(size_of_val(targets) as u64)?;
            table.resize(table.len() + width, None);
        }
        if table.is_empty() {
            return Ok(table);
        }
        // A route played backwards is one of the reversed piece, so the shorter list can be the one
        // that searches set out from. Only an avoided square tells the two ends apart: a route can
        // start there, but not end.
        let is_by_column = width < sources.len();
        let credit = &mut Credit::default();
        if is_by_column {
            let reversed_moves = moves.reversed();
            for (index, &target) in targets.iter().enumerate() {
                if self.is_free(target) && !self.is_avoided(target) {
                    let column = self
                        .place(reversed_moves.clone(), target)?
                        .distance_row(sources, credit, stop)?;
                    for (row, distance) in table.chunks_mut(width).zip(column) {
                        row[index] = distance;
                    }
                }
            }
        }
        for (row, &source) in table.chunks_mut(width).zip(sources) {
            stop.spend(SQUARE_WORK)?;
            if self.is_free(source) && (!is_by_column || self.is_avoided(source)) {
                row.copy_from_slice(
                    &self.place(moves.clone(), source)?.distance_row(targets, credit, stop)?,
                );
            }
        }
        Ok(table)
    }
}
