//! A shortest route by bidirectional breadth-first search (Pohl 1971).
//!
//! **Idea.** Search forward from the start and backward from the goals until the two searches meet.
//! Advance the search whose frontier is smaller, unless it has done far more work. Two small
//! searches then replace one large one, and an enclosed start or goal is found out at about the
//! cost of its enclosure.
//!
//! **Why it is right.** While no square is visited by both searches, every route is longer than
//! `forward.depth + backward.depth`. So the first layer that overlaps the other search's squares
//! holds a square of every shortest route. A search whose frontier is empty has visited all that it
//! can reach without meeting the other, so there is no route.
//!
//! **Cost.** At most about three times that of the cheaper of the two one-way searches.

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

/// A search waits once it has done this many times the work of the opposite search.
const MAX_WORK_RATIO: u64 = 2;

/// A search tree that holds every shortest route, or `None` if there is no route.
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
    /// The squares that both searches have reached.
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
        let start = tiling.mask(from);
        let (goals, meeting) =
            if goals.contains(&from) { (&[][..], vec![start]) } else { (goals, Vec::new()) };
        let goals = goals.iter().map(|&goal| tiling.mask(goal));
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

    /// Runs until the two searches' total work reaches `max_work`. Returns whether the search is
    /// over.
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
                    // Both searches write depths to the same bit planes, so a meeting square stays
                    // with the search that visited it first.
                    mask.bits & !met
                });
            }
        }
        Ok(true)
    }

    /// The squares of the forward and the backward frontier, or `None` if the product of their
    /// numbers exceeds `max_pairs`.
    pub fn frontier_squares(&self, max_pairs: u64) -> Option<[Vec<Square>; 2]> {
        let frontiers = [&self.forward, &self.backward];
        let [forward_count, backward_count] = frontiers.map(Frontier::square_count);
        let ids = self.explored.ids;
        let list = |frontier: &Frontier| {
            frontier.layer().flat_map(|mask| ids.tiling.squares(ids.tile_mask(mask))).collect()
        };
        (forward_count.saturating_mul(backward_count) <= max_pairs).then(|| frontiers.map(list))
    }

    /// Ends the search with `path`, which must have the fewest moves of any path from the forward
    /// frontier to the backward frontier.
    pub fn finish_with(mut self, mut path: Vec<Square>) -> SearchTree {
        self.meeting.push(self.explored.ids.tiling.mask(path.remove(0)));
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
