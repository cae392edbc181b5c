//! Readers for the small values of a request.

use std::ops::RangeInclusive;

use serde::de::{self, IgnoredAny, SeqAccess};
use serde_json::{Value, json};

use crate::api::json::{JsonPath, Reader};
use crate::api::schema::{self, HasSchema};
use crate::puzzle::Size;

pub struct Flag;

impl Reader<'_> for Flag {
    type Value = bool;

    fn expected(&self) -> String {
        "true or false".into()
    }

    fn boolean<E: de::Error>(self, value: bool, _: &JsonPath<'_>) -> Result<bool, E> {
        Ok(value)
    }
}

impl HasSchema for Flag {
    fn schema(&self) -> Value {
        json!({"type": "boolean"})
    }
}

pub struct Text;

impl Reader<'_> for Text {
    type Value = String;

    fn expected(&self) -> String {
        "one string, with \\n between its lines".into()
    }

    fn text<E: de::Error>(self, text: &str, _: &JsonPath<'_>) -> Result<String, E> {
        Ok(text.to_owned())
    }
}

impl HasSchema for Text {
    fn schema(&self) -> Value {
        json!({"type": "string"})
    }
}

/// A whole number in a range.
#[derive(Clone)]
pub struct Whole(pub RangeInclusive<i64>);

impl Reader<'_> for Whole {
    type Value = i64;

    fn expected(&self) -> String {
        match (*self.0.start(), *self.0.end()) {
            (min, i64::MAX) => format!("a whole number, {min} or more"),
            (min, max) => format!("a whole number from {min} to {max}"),
        }
    }

    fn integer<E: de::Error>(self, value: i64, at: &JsonPath<'_>) -> Result<i64, E> {
        if self.0.contains(&value) { Ok(value) } else { Err(self.refuse_integer(value, at)) }
    }
}

impl HasSchema for Whole {
    fn schema(&self) -> Value {
        schema::whole(&self.0)
    }
}

/// A number of moves or rows, in a range. One above `u32::MAX` is read as `u32::MAX`, which
/// is already more than any board needs.
pub struct Count(pub RangeInclusive<i64>);

impl Reader<'_> for Count {
    type Value = u32;

    fn expected(&self) -> String {
        Whole(self.0.clone()).expected()
    }

    fn integer<E: de::Error>(self, value: i64, at: &JsonPath<'_>) -> Result<u32, E> {
        Ok(Whole(self.0).integer(value, at)?.try_into().unwrap_or(u32::MAX))
    }
}

impl HasSchema for Count {
    fn schema(&self) -> Value {
        schema::whole(&self.0)
    }
}

/// Reads a list of exactly two of `part`, on behalf of `reader`.
pub fn pair<'de, A: SeqAccess<'de>, Part: Reader<'de> + Clone>(
    reader: &impl Reader<'de>,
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
    fn side(&self) -> Whole {
        Whole(1..=self.max_side.into())
    }

    fn size<E: de::Error>(&self, (rows, cols): (i64, i64), at: &JsonPath<'_>) -> Result<Size, E> {
        let size = Size::from_wide(rows, cols).filter(|size| size.rows() <= self.max_side);
        size.ok_or_else(|| self.refuse_integer(rows, at))
    }
}

impl<'de> Reader<'de> for SizeReader {
    type Value = Size;

    fn expected(&self) -> String {
        format!("{}, or [rows, cols]", self.side().expected())
    }

    fn integer<E: de::Error>(self, side: i64, at: &JsonPath<'_>) -> Result<Size, E> {
        self.size((side, side), at)
    }

    fn list<A: SeqAccess<'de>>(self, items: A, at: &JsonPath<'_>) -> Result<Size, A::Error> {
        self.size(pair(&self, &self.side(), items, at)?, at)
    }
}

impl HasSchema for SizeReader {
    fn schema(&self) -> Value {
        let side = self.side().schema();
        let name = if self.max_side == Size::MAX_SIDE { "Size" } else { "PuzzleSize" };
        let either = schema::any_of([side.clone(), schema::pair(&side)]);
        schema::named(name, "The side, or `[rows, cols]`.", either)
    }
}
