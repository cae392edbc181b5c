//! Object keys, and "did you mean" for an unknown one.

use std::borrow::Cow;

use serde::{Deserialize, de};

use super::path::JsonPath;
use crate::problem::{Code, quoted};

/// A longer name is not a typo, and is not worth comparing or repeating.
const LONGEST_TYPO: usize = 64;

/// A key, which is copied only if it has escapes.
#[derive(Deserialize)]
pub struct ObjectKey<'a>(#[serde(borrow)] pub Cow<'a, str>);

/// The candidate that `typed` was most likely meant to be, if any is close.
pub fn nearest<'a>(typed: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed = (typed.len() <= LONGEST_TYPO).then(|| typed.to_lowercase())?;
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

/// Refuses a `key` of the object `at`, which takes only the `known` ones.
#[cold]
pub fn unknown_key<E: de::Error>(key: &str, known: &[&str], at: &JsonPath<'_>) -> E {
    let guess =
        nearest(key, known.iter().copied()).map(|name| format!(" (did you mean {name:?}?)"));
    let guess = guess.unwrap_or_default();
    let detail = format!("{at} has no field {}{guess}; it takes {}", quoted(key), known.join(", "));
    let path = if key.len() <= LONGEST_TYPO { at.key(key) } else { *at };
    path.fail(Code::UnknownField, detail)
}
