//! One shortest route for a piece, by the search from both ends and a short cut that takes turns
//! with it: [`guided`] for a piece without slides, and a [`bridge`] for one with them.
//!
//! **Why it is right.** Until the ends meet, every shortest route passes the last finished layer of
//! each. So the fewest moves between those two layers complete one.
//!
//! **Cost.** A short cut that leads nowhere adds a fraction to the work of the search.

use super::astar::{self, Heuristic};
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
const SETUP_WORK: u64 = 6_000;

/// The work that a bridge is allowed before the search begins. It is enough for a few goals.
const FIRST_BRIDGE_WORK: u64 = 2_000;

/// The search does this many times the work that the next bridge is allowed.
const SEARCH_SHARE: u64 = 8;

/// A route that looks direct, or `None` if there is no route. A move must be able to end on each
/// of `goals`, and none may come twice.
pub fn route(
    surface: &dyn Passability,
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
    let start = || BidirectionalBfs::new(surface, moves, from, goals, meter);
    let trail = if let Some(guide) = Heuristic::new(surface.tiling().size(), moves, from, goals) {
        with_guide(start, surface, &guide, meter)?
    } else if moves.slides().is_empty() {
        start()?.finish()?
    } else if let Some(path) = ShortPathProbe::new(surface, moves, FIRST_BRIDGE_WORK, meter)
        .within_two_moves(&[from], goals)?
    {
        return Ok(Some(Route::along(path)));
    } else {
        with_bridges(start()?, surface, moves, meter)?
    };
    Ok(trail.map(|trail| trail.into_direct_route(from, goals)))
}

fn with_guide<'a>(
    start: impl Fn() -> Result<BidirectionalBfs<'a>, Error>,
    surface: &dyn Passability,
    guide: &Heuristic<'_>,
    meter: &Meter<'_>,
) -> Result<Option<SearchTree>, Error> {
    // Before a long guided search, the other gets a share of the time that that would take at best.
    // That settles an end in a small pocket.
    let mut search = None;
    if guide.least_work() > SETUP_WORK {
        let mut started = start()?;
        if started.run((guide.least_work() / 4).min(meter.max_squares()))? {
            return started.finish();
        }
        search = Some(started);
    }
    match astar::search(surface, guide, meter)? {
        Some(trail) => Ok(Some(trail)),
        None => search.map_or_else(start, Ok)?.finish(),
    }
}

fn with_bridges(
    mut search: BidirectionalBfs<'_>,
    surface: &dyn Passability,
    moves: &Moves,
    meter: &Meter<'_>,
) -> Result<Option<SearchTree>, Error> {
    let mut work = 2 * SETUP_WORK;
    loop {
        let outcome = search.run(work);
        let allowance = match outcome {
            Ok(true) => return search.finish(),
            Ok(false) => work / SEARCH_SHARE,
            // Only a bridge can answer now.
            Err(Error::TooLarge(_)) => work.max(meter.max_squares()),
            Err(error) => return Err(error),
        };
        if let Some([firsts, lasts]) = search.last_layers(allowance / short_path::pair_work(moves))
            && let Some(way) = ShortPathProbe::new(surface, moves, allowance, meter)
                .within_three_moves(&firsts, &lasts)?
        {
            return Ok(Some(search.joined_by(way)));
        }
        outcome?;
        work *= 2;
    }
}
