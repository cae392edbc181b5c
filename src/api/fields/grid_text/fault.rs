//! Says what is wrong with a grid, and where.

use crate::api::fields::cells::{Place, ShapeFault};
use crate::puzzle::{self, Alphabet, GridError, Square};

/// Libraries disagree on whether 0 or 1 is the obstacle, so neither is guessed.
pub const NO_MATRIX: &str = "a board is one string a row, such as \"..#.\", with . for a free square \
    and # for a blocked one; 0 and 1 are not taken, as either could mean blocked";

/// Why a grid was refused.
#[derive(Debug)]
pub enum GridFault {
    Shape(ShapeFault),
    /// What stands there, in quotes, is no cell of a wall.
    BadCell(Place, String),
    BadSquare(Place, char),
    /// A start or a goal, by name, and its two places.
    Twice(&'static str, Place, Place),
    /// This item of a list holds several lines.
    LineBreak(usize),
    /// A fault that has no place.
    Whole(GridError),
    OnlyTitles,
    Stopped(puzzle::Error),
}

impl From<ShapeFault> for GridFault {
    fn from(fault: ShapeFault) -> Self {
        Self::Shape(fault)
    }
}

impl From<puzzle::Error> for GridFault {
    fn from(stopped: puzzle::Error) -> Self {
        Self::Stopped(stopped)
    }
}

/// How a message names a place.
#[derive(Clone, Copy)]
pub enum Numbering {
    /// In one string: from 1, as an editor does.
    Lines,
    /// In a list: from 0, as a square is written.
    Items,
}

impl Numbering {
    fn row(self, line: usize) -> String {
        match self {
            Self::Lines => format!("line {}", line + 1),
            Self::Items => format!("row {line}"),
        }
    }

    pub fn cell(self, Place { line, col }: Place) -> String {
        match self {
            Self::Lines => format!("line {}, cell {}", line + 1, col + 1),
            Self::Items => format!("[{line}, {col}]"),
        }
    }
}

impl GridFault {
    /// The library's error for a grid whose first row is on `first_line`.
    pub fn of(error: GridError, first_line: usize) -> Self {
        let line = |row: u32| first_line + row as usize;
        let place = |square: Square| Place { line: line(square.row), col: square.col as usize };
        match (error, error.square().map(place)) {
            (
                GridError::BadSquare(_, '\r' | '\n') | GridError::BadCell(_, '\r' | '\n'),
                Some(at),
            ) => Self::LineBreak(at.line),
            (GridError::BadSquare(_, symbol), Some(at)) => Self::BadSquare(at, symbol),
            (GridError::BadCell(_, symbol), Some(at)) => Self::BadCell(at, format!("{symbol:?}")),
            (GridError::SecondStart(first, _), Some(at)) => {
                Self::Twice("start (2)", place(first), at)
            }
            (GridError::SecondGoal(first, _), Some(at)) => {
                Self::Twice("goal (3)", place(first), at)
            }
            (GridError::Ragged { row, len, expected }, _) => Self::Shape(ShapeFault::Ragged {
                line: line(row),
                len: len as usize,
                earlier_line: first_line,
                expected: expected as usize,
            }),
            _ => Self::Whole(error),
        }
    }

    /// The line at fault, and the column if it is one cell.
    pub fn position(&self) -> Option<(usize, Option<usize>)> {
        match *self {
            Self::Shape(ShapeFault::Gap(line) | ShapeFault::Ragged { line, .. })
            | Self::LineBreak(line) => Some((line, None)),
            Self::Shape(ShapeFault::EmptyCell(place))
            | Self::BadCell(place, _)
            | Self::BadSquare(place, _)
            | Self::Twice(_, _, place) => Some((place.line, Some(place.col))),
            Self::Whole(_) | Self::OnlyTitles | Self::Stopped(_) => None,
        }
    }

    pub fn explain(&self, numbering: Numbering) -> String {
        let row = |line| numbering.row(line);
        let cell = |place| numbering.cell(place);
        match *self {
            Self::Shape(ShapeFault::Gap(line)) => {
                format!(
                    "{} is empty, but it lies between rows; delete it, or fill it in",
                    row(line)
                )
            }
            Self::Shape(ShapeFault::Ragged { line, len, earlier_line, expected }) => format!(
                "{} has {len} {}, but {} has {expected}; every row needs the same number",
                row(line),
                if len == 1 { "cell" } else { "cells" },
                row(earlier_line)
            ),
            Self::Shape(ShapeFault::EmptyCell(place)) => format!(
                "{} is empty, which beside a 0 may be a slip; fill it in, or leave every 0 empty",
                cell(place)
            ),
            Self::BadCell(place, ref found) => {
                format!("{} is {found}, but it must be {}", cell(place), Alphabet::WALL_CELLS)
            }
            Self::BadSquare(place, '0' | '1') => {
                format!("{} is written in digits, but {NO_MATRIX}", row(place.line))
            }
            Self::BadSquare(place, symbol) => {
                format!("{} is {symbol:?}, but it must be '.' (free) or '#' (blocked)", cell(place))
            }
            Self::Twice(what, first, second) => format!(
                "the wall has a {what} at {} and another at {}; keep exactly one",
                cell(first),
                cell(second)
            ),
            Self::LineBreak(line) => format!(
                "{} has a line break inside it; give each row a string of its own, or make the grid one string",
                row(line)
            ),
            Self::OnlyTitles => format!(
                "no line from line 1 on is a row of cells, each of them {}",
                Alphabet::WALL_CELLS
            ),
            Self::Whole(error) => error.to_string(),
            Self::Stopped(ref stopped) => stopped.to_string(),
        }
    }
}
