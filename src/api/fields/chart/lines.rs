//! Builds a terrain from lines, which are a text's or a list's items.

use std::fmt::Write;
use std::iter;
use std::ops::RangeInclusive;

use super::octile::{self, Header};
use crate::api::context::GivenTerrain;
use crate::api::encoding::SAVE_AS_UTF8;
use crate::api::fields::cells::{self, Outline, Place, Separator};
use crate::api::fields::grid_text::{GridFault, Numbering, STRETCH};
use crate::problem::quoted;
use crate::puzzle::{self, Charting, Rows, Square, Stop, Terrain, TerrainError};

/// Tiled writes a flipped tile with its highest bits set, and an empty one as -1.
pub const NUMBERS: RangeInclusive<i64> = i32::MIN as i64..=u32::MAX as i64;
pub const A_NUMBER: &str =
    "a whole number of at most 32 bits; for a cost with decimals, give its cell a key in costs";

pub const SEPARATORS: [char; 3] = [',', ';', '\t'];
pub const NOT_NUMBERS: &str =
    "Rows are read as numbers only if the first has two or more whole numbers and nothing else";

/// The work of a line apart from its bytes, of a number, and of a byte of characters.
const LINE_WORK: u64 = 30;
const NUMBER_WORK: u64 = 20;
const BYTE_WORK: u64 = 4;

pub enum ChartFault {
    /// The line at fault, if it is one, and what is wrong.
    Bad(Option<usize>, String),
    Stopped(puzzle::Error),
}

impl From<puzzle::Error> for ChartFault {
    fn from(stopped: puzzle::Error) -> Self {
        Self::Stopped(stopped)
    }
}

/// How the rows that are given as text are written. The first of them decides.
enum Form {
    Undecided,
    Characters,
    Octile(Header),
    /// With the lines from that one on. They wait, as only all of them show which empty cells count.
    Numbers(String),
}

pub struct ChartLines<'a> {
    charting: Charting,
    /// The lines that have ended, and are not waiting.
    outline: Outline,
    form: Form,
    waiting_lines: usize,
    /// Why rows of characters may not be what was meant, if the first of them gives a reason.
    advice: Option<&'static str>,
    /// The first row's first separator, while rows of characters have only separators and numbers.
    separator: Option<Square>,
    has_digit: bool,
    numbering: Numbering,
    stop: &'a Stop,
}

impl<'a> ChartLines<'a> {
    pub fn new(numbering: Numbering, stop: &'a Stop) -> Self {
        Self {
            charting: Charting::new(),
            outline: Outline::default(),
            form: Form::Undecided,
            waiting_lines: 0,
            advice: None,
            separator: None,
            has_digit: false,
            numbering,
            stop,
        }
    }

    /// Adds a whole line.
    pub fn push_text(&mut self, text: &str) -> Result<(), ChartFault> {
        let line = self.outline.place().line + self.waiting_lines;
        let text = Rows::without_line_end(if line == 0 { cells::without_mark(text) } else { text });
        self.stop.spend(text.len() as u64)?;
        if text.contains('\n') || text.contains('\r') {
            return Err(self.explain(&GridFault::LineBreak(line)));
        }
        if !text.is_ascii()
            && let Some(col) = text.chars().position(|symbol| symbol == char::REPLACEMENT_CHARACTER)
        {
            let place = self.numbering.cell(Place { line, col });
            return Err(ChartFault::Bad(
                Some(line),
                format!("the grid cannot be read at {place}. {SAVE_AS_UTF8}"),
            ));
        }
        match &mut self.form {
            Form::Undecided if text.is_empty() || cells::names_separator(text) => {}
            Form::Undecided if let Some(header) = Header::opened_by(text) => {
                self.form = Form::Octile(header);
            }
            Form::Undecided if is_numbers(text, self.stop)? => {
                self.form = Form::Numbers(text.to_owned());
            }
            Form::Numbers(waiting) => waiting.push_str(text),
            Form::Octile(header) if !header.is_complete => {
                header.read(text).map_err(|expected| {
                    ChartFault::Bad(
                        Some(line),
                        format!(
                            "the map's header has {} where it must have {expected}",
                            quoted(text)
                        ),
                    )
                })?;
            }
            Form::Undecided => {
                self.form = Form::Characters;
                let col = text.chars().position(|symbol| SEPARATORS.contains(&symbol));
                let row = self.charting.next_square().row;
                self.separator = col.map(|col| Square::new(row, col as u32));
                self.advice =
                    text.contains('\0').then_some(SAVE_AS_UTF8).or(col.and(Some(NOT_NUMBERS)));
                self.push_characters(text)?;
            }
            Form::Characters | Form::Octile(_) => self.push_characters(text)?,
        }
        self.end_line()
    }

