//! Splits a judge's text into tokens, and finds the line that caused a fault.
//!
//! Any white space separates tokens, so a line that lacks a value causes an error only much later,
//! when the tokens are out of step. The first line that ends inside a [`Record`] is therefore
//! remembered. Such a split is legal, but any later error is blamed on that line.

use std::fmt::{self, Display};

use crate::problem::{Code, Problem, quoted};
use crate::puzzle::Stop;

/// The work of looking at one character.
const SYMBOL_WORK: u64 = 8;

pub fn is_line_end(symbol: char) -> bool {
    matches!(symbol, '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// White space, and what editors and web pages leave behind unseen: zero-width spaces, direction
/// marks, a stray byte order mark, and the Ctrl-Z that ends an old file.
pub fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace()
        || matches!(symbol, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}')
}

/// A group of tokens that is normally written on one line. Displays as the rule for that line.
#[derive(Clone, Copy)]
pub enum Record {
    Count,
    Names,
    Side,
    RowAndColumn,
    WallSize,
    WallRow { cols: u64 },
}

impl Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Count => "the count of cases is one number",
            Self::Names => "a case is two squares, such as F 1 E 8 or f1 e8",
            Self::Side => "it should have the board's side alone, or all five numbers of a case",
            Self::RowAndColumn => "a square is two numbers, its row and its column",
            Self::WallSize => "a wall starts with two numbers, its rows and its columns",
            Self::WallRow { cols } => return write!(f, "a row of this wall has {cols}"),
        })
    }
}

/// A line of the text, as far as it has been read.
#[derive(Clone, Copy)]
struct Line {
    number: usize,
    tokens: usize,
    opens_with: Record,
    /// The number of the case that the line starts in, and the announced count of cases.
    case: Option<(u64, u64)>,
}

