//! A route for a piece without slides: A* (Hart, Nilsson and Raphael 1968), with partial expansion
//! and two stacks in place of a heap.
//!
//! **Idea.** A square's `f = g + h`, where `g` is the moves from the start and the [`Heuristic`]
//! `h` is a lower bound on the moves to the goal. Search one value of `f` at a time, depth first.
//! Expanding a square pushes only the successors that keep `f`, with the one nearest to the goal on
//! top. If the square has other successors, it is expanded again at the next `f`.
//!
//! **Why it is right.** `h` is consistent: a move lowers `h` by at most one, and so never lowers
//! `f`. Once every lower `f` is exhausted, a square first reached at the current `f` is reached by
//! a shortest route.
//!
//! **Cost.** A few expansions for each move when the way is nearly clear. A* takes one square at a
//! time where the bitboard search takes 64, so it gives up when it stops nearing the goal, and
//! [`strategy`](super::strategy) falls back on the bitboard search.

use std::hint::select_unpredictable;
use std::mem;

use crate::puzzle::bfs::branchless_vec::BranchlessVec;
use crate::puzzle::bfs::explored::{End, Explored, TileState};
use crate::puzzle::bfs::meter::Meter;
use crate::puzzle::bfs::passability::Passability;
use crate::puzzle::bfs::search_tree::SearchTree;
use crate::puzzle::bfs::tile_id::NumberedMask;
use crate::puzzle::error::Error;
use crate::puzzle::moves::{self, Moves};
use crate::puzzle::square::{Size, Square};

/// The work of trying one step from one square.
const STEP_WORK: u64 = 16;

/// The search gives up after `EXPANSIONS_PER_MOVE * (progress + HEAD_START)` expansions, where
/// `progress` is how many moves nearer to the goal it has come.
const EXPANSIONS_PER_MOVE: u64 = 32;
const HEAD_START: u64 = 4;

/// The search also gives up after `area / AREA_PER_EXPANSION` expansions.
const AREA_PER_EXPANSION: u64 = 64;

/// The open list holds at most `max_squares / SQUARES_PER_OPEN_ENTRY` entries, to bound its memory.
const SQUARES_PER_OPEN_ENTRY: u64 = 32;

/// `h`, a lower bound on the moves to `goal`: the greater of the Chebyshev and the Manhattan
/// distance, each divided by the most of that distance that one step covers.
struct Heuristic {
    goal: Square,
    max_chebyshev_step: u32,
    max_manhattan_step: u32,
}

impl Heuristic {
    fn at(&self, square: Square) -> u32 {
        let (rows, cols) = square.abs_diff(self.goal);
        let by_chebyshev = rows.max(cols).div_ceil(self.max_chebyshev_step);
        by_chebyshev.max((rows + cols).div_ceil(self.max_manhattan_step))
    }

    /// Whether `h(square) <= moves`, with no division. `square` may be off the board.
    #[inline]
    fn is_at_most(&self, square: Square, moves: u32) -> bool {
        let (rows, cols) = square.abs_diff(self.goal);
        let (rows, cols) = (u64::from(rows), u64::from(cols));
        let covers = |distance: u64, step: u32| distance <= u64::from(moves) * u64::from(step);
        covers(rows.max(cols), self.max_chebyshev_step)
            & covers(rows + cols, self.max_manhattan_step)
    }
}

pub struct AStar<'a> {
    moves: &'a Moves,
    from: Square,
    heuristic: Heuristic,
    max_expansions: u64,
    /// `h(from)`, rounded up to a length that a route can have.
    initial_f: u32,
    /// From one length that a route can have to the next: 2 if every step changes colour, else 1.
    f_increment: u32,
}

impl<'a> AStar<'a> {
    /// `None` unless there is one goal, the piece has no slides, and the board is large enough
    /// that a clear route takes fewer than `max_expansions`.
    pub fn new(size: Size, moves: &'a Moves, from: Square, goals: &[Square]) -> Option<Self> {
        let &[goal] = goals else { return None };
        if !moves.slides().is_empty() {
            return None;
        }
        let steps = moves.steps().iter();
        let mut manhattan_lengths =
            steps.clone().map(|(rows, cols)| rows.unsigned_abs() + cols.unsigned_abs());
        let heuristic = Heuristic {
            goal,
            max_chebyshev_step: steps.map(|&step| moves::chebyshev_length(step)).max()?,
            max_manhattan_step: manhattan_lengths.clone().max()?,
        };
        let f_increment = if manhattan_lengths.all(|length| length % 2 == 1) { 2 } else { 1 };

        let (rows, cols) = from.abs_diff(goal);
        let h = heuristic.at(from);
        let initial_f = h + (h ^ rows ^ cols) % f_increment;
        let max_expansions = size.area() / AREA_PER_EXPANSION;
        let astar = Self { moves, from, heuristic, max_expansions, initial_f, f_increment };
        (1..max_expansions).contains(&initial_f.into()).then_some(astar)
    }

