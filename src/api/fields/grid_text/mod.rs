//! A grid's rows as people write and save them: in lines, under titles, or as CSV.

mod fault;
mod titles;
mod wall_row;

use std::iter;

pub use self::fault::{GridFault, NO_MATRIX, Numbering};
use self::wall_row::Form;
use super::cells::{self, Outline, Place, Separator};
use crate::problem::quoted;
use crate::puzzle::{Alphabet, GridError, Rows, Stop};

/// How many bytes of a row are read between looks at the stop flag.
pub const STRETCH: usize = 1 << 16;

/// The work of a line apart from its bytes, and of a cell between separators.
const ITEM_WORK: u64 = 20;

/// The work of telling a title from a row, for each byte that is looked at.
const TITLE_WORK: u64 = 100;

/// Builds [`Rows`] from lines, which are a text's or a list's items.
///
/// Rows in the quick form go straight into bits. A row with separators may end in empty cells, and
/// only the whole wall shows how many of those are air. So from the first such row on, the rows are
/// held back as digits.
pub struct GridLines<'a> {
    rows: Rows,
    outline: Outline,
    stop: &'a Stop,
    /// A line for each line since the first row with separators, up to its last filled cell.
    held: String,
    /// Whether the current line has put cells into `rows`, and whether a line has put a 0 there.
    is_in_row: bool,
    has_zero: bool,
    has_tabs_between_cells: bool,
    /// Of the [`Form::Indented`] rows, the one with the most tabs.
    indented: Option<Indented>,
}

/// A row of digits side by side, as it would be read if its tabs were separators.
struct Indented {
    cells: usize,
    fault: GridFault,
}

impl<'a> GridLines<'a> {
    pub fn new(alphabet: Alphabet, stop: &'a Stop) -> Self {
        Self {
            rows: Rows::new(alphabet),
            outline: Outline::default(),
            stop,
            held: String::new(),
            is_in_row: false,
            has_zero: false,
            has_tabs_between_cells: false,
            indented: None,
        }
    }

    pub fn alphabet(&self) -> Alphabet {
        self.rows.alphabet()
    }

    /// Reads a grid that is one string.
    pub fn read(mut self, text: &str) -> Result<Rows, GridFault> {
        let mut has_title = false;
        for line in cells::lines(text) {
            if self.skips_as_title(line)? {
                has_title = true;
            } else {
                self.push_row(line)?;
            }
            self.end_line()?;
        }
        if has_title && self.outline.rows().is_empty() {
            return Err(GridFault::OnlyTitles);
        }
        self.finish()
    }

    fn skips_as_title(&self, line: &str) -> Result<bool, GridFault> {
        if self.alphabet() == Alphabet::Board || !self.outline.rows().is_empty() {
            return Ok(false);
        }
        self.stop.spend(line.len().min(titles::SAMPLE) as u64 * TITLE_WORK)?;
        Ok(titles::is_title(line))
    }

    /// Adds a whole line that is given as text.
    pub fn push_row(&mut self, row: &str) -> Result<(), GridFault> {
        let row = Rows::without_line_end(cells::without_mark(row));
        // On a board, a space could be meant as a free square.
        if self.alphabet() == Alphabet::Board {
            return self.push_cells(row);
        }
        if self.outline.rows().is_empty() && cells::names_separator(row) {
            return Ok(());
        }
        match Form::of(row) {
            Form::Separated(separator) => return self.push_separated(row, separator),
            Form::Indented => self.note_indented(row),
            Form::Quick => {}
        }
        self.push_cells(cells::unquoted(row.trim()))
    }

    fn note_indented(&mut self, row: &str) {
        let cells = row.matches('\t').count() + 1;
        if self.indented.as_ref().is_none_or(|it| it.cells < cells) {
            let col = Separator::Tab.cells(row).take_while(|cell| cell.is_empty()).count();
            let place = Place { col, ..self.outline.place() };
            let fault = GridFault::BadCell(place, quoted(row.trim()));
            self.indented = Some(Indented { cells, fault });
        }
    }

