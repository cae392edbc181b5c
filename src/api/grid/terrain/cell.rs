//! What one cell of a terrain may be.

use std::ops::RangeInclusive;

use serde::de;
use unicode_segmentation::UnicodeSegmentation;

use crate::api::json::{JsonPath, Reader};
use crate::problem::Code;
use crate::puzzle::Cell;

/// Tiled writes a flipped tile with its highest bits set, and an empty one as -1.
pub const NUMBERS: RangeInclusive<f64> = i32::MIN as f64..=u32::MAX as f64;

pub fn fits(cell: Cell) -> bool {
    cell.value().is_none_or(|number| NUMBERS.contains(&number))
}

/// The one character in `text`, apart from a variation selector after it.
pub fn only_symbol(text: &str) -> Option<char> {
    text.strip_suffix(Cell::is_variation_selector).unwrap_or(text).parse().ok()
}

/// Whether `symbol` is a whole character: not half a flag, an accent or an undecodable byte. A code
/// point that can join a neighbour in a grapheme cluster also joins a copy of itself.
pub fn is_whole_character(symbol: char) -> bool {
    let stands_alone = || String::from_iter([symbol; 2]).graphemes(true).count() == 2;
    symbol.is_ascii() || symbol != char::REPLACEMENT_CHARACTER && stands_alone()
}

/// Reads an item of a row that is a list.
#[derive(Clone, Copy)]
pub struct CellReader;

impl Reader for CellReader {
    type Value = Cell;

    const CODE: Code = Code::InvalidGrid;

    fn expected(&self) -> String {
        "a number within 32 bits, a string of one code point, or null for a blocked square".into()
    }

    fn null<E: de::Error>(self, _: &JsonPath<'_>) -> Result<Cell, E> {
        Ok(Cell::NO_DATA)
    }

    fn integer<E: de::Error>(self, value: i64, at: &JsonPath<'_>) -> Result<Cell, E> {
        Some(value.into()).filter(|&cell| fits(cell)).ok_or_else(|| self.refuse_integer(value, at))
    }

    fn float<E: de::Error>(self, value: f64, at: &JsonPath<'_>) -> Result<Cell, E> {
        Some(value.into()).filter(|&it| fits(it)).ok_or_else(|| self.refuse(Cell::from(value), at))
    }

    fn text<E: de::Error>(self, text: &str, at: &JsonPath<'_>) -> Result<Cell, E> {
        let symbol = only_symbol(text).filter(|&symbol| is_whole_character(symbol));
        symbol.map(Cell::from).ok_or_else(|| self.refuse_text(text, at))
    }
}
