//! Builds a terrain from a text's lines or a list's items.

use std::{iter, mem};

use super::cell::{self, CellReader};
use super::form::{self, NUMBER_WORK, TextForm};
use crate::api::context::GivenTerrain;
use crate::api::encoding::SAVE_AS_UTF8;
use crate::api::grid::cells::{self, Separator, ShapeTracker};
use crate::api::grid::fault::{GridFault, Location, Numbering};
use crate::api::grid::sink::{LINE_BREAK, LineSink};
use crate::problem::quoted;
use crate::puzzle::{
    BitGridBuilder, Cell, CellGridBuilder, Kind, Square, Stop, Terrain, TerrainError,
};

/// The work of a line apart from its bytes, and of a byte of ASCII characters.
const LINE_WORK: u64 = 30;
const BYTE_WORK: u64 = 4;

pub struct TerrainSink<'a> {
    builder: CellGridBuilder,
    shape: ShapeTracker,
    /// `None` until the first row of text decides the form.
    form: Option<TextForm>,
    /// The rows of [`TextForm::Numbers`], each cut after its last filled cell, and each row's end.
    /// They wait for the final width, which shows how many trailing empty cells are squares.
    deferred: Vec<Option<Kind>>,
    deferred_ends: Vec<u32>,
    /// The separators found in every row of characters so far, each with its first square.
    separators: Option<Vec<(Kind, Square)>>,
    row_has_characters: bool,
    stop: &'a Stop,
}

impl<'a> TerrainSink<'a> {
    pub fn new(numbering: Numbering, stop: &'a Stop) -> Self {
        let (builder, shape) = (CellGridBuilder::new(), ShapeTracker::new(numbering));
        let (form, deferred, deferred_ends, separators, row_has_characters) = Default::default();
        Self { builder, shape, form, deferred, deferred_ends, separators, row_has_characters, stop }
    }

    fn push_characters(&mut self, text: &str) -> Result<(), GridFault> {
        let is_misfit = |width| width > 0 && width != text.chars().count();
        let is_padding = text.trim().is_empty() && self.shape.width().is_ok_and(is_misfit);
        for chunk in cells::chunks(text).filter(|_| !is_padding) {
            let byte_work = if chunk.is_ascii() { BYTE_WORK } else { NUMBER_WORK };
            self.stop.spend(chunk.len() as u64 * byte_work)?;
            let known = self.builder.next_square().col;
            let refused = self.builder.push_text(chunk, cell::is_whole_character);
            self.shape.add_filled((self.builder.next_square().col - known) as usize, false);
            self.row_has_characters = true;
            match refused.map_err(|error| self.explain(error))? {
                None => {}
                Some('\u{fffd}') => return Err(self.bad_cell(&format!("cannot be read. {SAVE_AS_UTF8}"))),
                Some(part) => return Err(self.bad_cell(&format!(
                    "is U+{:04X}, part of a character of several code points such as a flag; use characters of one", u32::from(part)
                ))),
            }
        }
        Ok(())
    }

    fn push_number(&mut self, text: &str) -> Result<(), GridFault> {
        if text.is_empty() {
            self.shape.add_empty();
            return Ok(self.stop.spend(NUMBER_WORK)?);
        }
        let rule = "but the first row is numbers, so it must be a number within 32 bits, or nan";
        let cell = cells::number(text).filter(|&cell| cell::fits(cell));
        self.push_cell(cell.ok_or_else(|| self.bad_cell(&format!("is {}, {rule}", quoted(text))))?)
    }

    /// Empty cells are read as 0. Returns the first such cell.
    fn push_deferred_rows(&mut self) -> Result<Option<Square>, GridFault> {
        let width = self.shape.width()?;
        let rows_left = self.shape.rows().len() - self.builder.next_square().row as usize;
        let (mut start, mut first_empty) = (0, None);
        for &end in self.deferred_ends.iter().take(rows_left) {
            self.stop.spend(LINE_WORK + width as u64 * BYTE_WORK)?;
            let row = &self.deferred[mem::replace(&mut start, end as usize)..end as usize];
            let pushed = row.iter().chain(iter::repeat(&None)).take(width).try_for_each(|kind| {
                let Some(kind) = *kind else {
                    first_empty.get_or_insert(self.builder.next_square());
                    return self.builder.push(0.into());
                };
                self.builder.push_kind(kind)
            });
            pushed.and(self.builder.end_row()).map_err(|error| self.explain(error))?;
        }
        Ok(first_empty)
    }

