//! Cuts a judge's text into tokens, and knows the line and the case of each.

use std::borrow::Cow;
use std::fmt::Display;

use crate::problem::{Code, Problem, quoted};
use crate::puzzle::Stop;
use crate::server::Halt;

const STRIPPED_LINES: &str = ". The body has no line break: curl -d @file strips them, and \
    --data-binary @file does not";

/// The text of a body that is UTF-8 or nearly so. In an older encoding only a title or a no-break
/// space can be other than ASCII, and the latter is the byte 0xA0 in nearly all of them.
pub fn decode<'a>(bytes: &'a [u8], stop: &Stop) -> Result<Cow<'a, str>, Halt> {
    if let Ok(text) = str::from_utf8(bytes) {
        return Ok(Cow::Borrowed(text));
    }
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        stop.check()?;
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| if byte == 0xA0 { ' ' } else { '?' }));
    }
    Ok(Cow::Owned(text))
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

fn no_count(opening: Option<char>, has_lines: bool) -> Problem {
    let hint = match opening {
        Some('{' | '[') => "; JSON goes to the route without /judge",
        Some('"' | '\'') => "; send the text itself, with no quotes around it",
        _ if has_lines => "",
        _ => STRIPPED_LINES,
    };
    Problem::new(Code::InvalidText, format!("line 1: no line starts with the count of cases{hint}"))
}

pub struct Tokens<'a> {
    /// Starts at the next token.
    rest: &'a str,
    stop: &'a Stop,
    /// The line that `rest` starts on.
    line: usize,
    /// The line of the last token.
    mark: usize,
    /// The case being read, and how many were announced.
    case: Option<(u64, u64)>,
}

impl<'a> Tokens<'a> {
    /// Starts at the first line that begins with a digit.
    pub fn new(text: &'a str, stop: &'a Stop) -> Result<Self, Halt> {
        let mut tokens = Self { rest: text, stop, line: 1, mark: 1, case: None };
        tokens.take_while(is_separator)?;
        let opening = tokens.rest.chars().next();
        while !tokens.rest.starts_with(|symbol: char| symbol.is_ascii_digit()) {
            tokens.take_while(|symbol| !is_line_end(symbol))?;
            if tokens.rest.is_empty() {
                return Err(no_count(opening, tokens.line > 1).into());
            }
            tokens.take_while(is_separator)?;
        }
        Ok(tokens)
    }

    /// Every step through the text comes here, so that it counts lines and can be stopped.
    fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> Result<&'a str, Halt> {
        let (start, mut symbols) = (self.rest, self.rest.chars());
        while let Some(symbol) = symbols.next().filter(|&symbol| is_wanted(symbol)) {
            self.stop.check()?;
            self.rest = symbols.as_str();
            let is_half_a_break = symbol == '\r' && self.rest.starts_with('\n');
            self.line += usize::from(is_line_end(symbol) && !is_half_a_break);
        }
        Ok(&start[..start.len() - self.rest.len()])
    }

    pub fn begin_case(&mut self, case: u64, count: u64) {
        self.case = Some((case, count));
    }

    fn next(&mut self) -> Result<Option<&'a str>, Halt> {
        let line = self.line;
        let token = self.take_while(|symbol| !is_separator(symbol))?;
        self.take_while(is_separator)?;
        let is_fence = || token.starts_with("```") || token.starts_with("~~~");
        if token.is_empty() || self.rest.is_empty() && is_fence() {
            return Ok(None);
        }
        self.mark = line;
        Ok(Some(token))
    }

    /// The next token, which is to be `what`.
    pub fn expect(&mut self, what: &str) -> Result<&'a str, Halt> {
        self.next()?.ok_or_else(|| {
            self.fail(format_args!(
                "the text ends before {what}; its first number is the count of cases"
            ))
        })
    }

    /// A whole number, 0 or more. One too large for 64 bits comes as the largest that fits.
    pub fn number(&mut self, what: &str) -> Result<u64, Halt> {
        let token = self.expect(what)?;
        if !token.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(self.refuse(token, what, "a whole number, 0 or more"));
        }
        Ok(token.parse().unwrap_or(u64::MAX))
    }

    /// Ensures that nothing follows the last of `count` cases.
    pub fn end(&mut self, count: u64) -> Result<(), Halt> {
        self.case = None;
        self.next()?.map_or(Ok(()), |token| {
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

    pub fn refuse(&self, token: &str, what: &str, expected: &str) -> Halt {
        self.fail(format_args!("{what} is {}, but it must be {expected}", quoted(token)))
    }

    pub fn fail(&self, reason: impl Display) -> Halt {
        self.locate(Problem::new(Code::InvalidText, reason.to_string()))
    }

    /// Adds the last token's line and case to `problem`.
    pub fn locate(&self, problem: Problem) -> Halt {
        let case =
            self.case.map(|(case, count)| format!(", case {case} of {count}")).unwrap_or_default();
        let hint =
            if self.line > 1 || self.rest.contains(is_line_end) { "" } else { STRIPPED_LINES };
        problem.reword(|detail| format!("line {}{case}: {detail}{hint}", self.mark)).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stop_ends_every_pass_over_the_text() {
        let stop = Stop::new();
        let mut tokens = Tokens::new("1\n\n2", &stop).unwrap();
        stop.raise();
        assert!(matches!(tokens.expect("a number"), Err(Halt::Stopped)));
        assert!(matches!(Tokens::new("\n\n1", &stop), Err(Halt::Stopped)));
        assert!(matches!(Tokens::new("title\n1", &stop), Err(Halt::Stopped)));
        assert!(matches!(decode(b"\xA01", &stop), Err(Halt::Stopped)));
    }
}
