//! Which cells are not blocked, as bitboards by row and by column, for jump point search.
//!
//! The terrain is cut into blocks of 62×62 squares. A block's bitmap also has a rim of one square from
//! the neighbouring blocks. So each line is exactly one `u64`, and the eight neighbours of any square
//! lie in that square's own bitmap. With blocks of 3×3, and `o` for the rim:
//!
//! ```text
//!   terrain        rows[0..5]      columns[0..5]
//!                bit 0 1 2 3 4    bit 0 1 2 3 4
//!   . . # | .        o o o o o        o o o o o
//!   . . . | #        o 1 1 0 o        o 1 1 0 o
//!   # # . | .        o 1 1 1 o        o 1 1 0 o
//!   ------+--        o 0 0 1 o        o 0 1 1 o
//!   . . . | .        o o o o o        o o o o o
//! ```

use std::sync::OnceLock;

use crate::puzzle::grid::flat::transpose;
use crate::puzzle::square::{Size, Square};

/// The squares along a block's side, without the rim.
pub const SIDE: u32 = 62;

/// A block's rows, and then its columns. Squares outside the terrain are 0.
pub type Bitmap = [[u64; 64]; 2];

/// A bitmap for each block, row by row. Each is drawn when a search first needs it.
#[derive(Debug, Default)]
pub struct Bitmaps(OnceLock<Vec<OnceLock<Box<Bitmap>>>>);

impl Bitmaps {
    /// Whether the terrain is at least half a block each way. A thinner one would waste most of each bitmap.
    pub fn suit(size: Size) -> bool {
        size.rows().min(size.cols()) >= SIDE / 2
    }

    pub fn count(size: Size) -> usize {
        size.rows().div_ceil(SIDE) as usize * size.cols().div_ceil(SIDE) as usize
    }

    #[cfg(feature = "service")]
    pub fn most_bytes(size: Size) -> usize {
        let bytes = size_of::<Bitmap>() + size_of::<OnceLock<Box<Bitmap>>>();
        if Self::suit(size) { Self::count(size) * bytes } else { 0 }
    }

    /// The index of the block that has `square`, and the square's row and column in its bitmap.
    #[inline]
    pub fn locate(size: Size, square: Square) -> (usize, [u32; 2]) {
        let (row, col) = (square.row / SIDE, square.col / SIDE);
        let index = (row * size.cols().div_ceil(SIDE) + col) as usize;
        (index, [square.row - row * SIDE + 1, square.col - col * SIDE + 1])
    }

    /// The bitmap of the block that has `square`. If it is new, `row_bits` is asked for the bits from one
    /// square to a later one in the same row.
    pub fn get(
        &self,
        size: Size,
        square: Square,
        mut row_bits: impl FnMut(Square, Square) -> u64,
    ) -> &Bitmap {
        let bitmaps = self.0.get_or_init(|| vec![OnceLock::new(); Self::count(size)]);
        bitmaps[Self::locate(size, square).0].get_or_init(|| {
            let corner = block_corner(square);
            let [first, last] = with_rim(size, corner);
            let mut rows = [0; 64];
            for row in first.row..=last.row {
                let bits = row_bits(Square::new(row, first.col), Square::new(row, last.col));
                rows[(row + 1 - corner.row) as usize] = bits << (first.col + 1 - corner.col);
            }
            let mut columns = rows;
            transpose(&mut columns);
            Box::new([rows, columns])
        })
    }
}

/// The top left square of the block that has `square`.
pub const fn block_corner(square: Square) -> Square {
    Square::new(square.row / SIDE * SIDE, square.col / SIDE * SIDE)
}

/// The top left and bottom right squares of a block with its rim, as far as that lies on the terrain.
pub fn with_rim(size: Size, Square { row, col }: Square) -> [Square; 2] {
    let last = Square::new((row + SIDE).min(size.rows() - 1), (col + SIDE).min(size.cols() - 1));
    [Square::new(row.saturating_sub(1), col.saturating_sub(1)), last]
}
