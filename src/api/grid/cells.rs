//! Rows of numbers as spreadsheets and programs save them, whatever the numbers stand for.
//!
//! A reader takes a text's [`lines`], cuts each at its [`Separator`], reads each cell that is not
//! empty as a [`number`], and tells an [`Outline`] what it found. That says how wide the grid is.
//!
//! Everything is lazy, so a reader can report its work cell by cell.

use std::ops::Range;

use super::fault::{GridFault, Numbering, Place};
use crate::api::answer::caption::counted;
use crate::puzzle::Cell;

/// No number takes more bytes than this, so a row's first separator lies within so many.
const LONGEST_CELL: usize = 32;

/// A text's lines, after any byte order mark.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    // Python's csv module ends a line with \r\r\n on Windows, and old Macs with \r alone.
    without_mark(text).split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// Without the byte order mark that a program leaves when it reads a file as plain UTF-8.
pub fn without_mark(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

/// Whether `line` is one such as `sep=;`, with which a file names its separator to Excel.
pub fn names_separator(line: &str) -> bool {
    matches!(unquoted(line.trim_matches(' ')).strip_prefix("sep="), Some("," | ";" | "\t"))
}

/// Whether `line` has only separators, padding and quotes.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(|symbol| symbol.is_whitespace() || matches!(symbol, ',' | ';' | '"'))
}

/// What parts the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Comma,
    Semicolon,
    Tab,
    /// Any run of white space, so no cell is empty.
    Spaces,
}

impl Separator {
    /// The one that `row` opens with. A row of one cell has [`Self::Spaces`].
    pub fn of(row: &str) -> Self {
        match opening(row.trim_start()).bytes().find(|byte| matches!(byte, b',' | b';')) {
            Some(b',') => Self::Comma,
            Some(_) => Self::Semicolon,
            None if opening(row.trim_start_matches(' ')).contains('\t') => Self::Tab,
            None => Self::Spaces,
        }
    }

    /// The cells of `row`, without padding or quotes. A closing separator gives a last empty one.
    pub fn cells(self, row: &str) -> impl Iterator<Item = &str> {
        // Either mark may close a row, as the semicolon does in `0, 1, 3;`.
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

/// As much of `row` as its first cell and the separator after it can take.
pub fn opening(row: &str) -> &str {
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
pub fn stretches(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let stretch;
        (stretch, text) = text.split_at(text.floor_char_boundary(1 << 16));
        (!stretch.is_empty()).then_some(stretch)
    })
}

/// How far a line reaches.
#[derive(Clone, Copy, Default)]
struct Extent {
    line: usize,
    /// Its cells up to the last that is not empty, and all of them.
    filled: usize,
    total: usize,
    first_empty: Option<usize>,
}

/// Finds the rectangle that some lines make, without keeping their cells.
///
/// - Lines with no filled cell are dropped at either end, and so are columns at the right.
/// - Any other empty cell stands for 0, but only in a grid that has no 0.
#[derive(Default)]
pub struct Outline {
    pub numbering: Numbering,
    current: Extent,
    /// The lines from the first with a filled cell to the last.
    rows: Option<Range<usize>>,
    /// The shortest of the lines since then, which are rows only if another row follows.
    waiting: Option<Extent>,
    /// The row that is filled furthest, and the one with the fewest cells.
    bounds: Option<(Extent, Extent)>,
    leftmost_empty: Option<Place>,
    has_zero: bool,
}

impl Outline {
    pub fn new(numbering: Numbering) -> Self {
        Self { numbering, ..Self::default() }
    }

    /// Where the next cell goes.
    pub fn place(&self) -> Place {
        Place { line: self.current.line, col: self.current.total }
    }

    /// The lines that are rows so far. Before the first, it is empty and starts at the current line.
    pub fn rows(&self) -> Range<usize> {
        self.rows.clone().unwrap_or(self.current.line..self.current.line)
    }

    /// Adds an empty cell to the current line.
    pub fn add_empty(&mut self) {
        self.current.first_empty.get_or_insert(self.current.total);
        self.current.total += 1;
    }

    /// Adds `count` cells that are not empty to the current line. Returns how many empty cells lie
    /// between them and the line's last filled cell.
    pub fn add_filled(&mut self, count: usize, has_zero: bool) -> usize {
        let empty_cells = self.current.total - self.current.filled;
        self.current.total += count;
        self.current.filled = self.current.total;
        self.has_zero |= has_zero;
        empty_cells
    }

    /// Ensures that the current line may be a row. [`Self::end_line`] does so too.
    pub fn ensure_no_gap(&self) -> Result<(), GridFault> {
        let gap = self.waiting.filter(|it| it.total == 0);
        let predicate = "is empty, but it lies between rows; delete it, or fill it in";
        gap.map_or(Ok(()), |gap| Err(self.numbering.bad_row(gap.line, predicate)))
    }

    /// Ends the current line. Every line must be ended, even one that was given no cell.
    pub fn end_line(&mut self) -> Result<(), GridFault> {
        let ended = self.current;
        if ended.filled > 0 {
            self.ensure_no_gap()?;
            self.rows = Some(self.rows().start..ended.line + 1);
            if let Some(empty_row) = self.waiting.take() {
                self.add_row(empty_row)?;
            }
            self.add_row(ended)?;
        } else if self.rows.is_some() && self.waiting.is_none_or(|it| ended.total < it.total) {
            self.waiting = Some(ended);
        }
        self.current = Extent { line: ended.line + 1, ..Extent::default() };
        Ok(())
    }

    fn add_row(&mut self, row: Extent) -> Result<(), GridFault> {
        let (widest, narrowest) = self.bounds.get_or_insert((row, row));
        let len = |it: Extent| if self.has_zero { it.filled } else { it.total };
        let ragged = |len, earlier: Extent, expected| {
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
            self.leftmost_empty = Some(Place { line: row.line, col });
        }
        Ok(())
    }

    /// The number of columns, once every line has ended. Each row is to be filled up to it with 0.
    pub fn width(&self) -> Result<usize, GridFault> {
        let width = self.bounds.map_or(0, |(widest, _)| widest.filled);
        let slip = self.leftmost_empty.filter(|place| self.has_zero && place.col < width);
        let predicate =
            "is empty, which beside a 0 may be a slip; fill it in, or leave every 0 empty";
        slip.map_or(Ok(width), |place| Err(self.numbering.bad_cell(place, predicate)))
    }
}
