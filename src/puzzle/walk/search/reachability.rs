//! Finds out that a search has nothing left to find.
//!
//! **Idea.** Now and then, search back from the squares that are wanted. If that runs dry without
//! meeting the start, they are shut in.
//!
//! **Cost.** It looks each time that the main search's work has grown fourfold, for a sixteenth of that
//! work. So it adds at most a twelfth, and a goal in a room costs at most 64 times the room.

use super::astar::{AStar, Direction};
use super::heuristic::Heuristic;
use crate::puzzle::error::Error;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;
use crate::puzzle::walk::cost_view::CostView;
use crate::puzzle::walk::gait::Gait;

const FIRST_LOOK: u64 = 1 << 15;
const SHARE: u64 = 16;

/// The work of finding out whether one square is wanted.
const CANDIDATE_WORK: u64 = 16;

pub struct ReachabilityProbe<'a> {
    costs: CostView<'a>,
    gait: &'a Gait,
    start: Square,
    next_look: u64,
}

impl<'a> ReachabilityProbe<'a> {
    pub const fn new(costs: CostView<'a>, gait: &'a Gait, start: Square) -> Self {
        Self { costs, gait, start, next_look: FIRST_LOOK }
    }

    /// Whether it is time to look, now that the main search has done so much `work`.
    #[inline]
    pub const fn is_due(&self, work: u64) -> bool {
        work >= self.next_look
    }

    /// Whether it is sure that no walk leads to any of the `candidates` that `is_wanted`. Those must
    /// not be blocked.
    #[cold]
    pub fn finds_shut_in(
        &mut self,
        candidates: impl Iterator<Item = Square>,
        is_wanted: impl Fn(Square) -> bool,
        stop: &Stop,
    ) -> Result<bool, Error> {
        let mut allowed = self.next_look / SHARE;
        self.next_look *= 4;
        let mut back: Option<AStar<'_>> = None;
        for square in candidates {
            stop.spend(CANDIDATE_WORK)?;
            let Some(left) = allowed.checked_sub(CANDIDATE_WORK) else { return Ok(false) };
            allowed = left;
            if is_wanted(square) {
                let heuristic = Heuristic::none(&self.costs);
                back.get_or_insert_with(|| {
                    AStar::new(self.costs, self.gait, Direction::Backward, heuristic, square)
                })
                .add_origin(square);
            }
        }
        let Some(mut back) = back else { return Ok(true) };
        while let Some(square) = back.close_next(stop)? {
            if square == self.start || back.work > allowed {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
