//! A grid's rows as people write and save them: in lines, between empty rows, or as CSV.

use crate::problem::quoted;
use crate::puzzle::{self, Alphabet, GridError, Rows, Square, Stop};

/// How many bytes of a row are read between looks at the stop flag.
pub const STRETCH: usize = 1 << 16;

/// The work of a row apart from its bytes, and of a cell between separators.
const ITEM_WORK: u64 = 20;

/// A row with no separator within this many bytes of its start is taken to have none.
const LONGEST_CELL: usize = 32;

const SEPARATORS: [char; 2] = [',', ';'];

/// Libraries disagree on whether 0 or 1 is the obstacle, so neither is guessed.
pub const NO_MATRIX: &str = "a board is one string a row, such as \"..#.\", with . for a free square \
    and # for a blocked one; 0 and 1 are not taken, as either could mean blocked";

/// Why a row was refused.
#[derive(Debug, thiserror::Error)]
pub enum RowError {
    #[error(transparent)]
    Grid(#[from] GridError),
    /// What stands between two separators is not one cell.
    #[error("cell {0} is {found}, but it must be {cells}", found = shown(.1), cells = Alphabet::WALL_CELLS)]
    Cell(Square, String),
    /// The item with this index is empty, and has rows on both sides.
    #[error("row {0} is empty, but only the rows at either end may be")]
    Gap(usize),
    #[error(transparent)]
    Stopped(#[from] puzzle::Error),
}

fn shown(cell: &str) -> String {
    if cell.is_empty() { "empty".into() } else { quoted(cell) }
}

/// Builds [`Rows`] from items, which are a list's or a text's lines, and drops the empty ones at
/// either end.
pub struct RowItems<'a> {
    rows: Rows,
    stop: &'a Stop,
    /// The index of the current item.
    index: usize,
    /// How many items came before the first row, and how many rows have ended.
    skipped: usize,
    ended: u32,
    is_in_row: bool,
}

impl<'a> RowItems<'a> {
    pub fn new(alphabet: Alphabet, stop: &'a Stop) -> Self {
        Self { rows: Rows::new(alphabet), stop, index: 0, skipped: 0, ended: 0, is_in_row: false }
    }

    pub fn alphabet(&self) -> Alphabet {
        self.rows.alphabet()
    }

    /// Adds a whole item that is given as text.
    pub fn push_row(&mut self, text: &str) -> Result<(), RowError> {
        let text = Rows::without_line_end(text);
        // On a board, a space could be meant as a free square.
        if self.alphabet() == Alphabet::Board {
            return self.push_cells(text);
        }
        let text = text.trim();
        let opening = &text[..text.floor_char_boundary(LONGEST_CELL)];
        let separator = opening.chars().find(|symbol| SEPARATORS.contains(symbol));
        // NumPy parts its decimals with spaces.
        match separator.or((text.get(1..3) == Some(".0")).then_some(' ')) {
            Some(separator) => self.push_separated(text, separator),
            None => self.push_cells(unquoted(text)),
        }
    }

    fn push_separated(&mut self, text: &str, separator: char) -> Result<(), RowError> {
        self.stop.spend(text.len() as u64)?;
        let is_empty = text.chars().all(|symbol| [separator, '"', ' '].contains(&symbol));
        // Excel takes a first line such as `sep=;` to name the separator.
        if is_empty || self.ended == 0 && unquoted(text).strip_suffix(separator) == Some("sep=") {
            return Ok(());
        }
        for (col, cell) in (0..).zip(text.strip_suffix(SEPARATORS).unwrap_or(text).split(separator))
        {
            self.stop.spend(ITEM_WORK)?;
            let cell = unquoted(cell.trim()).trim();
            self.begin_row()?;
            let bad_cell = || RowError::Cell(Square::new(self.ended, col), cell.to_owned());
            self.rows.push_text(digit(cell).ok_or_else(bad_cell)?)?;
        }
        Ok(())
    }

    /// Adds cells to the current item, a character each.
    pub fn push_cells(&mut self, mut text: &str) -> Result<(), RowError> {
        while !text.is_empty() {
            self.begin_row()?;
            let (stretch, rest) = text.split_at(text.floor_char_boundary(STRETCH));
            self.stop.spend(stretch.len() as u64)?;
            self.rows.push_text(stretch)?;
            text = rest;
        }
        Ok(())
    }

