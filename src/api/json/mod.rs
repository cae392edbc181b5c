//! Reads JSON in one pass, with errors that point at the faulty value.
//!
//! `serde_json` does the parsing, and a [`Reader`] replaces `#[derive(Deserialize)]`. Derived code
//! could not accept `8.0` for 8, stop in the middle of a huge grid, or word errors in the client's
//! terms. With `#[serde(flatten)]` it would also lose an error's position, and buffer the whole
//! body in several times its size.
//!
//! [`path`] tracks the position, [`keys`] suggests a key for a typo, and [`syntax`] explains bad
//! syntax.

mod keys;
mod path;
mod reader;
mod syntax;

use std::cell::Cell;

use serde::de::{DeserializeSeed, IgnoredAny};

pub use self::keys::{ObjectKey, nearest, unknown_key};
pub use self::path::JsonPath;
use self::path::ParseState;
pub use self::reader::{Reader, spell_integer};
use super::context::Context;
use crate::problem::Problem;

/// Reads all of `text` with `reader`.
pub fn parse<R: Reader>(text: &str, reader: R, context: &Context<'_>) -> Result<R::Value, Problem> {
    let state = ParseState {
        document: R::DOCUMENT,
        text,
        stop: context.stop,
        limits: context.limits,
        problem: Cell::new(None),
    };
    let mut parser = serde_json::Deserializer::from_str(text);
    let outcome = reader.at(&JsonPath::root(&state)).deserialize(&mut parser);
    outcome.and_then(|value| parser.end().map(|()| value)).map_err(|error| {
        match state.problem.take() {
            Some(problem) if problem.is_stopped() => problem,
            Some(problem) => {
                syntax_error(text, error).map_or(problem, |error| syntax::explain(text, &error))
            }
            None => syntax::explain(text, &error),
        }
    })
}

/// The syntax error in `text`, if any, given that reading it failed with `error`. Bad syntax
/// outranks a bad value, even an earlier one, unless `text` is too long to parse again quickly.
fn syntax_error(text: &str, error: serde_json::Error) -> Option<serde_json::Error> {
    if text.len() > syntax::LONGEST_REREAD {
        return (!error.is_data()).then_some(error);
    }
    let found = serde_json::from_str::<IgnoredAny>(text).err()?;
    Some(if error.is_data() { found } else { error })
}
