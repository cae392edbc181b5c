//! The keys of an object: each one known, and none twice.

use serde::de::{self, MapAccess};

use super::path::JsonPath;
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

/// Reads keys that must be among the `known` ones, of which there are at most 64.
pub struct Keys<I> {
    known: I,
    seen: u64,
}

impl<I: Iterator<Item = &'static str> + Clone> Keys<I> {
    pub fn new(known: I) -> Self {
        Self { known, seen: 0 }
    }

    pub fn next<'de, A: MapAccess<'de>>(
        &mut self,
        object: &mut A,
        at: &JsonPath<'_>,
    ) -> Result<Option<I::Item>, A::Error> {
        object.next_key_seed(self.at(at))
    }

    fn listing(&self) -> String {
        self.known.clone().collect::<Vec<_>>().join(", ")
    }

    #[cold]
    fn unknown<E: de::Error>(&self, key: &str, at: &JsonPath<'_>) -> E {
        let guess =
            nearest(key, self.known.clone()).map(|name| format!(" (did you mean {name:?}?)"));
        let (guess, list) = (guess.unwrap_or_default(), self.listing());
        let detail = format!("{at} has no field {}{guess}; it takes {list}", quoted(key));
        let path = if key.len() <= LONGEST_SLIP { at.key(key) } else { *at };
        path.fail(Code::UnknownField, detail)
    }
}

impl<I: Iterator<Item = &'static str> + Clone> Reader<'_> for &mut Keys<I> {
    type Value = I::Item;

    fn expected(&self) -> String {
        format!("one of {}", self.listing())
    }

    fn text<E: de::Error>(self, key: &str, at: &JsonPath<'_>) -> Result<I::Item, E> {
        let found = self.known.clone().enumerate().find(|&(_, known)| known == key);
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