    fn begin_row(&mut self) -> Result<(), RowError> {
        if self.ended == 0 {
            self.skipped = self.index;
        }
        self.is_in_row = true;
        let due = self.skipped + self.ended as usize;
        if self.index == due { Ok(()) } else { Err(RowError::Gap(due)) }
    }

    pub fn end_item(&mut self) -> Result<(), RowError> {
        self.stop.spend(ITEM_WORK)?;
        if std::mem::take(&mut self.is_in_row) {
            self.rows.end_row()?;
            self.ended += 1;
        }
        self.index += 1;
        Ok(())
    }

    pub fn into_rows(self) -> Rows {
        self.rows
    }

    /// Adds each line of `text` as an item.
    pub fn push_lines(&mut self, text: &str) -> Result<(), RowError> {
        // Python's csv module ends a line with \r\r\n on Windows, and old Macs with \r alone.
        let mut lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
        lines.try_for_each(|line| {
            if self.alphabet() == Alphabet::Wall && is_pasted(line) {
                self.push_separated(line.trim_end(), '\t')?;
            } else {
                self.push_row(line)?;
            }
            self.end_item()
        })
    }

    /// Words an error of [`Self::push_lines`] as an editor would, with everything counted from 1.
    pub fn explain_by_line(&self, error: &RowError) -> String {
        let line = self.index + 1;
        let first_line = self.skipped + 1;
        let position =
            |Square { row, col }| format!("line {}, cell {}", first_line + row as usize, col + 1);
        let bad_cell = |square, found: String| {
            format!("{} is {found}, but it must be {}", position(square), Alphabet::WALL_CELLS)
        };
        let second = |what, first, second| {
            format!(
                "{} is a second {what}, after {}; keep exactly one",
                position(second),
                position(first)
            )
        };
        match *error {
            RowError::Gap(index) => {
                format!(
                    "line {} is empty, but it lies between rows; delete it, or fill it in",
                    index + 1
                )
            }
            RowError::Cell(square, ref cell) => bad_cell(square, shown(cell)),
            RowError::Grid(GridError::BadCell(square, symbol)) => {
                bad_cell(square, format!("{symbol:?}"))
            }
            RowError::Grid(GridError::BadSquare(_, '0' | '1')) => {
                format!("line {line} is written in digits, but {NO_MATRIX}")
            }
            RowError::Grid(GridError::BadSquare(square, symbol)) => {
                format!(
                    "{} is {symbol:?}, but it must be '.' (free) or '#' (blocked)",
                    position(square)
                )
            }
            RowError::Grid(GridError::Ragged { len, expected, .. }) => format!(
                "line {line} has {len} {}, but line {first_line} has {expected}; every row needs the same number",
                if len == 1 { "cell" } else { "cells" }
            ),
            RowError::Grid(GridError::SecondStart(first, at)) => second("start (2)", first, at),
            RowError::Grid(GridError::SecondGoal(first, at)) => second("goal (3)", first, at),
            _ => format!("line {line}: {error}"),
        }
    }
}

/// Whether a line is as a spreadsheet pastes a row: with tabs between cells, which may be empty.
/// Taking those tabs for white space would move the cells after an empty one.
fn is_pasted(line: &str) -> bool {
    let is_cell = |cell: &str| cell.is_empty() || digit(cell).is_some();
    line.contains('\t') && line.split('\t').take(STRETCH).all(is_cell)
}

/// A wall's cell as one digit. Numerical libraries save it as `1.0` or `1.00e+00`.
fn digit(cell: &str) -> Option<&str> {
    if matches!(cell.as_bytes(), [b'0'..=b'3']) {
        return Some(cell);
    }
    let is_decimal = cell.len() < LONGEST_CELL && cell.contains(['.', 'e', 'E']);
    let number: f64 = is_decimal.then(|| cell.parse().ok())??;
    ["0", "1", "2", "3"].into_iter().find(|digit| digit.parse() == Ok(number))
}

fn unquoted(text: &str) -> &str {
    text.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(text)
}
