//! Which squares are free, as bits by row and by column.
//!
//! A bitmap has 62×62 squares and a rim of its neighbours' squares, so each of its lines is one word,
//! and all that is round a square lies in that square's bitmap. It is made when it is first needed.

use std::sync::OnceLock;

use super::cost_view::CostView;
use crate::puzzle::cost::BLOCKED;
use crate::puzzle::grid::flat::transpose;
use crate::puzzle::grid::tile::{Tile, TileMask};
use crate::puzzle::square::{Size, Square};

/// The squares along a bitmap's side, without its rim.
pub(super) const SIDE: u32 = 62;

/// Its rows, and then its columns. What lies outside the terrain is not free.
pub(super) type Bitmap = [[u64; 64]; 2];

#[derive(Debug)]
pub(super) struct Bitmaps {
    across: u32,
    bitmaps: Vec<OnceLock<Box<Bitmap>>>,
}

impl Bitmaps {
    pub fn new(size: Size) -> Self {
        let bitmaps = std::iter::repeat_with(OnceLock::new).take(Self::count(size)).collect();
        Self { across: size.cols().div_ceil(SIDE), bitmaps }
    }

    /// On a thinner terrain most of their bits would be wasted.
    pub fn suit(size: Size) -> bool {
        size.rows().min(size.cols()) >= SIDE / 2
    }

    #[cfg(feature = "service")]
    pub fn most_bytes(size: Size) -> usize {
        if Self::suit(size) {
            Self::count(size) * (size_of::<Bitmap>() + size_of::<OnceLock<Box<Bitmap>>>())
        } else {
            0
        }
    }

    fn count(size: Size) -> usize {
        size.rows().div_ceil(SIDE) as usize * size.cols().div_ceil(SIDE) as usize
    }

    /// The bitmap of a square that is on the `costs`, and the square's row and column in it. If the
    /// bitmap has to be made, that is added to `work`.
    #[inline]
    pub fn locate(
        &self,
        square: Square,
        costs: &CostView<'_>,
        work: &mut u64,
    ) -> (&Bitmap, [u32; 2]) {
        let (row, col) = (square.row / SIDE, square.col / SIDE);
        let bitmap = self.bitmaps[(row * self.across + col) as usize].get_or_init(|| {
            *work += 64 * 64;
            draw(costs, Square::new(row * SIDE, col * SIDE))
        });
        (bitmap, [square.row - row * SIDE + 1, square.col - col * SIDE + 1])
    }
}

/// The bitmap whose first square is `corner`.
fn draw(costs: &CostView<'_>, corner: Square) -> Box<Bitmap> {
    let size = costs.size;
    let first = Square::new(corner.row.saturating_sub(1), corner.col.saturating_sub(1));
    let last = Square::new(
        (corner.row + SIDE).min(size.rows() - 1),
        (corner.col + SIDE).min(size.cols() - 1),
    );
    let mut rows = [0; 64];
    for row in first.row..=last.row {
        let indexes =
            size.index(Square::new(row, first.col))..=size.index(Square::new(row, last.col));
        let is_free = |&kind: &u16| costs.prices.by_kind[usize::from(kind)] != BLOCKED;
        let bits =
            costs.kinds[indexes].iter().rfold(0, |bits, kind| bits << 1 | u64::from(is_free(kind)));
        rows[(row + 1 - corner.row) as usize] = bits << (first.col + 1 - corner.col);
    }
    if costs.has_listed_blocks {
        let tiling = costs.marks.tiling();
        let (first, last) = (tiling.patch(first).tile, tiling.patch(last).tile);
        for tile in (first.row..=last.row)
            .flat_map(|row| (first.col..=last.col).map(move |col| Tile { row, col }))
        {
            for square in
                tiling.squares(TileMask { tile, bits: costs.marks.contents(tile).blocked })
            {
                if let Some(bits) = rows.get_mut((square.row + 1).wrapping_sub(corner.row) as usize)
                {
                    *bits &= !1_u64.unbounded_shl((square.col + 1).wrapping_sub(corner.col));
                }
            }
        }
    }
    let mut cols = rows;
    transpose(&mut cols);
    Box::new([rows, cols])
}