    /// About what the search costs if no obstacle is in the way.
    pub fn min_work(&self) -> u64 {
        u64::from(self.initial_f) * self.expansion_work()
    }

    fn expansion_work(&self) -> u64 {
        self.moves.steps().len() as u64 * STEP_WORK
    }

    /// `None` if the search gives up, or if there is no route.
    pub fn search(
        &self,
        passability: &dyn Passability,
        meter: &Meter<'_>,
    ) -> Result<Option<SearchTree>, Error> {
        let mut explored = Explored::with_depths(passability, self.moves, meter)?;
        let tiling = explored.ids.tiling;
        try_visit(self.from, 0, u64::MAX, &mut explored, passability);

        let mut f = self.initial_f;
        let mut min_moves_left = self.initial_f;
        let mut expansions = 0;
        // The open list: each square with its `g`, in a stack for this `f` and one for the next.
        let (mut open, mut next_open) = (vec![(self.from, 0)], Vec::new());
        let max_open = (meter.max_squares() / SQUARES_PER_OPEN_ENTRY) as usize;
        let mut has_dropped_squares = false;
        let mut successors = BranchlessVec::default();
        while !open.is_empty() {
            while let Some((at, g)) = open.pop() {
                expansions += 1;
                let progress = u64::from(self.initial_f - min_moves_left);
                let allowed =
                    (EXPANSIONS_PER_MOVE * (progress + HEAD_START)).min(self.max_expansions);
                // Work that is reported through `explored` counts towards loading the whole board
                // into an array. A* sees too little of the board to gain from that.
                meter.spend(self.expansion_work())?;
                match explored.spend(0, passability, meter) {
                    Ok(_) if expansions <= allowed => {}
                    Ok(_) | Err(Error::TooLarge(_)) => return Ok(None),
                    Err(error) => return Err(error),
                }
                let moves_left = f - g - 1;
                let steps = self.moves.steps();
                successors.clear();
                successors.append(steps.len(), |successors| {
                    for next in steps.iter().map(|&step| at.shifted(step)) {
                        let keeps_f = self.heuristic.is_at_most(next, moves_left);
                        successors.push_if((next.row, next.col), keeps_f);
                    }
                });
                // The successor nearest to the goal is pushed last, and so is expanded first.
                let mut nearest: Option<(u64, Square)> = None;
                for next in successors.iter().map(|&(row, col)| Square::new(row, col)) {
                    let is_goal = next == self.heuristic.goal;
                    let always_leavable = if is_goal { u64::MAX } else { explored.always_leavable };
                    if !try_visit(next, g + 1, always_leavable, &mut explored, passability) {
                        continue;
                    }
                    if is_goal {
                        return Ok(Some(SearchTree {
                            explored,
                            moves: self.moves.clone(),
                            meeting: vec![tiling.mask(next)],
                            connection: Vec::new(),
                            forward_depth: g + 1,
                            backward_depth: 0,
                        }));
                    }
                    min_moves_left = min_moves_left.min(moves_left);
                    let found = (next.squared_distance(self.heuristic.goal), next);
                    if let Some(rival) = nearest {
                        let (nearer, (_, farther)) =
                            select_unpredictable(found.0 > rival.0, (rival, found), (found, rival));
                        open.push((farther, g + 1));
                        nearest = Some(nearer);
                    } else {
                        nearest = Some(found);
                    }
                }
                if let Some((_, next)) = nearest {
                    open.push((next, g + 1));
                }
                if successors.len() < steps.len() {
                    next_open.push((at, g));
                }
                if open.len() + next_open.len() > max_open {
                    open.drain(..open.len() / 2);
                    next_open.clear();
                    has_dropped_squares = true;
                }
            }
            // A route is known to be shortest only if every lower `f` was searched in full. Dropped
            // squares may hide a route of length `f`, so the search cannot go on to a higher `f`.
            if has_dropped_squares {
                break;
            }
            mem::swap(&mut open, &mut next_open);
            f += self.f_increment;
        }
        Ok(None)
    }
}

/// Marks `square` as visited at depth `g`, if it is unvisited and a move can both end there and
/// leave again. Returns whether the square was marked.
#[expect(clippy::inline_always, reason = "a call in the inner loop costs as much as its work")]
#[inline(always)]
fn try_visit(
    square: Square,
    g: u32,
    always_leavable: u64,
    explored: &mut Explored,
    passability: &dyn Passability,
) -> bool {
    let mask = explored.ids.numbered_mask(explored.ids.tiling.mask(square));
    let mut is_marked = false;
    let mark = |mask: NumberedMask, state: &mut TileState| {
        let leavable = state.access.crossable | always_leavable;
        let new = mask.bits & leavable & state.visits(End::Start).unvisited;
        state.mark_visited(new, End::Start, g);
        is_marked = new != 0;
    };
    explored.touch_each(mask.into_iter(), |mask| mask.id, passability, mark);
    if is_marked {
        explored.record_high_planes(&mask.into_iter(), g);
    }
    is_marked
}
