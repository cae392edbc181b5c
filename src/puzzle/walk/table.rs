//! The cost of a walk from each of some squares to each of others.
//!
//! **Idea.** The baseline is one search from each source, which finds all its targets. Single walks are
//! cheaper if the targets are few, near or shut in: up to 35 times. Nobody can tell which beforehand, so
//! the two take turns at equal work. With fewer targets than sources, the searches go backward from the
//! targets. The *hubs* are the squares that searches set out from, and the *spokes* are the other list.
//!
//! **Cost.** About twice that of whichever way is cheaper.

use foldhash::HashMap;

use super::destination::Destination;
use super::found::Walk;
use super::gait::Gait;
use super::graph::{Graph, Trip};
use super::search::astar::{AStar, Direction, SQUARE_WORK};
use super::search::heuristic::{Bounds, Heuristic};
use super::search::{Outcome, strategy};
use super::terrain::Terrain;
use crate::puzzle::cost::Cost;
use crate::puzzle::error::Error;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

/// The work of beginning a single walk, and of one entry.
const WALK_WORK: u64 = 1000;
const ENTRY_WORK: u64 = 50;

/// A single walk may do this much work, or about that of searching an eighth of the terrain if that is more.
/// A longer walk is left to the hub's search, so that two searches never both hold the whole terrain.
const SURELY_ALLOWED_WORK: u64 = 1 << 26;

impl Terrain {
    /// For each of the `sources` in turn, the cost of a cheapest walk to each of the `targets`. An entry
    /// is `None` if there is no walk, as from or to a blocked square.
    ///
    /// # Errors
    ///
    /// [`Error::UnknownTerrain`], [`Error::OffBoard`] and [`Error::Stopped`].
    pub fn table(
        &self,
        gait: &Gait,
        sources: &[Square],
        targets: &[Square],
        stop: &Stop,
    ) -> Result<Vec<Option<Cost>>, Error> {
        let graph = Graph { costs: self.cost_view(stop)?, gait };
        graph.ensure_inside(sources).and(graph.ensure_inside(targets))?;
        stop.spend(sources.len() as u64 * targets.len() as u64 * ENTRY_WORK)?;
        let mut table = vec![None; sources.len() * targets.len()];
        let is_backward = targets.len() < sources.len();
        let direction = if is_backward { Direction::Backward } else { Direction::Forward };
        let (hubs, spokes) = direction.walked(sources, targets);
        let bounds = Bounds::around(gait, spokes, 0);
        let most_work = SURELY_ALLOWED_WORK.max(graph.costs.size.area() * SQUARE_WORK / 4);
        let is_free = |&(_, &square): &(usize, &Square)| graph.costs.price(square).is_some();

        for (hub_index, &hub) in hubs.iter().enumerate().filter(is_free) {
            let mut search = AStar::new(graph, direction, Heuristic::towards(&graph, hub, bounds));
            search.add_origin(hub, stop)?;
            // For each spoke: nothing yet, that it has no walk, or its cost.
            let mut known: HashMap<_, Option<Option<Cost>>> =
                spokes.iter().map(|&spoke| (spoke, None)).collect();
            let mut singles_work = 0;
            for (spoke_index, &spoke) in spokes.iter().enumerate().filter(is_free) {
                let (start, end) = direction.walked(hub, spoke);
                if !graph.can_end_on(start, end) {
                    continue;
                }
                let cost = loop {
                    if let Some(cost) = known[&spoke] {
                        break cost;
                    }
                    if search.work < singles_work {
                        let Some(square) = search.close_next(stop)? else { break None };
                        if let Some(entry) = known.get_mut(&square) {
                            *entry = Some(Some(Cost::of(search.last_total())));
                        }
                        continue;
                    }
                    stop.spend(WALK_WORK)?;
                    singles_work += WALK_WORK;
                    let trip = Trip { graph, start, destination: &Destination::on([end]) };
                    let cost = match strategy::find(&trip, most_work, &mut singles_work, stop)? {
                        Outcome::Found(steps) => Some(Walk::new(graph, start, steps).cost()),
                        Outcome::NoRoute => None,
                        Outcome::Unfinished => {
                            // The hub's search takes every turn from now on.
                            singles_work = u64::MAX;
                            continue;
                        }
                    };
                    known.insert(spoke, Some(cost));
                };
                let (row, col) = direction.walked(hub_index, spoke_index);
                table[row * targets.len() + col] = cost;
            }
        }
        Ok(table)
    }
}
