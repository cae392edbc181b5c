//! The least difficulty to each foothold: a flood whose level rises.
//!
//! **Idea.** Spread from the start with jumps up to the current level, at first 0, and set aside
//! the jumps that are too high. When the flood stalls, raise the level to the lowest jump set aside
//! and go on from where those land.
//!
//! **Why it is right.** When the flood stalls it covers exactly the footholds within the level,
//! and every way out is a jump that was set aside. So nothing more is reachable below the lowest of
//! them, and what is reached next has exactly that difficulty.
//!
//! **Cost.** Each foothold is expanded once, and each gap is set aside at most once, under its
//! height in an ordered map. The memory is a bit a cell, and four bytes for each foothold at the
//! flood's edge.

use std::collections::BTreeMap;
use std::hint::select_unpredictable;
use std::ops::ControlFlow;

use crate::puzzle::bits::Cell;
use crate::puzzle::error::Error;
use crate::puzzle::pieces::{Footholds, push_if};
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

/// Shows each foothold to `visit` once, in groups, with its difficulty, easiest first.
/// Returns the difficulty at which that broke off, if it did.
pub fn rise(
    footholds: &Footholds,
    start: Square,
    stop: &Stop,
    mut visit: impl FnMut(u32, &[Cell]) -> ControlFlow<()>,
) -> Result<Option<u32>, Error> {
    let grid = footholds.grid();
    let mut dry = grid.free.clone();
    let mut landings_by_height = BTreeMap::from([(0, vec![grid.layout.cell(start)])]);
    // Footholds with a jump that was too high. The flood gets round most such gaps by itself, so
    // they are sorted by height only once it has stalled.
    let mut shore = Vec::new();

    while let Some((level, mut landings)) = landings_by_height.pop_first() {
        landings.retain(|&cell| dry.take(cell));
        let (mut wave, mut next) = (&mut landings, &mut Vec::new());
        while !wave.is_empty() {
            if visit(level, wave).is_break() {
                return Ok(Some(level));
            }
            for &from in &*wave {
                stop.check()?;
                for to in footholds.walks(from) {
                    push_if(next, to, dry.take(to));
                }
                let mut held_back = false;
                for (to, height) in footholds.jumps(from) {
                    held_back |= (height > level) & dry.contains(to);
                    let to = select_unpredictable(height <= level, to, from);
                    push_if(next, to, dry.take(to));
                }
                push_if(&mut shore, from, held_back);
            }
            wave.clear();
            (wave, next) = (next, wave);
        }
        for from in shore.drain(..) {
            stop.check()?;
            for (to, height) in footholds.jumps(from) {
                if dry.contains(to) {
                    landings_by_height.entry(height).or_default().push(to);
                }
            }
        }
    }
    Ok(None)
}
