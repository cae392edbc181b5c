//! Says why a body is not JSON, and what its sender most likely did.

use crate::api::encoding;
use crate::problem::{Code, Problem};

const WINDOWS_QUOTING: &str = "JSON needs double quotes around keys and none around the whole body. \
    Windows shells each change quotes in their own way, so there save the JSON in a file and send it with \
    curl.exe --data-binary \"@request.json\"";

const FILE_NAME: &str = "It looks like a file's name; curl (curl.exe on Windows) reads the file with \
    --data-binary \"@file\"";

/// A refusal must be quick, so it rereads at most this many bytes or lines.
pub const LONGEST_REREAD: usize = 1 << 20;

pub fn explain(text: &str, error: &serde_json::Error) -> Problem {
    let mut lines = text.split('\n').take(LONGEST_REREAD);
    let line = lines.nth(error.line().saturating_sub(1)).unwrap_or_default();
    let culprit = line[line.floor_char_boundary(error.column().saturating_sub(1))..].chars().next();
    let opening = &text[..text.floor_char_boundary(LONGEST_REREAD)];
    let hint = hint(opening, culprit, error).map(|hint| format!(". {hint}")).unwrap_or_default();
    Problem::new(Code::InvalidJson, format!("the body is not valid JSON: {error}{hint}"))
}

fn hint(text: &str, culprit: Option<char>, error: &serde_json::Error) -> Option<&'static str> {
    let start = text.trim_start();
    let says = |words| error.to_string().starts_with(words);
    let is_bare_key = || says("key must be a string");
    let is_titled_text = || {
        !text.contains(['{', '['])
            && text.lines().any(|line| line.starts_with(|first: char| first.is_ascii_digit()))
    };
    Some(match (start.chars().next()?, culprit.unwrap_or(' ')) {
        _ if encoding::is_garbled(text) => encoding::SAVE_AS_UTF8,
        (first, _) if first.is_ascii_digit() || is_titled_text() => {
            "It looks like a judge's input, which goes to /judge/bishop, /judge/knight or /judge/climb; \
             their checks take {\"input\": \"…\", \"output\": \"…\"}, and a wall's rows go in {\"grid\": [\"013\", \"210\"]}"
        }
        ('\'', _) => WINDOWS_QUOTING,
        ('`', _) | (_, '`') => "Leave out the code fence",
        ('@', _) => FILE_NAME,
        _ if !text.contains('{') && text.contains('=') => {
            "It looks like a form; send JSON, such as {\"from\": \"a1\", \"to\": \"h8\"}"
        }
        _ if !text.contains('{') && text.contains(".json") => FILE_NAME,
        _ if error.is_eof() => "It ends too soon; check that every quote and bracket is closed",
        (_, '“' | '”' | '‘' | '’' | '„') => {
            "Replace the curly quotes with straight ones: \""
        }
        (_, '/' | '#') => "JSON has no comments",
        (_, '\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{202f}' | '\u{3000}' | '\u{feff}') => {
            "There is a no-break or invisible space there; replace it with a plain one"
        }
        (_, '0'..='9') if says("invalid number") => {
            "A number cannot start with 0; a row of digits needs quotes around it"
        }
        (_, '\'') => "JSON strings take double quotes",
        (_, 'T' | 'F' | 'N' | 'I') if !is_bare_key() => {
            "JSON's only bare words are true, false and null; it has no NaN or Infinity"
        }
        _ if is_bare_key() => WINDOWS_QUOTING,
        ('{', '{') => "One body holds one request; /batch takes a list of them",
        _ => return None,
    })
}
