//! A route for a piece without slides, where few obstacles are in the way: A* with stacks in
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

use super::explored::{End, Explored, State};
use super::keys::KeyedPatch;
use super::terrain::Terrain;
use super::trail::Trail;
use crate::puzzle::error::Error;
use crate::puzzle::moves::{self, Moves};
use crate::puzzle::square::{Size, Square};
use crate::puzzle::stop::Stop;

/// The work of trying one step from one square.
const STEP_WORK: u64 = 8;

/// It may expand this many squares for each move of ground gained, and is given a few moves ahead.
const PATIENCE: u64 = 32;
const HEAD_START: u64 = 4;

/// It never expands more than one in this many of the board's squares.
const BOARD_SHARE: u64 = 64;

/// A question that suits this search, and a lower bound on the moves to its goal.
pub struct Guide<'a> {
    moves: &'a Moves,
    from: Square,
    goal: Square,
    most_expansions: u64,
    /// The most that one step covers along one axis, and along both together.
    longest: u32,
    widest: u32,
    changes_color: bool,
}

impl<'a> Guide<'a> {
    /// `None` unless there is one goal to go to, by steps alone, on a board with room to spare.
    pub fn new(size: Size, moves: &'a Moves, from: Square, goals: &[Square]) -> Option<Self> {
        let (&[goal], []) = (goals, moves.slides()) else { return None };
        let widths =
            moves.steps().iter().map(|(rows, cols)| rows.unsigned_abs() + cols.unsigned_abs());
        let guide = Self {
            moves,
            from,
            goal,
            most_expansions: size.area() / BOARD_SHARE,
            longest: moves.steps().iter().map(|&step| moves::length(step)).max()?,
            widest: widths.clone().max()?,
            changes_color: widths.clone().all(|width| width % 2 == 1),
        };
        (1..guide.most_expansions).contains(&guide.bound(from).into()).then_some(guide)
    }

    /// About what the search costs if nothing is in its way.
    pub fn least_work(&self) -> u64 {
        u64::from(self.bound(self.from)) * self.expansion_work()
    }

    fn expansion_work(&self) -> u64 {
        self.moves.steps().len() as u64 * STEP_WORK
    }

    /// `from` must be on the board.
    #[inline]
    fn bound(&self, from: Square) -> u32 {
        let (rows, cols) = from.gap(self.goal);
        let least = rows.max(cols).div_ceil(self.longest).max((rows + cols).div_ceil(self.widest));
        least + ((least ^ rows ^ cols) & u32::from(self.changes_color))
    }
}

/// `None` if it gives up, or if there is no route.
pub fn search(
    terrain: &dyn Terrain,
    guide: &Guide<'_>,
    stop: &Stop,
) -> Result<Option<Trail>, Error> {
    let mut explored = Explored::with_depths(terrain, guide.moves, stop)?;
    let tiling = explored.keys.tiling;
    reach(guide.from, 0, u64::MAX, &mut explored, terrain);

    let first_bound = guide.bound(guide.from);
    let (mut estimate, mut least_bound, mut expanded) = (first_bound, first_bound, 0);
    // The squares to expand, with their depths: at this estimate, and at the next two.
    let mut stacks = [vec![(guide.from, 0)], Vec::new(), Vec::new()];
    while stacks.iter().any(|stack| !stack.is_empty()) {
        while let Some((at, depth)) = stacks[0].pop() {
            expanded += 1;
            let gained = u64::from(first_bound - least_bound);
            let allowed = (PATIENCE * (gained + HEAD_START)).min(guide.most_expansions);
            match explored.spend(guide.expansion_work(), terrain, stop) {
                Ok(_) if expanded <= allowed => {}
                Ok(_) | Err(Error::TooLarge(_)) => return Ok(None),
                Err(error) => return Err(error),
            }
            let (mut least_rise, mut straightest) = (u32::MAX, u64::MAX);
            let neighbors = guide.moves.steps().iter().map(|&step| at.shifted(step));
            for next in neighbors.filter(|&next| tiling.size().contains(next)) {
                let bound = guide.bound(next);
                if depth + 1 + bound > estimate {
                    least_rise = least_rise.min(depth + 1 + bound - estimate);
                    continue;
                }
                let may_capture = if bound == 0 { u64::MAX } else { explored.always_leavable };
                if !reach(next, depth + 1, may_capture, &mut explored, terrain) {
                    continue;
                }
                if bound == 0 {
                    let (moves, meeting) = (guide.moves.clone(), vec![tiling.patch(next)]);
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

/// Records `square` at `depth` if it is new and a route can go on from it, and tells whether it did.
#[inline]
fn reach(
    square: Square,
    depth: u32,
    always_leavable: u64,
    explored: &mut Explored,
    terrain: &dyn Terrain,
) -> bool {
    let patch = explored.keys.keyed(explored.keys.tiling.patch(square));
    let mut is_reached = false;
    let visit = |patch: KeyedPatch, state: &mut State| {
        let new =
            patch.bits & (state.access.pass | always_leavable) & state.marks(End::Start).unseen;
        state.marks(End::Start).unseen ^= new;
        is_reached = new != 0;
    };
    explored.touch_each(patch.as_slice(), |patch| patch.key, terrain, visit);
    if is_reached {
        explored.record(patch.into_iter(), depth);
    }
    is_reached
}
