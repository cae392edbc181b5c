//! A board's or a wall's rows as people write and save them: in lines, under titles, or as CSV.

use std::{iter, mem};

use serde::de;

use super::wall_row::{RowForm, digit};
use crate::api::grid::cells::{self, Separator, ShapeTracker};
use crate::api::grid::fault::{GridFault, Location, Numbering};
use crate::api::grid::sink::{LINE_BREAK, LineSink};
use crate::api::grid::titles;
use crate::api::json::{JsonPath, Reader};
use crate::problem::{Code, quoted};
use crate::puzzle::{Alphabet, BitGridBuilder, GridError, Square, Stop};

/// Libraries disagree on whether 0 or 1 is the obstacle, so neither is guessed.
const NO_MATRIX: &str = "a board is one string a row, such as \"..#.\", with . for a free square \
    and # for a blocked one; 0 and 1 are not taken, as either could mean blocked";

/// The work of a line (apart from its bytes) or a separated cell, and of a number in a list.
const ITEM_WORK: u64 = 20;
const NUMBER_WORK: u64 = 10;

/// Feeds a [`BitGridBuilder`] from a text's lines or a list's items.
///
/// [`RowForm::Packed`] rows go straight into bits. A separated row may end in empty cells, and only
/// the wall's final width shows how many are air. So the first separated row and all later rows are
/// deferred until [`LineSink::finish`].
pub struct BitGridSink<'a> {
    rows: BitGridBuilder,
    shape: ShapeTracker,
    stop: &'a Stop,
    /// The deferred rows as lines of digits, each cut after its last filled cell.
    deferred: String,
    /// A list's latest numbers as text, which [`BitGridBuilder`] takes 64 cells at a time.
    digits: String,
    has_tabs_between_cells: bool,
    /// For the [`RowForm::Indented`] row with the most tabs: its number of cells and its fault,
    /// both of which apply only if tabs turn out to be separators.
    indented: Option<(usize, GridFault)>,
}

impl<'a> BitGridSink<'a> {
    pub fn new(alphabet: Alphabet, numbering: Numbering, stop: &'a Stop) -> Self {
        let (rows, shape) = (BitGridBuilder::new(alphabet), ShapeTracker::new(numbering));
        let [deferred, digits] = Default::default();
        Self { rows, shape, stop, deferred, digits, has_tabs_between_cells: false, indented: None }
    }

    fn note_indented(&mut self, row: &str) {
        let cells = row.matches('\t').count() + 1;
        if self.indented.as_ref().is_none_or(|(most, _)| *most < cells) {
            let col = Separator::Tab.cells(row).take_while(|cell| cell.is_empty()).count();
            let at = Location { col, ..self.shape.location() };
            self.indented = Some((cells, self.bad_cell(at, &quoted(row.trim()))));
        }
    }

    fn push_separated(&mut self, row: &str, separator: Separator) -> Result<(), GridFault> {
        self.stop.spend(row.len() as u64)?;
        if row.trim().contains(['\r', '\n']) {
            return Err(self.shape.numbering.bad_row(self.shape.location().line, LINE_BREAK));
        }
        // Among packed rows, a line with only a stray tab is not a row of air.
        let is_stray = self.deferred.is_empty() && cells::is_blank(row);
        for cell in separator.cells(row).filter(|_| !is_stray) {
            self.stop.spend(ITEM_WORK)?;
            match digit(cell) {
                Some(digit) => self.defer(digit),
                None if cell.is_empty() => self.shape.add_empty(),
                None => return Err(self.bad_cell(self.shape.location(), &quoted(cell))),
            }
            self.has_tabs_between_cells |= separator == Separator::Tab && !cell.is_empty();
        }
        Ok(())
    }

    fn defer(&mut self, digit: char) {
        let air = self.shape.add_filled(1, digit == '0');
        self.deferred.extend(iter::repeat_n('0', air).chain([digit]));
    }

    /// Adds cells to the current line, a character each.
    fn push_symbols(&mut self, text: &str) -> Result<(), GridFault> {
        if !self.deferred.is_empty() {
            return text.chars().try_for_each(|symbol| self.defer_symbol(symbol));
        }
        let known = self.rows.next_square().col;
        if !text.is_empty() {
            self.shape.ensure_no_gap()?;
        }
        self.write(text)?;
        let has_zero = self.rows.alphabet() == Alphabet::Wall && text.contains('0');
        self.shape.add_filled((self.rows.next_square().col - known) as usize, has_zero);
        Ok(())
    }

    fn defer_symbol(&mut self, symbol: char) -> Result<(), GridFault> {
        self.stop.spend(ITEM_WORK)?;
        match symbol {
            '0'..='3' => self.defer(symbol),
            _ if symbol.is_whitespace() && !matches!(symbol, '\r' | '\n') => {}
            _ => return Err(self.bad_symbol(self.shape.location(), symbol)),
        }
        Ok(())
    }

    fn flush_digits(&mut self) -> Result<(), GridFault> {
        let digits = mem::take(&mut self.digits);
        self.stop.spend(digits.len() as u64 * NUMBER_WORK)?;
        self.push_symbols(&digits)?;
        self.digits = digits;
        self.digits.clear();
        Ok(())
    }

    fn write(&mut self, text: &str) -> Result<(), GridFault> {
        cells::chunks(text).try_for_each(|chunk| {
            self.stop.spend(chunk.len() as u64)?;
            self.rows.push_text(chunk).map_err(|error| self.explain(error))
        })
    }

