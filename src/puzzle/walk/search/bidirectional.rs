//! Bidirectional A* (Pohl, 1971) with balanced heuristics: one search from the start, and one backward
//! from all the ends at once.
//!
//! **Idea.** Two frontiers that each go half the way cover about half the ground of one that goes all the
//! way. The two heuristics add up to 0, so `f_forward + f_backward` at a square is the cost of the best
//! walk through that square, less a constant. A square that one search closes while it is open in the
//! other is a meeting.
//!
//! **Why it is right.** Stop when `f_min(forward) + f_min(backward)` is at least the best meeting's `f`.
//! Any cheaper walk would join a square closed by the forward search to one closed by the backward
//! search, and would have been found as a meeting.
//!
//! **Cost.** The two searches do equal work, so ends in a shut room cost about twice the room.

use super::Outcome;
use super::astar::{AStar, Direction, Rank, VISIT_WORK};
use super::heuristic::{Bounds, Heuristic};
use crate::puzzle::error::Error;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;
use crate::puzzle::walk::graph::Trip;

/// The work of looking a square up in the other search.
const LOOK_UP_WORK: u64 = 4;

/// A turn puts a search ahead by at least this much work. Later turns are longer, which keeps one
/// frontier in the processor's cache.
const SHORTEST_TURN: u64 = 1000;

/// Where the frontiers overlap, both searches have a page for the same tile. Together they may have
/// `9/8 × tiles + SPARE_PAGES` pages.
const SPARE_PAGES: u64 = 256;

/// Only so many goals, those nearest to the start, can be a meeting's `aim`.
const AIMED_GOALS: usize = 16;

#[derive(Clone, Copy)]
struct Meeting {
    square: Square,
    /// The sum of the square's ranks in the two searches.
    rank: Rank,
    /// The goal nearest to the square, and the square's squared distance from the straight line
    /// between the start and that goal, which settles ties.
    aim: Square,
    off_line: f64,
}

/// Gives up at about `most_work`, or when the two searches together hold more than the whole terrain, as
/// they can if they never meet. Adds its work to `work`. The start must not be an end.
pub fn search(
    trip: &Trip<'_>,
    most_work: u64,
    work: &mut u64,
    stop: &Stop,
) -> Result<Outcome, Error> {
    let Trip { graph, start, destination } = *trip;
    let ends = Bounds::around(graph.gait, destination.goals(), trip.margin());
    let [towards_ends, towards_start] = Heuristic::balanced(&graph, start, ends);
    let mut forward = AStar::new(graph, Direction::Forward, towards_ends);
    let mut backward = AStar::new(graph, Direction::Backward, towards_start);
    forward.add_origin(start, stop)?;
    for end in trip.candidate_ends() {
        end.map_or_else(|| stop.spend(VISIT_WORK), |end| backward.add_origin(end, stop))?;
    }
    let most_pages = graph.costs.marks.tiling().tile_count() * 9 / 8 + SPARE_PAGES;
    let mut aims = destination.goals().to_vec();
    if aims.len() > AIMED_GOALS {
        aims.select_nth_unstable_by_key(AIMED_GOALS, |&goal| {
            graph.gait.squared_distance(goal, start)
        });
        aims.truncate(AIMED_GOALS);
    }
    let mut best = None;
    let mut is_over = false;
    while !is_over
        && forward.work + backward.work <= most_work
        && forward.page_count() + backward.page_count() <= most_pages
    {
        is_over = take_turn(trip, &aims, &mut forward, &mut backward, &mut best, stop)?;
    }
    *work += forward.work + backward.work;
    let Some(Meeting { square, aim, .. }) = best.filter(|_| is_over) else {
        return Ok(if is_over { Outcome::NoRoute } else { Outcome::Unfinished });
    };
    let (_, mut steps) = forward.trace(square, start, stop)?;
    steps.extend(backward.trace(square, aim, stop)?.1);
    Ok(Outcome::Found(steps))
}

/// Goes on with the search that has done less work, and tells whether `best` is final.
fn take_turn<'a>(
    trip: &Trip<'a>,
    aims: &[Square],
    forward: &mut AStar<'a>,
    backward: &mut AStar<'a>,
    best: &mut Option<Meeting>,
    stop: &Stop,
) -> Result<bool, Error> {
    let is_forwards_turn = forward.work <= backward.work;
    let (search, other) = if is_forwards_turn { (forward, backward) } else { (backward, forward) };
    let turn_end = other.work + SHORTEST_TURN.max(other.work / 8);
    let sum = |a: Rank, b: Rank| Rank { f: a.f + b.f, moves: a.moves + b.moves };
    while search.work < turn_end {
        let Some(square) = search.close_next(stop)? else { return Ok(true) };
        stop.spend(LOOK_UP_WORK)?;
        if let Some(other_rank) = other.rank_if_open(square)
            && (trip.graph.can_leave(trip.start, square) || trip.is_end(square))
        {
            let rank = sum(search.last_rank(), other_rank);
            let gait = trip.graph.gait;
            let aim = aims
                .iter()
                .copied()
                .min_by_key(|&goal| gait.squared_distance(goal, square))
                .unwrap_or(square);
            let off_line = gait.squared_distance_to_line(square, [trip.start, aim]);
            if best.is_none_or(|best| (rank, off_line) < (best.rank, best.off_line)) {
                *best = Some(Meeting { square, rank, aim, off_line });
            }
        }
        // Going on until the bound is exceeded, and not only reached, finds every meeting that ties.
        if best.is_some_and(|best| best.rank < sum(search.least_rank(), other.least_rank())) {
            return Ok(true);
        }
    }
    Ok(false)
}
