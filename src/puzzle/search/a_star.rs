//! A knight's shortest route among obstacles: A* with two stacks in place of a heap.
//!
//! **Idea.** Estimate a route's length as the moves made plus the distance left on a board without
//! edges or obstacles. A move changes that distance by exactly one, so it either keeps the estimate
//! or raises it by two. One stack holds the squares at the current estimate, the other those at the
//! next.
//!
//! **Why it is right.** The distance never overstates, and falls by at most one a move. So once
//! every lower estimate is used up, a square reached at the current one is reached by a shortest
//! route. A stack follows the newest square first, and of those the one nearest the goal as
//! the crow flies, which keeps the most ways open for getting round an obstacle later.
//!
//! **Cost.** Each square is expanded at most once, and with few obstacles hardly any are. The
//! memory is five bits a cell and the two stacks.

use super::depths::{Depths, Trail};
use crate::puzzle::cells::Cells;
use crate::puzzle::error::Error;
use crate::puzzle::grid::Grid;
use crate::puzzle::open::knight::{LEAPS, unbounded_distance};
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

/// `None` if there is no route.
pub fn search(grid: &Grid, from: Square, to: Square, stop: &Stop) -> Result<Option<Trail>, Error> {
    let layout = grid.layout;
    let mut depths = Depths::new(layout);
    // The free cells whose depth is not known, and those that never went on the later stack.
    let (mut unsettled, mut undeferred) = (grid.free.clone(), grid.free.clone());
    let (mut current, mut later) = (Vec::new(), Cells::of(layout.cell(from)));
    let mut estimate = unbounded_distance(from, to);
    let mut crowded = 4096;
    let steps = LEAPS.map(|leap| layout.step(leap));

    while !later.is_empty() {
        current.extend(later.iter().filter(|&&cell| unsettled.take(cell)));
        later.clear();
        while let Some(cell) = current.pop() {
            stop.spend(40)?;
            let at = layout.square(cell);
            let distance = unbounded_distance(at, to);
            depths.record(cell, estimate - distance);
            if at == to {
                return Ok(Some(Trail { depths, goal: cell, moves: estimate }));
            }
            // Many deferred squares get settled meanwhile, and would otherwise pile up.
            if later.len() > crowded {
                later.advance(0, |cell| unsettled.contains(cell));
                crowded = crowded.max(later.len() / 2 * 3);
            }
            // One bit a leap, so that there is one branch to mispredict and not eight.
            let mut open = 0_u8;
            for (leap, step) in steps.into_iter().enumerate() {
                open |= u8::from(unsettled.contains(cell.wrapping_add(step))) << leap;
            }
            let mut straightest = u64::MAX;
            while open != 0 {
                let leap = open.trailing_zeros() as usize;
                open &= open - 1;
                let (next, next_cell) = (at.shifted(LEAPS[leap]), cell.wrapping_add(steps[leap]));
                // Two columns past the side is a cell of another row.
                if !layout.size().contains(next) {
                    continue;
                }
                if unbounded_distance(next, to) > distance {
                    later.push_if(next_cell, undeferred.take(next_cell));
                    continue;
                }
                unsettled.take(next_cell);
                let crow_flies = squared_gap(next, to);
                let top = current.len();
                current.push(next_cell);
                current.swap(top, top - usize::from(crow_flies > straightest));
                straightest = straightest.min(crow_flies);
            }
        }
        estimate += 2;
    }
    Ok(None)
}

fn squared_gap(from: Square, to: Square) -> u64 {
    let (rows, cols) = from.gap(to);
    u64::from(rows).pow(2) + u64::from(cols).pow(2)
}
