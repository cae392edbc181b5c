//! Readers for the small values of a request.

use std::ops::RangeInclusive;

use serde::de::{self, IgnoredAny, SeqAccess};
use serde_json::{Value, json};

use crate::api::json::{JsonPath, Reader};
use crate::api::schema;
use crate::puzzle::Size;

pub struct Flag;

impl Reader for Flag {
    type Value = bool;

    fn expected(&self) -> String {
        "true or false".into()
    }

    fn boolean<E: de::Error>(self, value: bool, _: &JsonPath<'_>) -> Result<bool, E> {
        Ok(value)
    }

    fn is_unset(value: &bool) -> bool {
        !value
    }

    fn schema(&self) -> Value {
        json!({"type": "boolean"})
    }
}

/// One of a few names, in any letter case.
pub struct Choice<T: 'static> {
    pub schema_name: &'static str,
    pub about: &'static str,
    pub names: &'static [(&'static str, T)],
}

impl<T: Copy> Reader for Choice<T> {
    type Value = T;

    fn expected(&self) -> String {
        let mut names: Vec<_> = self.names.iter().map(|(name, _)| format!("{name:?}")).collect();
        let last = names.pop().unwrap_or_default();
        format!("{} or {last}", names.join(", "))
    }

    fn text<E: de::Error>(self, typed: &str, at: &JsonPath<'_>) -> Result<T, E> {
        let found = self.names.iter().find(|(name, _)| name.eq_ignore_ascii_case(typed.trim()));
        found.map(|&(_, value)| value).ok_or_else(|| self.refuse_text(typed, at))
    }

    fn schema(&self) -> Value {
        let names: Vec<_> = self.names.iter().map(|(name, _)| name).collect();
        schema::named(self.schema_name, self.about, json!({"type": "string", "enum": names}))
    }
}

pub struct Text;

impl Reader for Text {
    type Value = String;

    fn expected(&self) -> String {
        "one string, with \\n between its lines".into()
    }

    fn text<E: de::Error>(self, text: &str, _: &JsonPath<'_>) -> Result<String, E> {
        Ok(text.to_owned())
    }

    fn schema(&self) -> Value {
        json!({"type": "string"})
    }
}

/// A whole number in a range.
#[derive(Clone)]
pub struct Integer<T> {
    range: RangeInclusive<i64>,
    /// Replaces a number that is within `range` but too large for `T`.
    saturated: T,
}

impl Integer<u32> {
    /// A number of moves or rows. `u32::MAX` is already more than any board needs.
    pub fn at_least(min: u32) -> Self {
        Self { range: min.into()..=i64::MAX, saturated: u32::MAX }
    }
}

impl<T: Copy + TryInto<i64>> Integer<T> {
    pub fn between(min: T, max: T) -> Self {
        let wide = |bound: T| bound.try_into().unwrap_or(i64::MAX);
        Self { range: wide(min)..=wide(max), saturated: max }
    }
}

impl<T: TryFrom<i64>> Reader for Integer<T> {
    type Value = T;

    fn expected(&self) -> String {
        match (*self.range.start(), *self.range.end()) {
            (min, i64::MAX) => format!("a whole number, {min} or more"),
            (min, max) => format!("a whole number from {min} to {max}"),
        }
    }

    fn integer<E: de::Error>(self, value: i64, at: &JsonPath<'_>) -> Result<T, E> {
        if !self.range.contains(&value) {
            return Err(self.refuse_integer(value, at));
        }
        Ok(value.try_into().unwrap_or(self.saturated))
    }

    fn schema(&self) -> Value {
        schema::integer(&self.range)
    }
}

/// Any number in a range.
pub struct Number(pub RangeInclusive<f64>);

impl Number {
    /// What a walker may spend.
    pub const BUDGET: Self = Self(0.0..=f64::INFINITY);
}

impl Reader for Number {
    type Value = f64;

    fn expected(&self) -> String {
        match (self.0.start(), *self.0.end()) {
            (min, f64::INFINITY) => format!("a number, {min} or more"),
            (min, max) => format!("a number from {min} to {max}"),
        }
    }

    fn integer<E: de::Error>(self, value: i64, at: &JsonPath<'_>) -> Result<f64, E> {
        let number = value as f64;
        if self.0.contains(&number) { Ok(number) } else { Err(self.refuse_integer(value, at)) }
    }

    fn float<E: de::Error>(self, value: f64, at: &JsonPath<'_>) -> Result<f64, E> {
        if self.0.contains(&value) {
            Ok(value)
        } else {
            Err(self.refuse(format_args!("{value:?}"), at))
        }
    }

    fn schema(&self) -> Value {
        let mut schema = json!({"type": "number", "format": "double", "minimum": self.0.start()});
        if self.0.end().is_finite() {
            schema["maximum"] = (*self.0.end()).into();
        }
        schema
    }
}

/// Reads a list of exactly two of `part`, on behalf of `reader`.
pub fn pair<'de, A: SeqAccess<'de>, Part: Reader + Clone>(
    reader: &impl Reader,
    part: &Part,
    mut items: A,
    at: &JsonPath<'_>,
) -> Result<(Part::Value, Part::Value), A::Error> {
    let mut next = |index| items.next_element_seed(part.clone().at(&at.index(index)));
    let Some(first) = next(0)? else { return Err(reader.refuse("an empty list", at)) };
    let Some(second) = next(1)? else { return Err(reader.refuse("a list of one", at)) };
    match items.next_element::<IgnoredAny>()? {
        None => Ok((first, second)),
        Some(_) => Err(reader.refuse("a list of more than two", at)),
    }
}

/// A side, or `[rows, cols]`.
pub struct SizeReader {
    pub max_side: u32,
}

impl SizeReader {
    fn side(&self) -> Integer<u32> {
        Integer::between(1, self.max_side)
    }
}

impl Reader for SizeReader {
    type Value = Size;

    fn expected(&self) -> String {
        format!("{}, or [rows, cols]", self.side().expected())
    }

    fn integer<E: de::Error>(self, side: i64, at: &JsonPath<'_>) -> Result<Size, E> {
        let square = Size::from_wide(side, side).filter(|square| square.rows() <= self.max_side);
        square.ok_or_else(|| self.refuse_integer(side, at))
    }

    fn list<'de, A: SeqAccess<'de>>(self, items: A, at: &JsonPath<'_>) -> Result<Size, A::Error> {
        let (rows, cols) = pair(&self, &self.side(), items, at)?;
        Size::new(rows, cols).ok_or_else(|| self.refuse(rows, at))
    }

    fn schema(&self) -> Value {
        let side = self.side().schema();
        let name = if self.max_side == Size::MAX_SIDE { "Size" } else { "PuzzleSize" };
        let either = schema::any_of([side.clone(), schema::pair(&side)]);
        schema::named(name, "The side, or `[rows, cols]`.", either)
    }
}
