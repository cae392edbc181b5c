//! All that a search needs to know of a board or a wall.

use super::meter::Meter;
use crate::puzzle::error::Error;
use crate::puzzle::grid::tile::{Tile, TileMask, Tiling};
use crate::puzzle::moves;
use crate::puzzle::square::{Offset, Square};

/// The work of following a slide across one tile.
pub const CROSSING_WORK: u64 = 30;

/// What a piece can do on the squares of one tile. Squares off the board are in neither set.
#[derive(Clone, Copy, Debug, Default)]
pub struct Access {
    /// The squares where a move can end.
    pub landable: u64,
    /// The squares that a slide can cross.
    pub crossable: u64,
}

/// A board or a wall. A search asks about a tile when it first needs it.
pub trait Passability {
    fn tiling(&self) -> Tiling;

    fn access(&self, tile: Tile) -> Access;

    /// Whether a move to a square that cannot be crossed is a capture, which ends the route.
    fn has_captures(&self) -> bool;

    /// Whether a slide can cross `square`, which is on the board.
    fn can_cross(&self, square: Square) -> bool {
        let TileMask { tile, bits } = self.tiling().mask(square);
        self.access(tile).crossable & bits != 0
    }

    /// Whether a piece can stop on `square`, which is on the board, and go on from it.
    fn can_turn_on(&self, square: Square) -> bool {
        let TileMask { tile, bits } = self.tiling().mask(square);
        let Access { landable, crossable } = self.access(tile);
        landable & crossable & bits != 0
    }

    /// The first uncrossable square strictly between `from` and `to`. `to` must lie in `direction`.
    fn first_obstacle(
        &self,
        from: Square,
        to: Square,
        direction: Offset,
        meter: &Meter<'_>,
    ) -> Result<Option<Square>, Error> {
        first_obstacle_by_tiles(self, from, to, direction, meter)
    }
}

pub fn first_obstacle_by_tiles(
    passability: &(impl Passability + ?Sized),
    from: Square,
    to: Square,
    direction: Offset,
    meter: &Meter<'_>,
) -> Result<Option<Square>, Error> {
    let tiling = passability.tiling();
    let mut entry = from.shifted(direction);
    while entry != to {
        meter.spend(CROSSING_WORK)?;
        let tile = tiling.mask(entry).tile;
        let obstacles = tiling.on_board(tile) & !passability.access(tile).crossable;
        let run = tiling
            .run_within_tile(entry, direction)
            .min(moves::chebyshev_length(entry.offset_to(to)));
        let mut crossed = (0..run).map(|count| entry.slid(direction, count));
        if obstacles != 0
            && let Some(obstacle) = crossed.find(|&at| tiling.mask(at).bits & obstacles != 0)
        {
            return Ok(Some(obstacle));
        }
        entry = entry.slid(direction, run);
    }
    Ok(None)
}
