//! A shortest route, by searching from the start and from the goals until the two meet.
//!
//! **Idea.** Go on with the end whose layer is smaller, unless it has done far more work. Two small
//! searches then replace one large one, and an end that is shut in runs out at about the cost of its room.
//!
//! **Why it is right.** While no square is seen from both ends, every route is longer than their two
//! depths together. So the first layer that overlaps the other end's squares holds the middle of
//! every shortest route. An end that runs out has seen all that it can reach, and the other end was
//! not among it.
//!
//! **Cost.** At most about three times that of the cheaper of the two searches.

use super::explored::{End, Explored};
use super::frontier::Frontier;
use super::meter::Meter;
use super::passability::Passability;
use super::search_tree::SearchTree;
use super::tile_id::NumberedMask;
use crate::puzzle::error::Error;
use crate::puzzle::grid::tile::TileMask;
use crate::puzzle::moves::Moves;
use crate::puzzle::square::Square;

/// An end waits once it has done this many times the other's work.
const MAX_WORK_RATIO: u64 = 2;

/// A trail that holds every shortest route, or `None` if there is no route.
pub fn every_route(
    passability: &dyn Passability,
    moves: &Moves,
    from: Square,
    goals: &[Square],
    meter: &Meter<'_>,
) -> Result<Option<SearchTree>, Error> {
    BidirectionalBfs::new(passability, moves, from, goals, meter)?.finish()
}

pub struct BidirectionalBfs<'a> {
    passability: &'a dyn Passability,
    moves: &'a Moves,
    meter: &'a Meter<'a>,
    explored: Explored,
    forward: Frontier,
    backward: Frontier,
    /// The squares that both ends have reached.
    meeting: Vec<TileMask>,
}

impl<'a> BidirectionalBfs<'a> {
    pub fn new(
        passability: &'a dyn Passability,
        moves: &'a Moves,
        from: Square,
        goals: &[Square],
        meter: &'a Meter<'a>,
    ) -> Result<Self, Error> {
        let mut explored = Explored::with_depths(passability, moves, meter)?;
        let tiling = explored.ids.tiling;
        let start = tiling.patch(from);
        let (goals, meeting) =
            if goals.contains(&from) { (&[][..], vec![start]) } else { (goals, Vec::new()) };
        let goals = goals.iter().map(|&goal| tiling.patch(goal));
        Ok(Self {
            passability,
            moves,
            meter,
            forward: Frontier::new(End::Start, moves, [start], &mut explored, passability, meter)?,
            backward: Frontier::new(
                End::Goal,
                &moves.reversed(),
                goals,
                &mut explored,
                passability,
                meter,
            )?,
            explored,
            meeting,
        })
    }

    /// Searches until both ends together have done `work`. Returns whether the search is over.
    pub fn run(&mut self, max_work: u64) -> Result<bool, Error> {
        let Self { explored, forward, backward, meeting, .. } = self;
        let ids = explored.ids;
        while meeting.is_empty() && !forward.is_exhausted() && !backward.is_exhausted() {
            if forward.work + backward.work >= max_work {
                return Ok(false);
            }
            let priority = |frontier: &Frontier, other: &Frontier| {
                (frontier.work > MAX_WORK_RATIO * other.work, frontier.layer().len(), frontier.work)
            };
            let is_forward_turn = priority(forward, backward) <= priority(backward, forward);
            let frontier = if is_forward_turn { &mut *forward } else { &mut *backward };
            if frontier.advance(explored, self.passability, self.meter)? {
                frontier.finish_layer(explored, self.passability, |mask, visited_by_other| {
                    let met = mask.bits & visited_by_other;
                    if met != 0 {
                        meeting.push(ids.tile_mask(NumberedMask { bits: met, ..mask }));
                    }
                    // The two ends share their words for depths, so a square belongs to only one.
                    mask.bits & !met
                });
            }
        }
        Ok(true)
    }

    /// The squares that each end goes on from, unless they make more than `most_pairs`.
    pub fn frontier_squares(&self, max_pairs: u64) -> Option<[Vec<Square>; 2]> {
        let frontiers = [&self.forward, &self.backward];
        let [forward_count, backward_count] = frontiers.map(Frontier::square_count);
        let ids = self.explored.ids;
        let list = |frontier: &Frontier| {
            frontier.layer().flat_map(|mask| ids.tiling.squares(ids.tile_mask(mask))).collect()
        };
        (forward_count.saturating_mul(backward_count) <= max_pairs).then(|| frontiers.map(list))
    }

    /// Ends the search with a way that has the fewest moves between its last layers.
    pub fn finish_with(mut self, mut path: Vec<Square>) -> SearchTree {
        self.meeting.push(self.explored.ids.tiling.patch(path.remove(0)));
        self.into_tree(path)
    }

    /// `None` if there is no route.
    pub fn finish(mut self) -> Result<Option<SearchTree>, Error> {
        self.run(u64::MAX)?;
        Ok((!self.meeting.is_empty()).then(|| self.into_tree(Vec::new())))
    }

    fn into_tree(self, connection: Vec<Square>) -> SearchTree {
        SearchTree {
            explored: self.explored,
            moves: self.moves.clone(),
            meeting: self.meeting,
            connection,
            forward_depth: self.forward.depth,
            backward_depth: self.backward.depth,
        }
    }
}
