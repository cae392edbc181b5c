//! Where in a document a reader is, and how it reports what it found there.

use std::cell::Cell;
use std::fmt;

use serde::de;

use crate::problem::{Code, Problem};
use crate::server::Halt;

/// A chain of steps on the stack, so that a place costs nothing until an error needs its name.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    /// A parser's error can carry only text, so the real one travels here.
    halt: &'a Cell<Option<Halt>>,
    last: Option<(&'a Place<'a>, Step<'a>)>,
}

#[derive(Clone, Copy)]
enum Step<'a> {
    Key(&'a str),
    Index(usize),
}

impl<'a> Place<'a> {
    pub(super) fn root(halt: &'a Cell<Option<Halt>>) -> Self {
        Self { halt, last: None }
    }

    pub fn key(&'a self, key: &'a str) -> Self {
        Self { halt: self.halt, last: Some((self, Step::Key(key))) }
    }

    pub fn index(&'a self, index: usize) -> Self {
        Self { halt: self.halt, last: Some((self, Step::Index(index))) }
    }

    fn pointer(&self) -> String {
        match self.last {
            None => String::new(),
            Some((parent, Step::Index(index))) => format!("{}/{index}", parent.pointer()),
            Some((parent, Step::Key(key))) => {
                format!("{}/{}", parent.pointer(), key.replace('~', "~0").replace('/', "~1"))
            }
        }
    }

    /// Ends the parse with a problem at this place.
    #[cold]
    pub fn fail<E: de::Error>(&self, code: Code, detail: impl Into<String>) -> E {
        self.halt(Problem::new(code, detail).at(&self.pointer()))
    }

    /// Ends the parse. The first reason given is the deepest, and stands.
    #[cold]
    pub fn halt<E: de::Error>(&self, reason: impl Into<Halt>) -> E {
        self.halt.set(self.halt.take().or(Some(reason.into())));
        E::custom("halted")
    }
}

/// As a message names it: `blocked[2]`.
impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.last {
            None => f.write_str("the request"),
            Some((_, Step::Key(key))) => f.write_str(key),
            Some((parent, Step::Index(index))) => write!(f, "{parent}[{index}]"),
        }
    }
}
