//! Readers for the small values of a request.

use std::ops::RangeInclusive;

use serde::de::{self, IgnoredAny, SeqAccess};

use crate::api::json::{Place, Reader};
use crate::api::notation::Written;
use crate::puzzle::{Leap, Size, Stop};

const SIDES: RangeInclusive<i64> = 1..=Size::MAX_SIDE as i64;

pub struct Flag;

impl Reader<'_> for Flag {
    type Value = bool;

    fn expected(&self) -> String {
        "true or false".into()
    }

    fn boolean<E: de::Error>(self, value: bool, _: &Place<'_>) -> Result<bool, E> {
        Ok(value)
    }
}

/// A whole number in a range.
#[derive(Clone)]
pub struct Whole(pub RangeInclusive<i64>);

impl Reader<'_> for Whole {
    type Value = i64;

    fn expected(&self) -> String {
        match (*self.0.start(), *self.0.end()) {
            (i64::MIN, _) => "a whole number".into(),
            (min, i64::MAX) => format!("a whole number, {min} or more"),
            (min, max) => format!("a whole number from {min} to {max}"),
        }
    }

    fn integer<E: de::Error>(self, value: i64, at: &Place<'_>) -> Result<i64, E> {
        if self.0.contains(&value) { Ok(value) } else { Err(self.refuse_integer(value, at)) }
    }
}

/// Reads a list of exactly two numbers in `range`, on behalf of `reader`.
fn pair<'de, A: SeqAccess<'de>>(
    reader: &impl Reader<'de>,
    range: RangeInclusive<i64>,
    mut items: A,
    at: &Place<'_>,
) -> Result<(i64, i64), A::Error> {
    let mut next = |index| items.next_element_seed(Whole(range.clone()).at(&at.index(index)));
    let Some(first) = next(0)? else { return Err(reader.refuse("an empty list", at)) };
    let Some(second) = next(1)? else { return Err(reader.refuse("a list of one", at)) };
    match items.next_element::<IgnoredAny>()? {
        None => Ok((first, second)),
        Some(_) => Err(reader.refuse("a list of more than two", at)),
    }
}

pub struct SizeReader;

impl SizeReader {
    fn size<E: de::Error>(&self, (rows, cols): (i64, i64), at: &Place<'_>) -> Result<Size, E> {
        Size::from_wide(rows, cols).ok_or_else(|| self.refuse_integer(rows, at))
    }
}

impl<'de> Reader<'de> for SizeReader {
    type Value = Size;

    fn expected(&self) -> String {
        format!("{}, or [rows, cols]", Whole(SIDES).expected())
    }

    fn integer<E: de::Error>(self, side: i64, at: &Place<'_>) -> Result<Size, E> {
        self.size((side, side), at)
    }

    fn list<A: SeqAccess<'de>>(self, items: A, at: &Place<'_>) -> Result<Size, A::Error> {
        self.size(pair(&self, SIDES, items, at)?, at)
    }
}

pub struct LeapReader;

impl<'de> Reader<'de> for LeapReader {
    type Value = Leap;

    fn expected(&self) -> String {
        "two whole numbers that are not both 0, such as [1, 2]".into()
    }

    fn list<A: SeqAccess<'de>>(self, items: A, at: &Place<'_>) -> Result<Leap, A::Error> {
        let (a, b) = pair(&self, 0..=*SIDES.end(), items, at)?;
        let leap = || Leap::new(a.try_into().ok()?, b.try_into().ok()?);
        leap().ok_or_else(|| self.refuse("[0, 0]", at))
    }
}

/// A board's squares have names, and a wall's do not.
#[derive(Clone, Copy)]
pub struct SquareReader {
    pub names: bool,
}

impl<'de> Reader<'de> for SquareReader {
    type Value = Written;

    fn expected(&self) -> String {
        if self.names { "[row, col], or a name such as \"e2\"" } else { "[row, col]" }.into()
    }

    fn text<E: de::Error>(self, text: &str, at: &Place<'_>) -> Result<Written, E> {
        Written::name(text).filter(|_| self.names).ok_or_else(|| self.refuse_text(text, at))
    }

    fn list<A: SeqAccess<'de>>(self, items: A, at: &Place<'_>) -> Result<Written, A::Error> {
        pair(&self, i64::MIN..=i64::MAX, items, at).map(|(row, col)| Written::pair(row, col))
    }
}

pub struct SquaresReader<'a>(pub SquareReader, pub &'a Stop);

impl<'de> Reader<'de> for SquaresReader<'_> {
    type Value = Vec<Written>;

    fn expected(&self) -> String {
        format!("a list of squares, each {}", self.0.expected())
    }

    fn list<A: SeqAccess<'de>>(
        self,
        mut items: A,
        at: &Place<'_>,
    ) -> Result<Vec<Written>, A::Error> {
        let Self(reader, stop) = self;
        let mut squares = Vec::new();
        while let Some(square) = items.next_element_seed(reader.at(&at.index(squares.len())))? {
            stop.spend(20).map_err(|stopped| at.halt(stopped))?;
            squares.push(square);
        }
        Ok(squares)
    }
}
