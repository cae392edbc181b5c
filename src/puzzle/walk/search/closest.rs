//! The square nearest to goals that no walk reaches.
//!
//! **Idea.** Search from the start towards the goals, and keep the best square so far. Each time that the
//! work has doubled, search backward from every square that would be nearer still. If that probe runs
//! dry, all such squares are shut in, and only squares that are exactly as near can beat the best.
//!
//! **Cost.** A few times the goals' room, or at worst a few times all that the walker can reach.

use super::astar::{AStar, Direction, SQUARE_WORK};
use super::heuristic::{Bounds, Heuristic};
use super::pages::NodeState;
use crate::puzzle::cost::Cost;
use crate::puzzle::error::Error;
use crate::puzzle::grid::kd_tree::KdTree;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;
use crate::puzzle::walk::gait::{Gait, StepIndex};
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
    let tree = KdTree::weighted(
        goals.iter().map(|&goal| graph.gait.project(goal)).collect(),
        graph.gait.row_weight(),
        stop,
    )?;
    let heuristic = Heuristic::towards(&graph, start, Bounds::around(graph.gait, goals, 0));
    let mut search = AStar::new(graph, Direction::Forward, heuristic);
    search.add_origin(start, stop)?;
    let mut best = (u64::MAX, Cost::default(), start);
    let mut next_probe = FIRST_PROBE;
    // Once no nearer square can be reached: those as near as the best that might cost no more.
    let mut rivals: Option<Vec<Square>> = None;
    while let Some(square) = search.close_next(stop)? {
        if let Some(gap) = tree.squared_distance(graph.gait.project(square), best.0, stop)?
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
    let disc_squares = (squared_distance / graph.gait.row_weight()).saturating_mul(3).max(1);
    let squares = (goals.len() as u64).saturating_mul(disc_squares);
    if squares > forward.work / (2 * SQUARE_WORK) {
        return Ok(None);
    }
    let mut backward = AStar::dijkstra(graph, Direction::Backward, [], stop)?;
    let mut rivals = Vec::new();
    for &goal in goals {
        for square in
            disc(graph.gait, goal, squared_distance).filter(|&it| graph.can_stand_on(start, it))
        {
            if graph.gait.squared_distance(square, goal) == squared_distance {
                rivals.push(square);
            } else if forward.state(square) == NodeState::UNSEEN {
                backward.add_origin(square, stop)?;
            } else {
                return Ok(None);
            }
        }
        stop.spend(disc_squares * SQUARE_WORK)?;
    }
    while let Some(square) = backward.close_next(stop)? {
        if square == start || backward.work > 2 * forward.work {
            return Ok(None);
        }
    }
    Ok(Some(rivals))
}

/// The squares whose [`Gait::squared_distance`] from `middle` is at most `squared_radius`. Some may lie outside.
fn disc(gait: &Gait, middle: Square, squared_radius: u64) -> impl Iterator<Item = Square> {
    let reach = (squared_radius / gait.row_weight()).isqrt() as u32;
    let span = move |at: u32| at.saturating_sub(reach)..=at + reach;
    let squares = span(middle.row)
        .flat_map(move |row| span(middle.col).map(move |col| Square::new(row, col)));
    squares.filter(move |&square| gait.squared_distance(middle, square) <= squared_radius)
}
