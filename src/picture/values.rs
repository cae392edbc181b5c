//! A number for each of some squares: what a map or a range shows.

use std::fmt;

use crate::puzzle::{Map, Measure, Size, Square};

#[derive(Debug)]
pub struct Values {
    size: Size,
    /// Row by row. A square with no value has NaN.
    numbers: Vec<f64>,
    pub(super) max: f64,
    /// Whether no value has a fraction.
    pub(super) are_whole: bool,
    /// The legend's words for a square with no value.
    pub(super) no_value_meaning: &'static str,
    /// The legend's words for the values, if not the usual ones of the backdrop.
    pub(super) meaning: Option<&'static str>,
}

impl<V: Measure> From<Map<V>> for Values {
    fn from(map: Map<V>) -> Self {
        let values = map.size().squares().filter_map(|square| Some((square, map.get(square)?)));
        Self { no_value_meaning: "unreachable", ..Self::of_range(map.size(), values) }
    }
}

impl Values {
    pub fn of_range(size: Size, values: impl Iterator<Item = (Square, impl Into<f64>)>) -> Self {
        let numbers = vec![f64::NAN; size.area() as usize];
        let mut all = Self {
            size,
            numbers,
            max: 0.0,
            are_whole: true,
            no_value_meaning: "out of range",
            meaning: None,
        };
        for (square, value) in values {
            let value = value.into();
            all.numbers[size.index(square)] = value;
            all.max = all.max.max(value);
            all.are_whole &= value.fract() == 0.0;
        }
        all
    }

    pub fn meaning(self, meaning: &'static str) -> Self {
        Self { meaning: Some(meaning), ..self }
    }

    pub(super) fn get(&self, square: Square) -> Option<f64> {
        let number = self.size.contains(square).then(|| self.numbers[self.size.index(square)]);
        number.filter(|number| !number.is_nan())
    }

    /// `value` with as many decimals as tell these values apart at a glance.
    pub(super) fn label(&self, value: f64) -> Label {
        let decimals = match self.max {
            _ if self.are_whole => 0,
            100.0.. => 0,
            1.0.. => 1,
            0.01.. => 3,
            _ => 6,
        };
        Label::new(value, decimals)
    }

    /// The characters in the longest label.
    pub(super) fn label_len(&self) -> u32 {
        self.label(self.max).padded_len()
    }
}

/// A number as it is written on a square, without zeros at the end of its fraction.
#[derive(Clone, Copy)]
pub(super) struct Label {
    rounded: f64,
    decimals: u8,
}

impl Label {
    pub fn new(value: f64, decimals: u8) -> Self {
        let scale = f64::from(10_u32.pow(decimals.into()));
        Self { rounded: (value * scale).round() / scale, decimals }
    }

    pub fn len(self) -> u32 {
        if self.decimals == 0 { self.padded_len() } else { self.to_string().len() as u32 }
    }

    /// The label's length if trailing zeros were kept.
    pub fn padded_len(self) -> u32 {
        #[expect(clippy::cast_sign_loss, reason = "no value is negative")]
        let whole = (self.rounded as u64).checked_ilog10().map_or(1, |log| log + 1);
        whole + u32::from(self.decimals) + u32::from(self.decimals > 0)
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        #[expect(clippy::cast_sign_loss, reason = "no value is negative")]
        let whole = self.rounded as u64;
        // Writing a float takes several times as long.
        if self.decimals == 0 { whole.fmt(f) } else { self.rounded.fmt(f) }
    }
}
