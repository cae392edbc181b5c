//! A long route for a piece without slides, where few obstacles are in the way: A* with stacks in
//! place of a heap.
//!
//! **Idea.** Estimate a route's length as the moves made plus a lower bound on those left. A move
//! changes the bound by at most one, so it raises the estimate by 0, 1 or 2. Follow the moves that
//! keep the estimate, newest first and of those the straightest, and put a square aside for later if
//! it has others.
//!
//! **Why it is right.** Once every lower estimate is used up, a square reached at the current one is
//! reached by a shortest route.
//!
//! **Cost.** A few squares a move when the way is nearly clear. It takes one square at a time, so
//! where it stops gaining ground it gives up, and the search by tiles takes over.

use super::explored::{End, Explored};
use super::terrain::Terrain;
use super::trail::Trail;
use crate::puzzle::error::Error;
use crate::puzzle::moves::{self, Moves};
use crate::puzzle::open::knight;
use crate::puzzle::piece::Piece;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

/// The work of trying one step from one square.
const STEP_WORK: u64 = 8;

/// A search that needs less work than this is not worth a short cut.
const WORTHWHILE_WORK: u64 = 50_000;

/// It gives up when it has expanded this many squares for each move of ground gained, or one in
/// this many of the board's squares.
const PATIENCE: u64 = 32;

/// A lower bound on the moves to a goal.
pub struct Guide<'a> {
    moves: &'a Moves,
    goal: Square,
    is_knight: bool,
    /// The most that one step covers along one axis, and along both together.
    longest: u32,
    widest: u32,
}

impl<'a> Guide<'a> {
    /// `None` for a piece that slides, which can be one move from anywhere.
    pub fn new(moves: &'a Moves, goal: Square) -> Option<Self> {
        let steps = moves.slides().is_empty().then(|| moves.steps().iter())?;
        Some(Self {
            moves,
            goal,
            is_knight: Piece::named_with(moves) == Some(Piece::KNIGHT),
            longest: steps.clone().map(|&step| moves::length(step)).max()?,
            widest: steps.map(|(rows, cols)| rows.unsigned_abs() + cols.unsigned_abs()).max()?,
        })
    }

    /// About what the search costs if nothing is in its way.
    pub fn least_work(&self, from: Square) -> u64 {
        WORTHWHILE_WORK + u64::from(self.bound(from)) * self.expansion_work()
    }

    fn expansion_work(&self) -> u64 {
        self.moves.steps().len() as u64 * STEP_WORK
    }

    fn bound(&self, from: Square) -> u32 {
        if self.is_knight {
            return knight::unbounded_distance(from, self.goal);
        }
        let (rows, cols) = from.gap(self.goal);
        rows.max(cols).div_ceil(self.longest).max((rows + cols).div_ceil(self.widest))
    }
}

/// `None` if it gives up, or if there is no route. `from` must not be the goal.
pub fn search(
    terrain: &dyn Terrain,
    guide: &Guide<'_>,
    from: Square,
    stop: &Stop,
) -> Result<Option<Trail>, Error> {
    let mut explored = Explored::with_depths(terrain, guide.moves, stop);
    let tiling = explored.tiling;
    let start = tiling.patch(from);
    let slot = explored.touch(start.tile, terrain);
    explored.record(slot, start.bits, End::Start, 0);

    let first_bound = guide.bound(from);
    let (mut estimate, mut least_bound, mut expanded) = (first_bound, first_bound, 0);
    // The squares to expand, with their depths: at this estimate, and at the next two.
    let mut stacks = [vec![(from, 0)], Vec::new(), Vec::new()];
    while stacks.iter().any(|stack| !stack.is_empty()) {
        while let Some((at, depth)) = stacks[0].pop() {
            expanded += 1;
            let gained = u64::from(first_bound - least_bound);
            let allowed = (PATIENCE * (gained + PATIENCE)).min(tiling.size().area() / PATIENCE);
            match explored.spend(guide.expansion_work(), stop) {
                Ok(_) if expanded <= allowed => {}
                Ok(_) | Err(Error::TooLarge(_)) => return Ok(None),
                Err(error) => return Err(error),
            }
            let (mut least_rise, mut straightest) = (u32::MAX, u64::MAX);
            for next in guide.moves.steps().iter().map(|&step| at.shifted(step)) {
                let patch = tiling.patch(next);
                let slot = explored.touch(patch.tile, terrain);
                let usable = if next == guide.goal { u64::MAX } else { explored.leavable(slot) };
                let state = explored.state(slot);
                if patch.bits & usable & state.access.stop & !state.seen(End::Start) == 0 {
                    continue;
                }
                let bound = guide.bound(next);
                if depth + 1 + bound > estimate {
                    least_rise = least_rise.min(depth + 1 + bound - estimate);
                    continue;
                }
                explored.record(slot, patch.bits, End::Start, depth + 1);
                if next == guide.goal {
                    let (moves, meeting) = (guide.moves.clone(), vec![patch]);
                    let (moves_before, moves_after) = (depth + 1, 0);
                    return Ok(Some(Trail { explored, moves, meeting, moves_before, moves_after }));
                }
                least_bound = least_bound.min(bound);
                let (gap, top) = (next.squared_gap(guide.goal), stacks[0].len());
                stacks[0].push((next, depth + 1));
                stacks[0].swap(top, top - usize::from(gap > straightest));
                straightest = straightest.min(gap);
            }
            if let Some(later) = stacks.get_mut(least_rise as usize) {
                later.push((at, depth));
            }
        }
        stacks.rotate_left(1);
        estimate += 1;
    }
    Ok(None)
}
