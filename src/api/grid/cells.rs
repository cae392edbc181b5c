//! CSV-like rows of numbers, as spreadsheets and programs save them.
//!
//! A reader takes a text's [`lines`], splits each at its [`Separator`], parses each filled cell as
//! a [`number`], and reports every cell to a [`ShapeTracker`], which finds the grid's width.
//! Everything is lazy, so a reader can report its work cell by cell.

use std::ops::Range;

use super::fault::{GridFault, Location, Numbering};
use crate::api::answer::caption::counted;
use crate::puzzle::Cell;

/// A bound on the bytes of a number, and so on the offset of a row's first separator.
const LONGEST_CELL: usize = 32;

/// A text's lines, after any byte order mark.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    // Python's csv module ends a line with \r\r\n on Windows, and old Macs with \r alone.
    strip_bom(text).split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// Strips the byte order mark that a program leaves when it reads a file as plain UTF-8.
pub fn strip_bom(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

/// Whether `line` is one such as `sep=;`, with which a file names its separator to Excel.
pub fn is_sep_directive(line: &str) -> bool {
    matches!(unquoted(line.trim_matches(' ')).strip_prefix("sep="), Some("," | ";" | "\t"))
}

/// Whether `line` has only separators, padding and quotes.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(|symbol| symbol.is_whitespace() || matches!(symbol, ',' | ';' | '"'))
}

/// What separates the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Comma,
    Semicolon,
    Tab,
    /// Any run of white space, so no cell is empty.
    Spaces,
}

impl Separator {
    /// The separator at the start of `row`. A row of one cell has [`Self::Spaces`].
    pub fn of(row: &str) -> Self {
        match prefix(row.trim_start()).bytes().find(|byte| matches!(byte, b',' | b';')) {
            Some(b',') => Self::Comma,
            Some(_) => Self::Semicolon,
            None if prefix(row.trim_start_matches(' ')).contains('\t') => Self::Tab,
            None => Self::Spaces,
        }
    }

    /// The cells of `row`, without padding or quotes. A trailing separator adds an empty cell.
    pub fn cells(self, row: &str) -> impl Iterator<Item = &str> {
        // The other separator may end a row, as the semicolon does in `0, 1, 3;`.
        let row = match self {
            Self::Comma => row.trim_end().strip_suffix(';').unwrap_or(row),
            Self::Semicolon => row.trim_end().strip_suffix(',').unwrap_or(row),
            Self::Tab | Self::Spaces => row,
        };
        let is_separator = move |symbol: char| match self {
            Self::Comma => symbol == ',',
            Self::Semicolon => symbol == ';',
            Self::Tab => symbol == '\t',
            Self::Spaces => symbol.is_whitespace(),
        };
        row.split(is_separator)
            .filter(move |cell| self != Self::Spaces || !cell.is_empty())
            .map(|cell| unquoted(cell.trim()).trim())
    }
}

/// A prefix of `row` that is long enough for its first cell and the separator after it.
pub fn prefix(row: &str) -> &str {
    &row[..row.floor_char_boundary(LONGEST_CELL)]
}

pub fn unquoted(text: &str) -> &str {
    text.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(text)
}

/// A cell's number, which numerical libraries save as `1.0`, `1.00e+00` or `nan`.
pub fn number(cell: &str) -> Option<Cell> {
    let cell = (cell.len() < LONGEST_CELL).then_some(cell)?;
    cell.parse::<i64>().map(Cell::from).or_else(|_| cell.parse::<f64>().map(Cell::from)).ok()
}

/// Cuts a long row into parts, so that a reader can report its work after each.
pub fn chunks(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let chunk;
        (chunk, text) = text.split_at(text.floor_char_boundary(1 << 16));
        (!chunk.is_empty()).then_some(chunk)
    })
}

/// The cell counts of one line. A cell is *filled* if it is not empty.
#[derive(Clone, Copy, Default)]
struct LineExtent {
    line: usize,
    /// The number of cells up to the last filled one, and the number including trailing empties.
    filled: usize,
    total: usize,
    first_empty: Option<usize>,
}