    fn retain_separators_in_row(&mut self) {
        let is_separator = |symbol: char| symbol.is_whitespace() || matches!(symbol, ',' | ';');
        let cells = (0..=Kind::MAX).zip(self.builder.cells());
        let all = cells.filter(|(_, (cell, _))| cell.to_string().starts_with(is_separator));
        let all = || all.map(|(kind, &(_, square))| (kind, square)).collect();
        let row = self.builder.current_row();
        self.separators.get_or_insert_with(all).retain(|(kind, _)| row.contains(kind));
    }

    fn bad_cell(&self, predicate: &str) -> GridFault {
        self.shape.numbering.bad_cell(self.shape.location(), predicate)
    }

    #[cold]
    fn explain(&self, error: TerrainError) -> GridFault {
        GridFault::Bad(Some(self.shape.location().line), None, error.to_string())
    }
}

impl LineSink for TerrainSink<'_> {
    type Grid = GivenTerrain;
    type CellReader = CellReader;

    fn advice(text: &str) -> Option<String> {
        Some(form::advice(text))
    }

    fn expected_row(&self) -> String {
        "a row: a string, or a list of cells. If the grid is a flat list, cut it into rows".into()
    }

    fn cell_reader(&self) -> Option<CellReader> {
        Some(CellReader)
    }

    fn title_lines(&self, text: &str) -> Result<usize, GridFault> {
        Ok(form::title_lines(text, self.stop)?)
    }

    fn push_text(&mut self, text: &str) -> Result<(), GridFault> {
        let text = BitGridBuilder::without_line_end(cells::strip_bom(text));
        let (line, numbering) = (self.shape.location().line, self.shape.numbering);
        self.stop.spend(text.len() as u64)?;
        if text.contains('\n') || text.contains('\r') {
            return Err(numbering.bad_row(line, LINE_BREAK));
        }
        if self.form.is_none() && !text.is_empty() && !cells::is_sep_directive(text) {
            self.form = Some(TextForm::of(text, self.stop)?);
        }
        match &mut self.form {
            None => Ok(()),
            Some(TextForm::Numbers) => {
                Separator::of(text).cells(text).try_for_each(|it| self.push_number(it))
            }
            Some(TextForm::Octile(header)) if !header.is_complete => {
                header.read(text).map_err(|detail| GridFault::Bad(Some(line), None, detail))
            }
            Some(TextForm::Characters | TextForm::Octile(_)) => self.push_characters(text),
        }
    }

    #[inline]
    fn push_cell(&mut self, cell: Cell) -> Result<(), GridFault> {
        self.stop.spend(NUMBER_WORK)?;
        let Location { line, col } = self.shape.location();
        let square = Square::new((line - self.shape.rows().start) as u32, col as u32);
        let kind = self.builder.intern(cell, square).map_err(|error| self.explain(error))?;
        let empty_cells = self.shape.add_filled(1, cell.number() == Some(0));
        self.row_has_characters |= cell.value().is_none();
        if let Some(TextForm::Numbers) = self.form {
            self.deferred.extend(iter::repeat_n(None, empty_cells).chain([Some(kind)]));
            return Ok(());
        }
        self.builder.push_kind(kind).map_err(|error| self.explain(error))
    }

    fn end_line(&mut self) -> Result<(), GridFault> {
        self.stop.spend(LINE_WORK)?;
        self.shape.end_line()?;
        if let Some(TextForm::Numbers) = self.form {
            self.deferred_ends.push(self.deferred.len() as u32);
        } else if self.builder.next_square().col > 0 {
            if mem::take(&mut self.row_has_characters) {
                self.retain_separators_in_row();
            }
            self.builder.end_row().map_err(|error| self.explain(error))?;
        }
        Ok(())
    }

    fn finish(mut self) -> Result<GivenTerrain, GridFault> {
        let first_empty = self.push_deferred_rows()?;
        let terrain = Terrain::from_builder(self.builder).map_err(|error| error.to_string());
        let (terrain, is_octile) = match self.form {
            Some(TextForm::Octile(header)) => (header.apply(terrain), true),
            _ => (terrain, false),
        };
        let terrain = terrain.map_err(|detail| GridFault::Bad(None, None, detail))?;
        let separators = self.separators.into_iter().flatten().map(|(_, square)| square).collect();
        Ok(GivenTerrain { terrain, is_octile, hex: None, first_empty, separators })
    }
}
