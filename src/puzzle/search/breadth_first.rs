//! The fewest moves for any piece, layer by layer.
//!
//! **Idea.** Layer 0 is the start. Each next layer is the cells one move from the last that are in
//! no layer yet.
//!
//! **Why it is right.** By induction, layer `d` holds exactly the cells whose shortest route has
//! `d` moves.
//!
//! **Cost.** Each cell is expanded once. The memory is a few bits a cell, and four bytes for each
//! cell of the last two layers.

use std::ops::ControlFlow;

use super::depths::{Depths, Trail};
use crate::puzzle::bits::Cell;
use crate::puzzle::cells::Cells;
use crate::puzzle::error::Error;
use crate::puzzle::map::Map;
use crate::puzzle::pieces::Mover;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

/// How many cells are expanded between looks at the stop flag.
const STRETCH: usize = 256;

/// The fewest moves to every square.
pub fn map(mover: &impl Mover, from: Square, stop: &Stop) -> Result<Map, Error> {
    let mut map = Map::new(mover.grid().layout);
    explore(mover, from, stop, |depth, layer| {
        map.record(depth, layer);
        ControlFlow::Continue(())
    })?;
    Ok(map)
}

/// Searches until it reaches `to`. `None` if there is no route.
pub fn search(
    mover: &impl Mover,
    from: Square,
    to: Square,
    stop: &Stop,
) -> Result<Option<Trail>, Error> {
    let goal = mover.grid().layout.cell(to);
    let mut depths = Depths::new(mover.grid().layout);
    let depth = explore(mover, from, stop, |depth, layer| {
        for &cell in layer {
            depths.record(cell, depth);
        }
        if depths.at(depth).contains(goal) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    })?;
    Ok(depth.map(|moves| Trail { depths, goal, moves }))
}

/// Shows each layer to `visit`. Returns the depth at which that broke off, if it did.
fn explore(
    mover: &impl Mover,
    from: Square,
    stop: &Stop,
    mut visit: impl FnMut(u32, &[Cell]) -> ControlFlow<()>,
) -> Result<Option<u32>, Error> {
    let start = mover.grid().layout.cell(from);
    let mut discover = mover.discoverer(start);
    let (mut layer, mut next) = (Cells::of(start), Cells::default());
    let mut depth = 0;
    while !layer.is_empty() {
        if visit(depth, &layer).is_break() {
            return Ok(Some(depth));
        }
        for cells in layer.chunks(STRETCH) {
            stop.spend(20 * cells.len() as u64)?;
            discover(cells, &mut next);
        }
        layer.clear();
        (layer, next) = (next, layer);
        depth += 1;
    }
    Ok(None)
}