/// Finds a grid's rows and width from a stream of cells, which it counts but does not store.
///
/// Blank lines (with no filled cell) are dropped at the top and bottom. The width is the greatest
/// `filled`, and every row needs `total >= width`. An empty cell within the width stands for 0, but
/// is refused in a grid that also has a written 0.
#[derive(Default)]
pub struct ShapeTracker {
    pub numbering: Numbering,
    current: LineExtent,
    /// The lines from the first with a filled cell to the last.
    rows: Option<Range<usize>>,
    /// The shortest blank line since the last row. Blank lines are rows only if a row follows.
    pending_blank: Option<LineExtent>,
    /// The row with the greatest `filled`, and the row with the least `total`.
    bounds: Option<(LineExtent, LineExtent)>,
    leftmost_empty: Option<Location>,
    has_zero: bool,
}

impl ShapeTracker {
    pub fn new(numbering: Numbering) -> Self {
        Self { numbering, ..Self::default() }
    }

    /// Where the next cell goes.
    pub fn location(&self) -> Location {
        Location { line: self.current.line, col: self.current.total }
    }

    /// The lines that are rows so far. Before the first row: an empty range at the current line.
    pub fn rows(&self) -> Range<usize> {
        self.rows.clone().unwrap_or(self.current.line..self.current.line)
    }

    /// Adds an empty cell to the current line.
    pub fn add_empty(&mut self) {
        self.current.first_empty.get_or_insert(self.current.total);
        self.current.total += 1;
    }

    /// Adds `count` filled cells to the current line. Returns the number of empty cells just
    /// before.
    pub fn add_filled(&mut self, count: usize, has_zero: bool) -> usize {
        let empty_cells = self.current.total - self.current.filled;
        self.current.total += count;
        self.current.filled = self.current.total;
        self.has_zero |= has_zero;
        empty_cells
    }

    /// Fails if a line with no cells lies after the last row. [`Self::end_line`] checks this too.
    pub fn ensure_no_gap(&self) -> Result<(), GridFault> {
        let gap = self.pending_blank.filter(|it| it.total == 0);
        let predicate = "is empty, but it lies between rows; delete it, or fill it in";
        gap.map_or(Ok(()), |gap| Err(self.numbering.bad_row(gap.line, predicate)))
    }

    /// Ends the current line. Every line must be ended, even one that was given no cell.
    pub fn end_line(&mut self) -> Result<(), GridFault> {
        let ended = self.current;
        if ended.filled > 0 {
            self.ensure_no_gap()?;
            self.rows = Some(self.rows().start..ended.line + 1);
            if let Some(empty_row) = self.pending_blank.take() {
                self.add_row(empty_row)?;
            }
            self.add_row(ended)?;
        } else if self.rows.is_some() && self.pending_blank.is_none_or(|it| ended.total < it.total)
        {
            self.pending_blank = Some(ended);
        }
        self.current = LineExtent { line: ended.line + 1, ..LineExtent::default() };
        Ok(())
    }

    fn add_row(&mut self, row: LineExtent) -> Result<(), GridFault> {
        let (widest, narrowest) = self.bounds.get_or_insert((row, row));
        let len = |it: LineExtent| if self.has_zero { it.filled } else { it.total };
        let ragged = |len, earlier: LineExtent, expected| {
            let (has, earlier) = (counted(len as u64, "cell"), self.numbering.row(earlier.line));
            let rule = "every row needs the same number";
            Err(self
                .numbering
                .bad_row(row.line, format!("has {has}, but {earlier} has {expected}; {rule}")))
        };
        if row.total < widest.filled {
            return ragged(len(row), *widest, widest.filled);
        }
        if row.filled > narrowest.total {
            return ragged(row.filled, *narrowest, len(*narrowest));
        }
        if row.filled > widest.filled {
            *widest = row;
        }
        if row.total < narrowest.total {
            *narrowest = row;
        }
        if let Some(col) = row.first_empty
            && self.leftmost_empty.is_none_or(|it| col < it.col)
        {
            self.leftmost_empty = Some(Location { line: row.line, col });
        }
        Ok(())
    }

    /// The number of columns, once every line has ended. The caller pads each row to it with 0.
    pub fn width(&self) -> Result<usize, GridFault> {
        let width = self.bounds.map_or(0, |(widest, _)| widest.filled);
        let stray_empty = self.leftmost_empty.filter(|at| self.has_zero && at.col < width);
        let predicate =
            "is empty, which beside a 0 may be a slip; fill it in, or leave every 0 empty";
        stray_empty.map_or(Ok(width), |at| Err(self.numbering.bad_cell(at, predicate)))
    }
}
