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
const MOST_LEAD: u64 = 2;

/// A trail that holds every shortest route, or `None` if there is no route.
pub fn every_route(
    surface: &dyn Passability,
    moves: &Moves,
    from: Square,
    goals: &[Square],
    meter: &Meter<'_>,
) -> Result<Option<SearchTree>, Error> {
    BidirectionalBfs::new(surface, moves, from, goals, meter)?.finish()
}

pub struct BidirectionalBfs<'a> {
    surface: &'a dyn Passability,
    moves: &'a Moves,
    meter: &'a Meter<'a>,
    explored: Explored,
    from_start: Frontier,
    from_goal: Frontier,
    /// The squares that both ends have reached.
    meeting: Vec<TileMask>,
}

impl<'a> BidirectionalBfs<'a> {
    pub fn new(
        surface: &'a dyn Passability,
        moves: &'a Moves,
        from: Square,
        goals: &[Square],
        meter: &'a Meter<'a>,
    ) -> Result<Self, Error> {
        let mut explored = Explored::with_depths(surface, moves, meter)?;
        let tiling = explored.keys.tiling;
        let start = tiling.patch(from);
        let (goals, meeting) =
            if goals.contains(&from) { (&[][..], vec![start]) } else { (goals, Vec::new()) };
        let goals = goals.iter().map(|&goal| tiling.patch(goal));
        Ok(Self {
            surface,
            moves,
            meter,
            from_start: Frontier::new(End::Start, moves, [start], &mut explored, surface, meter)?,
            from_goal: Frontier::new(
                End::Goal,
                &moves.reversed(),
                goals,
                &mut explored,
                surface,
                meter,
            )?,
            explored,
            meeting,
        })
    }

    /// Searches until both ends together have done `work`. Returns whether the search is over.
    pub fn run(&mut self, work: u64) -> Result<bool, Error> {
        let Self { explored, from_start, from_goal, meeting, .. } = self;
        let keys = explored.keys;
        while meeting.is_empty() && !from_start.is_exhausted() && !from_goal.is_exhausted() {
            if from_start.work + from_goal.work >= work {
                return Ok(false);
            }
            let rank = |front: &Frontier, other: &Frontier| {
                (front.work > MOST_LEAD * other.work, front.layer().len(), front.work)
            };
            let is_starts_turn = rank(from_start, from_goal) <= rank(from_goal, from_start);
            let front = if is_starts_turn { &mut *from_start } else { &mut *from_goal };
            if front.advance(explored, self.surface, self.meter)? {
                front.close(explored, self.surface, |patch, seen_from_other_end| {
                    let met = patch.bits & seen_from_other_end;
                    if met != 0 {
                        meeting.push(keys.patch(NumberedMask { bits: met, ..patch }));
                    }
                    // The two ends share their words for depths, so a square belongs to only one.
                    patch.bits & !met
                });
            }
        }
        Ok(true)
    }

    /// The squares that each end goes on from, unless they make more than `most_pairs`.
    pub fn last_layers(&self, most_pairs: u64) -> Option<[Vec<Square>; 2]> {
        let fronts = [&self.from_start, &self.from_goal];
        let [firsts, lasts] = fronts.map(Frontier::layer_len);
        let keys = self.explored.keys;
        let list = |front: &Frontier| {
            front.layer().flat_map(|patch| keys.tiling.squares(keys.patch(patch))).collect()
        };
        (firsts.saturating_mul(lasts) <= most_pairs).then(|| fronts.map(list))
    }

    /// Ends the search with a way that has the fewest moves between its last layers.
    pub fn joined_by(mut self, mut way: Vec<Square>) -> SearchTree {
        self.meeting.push(self.explored.keys.tiling.patch(way.remove(0)));
        self.into_trail(way)
    }

    /// `None` if there is no route.
    pub fn finish(mut self) -> Result<Option<SearchTree>, Error> {
        self.run(u64::MAX)?;
        Ok((!self.meeting.is_empty()).then(|| self.into_trail(Vec::new())))
    }

    fn into_trail(self, bridge: Vec<Square>) -> SearchTree {
        SearchTree {
            explored: self.explored,
            moves: self.moves.clone(),
            meeting: self.meeting,
            bridge,
            moves_before: self.from_start.depth,
            moves_after: self.from_goal.depth,
        }
    }
}
