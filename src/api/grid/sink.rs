//! Feeds a `grid` to a builder line by line, whether it is one string or a list of rows.

use serde::de::{self, SeqAccess};

use super::cells;
use super::fault::GridFault;
use crate::api::encoding::{SAVE_AS_UTF8, is_garbled};
use crate::api::json::{JsonPath, Reader};
use crate::problem::Code;

pub const LINE_BREAK: &str =
    "has a line break inside it; give each row a string of its own, or make the grid one string";

/// Builds a board, a wall or a terrain from lines. Every line is ended, even one with no cell.
pub trait LineSink: Sized {
    type Grid;
    type CellReader: Reader + Copy;

    /// Advice to append to the error for a grid that is one string.
    fn advice(_text: &str) -> Option<String> {
        None
    }

    /// Completes "it must be …", for a list item that is not a row.
    fn expected_row(&self) -> String;

    /// `None` if a row cannot be a list.
    fn cell_reader(&self) -> Option<Self::CellReader>;

    /// How many lines at the top of `text` are titles, to be skipped.
    fn title_lines(&self, text: &str) -> Result<usize, GridFault>;

    fn push_text(&mut self, line: &str) -> Result<(), GridFault>;

    fn push_cell(&mut self, cell: <Self::CellReader as Reader>::Value) -> Result<(), GridFault>;

    fn end_line(&mut self) -> Result<(), GridFault>;

    fn finish(self) -> Result<Self::Grid, GridFault>;

    fn read_text<E: de::Error>(mut self, text: &str, at: &JsonPath<'_>) -> Result<Self::Grid, E> {
        let grid = self.title_lines(text).and_then(|title_lines| {
            for (index, line) in cells::lines(text).enumerate() {
                self.push_text(if index < title_lines { "" } else { line })?;
                self.end_line()?;
            }
            self.finish()
        });
        let advice = || is_garbled(text).then(|| SAVE_AS_UTF8.into()).or(Self::advice(text));
        grid.map_err(|fault| refuse(fault, advice().as_deref(), at))
    }

    /// Returns the grid and the number of items in the list.
    fn read_list<'de, A: SeqAccess<'de>>(
        mut self,
        mut rows: A,
        at: &JsonPath<'_>,
    ) -> Result<(Self::Grid, usize), A::Error> {
        let refuse = |fault| match fault {
            GridFault::Bad(Some(line), ..) => refuse(fault, None, &at.index(line)),
            _ => refuse(fault, None, at),
        };
        let mut count = 0;
        while let Some(row) = rows.next_element_seed(RowReader(&mut self).at(&at.index(count)))? {
            row.and_then(|()| self.end_line()).map_err(refuse)?;
            count += 1;
        }
        Ok((self.finish().map_err(refuse)?, count))
    }
}

#[cold]
fn refuse<E: de::Error>(fault: GridFault, advice: Option<&str>, at: &JsonPath<'_>) -> E {
    match (fault, advice) {
        (GridFault::Stopped(stopped), _) => at.abort(stopped),
        (GridFault::Bad(.., detail), Some(advice)) if !detail.ends_with(advice) => {
            at.fail(Code::InvalidGrid, detail + ". " + advice)
        }
        (GridFault::Bad(.., detail), _) => at.fail(Code::InvalidGrid, detail),
    }
}

struct RowReader<'a, S>(&'a mut S);

impl<S: LineSink> Reader for RowReader<'_, S> {
    type Value = Result<(), GridFault>;

    const CODE: Code = Code::InvalidGrid;

    fn expected(&self) -> String {
        self.0.expected_row()
    }

    fn text<E: de::Error>(self, text: &str, _: &JsonPath<'_>) -> Result<Self::Value, E> {
        Ok(self.0.push_text(text))
    }

    fn list<'de, A: SeqAccess<'de>>(
        self,
        mut cells: A,
        at: &JsonPath<'_>,
    ) -> Result<Self::Value, A::Error> {
        let reader = self.0.cell_reader().ok_or_else(|| self.refuse("a list", at))?;
        let mut count = 0;
        while let Some(cell) = cells.next_element_seed(reader.at(&at.index(count)))? {
            match self.0.push_cell(cell) {
                Ok(()) => count += 1,
                Err(fault @ GridFault::Bad(_, Some(col), _)) => {
                    return Err(refuse(fault, None, &at.index(col)));
                }
                fault => return Ok(fault),
            }
        }
        Ok(Ok(()))
    }
}
