//! An id for each tile, such that a move to another tile is one addition.
//!
//! Tiles are numbered line by line, and lines run along the board's longer side. After each line
//! comes padding: as many unused ids as one move can skip. So a move off the side of the board
//! never wraps round to a tile of the next line.

use std::num::NonZeroU64;

use crate::puzzle::grid::tile::{Tile, TileMask, Tiling};
use crate::puzzle::moves::Moves;
use crate::puzzle::square::Offset;

/// A tile's id, or the wrapping difference between two ids.
pub type TileId = u64;

/// A [`TileMask`] that names its tile by id.
#[derive(Clone, Copy, Debug, Default)]
pub struct NumberedMask {
    pub id: TileId,
    pub bits: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct TileIds {
    pub tiling: Tiling,
    /// The difference in id from a tile to its neighbour in the next line.
    stride: NonZeroU64,
}

impl TileIds {
    /// The padding suits both `moves` and their reverse.
    pub fn new(tiling: Tiling, moves: &Moves) -> Self {
        let mut ids = Self { tiling, stride: NonZeroU64::MIN };
        let (_, line_len) = ids.line_major((tiling.rows, tiling.cols));
        let (_, tile_len) = ids.line_major((tiling.height(), tiling.width()));
        let steps = moves.steps().iter().filter(|&&step| tiling.size().has_room_for(step));
        let skips = steps.map(|&step| ids.line_major(step).1.unsigned_abs());
        let padding = skips.max().unwrap_or(1).div_ceil(tile_len).clamp(1, line_len);
        ids.stride = NonZeroU64::new((line_len + padding).into()).unwrap_or(ids.stride);
        ids
    }

    /// Turns a row and a column into a line and a position along it, or back.
    #[inline]
    fn line_major<T>(&self, (row, col): (T, T)) -> (T, T) {
        if self.tiling.rows > self.tiling.cols { (col, row) } else { (row, col) }
    }

    /// Every tile's id is below this.
    pub fn limit(&self) -> TileId {
        self.id(Tile { row: self.tiling.rows - 1, col: self.tiling.cols - 1 }) + 1
    }

    /// The id of a tile that is on the board.
    #[inline]
    pub fn id(&self, tile: Tile) -> TileId {
        let (line, position) = self.line_major((tile.row, tile.col));
        u64::from(line) * self.stride.get() + u64::from(position)
    }

    /// `None` if the tile is off the board.
    #[inline]
    pub fn numbered_mask(&self, TileMask { tile, bits }: TileMask) -> Option<NumberedMask> {
        self.tiling.contains(tile).then(|| NumberedMask { id: self.id(tile), bits })
    }

    /// What a move by so many rows and columns of tiles adds to an id.
    pub fn delta(&self, tiles: Offset) -> TileId {
        let (lines, positions) = self.line_major(tiles);
        (i64::from(lines) * self.stride.get().cast_signed() + i64::from(positions)).cast_unsigned()
    }

    #[inline]
    pub fn tile_mask(&self, NumberedMask { id, bits }: NumberedMask) -> TileMask {
        TileMask { tile: self.tile(id), bits }
    }

    /// The inverse of [`Self::id`]. An unused `id` gives a tile that is off the board.
    #[inline]
    pub fn tile(&self, id: TileId) -> Tile {
        let line = u32::try_from(id / self.stride).unwrap_or(u32::MAX);
        let (row, col) = self.line_major((line, (id % self.stride) as u32));
        Tile { row, col }
    }
}
