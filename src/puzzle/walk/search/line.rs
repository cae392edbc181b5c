//! The walk that keeps to the straight line between its ends.
//!
//! It has the fewest steps and the most diagonals that can help. So if all its squares are of the
//! cheapest kind, no walk costs less, and there is nothing to search for.

use crate::puzzle::error::Error;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;
use crate::puzzle::walk::cost_view::CostView;
use crate::puzzle::walk::gait::{Gait, StepIndex, Ways};

pub const STEP_WORK: u64 = 12;

/// Its steps, if it is such a walk.
pub fn steps(
    costs: &CostView<'_>,
    gait: &Gait,
    start: Square,
    end: Square,
    stop: &Stop,
) -> Result<Option<Vec<StepIndex>>, Error> {
    let (rows, cols) = start.offset_to(end);
    let down = (rows.signum(), 0);
    let across = (0, cols.signum());
    let (rows, cols) = start.gap(end);
    // Two kinds of step, and how many of each it takes.
    let [(usual, usual_count), (other, other_count)] = match gait.ways {
        Ways::Given(_) => return Ok(None),
        Ways::Four => [(down, rows), (across, cols)],
        Ways::Eight => [
            (if rows > cols { down } else { across }, rows.abs_diff(cols)),
            ((down.0, across.1), rows.min(cols)),
        ],
    };
    let count = u64::from(usual_count) + u64::from(other_count);
    let mut steps = Vec::new();
    let mut at = start;
    let mut owed = count / 2;
    for _ in 0..count {
        stop.spend(STEP_WORK)?;
        owed += u64::from(other_count);
        let offset = if owed >= count { other } else { usual };
        owed -= if owed >= count { count } else { 0 };
        let is_clear = |&step: &StepIndex| {
            costs.price(at.shifted(offset)) == Some(costs.prices.cheapest)
                && gait.cut_corner(costs, at, step).is_none()
                && (at == start || !costs.is_occupied(at))
        };
        let Some(step) = gait.index_of(offset).filter(is_clear) else { return Ok(None) };
        steps.push(step);
        at = at.shifted(offset);
    }
    Ok(Some(steps))
}
