//! A board cut into tiles of 64 squares, so that one `u64`, a *bitboard*, holds any set of a tile's
//! squares.
//!
//! A tile is 8×8, and its bits are numbered row by row from the top left:
//!
//! ```text
//!       bit numbers           rectangle(1..3, 2..5)     first_column
//!  0  1  2  3  4  5  6  7        . . . . . . . .       1 . . . . . . .
//!  8  9 10 11 12 13 14 15        . . 1 1 1 . . .       1 . . . . . . .
//! 16 17 18 19 20 21 22 23        . . 1 1 1 . . .       1 . . . . . . .
//! 24 25 26 27 28 29 30 31        . . . . . . . .       1 . . . . . . .
//! 32 33 34 35 36 37 38 39        . . . . . . . .       1 . . . . . . .
//! 40 41 42 43 44 45 46 47        . . . . . . . .       1 . . . . . . .
//! 48 49 50 51 52 53 54 55        . . . . . . . .       1 . . . . . . .
//! 56 57 58 59 60 61 62 63        . . . . . . . .       1 . . . . . . .
//! ```
//!
//! So `<< 1` moves squares one column right, and `<< 8` one row down.
//!
//! On a board whose shorter side is 4 or less, a tile is 4, 2 or 1 squares thick and
//! correspondingly longer, which keeps most of its bits in use. A wide board of 3 rows has 4×16
//! tiles:
//!
//! ```text
//!  0  1  2 ... 15
//! 16 17 18 ... 31
//! 32 33 34 ... 47
//! 48 49 50 ... 63    off the board
//! ```

use std::iter::successors;
use std::ops::Range;

use crate::puzzle::error::Error;
use crate::puzzle::square::{Offset, Size, Square};
use crate::puzzle::stop::Stop;

/// The work of listing one square, or of looking for squares in one row of a mask.
const LISTING_WORK: u64 = 8;

/// A tile's row and column among the tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile {
    pub row: u32,
    pub col: u32,
}

impl Tile {
    /// The row and the column in one word, which sorts tiles in row-major order.
    pub fn key(self) -> u64 {
        u64::from(self.row) << 32 | u64::from(self.col)
    }

    pub fn from_key(key: u64) -> Self {
        Self { row: (key >> 32) as u32, col: key as u32 }
    }
}

/// Some of the squares of one tile, as a bitboard.
#[derive(Clone, Copy, Debug, Default)]
pub struct TileMask {
    pub tile: Tile,
    pub bits: u64,
}

impl TileMask {
    /// The mask's bits if it lies in `tile`, and otherwise 0.
    pub fn bits_in(self, tile: Tile) -> u64 {
        if self.tile == tile { self.bits } else { 0 }
    }
}

/// How a board of one size is cut into tiles.
#[derive(Clone, Copy, Debug)]
pub struct Tiling {
    size: Size,
    /// The base-2 logarithms of a tile's height and width, which add up to 6.
    log2_height: u32,
    log2_width: u32,
    /// The bitboard of a tile's leftmost column. Multiplying by it copies the top row into every
    /// row.
    first_column: u64,
    /// How many tiles there are down the board and across it.
    pub rows: u32,
    pub cols: u32,
}

impl Tiling {
    pub fn new(size: Size) -> Self {
        let log = |side: u32| side.min(8).next_power_of_two().ilog2();
        let is_tall = size.rows() > size.cols();
        Self::with_width(size, if is_tall { log(size.cols()) } else { 6 - log(size.rows()) })
    }

    /// For a search that takes much memory for each tile: the squarest tiles of which at most an eighth
    /// more are needed than of any shape. On 9 rows, tiles of 8×8 would be nearly half empty.
    pub fn compact(size: Size) -> Self {
        let shapes = [3, 4, 2, 5, 1, 6, 0].map(|log2_width| Self::with_width(size, log2_width));
        let fewest = shapes.iter().map(Self::tile_count).min().unwrap_or(1);
        let is_compact = |shape: &Self| shape.tile_count() <= fewest + fewest / 8;
        shapes.into_iter().find(is_compact).unwrap_or(shapes[0])
    }

