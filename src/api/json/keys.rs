//! The keys of an object: each one known, and none twice.

use serde::de::{self, MapAccess};

use super::place::Place;
use super::reader::Reader;
use crate::problem::{Code, quoted};

/// A name longer than this is no typing slip, and is not worth comparing or repeating.
const LONGEST_SLIP: usize = 64;

/// The candidate that `typed` was most likely meant to be, if any is close.
pub fn nearest<'a>(typed: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed = (typed.len() <= LONGEST_SLIP).then(|| typed.to_lowercase())?;
    let likeness = |candidate: &str| {
        let spelling = strsim::normalized_damerau_levenshtein(&typed, candidate);
        let is_part = typed.len() > 2 && (candidate.contains(&typed) || typed.contains(candidate));
        if is_part { spelling.midpoint(1.0) } else { spelling }
    };
    candidates
        .map(|candidate| (likeness(candidate), candidate))
        .filter(|(likeness, _)| *likeness >= 0.5)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, candidate)| candidate)
}

/// Reads keys as the `known` values that `name` spells. There are at most 64 of those.
pub struct Keys<I: Iterator> {
    known: I,
    name: fn(I::Item) -> &'static str,
    seen: u64,
}

impl<I: Iterator<Item: Copy> + Clone> Keys<I> {
    pub fn new(known: I, name: fn(I::Item) -> &'static str) -> Self {
        Self { known, name, seen: 0 }
    }

    pub fn next<'de, A: MapAccess<'de>>(
        &mut self,
        object: &mut A,
        at: &Place<'_>,
    ) -> Result<Option<I::Item>, A::Error> {
        object.next_key_seed(self.at(at))
    }

    fn names(&self) -> impl Iterator<Item = &'static str> {
        self.known.clone().map(self.name)
    }

    fn listing(&self) -> String {
        self.names().collect::<Vec<_>>().join(", ")
    }

    #[cold]
    fn unknown<E: de::Error>(&self, key: &str, at: &Place<'_>) -> E {
        let guess = nearest(key, self.names()).map(|name| format!(" (did you mean {name:?}?)"));
        let (guess, list) = (guess.unwrap_or_default(), self.listing());
        let detail = format!("{at} has no field {}{guess}; it takes {list}", quoted(key));
        let place = if key.len() <= LONGEST_SLIP { at.key(key) } else { *at };
        place.fail(Code::UnknownField, detail)
    }
}

impl<I: Iterator<Item: Copy> + Clone> Reader<'_> for &mut Keys<I> {
    type Value = I::Item;

    fn expected(&self) -> String {
        format!("one of {}", self.listing())
    }

    fn text<E: de::Error>(self, key: &str, at: &Place<'_>) -> Result<I::Item, E> {
        let found = self.known.clone().enumerate().find(|&(_, known)| (self.name)(known) == key);
        let Some((index, known)) = found else { return Err(self.unknown(key, at)) };
        if self.seen >> index & 1 == 1 {
            return Err(at
                .key(key)
                .fail(Code::InvalidValue, format!("{key} is given twice; keep one")));
        }
        self.seen |= 1 << index;
        Ok(known)
    }
}
