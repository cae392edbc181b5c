//! Turns a body into UTF-8, from however an editor saved it.

use std::borrow::Cow;

use bytes::Bytes;

use crate::problem::{Code, Problem};
use crate::puzzle::Stop;
use crate::server::Halt;

/// A way to send a file's bytes that works in every shell. PowerShell needs the quotes, and in its
/// version 5.1 `curl` is another command.
pub const SEND_A_FILE: &str = "curl --data-binary \"@file\" (curl.exe on Windows)";

/// The work of decoding one character.
const SYMBOL_WORK: u64 = 5;

/// The body without its byte order mark, and re-encoded if that says UTF-16. What is not UTF-16 is
/// passed on unchecked. `malformed` is the route's code for a body that cannot be read.
pub fn to_utf8(body: &Bytes, malformed: Code, stop: &Stop) -> Result<Bytes, Halt> {
    let unreadable = |what: &str| Problem::new(malformed, format!("{what}; save it as UTF-8"));
    let damaged =
        || unreadable("the body is damaged UTF-16 (curl -d damages it, --data-binary does not)");
    let text = match body.as_ref() {
        [0xEF, 0xBB, 0xBF, ..] => Ok(body.slice(3..)),
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => Err(unreadable("the body is UTF-32")),
        [0xFF, 0xFE, units @ ..] => {
            from_utf16(units, u16::from_le_bytes, stop)?.ok_or_else(damaged)
        }
        [0xFE, 0xFF, units @ ..] => {
            from_utf16(units, u16::from_be_bytes, stop)?.ok_or_else(damaged)
        }
        [0, 1..=0x7F, ..] | [1..=0x7F, 0, ..] => {
            Err(unreadable("the body looks like UTF-16 without a byte order mark"))
        }
        [0x1F, 0x8B, ..] | [b'P', b'K', 3, 4, ..] | [0x28, 0xB5, 0x2F, 0xFD, ..] => {
            Err(Problem::compressed(
                "is a compressed file, such as a spreadsheet that was not saved as CSV",
            ))
        }
        _ => Ok(body.clone()),
    }?;
    if text.trim_ascii_start().is_empty() {
        return Err(empty_body().into());
    }
    Ok(text)
}

pub fn empty_body() -> Problem {
    let detail = format!("the body is empty; send the request in it, as with {SEND_A_FILE}");
    Problem::new(Code::EmptyBody, detail)
}

/// The text of a file that is UTF-8 or nearly so. In an older encoding only a title or a no-break
/// space can be other than ASCII, and the latter is the byte 0xA0 in nearly all of them.
pub fn lossy<'a>(bytes: &'a [u8], stop: &Stop) -> Result<Cow<'a, str>, Halt> {
    if let Ok(text) = str::from_utf8(bytes) {
        return Ok(Cow::Borrowed(text));
    }
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        stop.spend(SYMBOL_WORK + chunk.valid().len() as u64)?;
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| if byte == 0xA0 { ' ' } else { '?' }));
    }
    Ok(Cow::Owned(text))
}

/// `None` if the bytes are not UTF-16.
fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16, stop: &Stop) -> Result<Option<Bytes>, Halt> {
    let (pairs, []) = bytes.as_chunks() else { return Ok(None) };
    let mut text = String::with_capacity(pairs.len());
    for symbol in char::decode_utf16(pairs.iter().copied().map(unit)) {
        stop.spend(SYMBOL_WORK)?;
        let Ok(symbol) = symbol else { return Ok(None) };
        text.push(symbol);
    }
    Ok(Some(text.into()))
}