    fn push_separated(&mut self, row: &str, separator: Separator) -> Result<(), GridFault> {
        self.stop.spend(row.len() as u64)?;
        if row.trim().contains(['\r', '\n']) {
            return Err(GridFault::LineBreak(self.outline.place().line));
        }
        let mut empty_cells = 0;
        for (col, cell) in separator.cells(row).enumerate() {
            self.stop.spend(ITEM_WORK)?;
            if cell.is_empty() {
                empty_cells += 1;
                continue;
            }
            let bad_cell =
                || GridFault::BadCell(Place { col, ..self.outline.place() }, quoted(cell));
            let digit = wall_row::digit(cell).ok_or_else(bad_cell)?;
            self.has_tabs_between_cells |= separator == Separator::Tab;
            self.outline.add_empty(empty_cells);
            self.held.extend(iter::repeat_n('0', std::mem::take(&mut empty_cells)));
            self.hold(digit);
        }
        // Among rows in the quick form, a stray tab makes no row of air.
        if self.is_holding() {
            self.outline.add_empty(empty_cells);
        }
        Ok(())
    }

    fn is_holding(&self) -> bool {
        !self.held.is_empty()
    }

    fn hold(&mut self, digit: char) {
        self.outline.add_filled(1, digit == '0');
        self.held.push(digit);
    }

    /// Adds cells to the current line, a character each.
    pub fn push_cells(&mut self, text: &str) -> Result<(), GridFault> {
        if self.is_holding() {
            return text.chars().try_for_each(|symbol| self.hold_symbol(symbol));
        }
        if !text.is_empty() {
            self.outline.ensure_no_gap()?;
            self.is_in_row = true;
            self.has_zero =
                self.has_zero || self.alphabet() == Alphabet::Wall && text.contains('0');
        }
        self.write(text)
    }

    fn hold_symbol(&mut self, symbol: char) -> Result<(), GridFault> {
        self.stop.spend(ITEM_WORK)?;
        let place = self.outline.place();
        match symbol {
            '0'..='3' => self.hold(symbol),
            '\r' | '\n' => return Err(GridFault::LineBreak(place.line)),
            _ if symbol.is_whitespace() => {}
            _ => return Err(GridFault::BadCell(place, format!("{symbol:?}"))),
        }
        Ok(())
    }

    fn write(&mut self, mut text: &str) -> Result<(), GridFault> {
        while !text.is_empty() {
            let (stretch, rest) = text.split_at(text.floor_char_boundary(STRETCH));
            self.stop.spend(stretch.len() as u64)?;
            self.rows.push_text(stretch).map_err(|error| self.locate(error))?;
            text = rest;
        }
        Ok(())
    }

    fn locate(&self, error: GridError) -> GridFault {
        GridFault::of(error, self.outline.rows().start)
    }

    pub fn end_line(&mut self) -> Result<(), GridFault> {
        self.stop.spend(ITEM_WORK)?;
        if self.is_holding() {
            self.held.push('\n');
        } else if std::mem::take(&mut self.is_in_row) {
            let size = self.rows.end_row().and_then(|()| self.rows.size());
            let cols = size.map_err(|error| self.locate(error))?.cols();
            self.outline.add_filled(cols as usize, self.has_zero);
        }
        Ok(self.outline.end_line()?)
    }

    pub fn finish(mut self) -> Result<Rows, GridFault> {
        let width = self.outline.width()?;
        if let Some(Indented { cells, fault }) = self.indented.take()
            && self.has_tabs_between_cells
            && cells >= width
        {
            return Err(fault);
        }
        let held = std::mem::take(&mut self.held);
        let air = if held.is_empty() { String::new() } else { "0".repeat(width) };
        for row in held.trim_end().lines() {
            self.stop.spend(ITEM_WORK)?;
            self.write(row)?;
            self.write(&air[row.len()..])?;
            self.rows.end_row().map_err(|error| self.locate(error))?;
        }
        Ok(self.rows)
    }
}
