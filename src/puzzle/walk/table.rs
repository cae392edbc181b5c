//! The cost of a walk from each of some squares to each of others.
//!
//! **Idea.** One search from a source finds all its targets, but single walks are cheaper if the
//! targets are few, near or shut in. Nobody can tell which beforehand, so the two take turns at equal
//! work. With fewer targets than sources, the spreads go back from the targets.
//!
//! **Cost.** About twice that of whichever way is cheaper.

use foldhash::HashMap;

use super::destination::Destination;
use super::gait::Gait;
use super::route::Walk;
use super::search::astar::{AStar, Direction, SQUARE_WORK};
use super::search::heuristic::Heuristic;
use super::search::strategy::Finding;
use super::terrain::Terrain;
use super::walker::Walker;
use crate::puzzle::cost::Cost;
use crate::puzzle::error::Error;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

/// The work of beginning a single walk, and of one entry.
const WALK_WORK: u64 = 1000;
const ENTRY_WORK: u64 = 50;

/// A single walk that needs more work than this, and than an eighth of the terrain, is left to the
/// search, so that the two never both hold the whole terrain.
const SURELY_ALLOWED_WORK: u64 = 1 << 26;

impl Terrain {
    /// For each of the `sources` in turn, the cost of a cheapest walk to each of the `targets`. It is
    /// `None` if there is no walk, as from or to a blocked square.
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
        let costs = self.cost_view(stop)?;
        if let Some(&outside) = sources.iter().chain(targets).find(|&&it| !costs.size.contains(it))
        {
            return Err(Error::OffBoard(outside));
        }
        stop.spend(sources.len() as u64 * targets.len() as u64 * ENTRY_WORK)?;
        let mut table = vec![None; sources.len() * targets.len()];
        let is_turned = targets.len() < sources.len();
        let (hubs, spokes, direction) = if is_turned {
            (targets, sources, Direction::Backward)
        } else {
            (sources, targets, Direction::Forward)
        };
        let heuristic = Heuristic::to(spokes, 0, &costs, gait);
        let most_work = SURELY_ALLOWED_WORK.max(costs.size.area() * SQUARE_WORK / 4);
        let is_free = |&(_, &square): &(usize, &Square)| costs.price(square).is_some();

        for (hub_index, &hub) in hubs.iter().enumerate().filter(is_free) {
            let mut search = AStar::new(costs, gait, direction, heuristic, hub);
            // What is known of each spoke: nothing yet, that it has no walk, or the cost.
            let mut known: HashMap<_, Option<Option<Cost>>> =
                spokes.iter().map(|&spoke| (spoke, None)).collect();
            let mut singles_work = 0;
            for (spoke_index, &spoke) in spokes.iter().enumerate().filter(is_free) {
                let (start, end) = if is_turned { (spoke, hub) } else { (hub, spoke) };
                let walker = Walker { terrain: self, costs, gait, start };
                if walker.avoids(end) {
                    continue;
                }
                let cost = loop {
                    if let Some(cost) = known[&spoke] {
                        break cost;
                    }
                    if search.work < singles_work {
                        let Some(square) = search.close_next(stop)? else { break None };
                        known
                            .entry(square)
                            .and_modify(|it| *it = Some(Some(Cost::of(search.last_total()))));
                        continue;
                    }
                    stop.spend(WALK_WORK)?;
                    let (finding, work) = walker.find(&Destination::on([end]), most_work, stop)?;
                    singles_work += WALK_WORK + work;
                    match finding {
                        Finding::Steps(steps) => {
                            known.insert(spoke, Some(Some(Walk::new(walker, steps).cost())))
                        }
                        Finding::NoRoute => known.insert(spoke, Some(None)),
                        Finding::Unfinished => {
                            singles_work = u64::MAX;
                            None
                        }
                    };
                };
                let (row, col) =
                    if is_turned { (spoke_index, hub_index) } else { (hub_index, spoke_index) };
                table[row * targets.len() + col] = cost;
            }
        }
        Ok(table)
    }
}