    fn push_characters(&mut self, mut text: &str) -> Result<(), ChartFault> {
        while !text.is_empty() {
            let (stretch, rest) = text.split_at(text.floor_char_boundary(STRETCH));
            self.stop.spend(
                stretch.len() as u64 * if stretch.is_ascii() { BYTE_WORK } else { NUMBER_WORK },
            )?;
            self.separator.take_if(|_| !stretch.chars().all(is_of_numbers));
            self.has_digit |= self.separator.is_some() && stretch.contains(char::is_numeric);
            self.charting.push_text(stretch).map_err(|error| self.locate(error))?;
            text = rest;
        }
        Ok(())
    }

    /// Adds a cell to the current line.
    pub fn push_number(&mut self, number: i64) -> Result<(), ChartFault> {
        self.stop.spend(NUMBER_WORK)?;
        if let Form::Numbers(waiting) = &mut self.form {
            let _ = write!(waiting, "{number} ");
            return Ok(());
        }
        self.charting.push(number.into()).map_err(|error| self.locate(error))
    }

    pub fn end_line(&mut self) -> Result<(), ChartFault> {
        self.stop.spend(LINE_WORK)?;
        if let Form::Numbers(waiting) = &mut self.form {
            waiting.push('\n');
            self.waiting_lines += 1;
            return Ok(());
        }
        let len = self.charting.next_square().col as usize;
        self.outline.add_filled(len, false);
        self.outline.end_line().map_err(|fault| self.explain(&fault.into()))?;
        if len == 0 { Ok(()) } else { self.charting.end_row().map_err(|error| self.locate(error)) }
    }

    pub fn finish(mut self) -> Result<GivenTerrain, ChartFault> {
        let form = std::mem::replace(&mut self.form, Form::Undecided);
        let doubtful_cell = if let Form::Numbers(waiting) = &form {
            self.push_waiting(waiting)?
        } else {
            self.separator.filter(|_| self.has_digit)
        };
        let whole = |error: TerrainError| ChartFault::Bad(None, error.to_string());
        let mut terrain = Terrain::from_read(self.charting).map_err(whole)?;
        if let Form::Octile(header) = &form {
            header
                .mismatch(terrain.size())
                .map_or(Ok(()), |detail| Err(ChartFault::Bad(None, detail)))?;
            octile::set_costs(&mut terrain).map_err(whole)?;
        }
        Ok(GivenTerrain { terrain, is_octile: matches!(form, Form::Octile(_)), doubtful_cell })
    }

    /// Finds the rectangle that the lines make, and then adds it. Returns its first empty cell.
    fn push_waiting(&mut self, waiting: &str) -> Result<Option<Square>, ChartFault> {
        let first_line = self.outline.place().line;
        for line in waiting.lines() {
            for cell in Separator::of(line).cells(line) {
                match self.number(cell)? {
                    Some(number) => self.outline.add_filled(1, number == 0),
                    None => self.outline.add_empty(1),
                }
            }
            self.outline.end_line().map_err(|fault| self.explain(&fault.into()))?;
        }
        let width = self.outline.width().map_err(|fault| self.explain(&fault.into()))?;
        let mut first_empty = None;
        for line in waiting.lines().take(self.outline.rows().end - first_line) {
            for cell in Separator::of(line).cells(line).chain(iter::repeat("")).take(width) {
                let number = self.number(cell)?;
                first_empty = first_empty.or(number.is_none().then(|| self.charting.next_square()));
                self.charting
                    .push(number.unwrap_or(0).into())
                    .map_err(|error| self.locate(error))?;
            }
            self.charting.end_row().map_err(|error| self.locate(error))?;
        }
        Ok(first_empty)
    }

    /// `None` if the cell is empty.
    fn number(&self, cell: &str) -> Result<Option<i64>, ChartFault> {
        self.stop.spend(NUMBER_WORK)?;
        let number = cells::whole_number(cell).filter(|number| NUMBERS.contains(number));
        if number.is_some() || cell.is_empty() {
            return Ok(number);
        }
        let place = self.outline.place();
        let detail = format!(
            "{} is {}, but the first row is numbers, so it must be {A_NUMBER}",
            self.numbering.cell(place),
            quoted(cell)
        );
        Err(ChartFault::Bad(Some(place.line), detail))
    }

    fn explain(&self, fault: &GridFault) -> ChartFault {
        let mut detail = fault.explain(self.numbering);
        detail.extend(self.advice.map(|advice| format!(". {advice}")));
        ChartFault::Bad(fault.position().map(|(line, _)| line), detail)
    }

    fn locate(&self, error: TerrainError) -> ChartFault {
        let line = self.outline.rows().start + self.charting.next_square().row as usize;
        ChartFault::Bad(Some(line), error.to_string())
    }
}

fn is_of_numbers(symbol: char) -> bool {
    matches!(symbol, '0'..='9' | '-' | ' ') || SEPARATORS.contains(&symbol)
}

/// Whether `row` is two or more whole numbers between separators.
fn is_numbers(row: &str, stop: &Stop) -> Result<bool, puzzle::Error> {
    let mut count = 0;
    for cell in Separator::of(row).cells(row) {
        stop.spend(NUMBER_WORK)?;
        match cells::whole_number(cell) {
            Some(_) => count += 1,
            None if cell.is_empty() => {}
            None => return Ok(false),
        }
    }
    Ok(count >= 2)
}
