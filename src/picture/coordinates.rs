//! The names of rows and columns.

use super::{View, digits};
use crate::puzzle::Size;

/// Chess names on a board that has a letter for each column, and zero-based numbers elsewhere.
#[derive(Clone, Copy)]
pub struct Coordinates {
    size: Size,
    pub chess: bool,
}

impl Coordinates {
    pub fn of(view: &View<'_>) -> Self {
        let size = view.size;
        Self { size, chess: view.style.is_chessboard && size.is_lettered() }
    }

    pub fn row_name(self, row: u32) -> u32 {
        if self.chess { self.size.rank(row) } else { row }
    }

    pub fn col_name(self, col: u32) -> String {
        if self.chess { Size::file(col).to_string() } else { col.to_string() }
    }

    /// The characters in the longest row name.
    pub fn row_name_len(self) -> u32 {
        digits(self.row_name(0).max(self.size.rows() - 1))
    }

    /// The characters in the longest column name.
    pub fn col_name_len(self) -> u32 {
        if self.chess { 1 } else { digits(self.size.cols() - 1) }
    }

    /// The row that the count starts from, and those whose names are multiples of `step`.
    pub fn rows_every(self, step: u32) -> impl Iterator<Item = u32> {
        let rows = self.size.rows();
        let first = u32::from(self.chess);
        let multiples = (step..rows + first).step_by(step as usize);
        std::iter::once(first)
            .chain(multiples.filter(move |&name| name != first))
            .map(move |name| if self.chess { self.size.rank(name) } else { name })
    }

    pub fn cols_every(self, step: u32) -> impl Iterator<Item = u32> {
        (0..self.size.cols()).step_by(step as usize)
    }
}
