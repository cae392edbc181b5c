//! A route for a piece without slides, where few obstacles are in the way: A* with stacks in
//! place of a heap.
//!
//! **Idea.** Estimate a route's length as the moves made plus a lower bound on those left. A move
//! lowers the bound by at most one, so it never lowers the estimate. Follow the moves that keep the
//! estimate, newest first and of those the straightest, and put a square aside for the next estimate
//! if it has others.
//!
//! **Why it is right.** Once every lower estimate is used up, a square reached at the current one is
//! reached by a shortest route.
//!
//! **Cost.** A few squares a move when the way is nearly clear. It takes one square at a time, so
//! where it stops gaining ground it gives up, and the search by tiles takes over.

use std::hint::select_unpredictable;
use std::mem;

use crate::puzzle::bfs::branchless_vec::BranchlessVec;
use crate::puzzle::bfs::explored::{End, Explored, State};
use crate::puzzle::bfs::meter::Meter;
use crate::puzzle::bfs::passability::Passability;
use crate::puzzle::bfs::search_tree::SearchTree;
use crate::puzzle::bfs::tile_id::NumberedMask;
use crate::puzzle::error::Error;
use crate::puzzle::moves::{self, Moves};
use crate::puzzle::square::{Size, Square};

/// The work of trying one step from one square.
const STEP_WORK: u64 = 16;

/// It may expand this many squares for each move of ground gained, and is given a few moves ahead.
const PATIENCE: u64 = 32;
const HEAD_START: u64 = 4;

/// It never expands more than one in this many of the board's squares.
const BOARD_SHARE: u64 = 64;

/// It keeps at most one square waiting for this many that a search may touch.
const WAITING_SHARE: u64 = 32;

/// A question that suits this search, and a lower bound on the moves to its goal.
pub struct Heuristic<'a> {
    moves: &'a Moves,
    from: Square,
    goal: Square,
    most_expansions: u64,
    /// The most that one step covers along one axis, and along both together.
    longest: u32,
    widest: u32,
    /// The bound at the start.
    first_estimate: u32,
    /// To the next length that a route can have: 2 if every step changes colour, and otherwise 1.
    rise: u32,
}

impl<'a> Heuristic<'a> {
    /// `None` unless there is one goal to go to, by steps alone, on a board with room to spare.
    pub fn new(size: Size, moves: &'a Moves, from: Square, goals: &[Square]) -> Option<Self> {
        let &[goal] = goals else { return None };
        if !moves.slides().is_empty() {
            return None;
        }
        let steps = moves.steps().iter();
        let mut widths =
            steps.clone().map(|(rows, cols)| rows.unsigned_abs() + cols.unsigned_abs());
        let longest = steps.map(|&step| moves::length(step)).max()?;
        let widest = widths.clone().max()?;
        let rise = if widths.all(|width| width % 2 == 1) { 2 } else { 1 };

        let (rows, cols) = from.gap(goal);
        let least = rows.max(cols).div_ceil(longest).max((rows + cols).div_ceil(widest));
        let first_estimate = least + (least ^ rows ^ cols) % rise;
        let most_expansions = size.area() / BOARD_SHARE;
        let guide =
            Self { moves, from, goal, most_expansions, longest, widest, first_estimate, rise };
        (1..most_expansions).contains(&first_estimate.into()).then_some(guide)
    }

    /// About what the search costs if nothing is in its way.
    pub fn least_work(&self) -> u64 {
        u64::from(self.first_estimate) * self.expansion_work()
    }

    fn expansion_work(&self) -> u64 {
        self.moves.steps().len() as u64 * STEP_WORK
    }

    /// Whether the bound at `square` is at most `moves`.
    #[inline]
    fn is_within(&self, square: Square, moves: u32) -> bool {
        let (rows, cols) = square.gap(self.goal);
        let (rows, cols) = (u64::from(rows), u64::from(cols));
        let covers = |distance: u64, step: u32| distance <= u64::from(moves) * u64::from(step);
        covers(rows.max(cols), self.longest) & covers(rows + cols, self.widest)
    }
}

