//! Chooses the search for a walk.
//!
//! The baseline is [`AStar`] from the start, which answers every trip. The short cuts are tried in order:
//!
//! | short cut | applies to | gains |
//! |---|---|---|
//! | [`mod@line`] | one goal, if the straight line is clear and of the cheapest kind | no search at all |
//! | [`JumpPoints`] | 4 or 8 ways over ground of one cost, with few marked squares | 5 to 25 times, on game maps |
//! | [`bidirectional`] | any other trip | 1.1 to 2 times; a shut room costs only the room |
//!
//! So the baseline runs alone in only two cases: as a head start when there are more than [`FEW_ENDS`] ends,
//! and when the two halves of the bidirectional search fill the terrain without meeting.

use super::astar::{AStar, Direction, VISIT_WORK};
use super::heuristic::{Bounds, Heuristic};
use super::jump_points::JumpPoints;
use super::{Outcome, bidirectional, line};
use crate::puzzle::cost::Total;
use crate::puzzle::error::Error;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;
use crate::puzzle::walk::graph::Trip;

/// The work of setting out from one end, with a page of its own.
const END_WORK: u64 = 800;

/// With more candidates for an end than this, the baseline gets a head start.
const FEW_ENDS: u64 = 64;

/// Jump point search does this many times the work of the probe for a shut room.
const PROBE_SHARE: u64 = 16;
/// The work that jump point search does before each turn of the probe.
const PROBE_DELAY: u64 = 1 << 15;

/// A cheapest walk for `trip`. Gives up at about `most_work`, so never with `u64::MAX`. Adds its work to `work`.
pub fn find(
    trip: &Trip<'_>,
    most_work: u64,
    work: &mut u64,
    stop: &Stop,
) -> Result<Outcome, Error> {
    let Trip { graph, start, destination } = *trip;
    if trip.is_end(start) {
        return Ok(Outcome::Found(Vec::new()));
    }
    if let (&[goal], false) = (destination.goals(), destination.is_beside) {
        if !trip.is_end(goal) {
            return Ok(Outcome::NoRoute);
        }
        if let Some(steps) = line::steps(&graph, start, goal, stop)? {
            *work += steps.len() as u64 * line::STEP_WORK;
            return Ok(Outcome::Found(steps));
        }
    }
    if JumpPoints::suits(trip) {
        return by_jump_points(trip, most_work, work, stop);
    }
    // With many ends, reaching the nearest is likely to take less work than adding them all as origins.
    let ends = (destination.goals().len() * trip.candidates_per_goal()) as u64;
    let mut outcome = Outcome::Unfinished;
    if ends > FEW_ENDS {
        outcome = by_baseline(trip, ends * END_WORK, work, stop)?;
    }
    if matches!(outcome, Outcome::Unfinished) {
        outcome = bidirectional::search(trip, most_work, work, stop)?;
    }
    match outcome {
        Outcome::Unfinished if most_work == u64::MAX => by_baseline(trip, most_work, work, stop),
        outcome => Ok(outcome),
    }
}

/// Jump point search takes turns with a *probe*: a small Dijkstra search backward from the ends. If the probe
/// runs out of squares before it reaches the start, the ends are in a shut room and there is no route.
fn by_jump_points(
    trip: &Trip<'_>,
    most_work: u64,
    work: &mut u64,
    stop: &Stop,
) -> Result<Outcome, Error> {
    let mut search = JumpPoints::new(trip);
    let mut ends = trip.candidate_ends();
    let mut probe = AStar::dijkstra(trip.graph, Direction::Backward, [], stop)?;
    let mut is_probing = true;
    let outcome = 'search: loop {
        match search.run(search.work + PROBE_DELAY, stop)? {
            Outcome::Unfinished if search.work <= most_work => {}
            outcome => break outcome,
        }
        while is_probing && probe.work < search.work / PROBE_SHARE {
            match ends.next() {
                Some(Some(end)) => probe.add_origin(end, stop)?,
                Some(None) => probe.work += VISIT_WORK,
                None => match probe.close_next(stop)? {
                    Some(square) => is_probing = square != trip.start,
                    None => break 'search Outcome::NoRoute,
                },
            }
        }
    };
    *work += search.work + probe.work;
    Ok(match outcome {
        Outcome::Found(steps) => {
            Outcome::Found(line::straighten(&trip.graph, trip.start, &steps, stop)?)
        }
        outcome => outcome,
    })
}

fn by_baseline(
    trip: &Trip<'_>,
    most_work: u64,
    work: &mut u64,
    stop: &Stop,
) -> Result<Outcome, Error> {
    let ends = Bounds::around(trip.graph.gait, trip.destination.goals(), trip.margin());
    let heuristic = Heuristic::towards(&trip.graph, trip.start, ends);
    let mut search = AStar::new(trip.graph, Direction::Forward, heuristic);
    search.add_origin(trip.start, stop)?;
    let mut best: Option<(Total, Square)> = None;
    // A bucket is in no order, so the rest of the bucket may hold a cheaper end. Every end has `h = 0`, so
    // `least_total(end)` is a lower bound on `g` of every end that is not closed yet.
    while best.is_none_or(|(total, end)| total > search.least_total(end)) {
        if search.work > most_work {
            *work += search.work;
            return Ok(Outcome::Unfinished);
        }
        let Some(square) = search.close_next(stop)? else { break };
        if ends.contains(trip.graph.gait.project(square)) {
            stop.spend(trip.candidates_per_goal() as u64 * VISIT_WORK)?;
            let found = trip.is_end(square).then(|| (search.last_total(), square));
            best = best.into_iter().chain(found).min();
        }
    }
    *work += search.work;
    let Some((_, end)) = best else { return Ok(Outcome::NoRoute) };
    Ok(Outcome::Found(search.trace(end, trip.start, stop)?.1))
}
