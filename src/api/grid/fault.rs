//! Says what is wrong with a grid, and where.

use std::fmt::Display;

use crate::puzzle;

/// Why a grid was refused.
pub enum GridFault {
    /// The line and the column at fault, if known, and the message.
    Bad(Option<usize>, Option<usize>, String),
    Stopped(puzzle::Error),
}

impl From<puzzle::Error> for GridFault {
    fn from(stopped: puzzle::Error) -> Self {
        Self::Stopped(stopped)
    }
}

/// A cell by its line, or its index in a list of rows, and its column. Both count from 0.
#[derive(Clone, Copy)]
pub struct Location {
    pub line: usize,
    pub col: usize,
}

/// How a message names a [`Location`].
#[derive(Clone, Copy, Default)]
pub enum Numbering {
    /// In one string: from 1, as an editor does.
    #[default]
    Lines,
    /// In a list: from 0, as a square is written.
    Items,
}

impl Numbering {
    pub fn row(self, line: usize) -> String {
        match self {
            Self::Lines => format!("line {}", line + 1),
            Self::Items => format!("row {line}"),
        }
    }

    pub fn cell(self, Location { line, col }: Location) -> String {
        match self {
            Self::Lines => format!("line {}, cell {}", line + 1, col + 1),
            Self::Items => format!("[{line}, {col}]"),
        }
    }

    pub fn bad_row(self, line: usize, predicate: impl Display) -> GridFault {
        GridFault::Bad(Some(line), None, format!("{} {predicate}", self.row(line)))
    }

    pub fn bad_cell(self, at: Location, predicate: impl Display) -> GridFault {
        GridFault::Bad(Some(at.line), Some(at.col), format!("{} {predicate}", self.cell(at)))
    }
}