    fn with_width(size: Size, log2_width: u32) -> Self {
        let log2_height = 6 - log2_width;
        Self {
            size,
            log2_height,
            log2_width,
            first_column: (log2_width..6).fold(1, |bits, log| bits | bits << (1 << log)),
            rows: size.rows().div_ceil(1 << log2_height),
            cols: size.cols().div_ceil(1 << log2_width),
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The rows of squares in a tile.
    pub fn height(&self) -> u32 {
        1 << self.log2_height
    }

    /// The columns of squares in a tile.
    pub fn width(&self) -> u32 {
        1 << self.log2_width
    }

    pub fn tile_count(&self) -> u64 {
        u64::from(self.rows) * u64::from(self.cols)
    }

    pub fn contains(&self, tile: Tile) -> bool {
        tile.row < self.rows && tile.col < self.cols
    }

    /// The mask that holds only `square`.
    pub fn mask(&self, square: Square) -> TileMask {
        let (tile, bit) = self.locate(square);
        TileMask { tile, bits: 1 << bit }
    }

    /// The tile of `square`, and the number of its bit there.
    #[inline]
    pub fn locate(&self, square: Square) -> (Tile, usize) {
        let (row, col) = (square.row & (self.height() - 1), square.col & (self.width() - 1));
        let tile = Tile { row: square.row >> self.log2_height, col: square.col >> self.log2_width };
        (tile, (row << self.log2_width | col) as usize % 64)
    }

    /// The inverse of [`Self::locate`].
    #[inline]
    pub fn square(&self, tile: Tile, bit: u32) -> Square {
        let Square { row, col } = self.top_left(tile);
        Square::new(row | bit >> self.log2_width, col | bit & (self.width() - 1))
    }

    /// A tile's top left square.
    pub fn top_left(&self, tile: Tile) -> Square {
        Square::new(tile.row << self.log2_height, tile.col << self.log2_width)
    }

    /// How many squares of one tile a slide covers from `square` to the tile's edge, `square`
    /// included.
    pub fn run_within_tile(&self, square: Square, (rows, cols): Offset) -> u32 {
        let along = |position: u32, side: u32, direction: i32| match direction {
            0 => u32::MAX,
            1.. => side - (position & (side - 1)),
            _ => (position & (side - 1)) + 1,
        };
        along(square.row, self.height(), rows).min(along(square.col, self.width(), cols))
    }

    /// A mask's squares, row by row.
    pub fn squares(&self, mask: TileMask) -> impl Iterator<Item = Square> + use<> {
        let corner = self.top_left(mask.tile);
        let log2_width = self.log2_width;
        let some = |bits: u64| (bits != 0).then_some(bits);
        successors(some(mask.bits), move |bits| some(bits & (bits - 1))).map(move |bits| {
            let bit = bits.trailing_zeros();
            Square::new(corner.row | bit >> log2_width, corner.col | bit & ((1 << log2_width) - 1))
        })
    }

    /// Appends the squares of `masks` to `squares`, row by row. No two masks may share a tile.
    pub fn list_row_major(
        &self,
        masks: &mut [TileMask],
        squares: &mut Vec<Square>,
        stop: &Stop,
    ) -> Result<(), Error> {
        masks.sort_unstable_by_key(|mask| mask.tile.key());
        for band in masks.chunk_by(|a, b| a.tile.row == b.tile.row) {
            let mut remaining = band.iter().fold(0, |all, mask| all | mask.bits);
            while remaining != 0 {
                let row = remaining.trailing_zeros() >> self.log2_width;
                let known = squares.len();
                let line = self.rectangle(row..row + 1, 0..self.width());
                for mask in band {
                    squares.extend(self.squares(TileMask { bits: mask.bits & line, ..*mask }));
                }
                stop.spend((band.len() + squares.len() - known) as u64 * LISTING_WORK)?;
                remaining &= !line;
            }
        }
        Ok(())
    }

    /// A tile's index when the tiles are listed row by row.
    pub fn index(&self, tile: Tile) -> usize {
        tile.row as usize * self.cols as usize + tile.col as usize
    }

    /// The squares of `tile` that are on the board. [`Self::contains`] must hold for `tile`.
    #[inline]
    pub fn on_board(&self, tile: Tile) -> u64 {
        if tile.row + 1 < self.rows && tile.col + 1 < self.cols {
            return u64::MAX;
        }
        let corner = self.top_left(tile);
        let (rows, cols) = (self.size.rows() - corner.row, self.size.cols() - corner.col);
        self.rectangle(0..rows.min(self.height()), 0..cols.min(self.width()))
    }

    /// The bits of these rows and columns of a tile.
    pub fn rectangle(&self, rows: Range<u32>, cols: Range<u32>) -> u64 {
        let below = |bit: u32| !u64::MAX.unbounded_shl(bit);
        let between = |start, end| below(end) & !below(start);
        between(cols.start, cols.end).wrapping_mul(self.first_column)
            & between(rows.start << self.log2_width, rows.end << self.log2_width)
    }
}
