//! Cuts the items of a list out of a text without reading them, and stops when told to.
//!
//! `serde_json` skips a value in a slice quickly, but nothing can interrupt it, and a value of
//! millions of tokens or spaces takes over 100 ms. So a text that dense is fed to it byte by
//! byte through [`io::Read`], which can fail at any byte. Tokens cost the same either way; long
//! strings cost ten times as much when fed, which is why other texts are not.

use std::cell::Cell;
use std::io;

use serde::de::{IgnoredAny, SeqAccess};
use serde_json::value::RawValue;

use super::Reader;
use crate::puzzle::Stop;
use crate::server::Halt;

/// About 10 ms of skipping.
const MOST_UNWATCHED_TOKENS: usize = 1_000_000;

pub struct Cutter<'de> {
    bytes: &'de [u8],
    stop: &'de Stop,
    is_fed: bool,
    /// The bytes fed to the parser so far.
    taken: Cell<usize>,
}

impl<'de> Cutter<'de> {
    pub fn new(bytes: &'de [u8], stop: &'de Stop) -> Self {
        Self { bytes, stop, is_fed: is_dense(bytes), taken: Cell::new(0) }
    }

    /// Reads the whole text with `reader`, which calls [`Self::next_item`] for the list to cut.
    pub fn parse<R: Reader<'de>>(&self, reader: R) -> Result<R::Value, Halt> {
        let outcome = if self.is_fed {
            super::parse_with(self.bytes, |_| serde_json::Deserializer::from_reader(self), reader)
        } else {
            super::parse(self.bytes, reader)
        };
        // To the parser, a feed that stopped is a text that broke off.
        self.stop.check()?;
        outcome
    }

    /// The next item's JSON, valid in syntax.
    pub fn next_item<A: SeqAccess<'de>>(
        &self,
        items: &mut A,
    ) -> Result<Option<&'de [u8]>, A::Error> {
        if !self.is_fed {
            return Ok(items.next_element::<&RawValue>()?.map(|item| item.get().as_bytes()));
        }
        let start = self.taken.get();
        Ok(items.next_element()?.map(|IgnoredAny| item_in(&self.bytes[start..self.taken.get()])))
    }
}

fn is_dense(bytes: &[u8]) -> bool {
    // Sums of one byte each let the compiler count many bytes at a time.
    let is_token = |byte: &u8| u8::from(matches!(byte, b',' | b'[' | b'{' | b'\\' | ..=b' '));
    let tokens = |chunk: &[u8]| usize::from(chunk.iter().map(is_token).sum::<u8>());
    bytes.len() > MOST_UNWATCHED_TOKENS
        && bytes.chunks(128).map(tokens).sum::<usize>() > MOST_UNWATCHED_TOKENS
}

/// The item among the bytes that the parser took for it. Those start with the comma before it, and
/// only the byte after a number shows that the number has ended.
fn item_in(taken: &[u8]) -> &[u8] {
    let taken = taken.trim_ascii_start();
    match taken.strip_prefix(b",").unwrap_or(taken).trim_ascii_start() {
        number @ [b'-' | b'0'..=b'9', .., _] => &number[..number.len() - 1],
        item => item,
    }
}

impl io::Read for &Cutter<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stop.check().map_err(|_stopped| io::ErrorKind::Other)?;
        let taken = self.taken.get();
        let (Some(slot), Some(&byte)) = (buffer.first_mut(), self.bytes.get(taken)) else {
            return Ok(0);
        };
        *slot = byte;
        self.taken.set(taken + 1);
        Ok(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api::json::Place;

    /// Raises the flag once it is inside the list, and asks for the first item.
    struct Leaver<'a, 'de>(&'a Cutter<'de>);

    impl<'de> Reader<'de> for Leaver<'_, 'de> {
        type Value = ();

        fn expected(&self) -> String {
            "a list".into()
        }

        fn list<A: SeqAccess<'de>>(self, mut items: A, _: &Place<'_>) -> Result<(), A::Error> {
            self.0.stop.raise();
            self.0.next_item(&mut items).map(|_| panic!("the item was skipped to its end"))
        }
    }

    #[test]
    fn a_stop_ends_the_skipping_of_a_dense_item() {
        for token in ["0,", " ", "[", r#"{"a":"#] {
            let text = format!("[[{}0]]", token.repeat(MOST_UNWATCHED_TOKENS));
            let stop = Stop::new();
            let cutter = Cutter::new(text.as_bytes(), &stop);
            assert!(matches!(cutter.parse(Leaver(&cutter)), Err(Halt::Stopped)));
            assert_eq!((cutter.is_fed, cutter.taken.get()), (true, 1), "{token}");
        }
    }
}