/// `None` if it gives up, or if there is no route.
pub fn search(
    surface: &dyn Passability,
    guide: &Heuristic<'_>,
    meter: &Meter<'_>,
) -> Result<Option<SearchTree>, Error> {
    let mut explored = Explored::with_depths(surface, guide.moves, meter)?;
    let tiling = explored.keys.tiling;
    reach(guide.from, 0, u64::MAX, &mut explored, surface);

    let mut estimate = guide.first_estimate;
    let mut least_left = guide.first_estimate;
    let mut expanded = 0;
    // The squares to expand, with their depths: at this estimate, and at the next.
    let (mut stack, mut later) = (vec![(guide.from, 0)], Vec::new());
    let most_waiting = (meter.max_squares() / WAITING_SHARE) as usize;
    let mut has_forgotten = false;
    let mut onward = BranchlessVec::default();
    while !stack.is_empty() {
        while let Some((at, depth)) = stack.pop() {
            expanded += 1;
            let gained = u64::from(guide.first_estimate - least_left);
            let allowed = (PATIENCE * (gained + HEAD_START)).min(guide.most_expansions);
            // Its own work is no reason to read the whole board, of which it sees little.
            meter.spend(guide.expansion_work())?;
            match explored.spend(0, surface, meter) {
                Ok(_) if expanded <= allowed => {}
                Ok(_) | Err(Error::TooLarge(_)) => return Ok(None),
                Err(error) => return Err(error),
            }
            let left = estimate - depth - 1;
            let steps = guide.moves.steps();
            onward.clear();
            onward.append(steps.len(), |onward| {
                for next in steps.iter().map(|&step| at.shifted(step)) {
                    onward.push_if((next.row, next.col), guide.is_within(next, left));
                }
            });
            // It goes on the stack last, and so is expanded first.
            let mut straightest: Option<(u64, Square)> = None;
            for next in onward.iter().map(|&(row, col)| Square::new(row, col)) {
                let is_goal = next == guide.goal;
                let always_leavable = if is_goal { u64::MAX } else { explored.always_leavable };
                if !reach(next, depth + 1, always_leavable, &mut explored, surface) {
                    continue;
                }
                if is_goal {
                    return Ok(Some(SearchTree {
                        explored,
                        moves: guide.moves.clone(),
                        meeting: vec![tiling.patch(next)],
                        bridge: Vec::new(),
                        moves_before: depth + 1,
                        moves_after: 0,
                    }));
                }
                least_left = least_left.min(left);
                let found = (next.squared_gap(guide.goal), next);
                if let Some(rival) = straightest {
                    let (kept, (_, other)) =
                        select_unpredictable(found.0 > rival.0, (rival, found), (found, rival));
                    stack.push((other, depth + 1));
                    straightest = Some(kept);
                } else {
                    straightest = Some(found);
                }
            }
            if let Some((_, next)) = straightest {
                stack.push((next, depth + 1));
            }
            if onward.len() < steps.len() {
                later.push((at, depth));
            }
            if stack.len() + later.len() > most_waiting {
                stack.drain(..stack.len() / 2);
                later.clear();
                has_forgotten = true;
            }
        }
        // A route at this estimate would still have been a shortest one, but not one at the next.
        if has_forgotten {
            break;
        }
        mem::swap(&mut stack, &mut later);
        estimate += guide.rise;
    }
    Ok(None)
}

/// Records `square` at `depth` if it is new and can be left, and tells whether it did.
#[expect(clippy::inline_always, reason = "a call in the inner loop costs as much as its work")]
#[inline(always)]
fn reach(
    square: Square,
    depth: u32,
    always_leavable: u64,
    explored: &mut Explored,
    surface: &dyn Passability,
) -> bool {
    let patch = explored.keys.keyed(explored.keys.tiling.patch(square));
    let mut is_reached = false;
    let visit = |patch: NumberedMask, state: &mut State| {
        let new =
            patch.bits & (state.access.pass | always_leavable) & state.sight(End::Start).unseen;
        state.see(new, End::Start, depth);
        is_reached = new != 0;
    };
    explored.touch_each(patch.into_iter(), |patch| patch.key, surface, visit);
    if is_reached {
        explored.record(&patch.into_iter(), depth);
    }
    is_reached
}
