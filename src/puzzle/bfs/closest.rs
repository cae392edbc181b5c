//! The reachable square nearest to some goals that have no route, by exhaustive breadth-first
//! search.
//!
//! **Idea.** Go through the layers, and keep the best square so far. A k-d tree gives the distance
//! to the nearest goal, and a tile that is too far away to hold a better square is skipped whole.
//!
//! **Cost.** One search of every reachable square. It ends sooner if the caller has a lower bound
//! on the distance, and the best square meets that bound.

use super::layers::Layers;
use super::meter::Meter;
use super::passability::Passability;
use crate::puzzle::error::Error;
use crate::puzzle::grid::kd_tree::KdTree;
use crate::puzzle::grid::tile::TileMask;
use crate::puzzle::moves::Moves;
use crate::puzzle::square::Square;

/// A reachable square, ordered so that the least is the best: by distance from the goals, then by
/// moves, then row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    /// The squared Euclidean distance to the nearest goal.
    pub squared_distance: u64,
    pub moves: u64,
    pub square: Square,
}

pub struct ClosestBfs<'a> {
    passability: &'a dyn Passability,
    meter: &'a Meter<'a>,
    goals: KdTree,
    layers: Layers<'a>,
    /// The masks of the layer that has just been finished.
    layer: Vec<TileMask>,
    /// The closest square of the finished layers. Captures do not count.
    pub best: Rank,
}

impl<'a> ClosestBfs<'a> {
    pub fn new(
        passability: &'a dyn Passability,
        moves: &Moves,
        from: Square,
        goals: &[Square],
        meter: &'a Meter<'a>,
    ) -> Result<Self, Error> {
        let goals = KdTree::new(goals, meter.stop)?;
        let squared_distance = goals.squared_distance(from, u64::MAX, meter.stop)?.unwrap_or(0);
        let best = Rank { squared_distance, moves: 0, square: from };
        let layers = Layers::new(passability, moves, from, meter)?;
        Ok(Self { passability, meter, goals, layers, layer: Vec::new(), best })
    }

    pub fn work(&self) -> u64 {
        self.layers.work()
    }

    /// Whether `best` is final, given that no reachable square is nearer than `min_squared_distance`.
    pub fn is_settled(&self, min_squared_distance: u64) -> bool {
        self.best.squared_distance <= min_squared_distance || self.layers.next_depth().is_none()
    }

    /// Does a little more of the search.
    pub fn advance(&mut self) -> Result<(), Error> {
        let Self { passability, meter, goals, layers, layer, best } = self;
        let Some(depth) = layers.next_depth() else { return Ok(()) };
        layers.advance(|mask| layer.push(mask))?;
        if layer.is_empty() {
            return Ok(());
        }
        let tiling = passability.tiling();
        let diagonal = (tiling.height().cast_signed() - 1, tiling.width().cast_signed() - 1);
        for TileMask { tile, mut bits } in layer.drain(..) {
            let first = tiling.top_left(tile);
            let last = first.shifted(diagonal);
            if goals
                .squared_distance_of_rectangle(first, last, best.squared_distance, meter.stop)?
                .is_none()
            {
                continue;
            }
            if passability.has_captures() {
                bits &= passability.access(tile).crossable;
            }
            for square in tiling.squares(TileMask { tile, bits }) {
                if let Some(squared_distance) =
                    goals.squared_distance(square, best.squared_distance, meter.stop)?
                {
                    *best = Rank { squared_distance, moves: depth.into(), square }.min(*best);
                }
            }
        }
        Ok(())
    }
}
