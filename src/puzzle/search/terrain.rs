//! All that a search needs to know of a board or a wall.

use crate::puzzle::tile::{Tile, Tiling};

/// What a piece can do on the squares of one tile. Squares off the board are in neither set.
#[derive(Clone, Copy, Debug, Default)]
pub struct Access {
    /// The squares where a move can end.
    pub land: u64,
    /// The squares that a slide can cross.
    pub pass: u64,
}

/// A board or a wall. A search asks about a tile when it first needs it.
pub trait Terrain {
    fn tiling(&self) -> Tiling;

    fn access(&self, tile: Tile) -> Access;

    /// Whether a move to a square that cannot be crossed is a capture, which ends the route.
    fn has_captures(&self) -> bool;
}
