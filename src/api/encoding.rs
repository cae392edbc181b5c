//! Turns a body into text.

use std::borrow::Cow;

use encoding_rs::UTF_8;

use crate::problem::{Code, Problem};

/// A way to send a file's bytes that works in every shell. PowerShell needs the quotes, and in its
/// version 5.1 `curl` is another command.
pub const SEND_A_FILE: &str = "curl --data-binary \"@file\" (curl.exe on Windows)";

pub const SAVE_AS_UTF8: &str = "It is not UTF-8; save it as UTF-8 (as CSV, if it is a spreadsheet)";

/// Decodes UTF-8, or UTF-16 with a byte order mark. Invalid bytes become U+FFFD, and the returned
/// flag says whether there were any.
pub fn decode(body: &[u8]) -> Result<(Cow<'_, str>, bool), Problem> {
    let (text, _, is_damaged) = UTF_8.decode(body);
    if text.trim_ascii_start().is_empty() {
        let detail = format!("the body is empty; send the request in it, as with {SEND_A_FILE}");
        return Err(Problem::new(Code::EmptyBody, detail));
    }
    Ok((text, is_damaged))
}

/// Like [`decode`], but accepts an empty file.
pub fn text_of(file: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(file).0
}

/// Like [`decode`], but refuses invalid bytes.
pub fn decode_json(body: &[u8]) -> Result<Cow<'_, str>, Problem> {
    let (text, is_damaged) = decode(body)?;
    let Some(damage) = is_damaged.then(|| text.find('\u{fffd}')).flatten() else { return Ok(text) };
    let (line, before) = text[..damage].split('\n').enumerate().last().unwrap_or_default();
    let (line, column) = (line + 1, before.len() + 1);
    let detail = format!("the body cannot be read at line {line} column {column}. {SAVE_AS_UTF8}");
    Err(Problem::new(Code::InvalidJson, detail))
}

/// Whether a text that was refused shows signs of another encoding, or of being no text.
pub fn is_garbled(text: &str) -> bool {
    text.contains('\u{fffd}') || text.contains('\0')
}
