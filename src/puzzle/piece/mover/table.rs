//! The fewest moves between many squares.
//!
//! **Baseline.** One breadth-first search (BFS) from each source. It finds all the targets, but
//! visits every square that is nearer than the farthest target.
//!
//! | short cut | applies to | gains |
//! |---|---|---|
//! | a formula | a named piece on an open board | constant time for each entry |
//! | single routes | any target that the BFS has not reached within its budget | far less work for a slider, a far target or an enclosed one |
//! | searching backward | a table with fewer targets than sources | one BFS for each target, not for each source |
//!
//! The BFS and single routes take turns. The BFS runs while its work is below [`BFS_SHARE`] times
//! the sum of the routes' work so far and the least work of a route to every target.
//!
//! **Cost.** For each source, a few times that of the cheaper method.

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

/// About the least work that a single route takes.
const MIN_ROUTE_WORK: u64 = 1_500;

/// Work that single routes did in earlier rows of a table, which adds to the next row's BFS budget.
///
/// If the BFS finished one row, it will probably finish the next, so 7/8 of the routes' work
/// carries over. If a single route finished the row, the credit is 0.
#[derive(Default)]
pub(super) struct Credit(u64);

#[expect(clippy::missing_errors_doc, reason = "the type's documentation lists them once")]
impl Mover<'_> {
    /// The fewest moves to each of `targets`, or `None` for one that is blocked or has no route.
    pub fn distances(&self, targets: &[Square], stop: &Stop) -> Result<Vec<Option<u32>>, Error> {
        self.board.require_all_on_board(targets, stop)?;
        self.distance_row(targets, &mut Credit::default(), stop)
    }

    /// [`Self::distances`] as one row of a table. `targets` must be on the board.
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
        // A route played backwards is a route of the reversed piece, so the searches can set out
        // from the shorter list. The exception is an avoided square, where a route can start but
        // not end. So an avoided source always gets a forward search.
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
