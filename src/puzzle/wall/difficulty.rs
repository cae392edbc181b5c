//! The least difficulty to each foothold: a flood whose level rises.
//!
//! **Idea.** Spread from the start with jumps up to the current level, at first 0, and set aside
//! the jumps that are too high. When the flood stalls, raise the level to the lowest jump set aside
//! and go on from where those land. Within a level the order is free, so the flood heads for the
//! goal first, and on an easy wall reaches it without seeing the rest.
//!
//! **Why it is right.** When the flood stalls it covers exactly the footholds within the level,
//! and every way out is a jump that was set aside. So nothing more is reachable below the lowest of
//! them, and what is reached next has exactly that difficulty.
//!
//! **Cost.** Each foothold is expanded once, and each gap is set aside at most once, under its
//! height in an ordered map. The memory is a bit a slot, and four bytes for each foothold that
//! waits its turn.

use std::collections::BTreeMap;

use super::footholds::Footholds;
use crate::puzzle::error::Error;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

/// The work of looking at the moves from one foothold.
const FOOTHOLD_WORK: u64 = 40;

/// Shows footholds to `visit`, each once and with its difficulty, easiest first. It ends early if it
/// reaches `goal`, and returns that one's difficulty.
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
    // Footholds with a jump that was too high. The flood gets round most such gaps by itself, so
    // they are sorted by height only once it has stalled.
    let mut deferred = Vec::new();

    while let Some((bottleneck, mut stack)) = buckets.pop_first() {
        stack.retain(|&slot| unvisited.remove(slot));
        while let Some(from) = stack.pop() {
            stop.spend(FOOTHOLD_WORK)?;
            // The goal may lie deep in the stack, so this does not wait for its turn.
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
            // The last one pushed is the first one followed.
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
