//! Walks along a straight line, drawn as Bresenham (1965) draws one.
//!
//! Such a walk has the fewest steps, and the most diagonals that can help. So if all its squares are of the
//! cheapest kind, no walk between its ends costs less.

use crate::puzzle::error::Error;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;
use crate::puzzle::walk::gait::{StepIndex, StepSet};
use crate::puzzle::walk::graph::Graph;

pub const STEP_WORK: u64 = 8;

/// A line that begins with a run of `n` equal steps replaces at most `SIGHT × (n - 1)` steps, which keeps the
/// time linear.
const SIGHT: usize = 32;

/// The steps of the straight walk, if it is legal and all its squares are of the cheapest kind.
pub fn steps(
    graph: &Graph<'_>,
    from: Square,
    to: Square,
    stop: &Stop,
) -> Result<Option<Vec<StepIndex>>, Error> {
    let (rows, cols) = from.offset_to(to);
    let (down, across) = ((rows.signum(), 0), (0, cols.signum()));
    let (rows, cols) = from.abs_diff(to);
    // Two kinds of step, and how many of each the line has.
    let [(first, first_count), (second, second_count)] = match graph.gait.step_set {
        StepSet::Given(_) | StepSet::Hex(_) => return Ok(None),
        StepSet::Four => [(down, rows), (across, cols)],
        StepSet::Eight => [
            (if rows > cols { down } else { across }, rows.abs_diff(cols)),
            ((down.0, across.1), rows.min(cols)),
        ],
    };
    // A kind of step that does not exist has a count of 0.
    let [first, second] = [first, second].map(|it| (graph.gait.index_of(it).unwrap_or(0), it));
    let count = u64::from(first_count) + u64::from(second_count);
    let (mut at, mut steps, mut error) =
        (from, Vec::with_capacity(count.min(256) as usize), count / 2);
    for _ in 0..count {
        stop.spend(STEP_WORK)?;
        error += u64::from(second_count);
        let (step, offset) = if error >= count { second } else { first };
        error -= if error >= count { count } else { 0 };
        if graph.costs.price(at.shifted(offset)) != Some(graph.costs.prices.cheapest)
            || graph.obstruction(at, step).is_some()
            || !graph.can_leave(from, at)
        {
            return Ok(None);
        }
        steps.push(step);
        at = at.shifted(offset);
    }
    Ok(Some(steps))
}

/// Pulls a cheapest walk over ground of one cost taut: from each corner of the result, a straight line
/// replaces as much of the walk as is in sight. Jump point search takes all its steps of one kind first,
/// which would look like a detour.
pub fn straighten(
    graph: &Graph<'_>,
    start: Square,
    walk: &[StepIndex],
    stop: &Stop,
) -> Result<Vec<StepIndex>, Error> {
    let after = |from, steps: &[StepIndex]| {
        steps.iter().fold(from, |at: Square, &step| at.shifted(graph.gait.offset(step)))
    };
    let (mut at, mut rest, mut taut) = (start, walk, Vec::with_capacity(walk.len()));
    while let Some(&first) = rest.first() {
        // A line has two kinds of step, so it can replace no more than the walk's first two kinds.
        let mut in_sight = rest.iter().take_while(|&&step| step == first).count();
        let second = rest.get(in_sight).copied().unwrap_or(first);
        let mut most = rest
            .iter()
            .take(SIGHT * (in_sight - 1))
            .take_while(|&&it| it == first || it == second)
            .count();
        let (run, mut tried, mut best) = (in_sight, most, None);
        // A binary search, which ends once little is left to gain.
        while most > in_sight + (in_sight - run) / 8 + 2 {
            let line = steps(graph, at, after(at, &rest[..tried]), stop)?;
            match line.filter(|line| line.len() == tried) {
                Some(line) => (in_sight, best) = (tried, Some(line)),
                None => most = tried - 1,
            }
            tried = (in_sight + most).div_ceil(2);
        }
        taut.extend(best.as_deref().unwrap_or(&rest[..in_sight]));
        (at, rest) = (after(at, &rest[..in_sight]), &rest[in_sight..]);
    }
    Ok(taut)
}