/// A clone resumes at the same token, which lets a reader backtrack and try another form.
#[derive(Clone)]
pub struct Tokens<'a> {
    /// Starts at the next token.
    rest: &'a str,
    stop: &'a Stop,
    /// The number of the line that `rest` starts on.
    next_line: usize,
    /// The line of the last token.
    line: Line,
    case: Option<(u64, u64)>,
    /// The record that the next token begins, if it begins one.
    next_record: Option<Record>,
    /// The first line that ended inside a record.
    first_split: Option<Line>,
    /// With one token on every line, the lines say nothing about the records.
    has_shared_line: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, stop: &'a Stop) -> Result<Self, Problem> {
        let mut tokens = Self {
            rest: text,
            stop,
            next_line: 1,
            line: Line { number: 1, tokens: 0, opens_with: Record::Count, case: None },
            case: None,
            next_record: Some(Record::Count),
            first_split: None,
            has_shared_line: false,
        };
        tokens.take_while(is_separator)?;
        Ok(tokens)
    }

    /// All reading goes through this method, which counts lines and reports the work.
    fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> Result<&'a str, Problem> {
        let start = self.rest;
        let mut symbols = self.rest.chars();
        while let Some(symbol) = symbols.next().filter(|&symbol| is_wanted(symbol)) {
            self.stop.spend(SYMBOL_WORK)?;
            self.rest = symbols.as_str();
            let is_half_a_break = symbol == '\r' && self.rest.starts_with('\n');
            self.next_line += usize::from(is_line_end(symbol) && !is_half_a_break);
        }
        Ok(&start[..start.len() - self.rest.len()])
    }

    /// What is left of the text, from the next token on.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// The next line that is not blank, with its number.
    pub fn take_line(&mut self) -> Result<Option<(usize, &'a str)>, Problem> {
        let number = self.next_line;
        let text = self.take_while(|symbol| !is_line_end(symbol))?;
        self.take_while(is_separator)?;
        Ok((!text.is_empty()).then_some((number, text)))
    }

    pub fn begin_case(&mut self, case: u64, count: u64) {
        self.case = Some((case, count));
    }

    pub fn begin(&mut self, record: Record) {
        self.next_record = Some(record);
    }

    /// The next token. A Markdown code fence that closes the text is not a token.
    pub fn next(&mut self) -> Result<Option<&'a str>, Problem> {
        let number = self.next_line;
        let token = self.take_while(|symbol| !is_separator(symbol))?;
        self.take_while(is_separator)?;
        let is_fence = || token.starts_with("```") || token.starts_with("~~~");
        let is_end = token.is_empty() || self.rest.is_empty() && is_fence();
        let next_record = self.next_record.take();
        if is_end || number != self.line.number {
            if next_record.is_none() {
                self.first_split.get_or_insert(self.line);
            }
            if is_end {
                return Ok(None);
            }
            let opens_with = next_record.unwrap_or(self.line.opens_with);
            self.line = Line { number, tokens: 0, opens_with, case: self.case };
        } else if let (0, Some(record)) = (self.line.tokens, next_record) {
            self.line.opens_with = record;
        }
        self.line.tokens += 1;
        self.has_shared_line |= !self.is_at_line_end();
        Ok(Some(token))
    }

    /// The next token. `what` names it in the error if the text has ended.
    pub fn expect(&mut self, what: &str) -> Result<&'a str, Problem> {
        self.next()?.ok_or_else(|| {
            let hint = self.case.map_or("", |_| "; its first number is the count of cases");
            self.fail(format_args!("the text ends before {what}{hint}"))
        })
    }

    /// A whole number, 0 or more. A number beyond 64 bits is saturated.
    pub fn number(&mut self, what: &str) -> Result<u64, Problem> {
        let token = self.expect(what)?;
        if !token.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(self.refuse(token, what, "a whole number, 0 or more"));
        }
        Ok(token.parse().unwrap_or(u64::MAX))
    }

    pub fn is_at_end(&self) -> Result<bool, Problem> {
        Ok(self.clone().next()?.is_none())
    }

    /// Ensures that nothing follows `last`, which has just been read.
    pub fn end(&mut self, last: impl Display) -> Result<(), Problem> {
        self.case = None;
        self.begin(Record::Count);
        self.next()?.map_or(Ok(()), |token| {
            Err(self.fail(format_args!("{} is left over after {last}", quoted(token))))
        })
    }

    /// Whether any two tokens so far were on one line.
    pub fn has_shared_line(&self) -> bool {
        self.has_shared_line
    }

    pub fn is_at_line_end(&self) -> bool {
        self.rest.is_empty() || self.next_line != self.line.number
    }

    /// Whether the last token ended its line, and that line has exactly `tokens` tokens.
    pub fn has_ended_line_of(&self, tokens: usize) -> bool {
        self.is_at_line_end() && self.line.tokens == tokens
    }

    /// Ensures that every record so far has kept to one line.
    pub fn ensure_unsplit(&self) -> Result<(), Problem> {
        self.first_split.map_or(Ok(()), |line| Err(line.blame()))
    }

    /// Like [`Self::ensure_unsplit`], and also ensures that the last record has ended its line.
    pub fn end_line(&mut self) -> Result<(), Problem> {
        self.ensure_unsplit()?;
        if self.is_at_line_end() {
            return Ok(());
        }
        while !self.is_at_line_end() {
            self.next()?;
        }
        Err(self.line.blame())
    }

    pub fn refuse(&self, token: &str, what: &str, expected: &str) -> Problem {
        self.fail(format_args!("{what} is {}, but it must be {expected}", quoted(token)))
    }

    /// Blames the last token for `reason`, unless a split record has put the tokens out of step.
    pub fn fail(&self, reason: impl Display) -> Problem {
        match self.first_split {
            Some(line) if self.has_shared_line && !matches!(line.opens_with, Record::Count) => {
                line.blame()
            }
            _ => self.locate(Problem::new(Code::InvalidText, reason.to_string())),
        }
    }

    /// Adds the last token's line and case to `problem`.
    pub fn locate(&self, problem: Problem) -> Problem {
        Line { case: self.case, ..self.line }.locate(problem)
    }
}

impl Line {
    fn blame(self) -> Problem {
        let Self { tokens, opens_with, .. } = self;
        let values = if tokens == 1 { "value" } else { "values" };
        let detail = format!("the line has {tokens} {values}, but {opens_with}");
        self.locate(Problem::new(Code::InvalidText, detail))
    }

    fn locate(self, problem: Problem) -> Problem {
        let case = self.case.map(|(case, count)| format!(", case {case} of {count}"));
        let case = case.unwrap_or_default();
        problem.reword(|detail| format!("line {}{case}: {detail}", self.number))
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
        assert!(tokens.expect("a number").is_err_and(|problem| problem.is_stopped()));
        assert!(tokens.take_line().is_err_and(|problem| problem.is_stopped()));
        assert!(Tokens::new("\n\n1", &stop).is_err_and(|problem| problem.is_stopped()));
    }
}
