//! Where in a document a reader is, and how it reports what it found there.

use std::cell::Cell;
use std::fmt;
use std::ops::Range;

use serde::de;

use crate::config::Limits;
use crate::problem::{Code, Problem};
use crate::puzzle::Stop;

/// A chain of steps on the stack, which costs nothing until an error needs to name it.
#[derive(Clone, Copy)]
pub struct JsonPath<'a> {
    parse: &'a Parse<'a>,
    last: Option<(&'a JsonPath<'a>, Step<'a>)>,
}

/// What all the readers of one document share.
pub(super) struct Parse<'a> {
    pub document: &'static str,
    pub text: &'a str,
    pub stop: &'a Stop,
    pub limits: &'a Limits,
    /// A parser's error can carry only text, so the real one travels here.
    pub problem: Cell<Option<Problem>>,
}

#[derive(Clone, Copy)]
enum Step<'a> {
    ObjectKey(&'a str),
    Index(usize),
}

impl<'a> JsonPath<'a> {
    pub(super) fn root(parse: &'a Parse<'a>) -> Self {
        Self { parse, last: None }
    }

    pub fn key(&'a self, key: &'a str) -> Self {
        Self { parse: self.parse, last: Some((self, Step::ObjectKey(key))) }
    }

    pub fn index(&'a self, index: usize) -> Self {
        Self { parse: self.parse, last: Some((self, Step::Index(index))) }
    }

    pub fn stop(&self) -> &'a Stop {
        self.parse.stop
    }

    pub fn limits(&self) -> &'a Limits {
        self.parse.limits
    }

    /// Where `part`, which the parser has lent out, lies in the document.
    pub fn range_of(&self, part: &str) -> Range<u32> {
        let start = part.as_ptr().addr() - self.parse.text.as_ptr().addr();
        start as u32..(start + part.len()) as u32
    }

    /// Reports work, and ends the parse if the job is stopped.
    pub fn spend<E: de::Error>(&self, work: u64) -> Result<(), E> {
        self.stop().spend(work).map_err(|stopped| self.halt(stopped))
    }

    fn pointer(&self) -> String {
        match self.last {
            None => String::new(),
            Some((parent, Step::Index(index))) => format!("{}/{index}", parent.pointer()),
            Some((parent, Step::ObjectKey(key))) => {
                format!("{}/{}", parent.pointer(), key.replace('~', "~0").replace('/', "~1"))
            }
        }
    }

    /// Ends the parse with a problem at this path.
    #[cold]
    pub fn fail<E: de::Error>(&self, code: Code, detail: impl Into<String>) -> E {
        self.halt(Problem::new(code, detail).at(&self.pointer()))
    }

    /// Ends the parse. The first reason given is the deepest, and stands.
    #[cold]
    pub fn halt<E: de::Error>(&self, reason: impl Into<Problem>) -> E {
        self.parse.problem.set(self.parse.problem.take().or(Some(reason.into())));
        E::custom("halted")
    }
}

/// As a message names it: `blocked[2]`.
impl fmt::Display for JsonPath<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.last {
            None => f.write_str(self.parse.document),
            Some((_, Step::ObjectKey(key))) => f.write_str(key),
            Some((parent, Step::Index(index))) => write!(f, "{parent}[{index}]"),
        }
    }
}
