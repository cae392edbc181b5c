//! What is written on one square of a terrain.

use std::fmt;

/// A character or a number. A digit is the same cell as its number, and `1.0` the same as `1`.
///
/// NaN and the infinities, which rasters write where they have no data, are one cell. That cell
/// starts out blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(Content);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Content {
    Symbol(char),
    Whole(i64),
    /// The bits of a finite `f64` that no `Whole` equals.
    Decimal(u64),
    NoData,
}

impl Cell {
    pub(crate) const NO_DATA: Self = Self(Content::NoData);

    /// The cell's number, if it is a whole number or a digit.
    pub const fn number(self) -> Option<i64> {
        match self.0 {
            Content::Whole(number) => Some(number),
            _ => None,
        }
    }

    /// The cell's number, with or without decimals.
    pub const fn value(self) -> Option<f64> {
        match self.0 {
            Content::Whole(number) => Some(number as f64),
            Content::Decimal(bits) => Some(f64::from_bits(bits)),
            Content::Symbol(_) | Content::NoData => None,
        }
    }

    /// The tile of which this cell is a flipped or rotated copy, if it is one. Tiled keeps those flags
    /// in the top 4 of 32 bits, and exports the 32 bits either signed or unsigned.
    pub(crate) fn plain_tile(self) -> Option<Self> {
        const TILE_ID: i64 = (1 << 28) - 1;
        let has_flags = |number: &i64| !(0..=TILE_ID).contains(number);
        let has_32_bits = |number: &i64| (i32::MIN.into()..=u32::MAX.into()).contains(number);
        self.number().filter(has_flags).filter(has_32_bits).map(|number| (number & TILE_ID).into())
    }

    /// Whether `symbol` only chooses how the character before it is drawn, as U+FE0F does in ⛰️.
    pub(crate) const fn is_variation_selector(symbol: char) -> bool {
        matches!(symbol, '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
    }
}

impl From<char> for Cell {
    fn from(symbol: char) -> Self {
        symbol.to_digit(10).map_or(Self(Content::Symbol(symbol)), |digit| i64::from(digit).into())
    }
}

impl From<i64> for Cell {
    fn from(number: i64) -> Self {
        Self(Content::Whole(number))
    }
}

impl From<f64> for Cell {
    fn from(number: f64) -> Self {
        if !number.is_finite() {
            Self::NO_DATA
        } else if number.fract() == 0.0 && number.abs() < i64::MAX as f64 {
            (number as i64).into()
        } else {
            Self(Content::Decimal(number.to_bits()))
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Content::Symbol(symbol) => symbol.fmt(f),
            Content::Whole(number) => number.fmt(f),
            // `Debug` writes 1e-300 with an exponent.
            Content::Decimal(bits) => fmt::Debug::fmt(&f64::from_bits(bits), f),
            Content::NoData => "nan".fmt(f),
        }
    }
}
