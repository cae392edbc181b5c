//! Reads JSON in one pass, with errors that name their place.
//!
//! `serde_json` does the parsing. A [`Reader`] takes the place of a derived `Deserialize`, which
//! could not take `8.0` for 8, refuse a list for an object, stop in the middle of a huge grid, or
//! say what is wrong in the client's terms.

mod keys;
mod path;
mod reader;
mod syntax;

use std::cell::Cell;

use serde::de::{DeserializeSeed, IgnoredAny};

pub use self::keys::{Keys, nearest};
pub use self::path::JsonPath;
use self::path::Parse;
pub use self::reader::Reader;
use crate::puzzle::Stop;
use crate::server::Halt;

/// Reads all of `bytes` with `reader`.
pub fn parse<'de, R: Reader<'de>>(
    bytes: &'de [u8],
    reader: R,
    stop: &Stop,
) -> Result<R::Value, Halt> {
    let text = str::from_utf8(bytes).map_err(|error| syntax::not_utf8(bytes, error))?;
    let parse = Parse { document: R::DOCUMENT, stop, halt: Cell::new(None) };
    let mut parser = serde_json::Deserializer::from_str(text);
    let outcome = reader.at(&JsonPath::root(&parse)).deserialize(&mut parser);
    let error = match outcome.and_then(|value| parser.end().map(|()| value)) {
        Ok(value) => return Ok(value),
        Err(error) => error,
    };
    match parse.halt.take() {
        Some(Halt::Problem(problem)) => Err(syntax_error(text, error)
            .map_or(problem, |error| syntax::explain(text, &error))
            .into()),
        Some(halt) => Err(halt),
        None => Err(syntax::explain(text, &error).into()),
    }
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
