//! Chooses the search for one shortest route of a piece.
//!
//! **Baseline.** [`BidirectionalBfs`] answers for any piece and any number of goals. At most one of
//! two short cuts takes turns with it.
//!
//! - [`AStar`] applies to a piece without slides that has one goal, on a board that is large for
//!   the distance. It expands squares along the route instead of all around both ends, which makes
//!   a knight's route 3 to 11 times quicker. If it gives up, the baseline answers.
//! - [`ShortPathProbe`] applies to a piece with slides. It looks for up to two moves from the start
//!   to a goal, and then for up to three between the two frontiers, each time that the baseline's
//!   work has doubled. It saves expanding the last layers, which for a slider can cover the board,
//!   and so can answer on a board that is too large to search.
//!
//! **Why it is right.** Until the two searches meet, every shortest route passes through both
//! frontiers. So a path with the fewest moves between the frontiers completes a shortest route.
//!
//! **Cost.** A short cut that fails adds a fraction to the work of the baseline.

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

/// About the work of a BFS that ends within a few moves.
const BFS_SETUP_WORK: u64 = 6_000;

/// The budget of the probe that runs before the BFS. It is enough for a few goals.
const FIRST_PROBE_WORK: u64 = 2_000;

/// Each later probe's budget is the BFS's work so far, divided by this.
const BFS_SHARE: u64 = 8;

/// A shortest route that looks direct, or `None` if there is no route. A move must be able to end
/// on each of `goals`, and `goals` must have no repeats.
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
    // Before a long A*, the BFS runs for a quarter of A*'s least work. If the start or the goal is
    // in a small enclosure, the BFS exhausts the enclosure and proves that there is no route.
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
            // The BFS cannot go on, so one last probe gets a larger budget.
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
