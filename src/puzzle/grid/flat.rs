//! The squares where a piece can stand, as one flat bit set with sentinels.
//!
//! Each square has a *slot*. Lines (rows or columns) follow each other, with a separator slot after
//! each that is never free. A 2×3 grid by row has these slots:
//!
//! ```text
//! 0  1  2 (3)
//! 4  5  6 (7)
//! ```
//!
//! So a step off the side finds a blocked slot, and a step off the top or bottom finds none. That
//! costs at most two slots a square on any shape, and keeps every slot below 2³¹.

use super::bits::{BitSet, Slot};
use super::tile::Tiling;
use crate::puzzle::error::Error;
use crate::puzzle::square::{Size, Square};
use crate::puzzle::stop::Stop;

/// Which squares are next to each other in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Order {
    RowMajor,
    ColumnMajor,
}

/// How squares are numbered as slots.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    size: Size,
    order: Order,
    lines: u32,
    stride: Slot,
}

impl Layout {
    pub fn by_row(size: Size) -> Result<Self, Error> {
        if size.area() > Size::MAX_SEARCHED {
            return Err(Error::TooLarge(size));
        }
        Ok(Self { size, order: Order::RowMajor, lines: size.rows(), stride: size.cols() + 1 })
    }

    fn by_column(size: Size) -> Self {
        Self { size, order: Order::ColumnMajor, lines: size.cols(), stride: size.rows() + 1 }
    }

    pub fn size(self) -> Size {
        self.size
    }

    /// The distance from a slot to its neighbour in the next line.
    pub fn stride(self) -> Slot {
        self.stride
    }

    /// The number of slots, separators included.
    pub fn len(self) -> Slot {
        self.lines * self.stride
    }

    /// The slot that follows each line.
    pub fn separators(self) -> impl Iterator<Item = Slot> {
        (1..=self.lines).map(move |line| line * self.stride - 1)
    }

    /// The slot of a square that is inside the grid.
    pub fn slot(self, square: Square) -> Slot {
        match self.order {
            Order::RowMajor => square.row.wrapping_mul(self.stride).wrapping_add(square.col),
            Order::ColumnMajor => square.col.wrapping_mul(self.stride).wrapping_add(square.row),
        }
    }

    pub fn square(self, slot: Slot) -> Square {
        let square = Square::new(slot / self.stride, slot % self.stride);
        match self.order {
            Order::RowMajor => square,
            Order::ColumnMajor => square.transposed(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct BitGrid {
    pub layout: Layout,
    pub free: BitSet,
}

impl BitGrid {
    pub fn is_free(&self, square: Square) -> bool {
        self.layout.size.contains(square) && self.free.contains(self.layout.slot(square))
    }

    /// Cuts `bits` into a bitboard for each tile, in row-major order. The layout must be by row.
    pub fn to_tiles(&self, bits: &BitSet, tiling: &Tiling) -> Vec<u64> {
        let size = self.layout.size;
        let height = tiling.height();
        let mut tiles = Vec::with_capacity(tiling.tile_count() as usize + height as usize);
        for top in (0..size.rows()).step_by(height as usize) {
            let band_end = tiles.len() + tiling.cols as usize;
            // A band is one row of tiles. A word from each of its `height` rows covers `height`
            // tiles, and transposing those words gives one word for each tile.
            for (left, len) in spans(size.cols()) {
                let read = |row| bits.read(self.layout.slot(Square::new(row, left)), len);
                let first = tiles.len();
                tiles.extend((top..size.rows().min(top + height)).map(read));
                tiles.resize(first + height as usize, 0);
                transpose(&mut tiles[first..]);
            }
            tiles.truncate(band_end);
        }
        tiles
    }

    /// The same squares by column, from a grid that has them by row.
    pub fn to_columns(&self, stop: &Stop) -> Result<Self, Error> {
        let size = self.layout.size;
        let layout = Layout::by_column(size);
        let mut free = BitSet::empty(layout.len());
        for (top, height) in spans(size.rows()) {
            for (left, width) in spans(size.cols()) {
                stop.spend(600)?;
                let mut tile = [0; 64];
                for (line, row) in tile.iter_mut().zip(top..top + height) {
                    *line = self.free.read(self.layout.slot(Square::new(row, left)), width);
                }
                transpose(&mut tile);
                for (&line, col) in tile.iter().zip(left..left + width) {
                    free.write(layout.slot(Square::new(top, col)), line);
                }
            }
        }
        Ok(Self { layout, free })
    }
}

/// Cuts `0..len` into starts and lengths of at most 64.
fn spans(len: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..len).step_by(64).map(move |first| (first, (len - first).min(64)))
}

/// Transposes `n` words in place, as an `n`×`n` matrix of `64 / n`-bit fields. `n` must divide 64.
///
/// This is the block transpose of Warren's *Hacker's Delight*: swap the two off-diagonal quarters,
/// then do the same inside every quarter.
#[inline]
pub fn transpose(words: &mut [u64]) {
    let mut low_halves = u64::MAX;
    let mut half = words.len();
    for width in [32, 16, 8, 4, 2, 1] {
        half /= 2;
        if half == 0 {
            return;
        }
        low_halves ^= low_halves << width;
        for block in words.chunks_mut(2 * half) {
            let (upper, lower) = block.split_at_mut(half);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differing = (*upper >> width ^ *lower) & low_halves;
                *upper ^= differing << width;
                *lower ^= differing;
            }
        }
    }
}
