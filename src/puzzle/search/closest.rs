//! The reachable square nearest to a goal that has no route.
//!
//! **Idea.** Go through the layers, and keep the best square so far. A tile that is too far away to
//! hold a better one is skipped whole.
//!
//! **Cost.** One search of all that can be reached, unless it comes next to the goal, where nothing
//! can be nearer.

use super::layers::Layers;
use super::surface::Surface;
use crate::puzzle::error::Error;
use crate::puzzle::moves::Moves;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;
use crate::puzzle::tile::Patch;

/// Ties go to fewer moves, and then to the first square row by row. Captures do not count.
/// `goal` must have no route.
pub fn square(
    surface: &dyn Surface,
    moves: &Moves,
    from: Square,
    goal: Square,
    stop: &Stop,
) -> Result<Square, Error> {
    let tiling = surface.tiling();
    let mut best = (from.squared_gap(goal), 0, from);
    let mut layers = Layers::new(surface, moves, from, stop)?;
    while best.0 > 1
        && let Some(depth) = layers.next_depth()
    {
        layers.visit_next(|Patch { tile, mut bits }| {
            let corner = tiling.corner(tile);
            let nearest = Square::new(
                goal.row.clamp(corner.row, corner.row + tiling.height() - 1),
                goal.col.clamp(corner.col, corner.col + tiling.width() - 1),
            );
            if nearest.squared_gap(goal) > best.0 {
                return;
            }
            if surface.has_captures() {
                bits &= surface.access(tile).pass;
            }
            for square in tiling.squares(Patch { tile, bits }) {
                best = best.min((square.squared_gap(goal), depth, square));
            }
        })?;
    }
    Ok(best.2)
}
