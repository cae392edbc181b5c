//! Reads JSON in one pass, with errors that name their place.
//!
//! `serde_json` does the parsing, and a [`Reader`] takes the place of a derived `Deserialize`. A
//! derived one could not take `8.0` for 8, stop in the middle of a huge grid, or say what is wrong in
//! the client's terms. With flattened groups of fields it would also lose the place of a fault, and
//! hold a copy of the whole body in several times its memory.

mod keys;
mod path;
mod reader;
mod syntax;

use std::cell::Cell;

use serde::de::{DeserializeSeed, IgnoredAny};

pub use self::keys::{ObjectKey, nearest, unknown_key};
pub use self::path::JsonPath;
use self::path::Parse;
pub use self::reader::Reader;
use super::context::Context;
use crate::problem::Problem;

/// Reads all of `text` with `reader`.
pub fn parse<R: Reader>(text: &str, reader: R, context: &Context<'_>) -> Result<R::Value, Problem> {
    let parse = Parse {
        document: R::DOCUMENT,
        text,
        stop: context.stop,
        limits: context.limits,
        problem: Cell::new(None),
    };
    let mut parser = serde_json::Deserializer::from_str(text);
    let outcome = reader.at(&JsonPath::root(&parse)).deserialize(&mut parser);
    outcome.and_then(|value| parser.end().map(|()| value)).map_err(|error| {
        match parse.problem.take() {
            Some(problem) if problem.is_stopped() => problem,
            Some(problem) => {
                syntax_error(text, error).map_or(problem, |error| syntax::explain(text, &error))
            }
            None => syntax::explain(text, &error),
        }
    })
}

/// The syntax error in a text whose reading ended with `error`, if it has one. Bad syntax outranks
/// a bad value, even an earlier one, unless looking for it would make the refusal slow.
fn syntax_error(text: &str, error: serde_json::Error) -> Option<serde_json::Error> {
    if text.len() > syntax::LONGEST_REREAD {
        return (!error.is_data()).then_some(error);
    }
    let found = serde_json::from_str::<IgnoredAny>(text).err()?;
    Some(if error.is_data() { found } else { error })
}
