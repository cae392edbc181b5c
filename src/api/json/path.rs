//! A reader's position in a document, through which it reports work and errors.

use std::cell::Cell;
use std::fmt;
use std::ops::Range;

use serde::de;

use crate::config::Limits;
use crate::problem::{Code, Problem};
use crate::puzzle::Stop;

/// A linked list of segments on the stack, which costs nothing until an error prints it.
#[derive(Clone, Copy)]
pub struct JsonPath<'a> {
    state: &'a ParseState<'a>,
    last: Option<(&'a JsonPath<'a>, Segment<'a>)>,
}

/// What all the readers of one document share.
pub(super) struct ParseState<'a> {
    pub document: &'static str,
    pub text: &'a str,
    pub stop: &'a Stop,
    pub limits: &'a Limits,
    /// A serde error can carry only text, so the real problem is stored here.
    pub problem: Cell<Option<Problem>>,
}

#[derive(Clone, Copy)]
enum Segment<'a> {
    Key(&'a str),
    Index(usize),
}

impl<'a> JsonPath<'a> {
    pub(super) fn root(state: &'a ParseState<'a>) -> Self {
        Self { state, last: None }
    }

    pub fn key(&'a self, key: &'a str) -> Self {
        Self { state: self.state, last: Some((self, Segment::Key(key))) }
    }

    pub fn index(&'a self, index: usize) -> Self {
        Self { state: self.state, last: Some((self, Segment::Index(index))) }
    }

    pub fn stop(&self) -> &'a Stop {
        self.state.stop
    }

    pub fn limits(&self) -> &'a Limits {
        self.state.limits
    }

    /// The byte range of `part`, which must be a slice of the document.
    pub fn range_of(&self, part: &str) -> Range<u32> {
        let start = part.as_ptr().addr() - self.state.text.as_ptr().addr();
        start as u32..(start + part.len()) as u32
    }

    /// Reports work, and ends the parse if the job is stopped.
    pub fn spend<E: de::Error>(&self, work: u64) -> Result<(), E> {
        self.stop().spend(work).map_err(|stopped| self.abort(stopped))
    }

    fn pointer(&self) -> String {
        match self.last {
            None => String::new(),
            Some((parent, Segment::Index(index))) => format!("{}/{index}", parent.pointer()),
            Some((parent, Segment::Key(key))) => {
                format!("{}/{}", parent.pointer(), key.replace('~', "~0").replace('/', "~1"))
            }
        }
    }

    /// Ends the parse with a problem at this path.
    #[cold]
    pub fn fail<E: de::Error>(&self, code: Code, detail: impl Into<String>) -> E {
        self.abort(Problem::new(code, detail).at(&self.pointer()))
    }

    /// Ends the parse. The first reason is kept, as it comes from the deepest value.
    #[cold]
    pub fn abort<E: de::Error>(&self, reason: impl Into<Problem>) -> E {
        self.state.problem.set(self.state.problem.take().or(Some(reason.into())));
        E::custom("halted")
    }
}

/// As a message names it: `blocked[2]`.
impl fmt::Display for JsonPath<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.last {
            None => f.write_str(self.state.document),
            Some((_, Segment::Key(key))) => f.write_str(key),
            Some((parent, Segment::Index(index))) => write!(f, "{parent}[{index}]"),
        }
    }
}