    fn explain(&self, error: GridError) -> GridFault {
        let top = self.shape.rows().start;
        let locate = |it: Square| Location { line: top + it.row as usize, col: it.col as usize };
        let (what, first, second) = match error {
            GridError::SecondStart(first, second) => ("start (2)", locate(first), locate(second)),
            GridError::SecondGoal(first, second) => ("goal (3)", locate(first), locate(second)),
            GridError::BadSquare(square, symbol) | GridError::BadCell(square, symbol) => {
                return self.bad_symbol(locate(square), symbol);
            }
            _ => return GridFault::Bad(None, None, error.to_string()),
        };
        let [one, another] = [first, second].map(|it| self.shape.numbering.cell(it));
        let detail =
            format!("the wall has a {what} at {one} and another at {another}; keep exactly one");
        GridFault::Bad(Some(second.line), Some(second.col), detail)
    }

    fn bad_symbol(&self, location: Location, symbol: char) -> GridFault {
        let bad_row = |predicate: &str| self.shape.numbering.bad_row(location.line, predicate);
        match symbol {
            '\r' | '\n' => bad_row(LINE_BREAK),
            '0' | '1' => bad_row(&format!("is written in digits, but {NO_MATRIX}")),
            _ => self.bad_cell(location, &format!("{symbol:?}")),
        }
    }

    fn bad_cell(&self, location: Location, found: &str) -> GridFault {
        let expected = self.rows.alphabet().cells();
        self.shape.numbering.bad_cell(location, format!("is {found}, but it must be {expected}"))
    }
}

impl LineSink for BitGridSink<'_> {
    type Grid = BitGridBuilder;
    type CellReader = DigitReader;

    fn expected_row(&self) -> String {
        match self.rows.alphabet() {
            Alphabet::Board => format!("a string: {NO_MATRIX}"),
            Alphabet::Wall => "a row: a string of digits, or a list of numbers".into(),
        }
    }

    fn cell_reader(&self) -> Option<DigitReader> {
        (self.rows.alphabet() == Alphabet::Wall).then_some(DigitReader)
    }

    fn title_lines(&self, text: &str) -> Result<usize, GridFault> {
        let lines = cells::lines(text).take_while(|_| self.rows.alphabet() == Alphabet::Wall);
        let count = titles::count(lines, |cell| digit(cell).is_some(), self.stop)?;
        if count > 0 && cells::lines(text).nth(count).is_none() {
            let cells = Alphabet::Wall.cells();
            let detail = format!("no line from line 1 on is a row of cells, each of them {cells}");
            return Err(GridFault::Bad(None, None, detail));
        }
        Ok(count)
    }

    fn push_text(&mut self, row: &str) -> Result<(), GridFault> {
        let row = BitGridBuilder::without_line_end(cells::strip_bom(row));
        // On a board, a space could be meant as a free square.
        if self.rows.alphabet() == Alphabet::Board {
            return self.push_symbols(row);
        }
        match RowForm::of(row) {
            _ if self.shape.rows().is_empty() && cells::is_sep_directive(row) => return Ok(()),
            RowForm::Separated(separator) => return self.push_separated(row, separator),
            RowForm::Indented => self.note_indented(row),
            RowForm::Packed => {}
        }
        self.push_symbols(cells::unquoted(row.trim()))
    }

    /// A start or a goal is flushed at once, so that a duplicate's error points at its own item.
    #[inline]
    fn push_cell(&mut self, digit: char) -> Result<(), GridFault> {
        self.digits.push(digit);
        if digit > '1' || self.digits.len() == 1 << 12 { self.flush_digits() } else { Ok(()) }
    }

    fn end_line(&mut self) -> Result<(), GridFault> {
        self.stop.spend(ITEM_WORK)?;
        self.flush_digits()?;
        self.shape.end_line()?;
        if !self.deferred.is_empty() {
            self.deferred.push('\n');
        } else if self.rows.next_square().col > 0 {
            self.rows.end_row().map_err(|error| self.explain(error))?;
        }
        Ok(())
    }

    fn finish(mut self) -> Result<BitGridBuilder, GridFault> {
        let width = self.shape.width()?;
        let is_cell = |it: &(usize, _)| self.has_tabs_between_cells && it.0 >= width;
        self.indented.take().filter(is_cell).map_or(Ok(()), |(_, fault)| Err(fault))?;
        let deferred = mem::take(&mut self.deferred);
        let air = if deferred.is_empty() { String::new() } else { "0".repeat(width) };
        for row in deferred.trim_end().lines() {
            self.stop.spend(ITEM_WORK)?;
            self.write(row)?;
            self.write(&air[row.len()..])?;
            self.rows.end_row().map_err(|error| self.explain(error))?;
        }
        Ok(self.rows)
    }
}

#[derive(Clone, Copy)]
pub struct DigitReader;

impl Reader for DigitReader {
    type Value = char;

    const CODE: Code = Code::InvalidGrid;

    fn expected(&self) -> String {
        format!("the number {}", Alphabet::Wall.cells())
    }

    fn integer<E: de::Error>(self, value: i64, at: &JsonPath<'_>) -> Result<char, E> {
        let digit = value.try_into().ok().and_then(|number| char::from_digit(number, 4));
        digit.ok_or_else(|| self.refuse_integer(value, at))
    }
}
