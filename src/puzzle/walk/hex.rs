//! The five ways in which a grid's rows and columns can hold hexes.
//!
//! A hex's six neighbours are six of the eight squares round it in the grid. Which six depends on whether
//! its row or column is shifted. For [`HexLayout::OddR`], with `x` for the neighbours of `o`:
//!
//! ```text
//!   as drawn       as stored      as drawn       as stored
//!    x x .          x x .         . x x           . x x
//!   x o x           x o x          x o x          x o x
//!    x x .          x x .         . x x           . x x
//!        an even row                   an odd row
//! ```

use crate::puzzle::square::Square;

/// Which rows or columns of a grid of hexes are shifted by half a hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HexLayout {
    /// Odd rows are shifted right.
    OddR,
    /// Even rows are shifted right.
    EvenR,
    /// Odd columns are shifted down.
    OddQ,
    /// Even columns are shifted down.
    EvenQ,
    /// Each row lies half a hex further right than the row above.
    Axial,
}

impl HexLayout {
    /// Whether two squares of a grid are hexes that share a side.
    pub fn are_neighbors(self, first: Square, second: Square) -> bool {
        matches!(self.doubled(first).abs_diff(self.doubled(second)), (0, 2) | (1, 1))
    }

    /// Whether the hexes form columns, and not rows.
    pub(crate) const fn has_columns(self) -> bool {
        matches!(self, Self::OddQ | Self::EvenQ)
    }

    /// By how many half hexes the row or column of `square` is shifted.
    #[inline]
    pub(crate) const fn shift(self, Square { row, col }: Square) -> u32 {
        match self {
            Self::OddR => row & 1,
            Self::EvenR => !row & 1,
            Self::OddQ => col & 1,
            Self::EvenQ => !col & 1,
            Self::Axial => row,
        }
    }

    /// Doubled coordinates: the line of hexes as `row`, and the half hexes along that line as `col`. Four
    /// times the squared distance between two centres is `3 Δrow² + Δcol²`.
    #[inline]
    pub(super) const fn doubled(self, square: Square) -> Square {
        let Square { row, col } = if self.has_columns() { square.transposed() } else { square };
        Square::new(row, col.wrapping_mul(2).wrapping_add(self.shift(square)))
    }

    /// A bit for each step of the compass that leads from `square` to a neighbour. The diagonals are, from
    /// the lowest bit of the four: up right, down right, down left and up left.
    #[inline]
    pub(super) const fn steps_from(self, square: Square) -> u8 {
        let diagonals = match (self, self.shift(square)) {
            (Self::Axial, _) => 0b0101,
            (Self::OddR | Self::EvenR, 0) => 0b1100,
            (Self::OddR | Self::EvenR, _) => 0b0011,
            (Self::OddQ | Self::EvenQ, 0) => 0b1001,
            (Self::OddQ | Self::EvenQ, _) => 0b0110,
        };
        diagonals << 4 | 0b1111
    }
}
