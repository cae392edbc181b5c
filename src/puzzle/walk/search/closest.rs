//! The square nearest to goals that no walk reaches.
//!
//! **Idea.** Search from the start towards the goals, and keep the best square so far. Each time that the
//! work has doubled, search backward from every square that would be nearer still. If that probe runs
//! dry, all such squares are shut in, and only squares that are exactly as near can beat the best.
//!
//! **Cost.** A few times the goals' room, or at worst a few times all that the walker can reach.

use super::astar::{AStar, Direction, SQUARE_WORK, VISIT_WORK};
use super::heuristic::{Bounds, Heuristic};
use super::pages::NodeState;
use crate::puzzle::cost::Cost;
use crate::puzzle::error::Error;
use crate::puzzle::grid::kd_tree::KdTree;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;
use crate::puzzle::walk::gait::StepIndex;
use crate::puzzle::walk::graph::Graph;

/// The work before the first probe.
const FIRST_PROBE: u64 = 1 << 12;

/// The steps to the square where the walker can stand that has the least `(distance, cost, square)`.
pub fn steps(
    graph: Graph<'_>,
    start: Square,
    goals: &[Square],
    stop: &Stop,
) -> Result<Vec<StepIndex>, Error> {
    let tree = KdTree::new(goals, stop)?;
    let heuristic = Heuristic::towards(&graph, start, Bounds::around(goals, 0));
    let mut search = AStar::new(graph, Direction::Forward, heuristic);
    search.add_origin(start, stop)?;
    let mut best = (u64::MAX, Cost::default(), start);
    let mut next_probe = FIRST_PROBE;
    // Once no nearer square can be reached: those as near as the best that might cost no more.
    let mut rivals: Option<Vec<Square>> = None;
    while let Some(square) = search.close_next(stop)? {
        if let Some(gap) = tree.squared_distance(square, best.0, stop)?
            && graph.can_stand_on(start, square)
        {
            best = best.min((gap, Cost::of(search.last_total()), square));
        }
        if rivals.is_none() && search.work >= next_probe {
            next_probe = 2 * search.work;
            rivals = probe(&search, graph, start, goals, best.0, stop)?;
        }
        if let Some(rivals) = &mut rivals {
            let has_lost = |rival: &mut Square| {
                search.state(*rival).is_closed() || Cost::of(search.least_total(*rival)) > best.1
            };
            while rivals.pop_if(has_lost).is_some() {}
            if rivals.is_empty() {
                break;
            }
        }
    }
    Ok(search.trace(best.2, start, stop)?.1)
}

/// If it is sure that no square nearer than `squared_distance` can be reached, returns those that are exactly
/// so near. It gives up at twice the work of the `forward` search.
fn probe(
    forward: &AStar<'_>,
    graph: Graph<'_>,
    start: Square,
    goals: &[Square],
    squared_distance: u64,
    stop: &Stop,
) -> Result<Option<Vec<Square>>, Error> {
    // A disc has about π r² squares.
    let squares = (goals.len() as u64).saturating_mul(squared_distance.saturating_mul(3).max(1));
    if squares > forward.work / (2 * SQUARE_WORK) {
        return Ok(None);
    }
    let mut backward = AStar::dijkstra(graph, Direction::Backward, [], stop)?;
    let mut rivals = Vec::new();
    for &goal in goals {
        for square in disc(goal, squared_distance).filter(|&it| graph.can_stand_on(start, it)) {
            if square.squared_distance(goal) == squared_distance {
                rivals.push(square);
            } else if forward.state(square) == NodeState::UNSEEN {
                backward.add_origin(square, stop)?;
            } else {
                return Ok(None);
            }
        }
        stop.spend(squared_distance * VISIT_WORK)?;
    }
    while let Some(square) = backward.close_next(stop)? {
        if square == start || backward.work > 2 * forward.work {
            return Ok(None);
        }
    }
    Ok(Some(rivals))
}

/// The squares whose squared distance from `middle` is at most `squared_radius`. Some may lie outside.
fn disc(middle: Square, squared_radius: u64) -> impl Iterator<Item = Square> {
    let span = |squared: u64| {
        let radius = squared.isqrt() as i32;
        -radius..=radius
    };
    span(squared_radius).flat_map(move |rows| {
        let rest = squared_radius - u64::from(rows.unsigned_abs()).pow(2);
        span(rest).map(move |cols| middle.shifted((rows, cols)))
    })
}
