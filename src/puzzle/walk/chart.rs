//! A terrain's cells, apart from what they cost.
//!
//! Each square holds only the number of its kind, so other costs are only another short table.

use std::fmt;

use foldhash::HashMap;

use crate::puzzle::rows::GridError;
use crate::puzzle::square::{Size, Square};

/// The index of a cell among the different ones of a chart.
pub(super) type Kind = u16;

/// What is written on a square. A digit is the same cell as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(Written);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Written {
    Symbol(char),
    Number(i64),
}

impl Cell {
    /// Its number, if it is a number or a digit.
    pub const fn number(self) -> Option<i64> {
        match self.0 {
            Written::Number(number) => Some(number),
            Written::Symbol(_) => None,
        }
    }
}

impl From<char> for Cell {
    fn from(symbol: char) -> Self {
        symbol.to_digit(10).map_or(Self(Written::Symbol(symbol)), |digit| i64::from(digit).into())
    }
}

impl From<i64> for Cell {
    fn from(number: i64) -> Self {
        Self(Written::Number(number))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Written::Symbol(symbol) => symbol.fmt(f),
            Written::Number(number) => number.fmt(f),
        }
    }
}

/// Why some cells and costs are not a terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TerrainError {
    /// The rows make no rectangle.
    #[error(transparent)]
    Shape(#[from] GridError),
    /// The cell on this square is one too many.
    #[error("a grid has at most 65536 different cells, and square {0} has one more")]
    TooManyKinds(Square),
    /// A cost is not from 0 to [`Cost::MAX_FOR_A_SQUARE`](crate::puzzle::Cost::MAX_FOR_A_SQUARE).
    #[error("a cost must be from 0 to 1000000")]
    BadCost,
}

#[derive(Debug)]
pub(super) struct Chart {
    pub size: Size,
    /// Row by row.
    pub kinds: Vec<Kind>,
    pub palette: Palette,
}

#[derive(Debug, Default)]
pub(super) struct Palette {
    /// Each kind's cell, and the first square that has it.
    pub cells: Vec<(Cell, Square)>,
    pub kinds: HashMap<Cell, Kind>,
}

/// A chart that is still being read.
#[derive(Debug)]
pub struct Charting {
    kinds: Vec<Kind>,
    palette: Palette,
    /// The kind of each ASCII character that has been met, which spares most squares the hash map.
    ascii: [Option<Kind>; 256],
    /// The next square to be read, and the length of the first row once that has ended.
    next: Square,
    cols: u32,
}

impl Charting {
    pub fn new() -> Self {
        let next = Square::new(0, 0);
        Self { kinds: Vec::new(), palette: Palette::default(), ascii: [None; 256], next, cols: 0 }
    }

    /// Where the next cell goes.
    pub fn next_square(&self) -> Square {
        self.next
    }

    /// Adds a cell for each character to the current row.
    pub fn push_text(&mut self, mut text: &str) -> Result<(), TerrainError> {
        self.ensure_room(text.len())?;
        loop {
            let kind = |byte: u8| self.ascii[usize::from(byte)];
            let known = text.bytes().position(|byte| kind(byte).is_none()).unwrap_or(text.len());
            self.kinds.extend(text[..known].bytes().map(|byte| kind(byte).unwrap_or(0)));
            self.next.col += known as u32;
            let Some(symbol) = text[known..].chars().next() else { return Ok(()) };
            self.push(symbol.into())?;
            if symbol.is_ascii() {
                self.ascii[symbol as usize] = self.kinds.last().copied();
            }
            text = &text[known + symbol.len_utf8()..];
        }
    }

    /// Adds a cell to the current row.
    pub fn push(&mut self, cell: Cell) -> Result<(), TerrainError> {
        self.ensure_room(1)?;
        let Palette { cells, kinds } = &mut self.palette;
        let kind = if let Some(&kind) = kinds.get(&cell) {
            kind
        } else {
            let kind = cells.len().try_into().map_err(|_| TerrainError::TooManyKinds(self.next))?;
            cells.push((cell, self.next));
            kinds.insert(cell, kind);
            kind
        };
        self.kinds.push(kind);
        self.next.col += 1;
        Ok(())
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

    pub(super) fn finish(mut self) -> Result<Chart, TerrainError> {
        let size = Size::new(self.next.row, self.cols).ok_or(GridError::Empty)?;
        self.kinds.shrink_to_fit();
        Ok(Chart { size, kinds: self.kinds, palette: self.palette })
    }

    fn ensure_room(&self, more: usize) -> Result<(), GridError> {
        let fits = (self.kinds.len() + more) as u64 <= Size::MAX_SEARCHED;
        if fits { Ok(()) } else { Err(GridError::TooLarge) }
    }
}
