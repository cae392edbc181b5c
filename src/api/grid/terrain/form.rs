//! Decides from its first row whether a terrain's text is characters, numbers or a Moving AI map.

use super::moving_ai::Header;
use crate::api::grid::cells::{self, Separator};
use crate::api::grid::titles;
use crate::problem::quoted;
use crate::puzzle::{self, Stop};

/// The work of parsing one number.
pub const NUMBER_WORK: u64 = 30;

/// Bounds the search for titles, so that a tall grid of characters is not read twice.
const MOST_TITLE_LINES: usize = 1000;

/// What programs write for a missing number. A line of such words is a row, not a title.
const MISSING: [&str; 6] = ["NA", "N/A", "#N/A", "None", "null", "NULL"];

pub enum TextForm {
    Characters,
    Numbers,
    Octile(Header),
}

impl TextForm {
    pub fn of(first_row: &str, stop: &Stop) -> Result<Self, puzzle::Error> {
        Ok(match Header::from_first_line(first_row) {
            Some(header) => Self::Octile(header),
            None if is_numbers(first_row, stop)? => Self::Numbers,
            None => Self::Characters,
        })
    }
}

/// How many title lines `text` has. Only numbers have titles: any line could be a character row.
pub fn title_lines(text: &str, stop: &Stop) -> Result<usize, puzzle::Error> {
    for (index, line) in cells::lines(text).take(MOST_TITLE_LINES + 1).enumerate() {
        if is_numbers(line, stop)? {
            let is_cell = |cell: &str| cells::number(cell).is_some() || MISSING.contains(&cell);
            let count = titles::count(cells::lines(text).take(index), is_cell, stop)?;
            return Ok(if count == index { count } else { 0 });
        }
    }
    Ok(0)
}

/// Whether `row` is two or more separated numbers, or one with an exponent, such as `1.5e+00`.
fn is_numbers(row: &str, stop: &Stop) -> Result<bool, puzzle::Error> {
    stop.spend(NUMBER_WORK)?;
    let (separator, prefix) = (Separator::of(row), cells::prefix(row.trim_start()));
    // A long row with no separator in its prefix is characters, so the rest need not be scanned.
    if separator == Separator::Spaces
        && prefix != row.trim()
        && !prefix.contains(char::is_whitespace)
    {
        return Ok(false);
    }
    let mut count = 0;
    for cell in separator.cells(row) {
        stop.spend(NUMBER_WORK)?;
        match cells::number(cell) {
            Some(_) => count += 1,
            None if cell.is_empty() => {}
            None => return Ok(false),
        }
    }
    Ok(count >= 2 || count == 1 && ["e+", "e-", "E+", "E-"].iter().any(|it| prefix.contains(it)))
}

/// Lists the accepted forms. If line 1 is mostly numbers, first names its first non-number.
pub fn advice(text: &str) -> String {
    let line = cells::lines(&text[..text.floor_char_boundary(1 << 12)]).next().unwrap_or_default();
    let filled = Separator::of(line).cells(line).filter(|cell| !cell.is_empty());
    let (numbers, words): (Vec<_>, Vec<_>) = filled.partition(|it| cells::number(it).is_some());
    let typo = words.first().filter(|_| numbers.len() > words.len());
    typo.map(|word| format!("In line 1, {} is no number. ", quoted(word))).unwrap_or_default()
        + "A grid's text is rows of characters, rows of numbers (if the first row is two or more, with a \
           point before any decimals) or a Moving AI map; from Tiled, use File > Export As and choose CSV"
}
