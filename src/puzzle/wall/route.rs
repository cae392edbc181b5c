//! A climb with the fewest moves: breadth-first search (Moore 1959), one foothold at a time.
//!
//! **Idea.** One bit scan finds where a jump lands, and a layer seldom has two footholds in one
//! tile. So on a wall, this is quicker than the bitboard search.
//!
//! **Why it is right.** Layer `d` holds exactly the footholds that take `d` moves. Every move is
//! reversible, so neighbours differ in depth by at most one, and the depth modulo 3 is enough to
//! backtrack.
//!
//! **Cost.** Each foothold is expanded once, and the memory is four bits a slot.

use std::hint::select_unpredictable;
use std::{array, mem};

use super::footholds::Footholds;
use crate::puzzle::bfs::branchless_vec::BranchlessVec;
use crate::puzzle::error::Error;
use crate::puzzle::grid::bits::{BitSet, Slot};
use crate::puzzle::route::Route;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

/// The work of expanding one foothold.
const FOOTHOLD_WORK: u64 = 20;
/// How many footholds are expanded between two reports of work.
const CHUNK_LEN: usize = 256;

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
    // A jump that is too high leads back to `from`, which is visited already. That saves a branch.
    let successors = move |from: Slot| {
        let [left, right] = footholds.steps(from);
        let [up, down] = footholds.jumps(from);
        let landing = |(to, height)| select_unpredictable(height <= max_jump, to, from);
        [left, right, landing(up), landing(down)]
    };
    stop.spend(u64::from(layout.len()) / 2)?;
    let mut unvisited = footholds.grid().free.clone();
    let mut by_depth: [BitSet; 3] = array::from_fn(|_| BitSet::empty(layout.len()));
    let (mut layer, mut next) = (BranchlessVec::default(), BranchlessVec::default());
    layer
        .append(1, |layer| layer.push_if(layout.slot(start), unvisited.remove(layout.slot(start))));
    let mut depth = 0;
    while unvisited.contains(goal) {
        if layer.is_empty() {
            return Ok(None);
        }
        let at_depth = &mut by_depth[depth % 3];
        for chunk in layer.chunks(CHUNK_LEN) {
            stop.spend(chunk.len() as u64 * FOOTHOLD_WORK)?;
            next.append(4 * chunk.len(), |next| {
                for &from in chunk {
                    at_depth.insert(from);
                    for to in successors(from) {
                        next.push_if(to, unvisited.remove(to));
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
            at = successors(at)
                .into_iter()
                .find(|&to| by_depth[depth % 3].contains(to))
                .unwrap_or(at);
            path[depth] = layout.square(at);
        }
        Ok(path)
    })))
}
