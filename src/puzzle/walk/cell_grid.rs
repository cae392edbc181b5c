//! A terrain's cells, apart from what they cost.
//!
//! Each square holds only the number of its kind, so other costs are only another short table.

use foldhash::HashMap;

use super::cell::Cell;
use crate::puzzle::grid::parse::GridError;
use crate::puzzle::square::{Size, Square};

/// The index of a cell among the different ones of a grid.
pub type Kind = u16;

/// Why some cells and costs are not a terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TerrainError {
    /// The rows make no rectangle.
    #[error(transparent)]
    Shape(#[from] GridError),
    /// The cell on this square is one too many.
    #[error(
        "a grid has at most 65536 different cells, and square {0} has one more; round the numbers to fewer digits"
    )]
    TooManyKinds(Square),
    /// A cost is not from 0 to [`Cost::MAX_FOR_A_SQUARE`](crate::puzzle::Cost::MAX_FOR_A_SQUARE).
    #[error("a cost must be from 0 to 1000000")]
    BadCost,
}

#[derive(Debug)]
pub(super) struct CellGrid {
    pub size: Size,
    /// Row by row.
    pub kinds: Vec<Kind>,
    pub palette: Palette,
}

#[derive(Debug, Default)]
pub(super) struct Palette {
    /// Each kind's cell, and the first square that has it.
    pub cells: Vec<(Cell, Square)>,
    /// The index of every cell that a cost can apply to: first the kinds, and after them the plain
    /// tiles that the grid has only flipped.
    pub indexes: HashMap<Cell, usize>,
}

/// A grid that is still being read.
#[derive(Debug)]
pub struct CellGridBuilder {
    kinds: Vec<Kind>,
    palette: Palette,
    /// The kind of each ASCII character that has been met, which spares most squares the hash map.
    ascii: [Option<Kind>; 256],
    /// The next square to be read, and the length of the first row once that has ended.
    next: Square,
    cols: u32,
}

impl CellGridBuilder {
    pub fn new() -> Self {
        let next = Square::new(0, 0);
        Self { kinds: Vec::new(), palette: Palette::default(), ascii: [None; 256], next, cols: 0 }
    }

    /// Where the next cell goes.
    #[cfg(feature = "service")]
    pub fn next_square(&self) -> Square {
        self.next
    }

    /// Adds a cell for each character to the current row, and skips variation selectors. Returns the
    /// first character that is new to the palette and not `is_allowed`, and adds no more from there.
    pub fn push_text(
        &mut self,
        mut text: &str,
        is_allowed: impl Fn(char) -> bool,
    ) -> Result<Option<char>, TerrainError> {
        self.ensure_room(text.len())?;
        loop {
            let kind = |byte: u8| self.ascii[usize::from(byte)];
            let known = text.bytes().position(|byte| kind(byte).is_none()).unwrap_or(text.len());
            self.kinds.extend(text[..known].bytes().map(|byte| kind(byte).unwrap_or(0)));
            self.next.col += known as u32;
            let Some(symbol) = text[known..].chars().next() else { return Ok(None) };
            text = &text[known + symbol.len_utf8()..];
            let kind = match self.palette.indexes.get(&symbol.into()) {
                Some(&index) => index as Kind,
                None if Cell::is_variation_selector(symbol) => continue,
                None if is_allowed(symbol) => self.intern(symbol.into(), self.next)?,
                None => return Ok(Some(symbol)),
            };
            self.kinds.push(kind);
            self.next.col += 1;
            if symbol.is_ascii() {
                self.ascii[symbol as usize] = Some(kind);
            }
        }
    }

    /// Adds a cell to the current row.
    pub fn push(&mut self, cell: Cell) -> Result<(), TerrainError> {
        let kind = self.intern(cell, self.next)?;
        self.push_kind(kind)
    }

    /// The kind of the `cell` on `square`.
    #[inline]
    pub fn intern(&mut self, cell: Cell, square: Square) -> Result<Kind, TerrainError> {
        let Palette { cells, indexes } = &mut self.palette;
        if let Some(&index) = indexes.get(&cell) {
            return Ok(index as Kind);
        }
        let kind = cells.len().try_into().map_err(|_| TerrainError::TooManyKinds(square))?;
        indexes.insert(cell, cells.len());
        cells.push((cell, square));
        Ok(kind)
    }

    /// Adds an interned cell to the current row.
    #[inline]
    pub fn push_kind(&mut self, kind: Kind) -> Result<(), TerrainError> {
        self.ensure_room(1)?;
        self.kinds.push(kind);
        self.next.col += 1;
        Ok(())
    }

    /// The cells so far, each with the first square that has it.
    #[cfg(feature = "service")]
    pub fn cells(&self) -> &[(Cell, Square)] {
        &self.palette.cells
    }

    #[cfg(feature = "service")]
    pub fn current_row(&self) -> &[Kind] {
        &self.kinds[self.kinds.len() - self.next.col as usize..]
    }

    pub fn end_row(&mut self) -> Result<(), TerrainError> {
        let Square { row, col: len } = self.next;
        if row == 0 {
            self.cols = len;
        }
        if len != self.cols {
            return Err(GridError::Ragged { row, len, expected: self.cols }.into());
        }
        self.next = Square::new(row.saturating_add(1), 0);
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<CellGrid, TerrainError> {
        let size = Size::new(self.next.row, self.cols).ok_or(GridError::Empty)?;
        self.kinds.shrink_to_fit();
        let Palette { cells, indexes } = &mut self.palette;
        for tile in cells.iter().filter_map(|(cell, _)| cell.plain_tile()) {
            let next = indexes.len();
            indexes.entry(tile).or_insert(next);
        }
        Ok(CellGrid { size, kinds: self.kinds, palette: self.palette })
    }

    fn ensure_room(&self, more: usize) -> Result<(), GridError> {
        let fits = (self.kinds.len() + more) as u64 <= Size::MAX_SEARCHED;
        if fits { Ok(()) } else { Err(GridError::TooLarge) }
    }
}
