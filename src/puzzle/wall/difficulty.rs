//! The least difficulty to each foothold: a bottleneck (minimax) path search, by Prim's method
//! (Prim 1957) with a bucket for each height of jump.
//!
//! **Idea.** `bottleneck` is the highest jump allowed so far, and starts at 0. Flood-fill from the
//! start with steps and with jumps up to `bottleneck`, and defer the higher jumps. When the fill
//! stalls, raise `bottleneck` to the lowest deferred jump, and go on from where the jumps of that
//! height land. Within one `bottleneck` the order is free, so the fill is depth first towards the
//! goal, and on an easy wall reaches the goal without visiting the rest.
//!
//! **Why it is right.** When the fill stalls, it has visited exactly the footholds of difficulty at
//! most `bottleneck`, and every move to an unvisited foothold is a deferred jump. So no unvisited
//! foothold is easier than the lowest deferred jump, and the footholds that the fill reaches next
//! have exactly that difficulty.
//!
//! **Cost.** Each foothold is expanded once, and each gap enters a bucket at most once. The buckets
//! are an ordered map by height. The memory is a bit a slot, and four bytes for each waiting
//! foothold.

use std::collections::BTreeMap;

use super::footholds::Footholds;
use crate::puzzle::error::Error;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

/// The work of looking at the moves from one foothold.
const FOOTHOLD_WORK: u64 = 40;

/// Calls `on_foothold` once for each reachable foothold, with its difficulty, easiest first. On
/// reaching `goal`, it stops and returns the goal's difficulty.
pub fn bottleneck_search(
    footholds: &Footholds,
    start: Square,
    goal: Option<Square>,
    stop: &Stop,
    mut on_foothold: impl FnMut(Square, u32),
) -> Result<Option<u32>, Error> {
    let layout = footholds.grid().layout;
    let target = goal.unwrap_or(start);
    let goal = goal.map(|goal| layout.slot(goal));
    let mut unvisited = footholds.grid().free.clone();
    let mut buckets = BTreeMap::from([(0, vec![layout.slot(start)])]);
    // Footholds with a jump above `bottleneck`. The fill reaches most of their landings by another
    // way, so the jumps go into buckets only once the fill has stalled.
    let mut deferred = Vec::new();

    while let Some((bottleneck, mut stack)) = buckets.pop_first() {
        stack.retain(|&slot| unvisited.remove(slot));
        while let Some(from) = stack.pop() {
            stop.spend(FOOTHOLD_WORK)?;
            // The goal counts as soon as it has been pushed, since it may lie deep in the stack.
            if goal.is_some_and(|goal| !unvisited.contains(goal)) {
                return Ok(Some(bottleneck));
            }
            let square = layout.square(from);
            on_foothold(square, bottleneck);
            let [left, right] = footholds.steps(from);
            let [up, down] = footholds.jumps(from);
            let (back, onward) =
                if square.col < target.col { (left, right) } else { (right, left) };
            let (away, nearer) = if square.row < target.row { (up, down) } else { (down, up) };
            let mut has_higher_jump = false;
            // The moves towards the target are pushed last, and so are followed first.
            for (to, height) in [(back, 0), away, (onward, 0), nearer] {
                if height > bottleneck {
                    has_higher_jump |= unvisited.contains(to);
                } else if unvisited.remove(to) {
                    stack.push(to);
                }
            }
            if has_higher_jump {
                deferred.push(from);
            }
        }
        while let Some(from) = deferred.pop() {
            stop.spend(FOOTHOLD_WORK)?;
            for (to, height) in footholds.jumps(from) {
                if unvisited.contains(to) {
                    buckets.entry(height).or_default().push(to);
                }
            }
        }
    }
    Ok(None)
}
