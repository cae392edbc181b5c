//! Cuts a judge's text into tokens, and knows the line and the case of each.

use std::borrow::Cow;
use std::fmt::Display;

use crate::problem::{Code, Problem, quoted};

const STRIPPED_LINES: &str = ". The body has no line break: curl -d @file strips them, and \
    --data-binary @file does not";

/// The text of a body that is UTF-8 or nearly so. In an older encoding only a title or a no-break
/// space can be other than ASCII, and the latter is the byte 0xA0 in nearly all of them.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return Cow::Borrowed(text);
    }
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| if byte == 0xA0 { ' ' } else { '?' }));
    }
    Cow::Owned(text)
}

fn is_line_end(symbol: char) -> bool {
    matches!(symbol, '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// White space, and what editors and web pages leave behind unseen: zero-width spaces, direction
/// marks, a stray byte order mark, and the Ctrl-Z that ends an old file.
fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace()
        || matches!(symbol, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}')
}

fn no_count(text: &str, opening: Option<char>) -> Problem {
    let hint = match opening {
        Some('{' | '[') => "; JSON goes to the route without /judge",
        Some('"' | '\'') => "; send the text itself, with no quotes around it",
        _ if text.contains(is_line_end) => "",
        _ => STRIPPED_LINES,
    };
    Problem::new(Code::InvalidText, format!("line 1: no line starts with the count of cases{hint}"))
}

pub struct Tokens<'a> {
    text: &'a str,
    rest: &'a str,
    /// Where the last token began.
    mark: usize,
    /// The case being read, and how many were announced.
    case: Option<(u64, u64)>,
}

impl<'a> Tokens<'a> {
    /// Starts at the first line that begins with a digit.
    pub fn new(text: &'a str) -> Result<Self, Problem> {
        let mut rest = text.trim_start_matches(is_separator);
        let opening = rest.chars().next();
        while !rest.starts_with(|symbol: char| symbol.is_ascii_digit()) {
            let Some(end) = rest.find(is_line_end) else { return Err(no_count(text, opening)) };
            rest = rest[end..].trim_start_matches(is_separator);
        }
        Ok(Self { text, rest, mark: 0, case: None })
    }

    pub fn begin_case(&mut self, case: u64, count: u64) {
        self.case = Some((case, count));
    }

    fn next(&mut self) -> Option<&'a str> {
        let rest = self.rest.trim_start_matches(is_separator);
        let (token, after) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
        self.rest = after;
        let is_fence = || token.starts_with("```") || token.starts_with("~~~");
        if token.is_empty() || is_fence() && after.chars().all(is_separator) {
            return None;
        }
        self.mark = self.text.len() - rest.len();
        Some(token)
    }

    /// The next token, which is to be `what`.
    pub fn expect(&mut self, what: &str) -> Result<&'a str, Problem> {
        self.next().ok_or_else(|| {
            self.fail(format_args!(
                "the text ends before {what}; its first number is the count of cases"
            ))
        })
    }

    /// A whole number, 0 or more. One too large for 64 bits comes as the largest that fits.
    pub fn number(&mut self, what: &str) -> Result<u64, Problem> {
        let token = self.expect(what)?;
        if !token.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(self.refuse(token, what, "a whole number, 0 or more"));
        }
        Ok(token.parse().unwrap_or(u64::MAX))
    }

    /// Ensures that nothing follows the last of `count` cases.
    pub fn end(&mut self, count: u64) -> Result<(), Problem> {
        self.case = None;
        self.next().map_or(Ok(()), |token| {
            let token = quoted(token);
            Err(self.fail(format_args!(
                "{token} is left over after case {count}, the last that the first number announces"
            )))
        })
    }

    /// Whether what is left is long enough for so many more characters.
    pub fn could_hold(&self, symbols: u64) -> bool {
        symbols <= self.rest.len() as u64
    }

    pub fn refuse(&self, token: &str, what: &str, expected: &str) -> Problem {
        self.fail(format_args!("{what} is {}, but it must be {expected}", quoted(token)))
    }

    pub fn fail(&self, reason: impl Display) -> Problem {
        self.locate(Problem::new(Code::InvalidText, reason.to_string()))
    }

    /// Adds the last token's line and case to `problem`.
    pub fn locate(&self, problem: Problem) -> Problem {
        let before = &self.text[..self.mark];
        let line = 1 + before.matches(is_line_end).count() - before.matches("\r\n").count();
        let case =
            self.case.map(|(case, count)| format!(", case {case} of {count}")).unwrap_or_default();
        let hint = if self.text.contains(is_line_end) { "" } else { STRIPPED_LINES };
        problem.reword(|detail| format!("line {line}{case}: {detail}{hint}"))
    }
}
