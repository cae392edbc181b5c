//! One shortest route for a piece, by the search from both ends and a short cut that takes turns
//! with it: [`guided`] for a piece without slides, and a [`bridge`] for one with them.
//!
//! **Why it is right.** Until the ends meet, every shortest route passes the last finished layer of
//! each. So the fewest moves between those two layers complete one.
//!
//! **Cost.** A short cut that leads nowhere adds a fraction to the work of the search.

use super::astar::AStar;
use super::short_path::{self, ShortPathProbe};
use crate::puzzle::bfs::bidirectional::BidirectionalBfs;
use crate::puzzle::bfs::meter::Meter;
use crate::puzzle::bfs::passability::Passability;
use crate::puzzle::bfs::search_tree::SearchTree;
use crate::puzzle::error::Error;
use crate::puzzle::moves::Moves;
use crate::puzzle::route::Route;
use crate::puzzle::square::Square;

/// About the work of a search by tiles that ends within a few moves.
const BFS_SETUP_WORK: u64 = 6_000;

/// The work that a bridge is allowed before the search begins. It is enough for a few goals.
const FIRST_PROBE_WORK: u64 = 2_000;

/// The search does this many times the work that the next bridge is allowed.
const BFS_SHARE: u64 = 8;

/// A route that looks direct, or `None` if there is no route. A move must be able to end on each
/// of `goals`, and none may come twice.
pub fn route(
    passability: &dyn Passability,
    moves: &Moves,
    from: Square,
    goals: &[Square],
    meter: &Meter<'_>,
) -> Result<Option<Route<'static>>, Error> {
    if goals.is_empty() {
        return Ok(None);
    }
    if goals.contains(&from) {
        return Ok(Some(Route::along(vec![from])));
    }
    let new_bfs = || BidirectionalBfs::new(passability, moves, from, goals, meter);
    let tree = if let Some(astar) = AStar::new(passability.tiling().size(), moves, from, goals) {
        with_astar(new_bfs, passability, &astar, meter)?
    } else if moves.slides().is_empty() {
        new_bfs()?.finish()?
    } else if let Some(path) = ShortPathProbe::new(passability, moves, FIRST_PROBE_WORK, meter)
        .within_two_moves(&[from], goals)?
    {
        return Ok(Some(Route::along(path)));
    } else {
        with_probes(new_bfs()?, passability, moves, meter)?
    };
    Ok(tree.map(|tree| tree.into_direct_route(from, goals)))
}

fn with_astar<'a>(
    new_bfs: impl Fn() -> Result<BidirectionalBfs<'a>, Error>,
    passability: &dyn Passability,
    astar: &AStar<'_>,
    meter: &Meter<'_>,
) -> Result<Option<SearchTree>, Error> {
    // Before a long guided search, the other gets a share of the time that that would take at best.
    // That settles an end in a small pocket.
    let mut bfs = None;
    if astar.min_work() > BFS_SETUP_WORK {
        let mut started = new_bfs()?;
        if started.run((astar.min_work() / 4).min(meter.max_squares()))? {
            return started.finish();
        }
        bfs = Some(started);
    }
    match astar.search(passability, meter)? {
        Some(tree) => Ok(Some(tree)),
        None => bfs.map_or_else(new_bfs, Ok)?.finish(),
    }
}

fn with_probes(
    mut bfs: BidirectionalBfs<'_>,
    passability: &dyn Passability,
    moves: &Moves,
    meter: &Meter<'_>,
) -> Result<Option<SearchTree>, Error> {
    let mut work = 2 * BFS_SETUP_WORK;
    loop {
        let outcome = bfs.run(work);
        let budget = match outcome {
            Ok(true) => return bfs.finish(),
            Ok(false) => work / BFS_SHARE,
            // Only a bridge can answer now.
            Err(Error::TooLarge(_)) => work.max(meter.max_squares()),
            Err(error) => return Err(error),
        };
        if let Some([sources, targets]) =
            bfs.frontier_squares(budget / short_path::pair_work(moves))
            && let Some(path) = ShortPathProbe::new(passability, moves, budget, meter)
                .within_three_moves(&sources, &targets)?
        {
            return Ok(Some(bfs.finish_with(path)));
        }
        outcome?;
        work *= 2;
    }
}
