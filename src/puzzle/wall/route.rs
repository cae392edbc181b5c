//! A climb with the fewest moves: breadth-first, one foothold at a time.
//!
//! **Idea.** A jump crosses air in one step of a bit scan, and a layer seldom has two footholds in one
//! tile. So this is quicker on a wall than the search by tiles.
//!
//! **Why it is right.** Layer `d` holds exactly the footholds that take `d` moves. Every move can be
//! undone, so neighbours differ in depth by at most one, and the depth modulo 3 shows the way back.
//!
//! **Cost.** Each foothold is expanded once, and the memory is four bits a slot.

use std::hint::select_unpredictable;
use std::{array, mem};

use super::footholds::Footholds;
use crate::puzzle::bfs::branchless_vec::BranchlessVec;
use crate::puzzle::error::Error;
use crate::puzzle::grid::bits::{Bits, Slot};
use crate::puzzle::route::Route;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

/// The work of looking at the moves from one foothold, and how many do that between two reports.
const FOOTHOLD_WORK: u64 = 20;
const STRETCH: usize = 256;

/// `None` if there is no route.
pub fn fewest_moves<'a>(
    footholds: &'a Footholds,
    start: Square,
    goal: Square,
    max_jump: u32,
    stop: &Stop,
) -> Result<Option<Route<'a>>, Error> {
    let layout = footholds.grid().layout;
    let goal = layout.slot(goal);
    // A jump that is too high stays where it is.
    let moves = move |from: Slot| {
        let [left, right] = footholds.steps(from);
        let [up, down] = footholds.jumps(from);
        let landing = |(to, height)| select_unpredictable(height <= max_jump, to, from);
        [left, right, landing(up), landing(down)]
    };
    stop.spend(u64::from(layout.len()) / 2)?;
    let mut unseen = footholds.grid().free.clone();
    let mut by_depth: [Bits; 3] = array::from_fn(|_| Bits::empty(layout.len()));
    let (mut layer, mut next) = (BranchlessVec::default(), BranchlessVec::default());
    layer.append(1, |layer| layer.push_if(layout.slot(start), unseen.take(layout.slot(start))));
    let mut depth = 0;
    while unseen.contains(goal) {
        if layer.is_empty() {
            return Ok(None);
        }
        let seen = &mut by_depth[depth % 3];
        for stretch in layer.chunks(STRETCH) {
            stop.spend(stretch.len() as u64 * FOOTHOLD_WORK)?;
            next.append(4 * stretch.len(), |next| {
                for &from in stretch {
                    seen.insert(from);
                    for to in moves(from) {
                        next.push_if(to, unseen.take(to));
                    }
                }
            });
        }
        mem::swap(&mut layer, &mut next);
        next.clear();
        depth += 1;
    }
    Ok(Some(Route::new(depth as u64, move |stop| {
        let mut path = vec![layout.square(goal); depth + 1];
        let mut at = goal;
        for depth in (0..depth).rev() {
            stop.spend(FOOTHOLD_WORK)?;
            at = moves(at).into_iter().find(|&to| by_depth[depth % 3].contains(to)).unwrap_or(at);
            path[depth] = layout.square(at);
        }
        Ok(path)
    })))
}
