//! Rows of whole numbers as spreadsheets and programs save them, whatever the numbers stand for.
//!
//! A reader takes a text's [`lines`], cuts each at its [`Separator`], reads each cell that is not
//! empty as a [`whole_number`], and tells an [`Outline`] what it found. That says how wide the grid is.
//!
//! Everything is lazy, so a reader can report its work cell by cell.

use std::ops::Range;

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

/// A cell's number, which numerical libraries save as `1.0` or `1.00e+00`.
pub fn whole_number(cell: &str) -> Option<i64> {
    /// Up to here a decimal holds every whole number exactly.
    const LARGEST_EXACT: f64 = (1_u64 << 53) as f64;

    if cell.len() >= LONGEST_CELL {
        return None;
    }
    cell.parse().ok().or_else(|| {
        let number: f64 = cell.parse().ok()?;
        (number.fract() == 0.0 && number.abs() < LARGEST_EXACT).then_some(number as i64)
    })
}

/// A cell by its line, or its index in a list of rows, and its column. Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub col: usize,
}

/// Why some lines make no rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShapeFault {
    /// This line has nothing on it, and rows on both sides.
    Gap(usize),
    /// A line has `len` cells, but an earlier one has `expected`.
    Ragged { line: usize, len: usize, earlier_line: usize, expected: usize },
    /// An empty cell in a grid that writes 0 elsewhere, so that it may be a slip.
    EmptyCell(Place),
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
    /// Where the next cell goes.
    pub fn place(&self) -> Place {
        Place { line: self.current.line, col: self.current.total }
    }

    /// The lines that are rows so far. Before the first, it is empty and starts at the current line.
    pub fn rows(&self) -> Range<usize> {
        self.rows.clone().unwrap_or(self.current.line..self.current.line)
    }

    /// Adds `count` empty cells to the current line.
    pub fn add_empty(&mut self, count: usize) {
        if count > 0 {
            self.current.first_empty.get_or_insert(self.current.total);
            self.current.total += count;
        }
    }

    /// Adds `count` cells that are not empty to the current line.
    pub fn add_filled(&mut self, count: usize, has_zero: bool) {
        self.current.total += count;
        self.current.filled = self.current.total;
        self.has_zero |= has_zero;
    }

    /// Ensures that the current line may be a row. [`Self::end_line`] does so too.
    pub fn ensure_no_gap(&self) -> Result<(), ShapeFault> {
        let gap = self.waiting.filter(|it| it.total == 0);
        gap.map_or(Ok(()), |gap| Err(ShapeFault::Gap(gap.line)))
    }

    /// Ends the current line. Every line must be ended, even one that was given no cell.
    pub fn end_line(&mut self) -> Result<(), ShapeFault> {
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

    fn add_row(&mut self, row: Extent) -> Result<(), ShapeFault> {
        let (widest, narrowest) = self.bounds.get_or_insert((row, row));
        let len = |it: Extent| if self.has_zero { it.filled } else { it.total };
        let ragged = |len, earlier: Extent, expected| {
            Err(ShapeFault::Ragged { line: row.line, len, earlier_line: earlier.line, expected })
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
    pub fn width(&self) -> Result<usize, ShapeFault> {
        let width = self.bounds.map_or(0, |(widest, _)| widest.filled);
        match self.leftmost_empty {
            Some(place) if self.has_zero && place.col < width => Err(ShapeFault::EmptyCell(place)),
            _ => Ok(width),
        }
    }
}
