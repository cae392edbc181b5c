//! Reads a batch's body: its shared board, and its entries as text.
//!
//! Each entry is read later and by itself, so that a bad one cannot spoil the others.

use std::sync::Arc;

use bytes::Bytes;
use serde::de::{MapAccess, SeqAccess};
use serde_json::value::RawValue;

use super::entry::{self, Answered, EXAMPLE};
use crate::api::answer::OutputQuota;
use crate::api::context::Context;
use crate::api::encoding;
use crate::api::fields::board::BoardFields;
use crate::api::fields::{ObjectReader, missing};
use crate::api::json::{self, JsonPath, Keys, Reader};
use crate::config;
use crate::problem::{Code, Problem};
use crate::puzzle::Board;
use crate::server::{Halt, Job};

/// The work of noting where an entry is, beyond that of parsing its bytes.
const ITEM_WORK: u64 = 20;

pub struct Entries {
    /// Each entry's JSON, valid in syntax and otherwise unread.
    texts: Vec<Bytes>,
    board: Option<Arc<Board>>,
    /// Keeps the body counted as buffered, even if the texts are a re-encoded copy of it.
    _body: Bytes,
}

impl Entries {
    pub fn read(body: Bytes, job: &Job) -> Result<Self, Halt> {
        let text = encoding::to_utf8(&body, Code::InvalidJson, job.stop())?;
        let list = ListReader { max: job.limits().max_batch };
        let (board, entries) = json::parse(&text, BatchReader(list), job.stop())?;
        let context = Context::of(job);
        let board = board.map(|board| board.check(None, &context)).transpose();
        Ok(Self {
            texts: entries.iter().map(|entry| text.slice_ref(entry)).collect(),
            board: board.map_err(|failure| context.explain(failure).within("board"))?.map(Arc::new),
            _body: body,
        })
    }

    pub fn len(&self) -> usize {
        self.texts.len()
    }

    /// Reads and answers one entry. A problem's pointer starts at that entry.
    pub fn answer(
        &self,
        index: usize,
        quota: &mut OutputQuota,
        job: &Job,
    ) -> Result<Answered, Halt> {
        let text = &self.texts[index];
        job.spend_on_reading(text.len())?;
        let mut context = Context::of(job);
        context.shared_board = self.board.as_ref();
        entry::answer(text, quota, &context)
    }
}

struct BatchReader(ListReader);

impl<'de> Reader<'de> for BatchReader {
    type Value = (Option<BoardFields>, Vec<&'de [u8]>);

    fn expected(&self) -> String {
        format!(r#"an object, such as {{"requests": [{EXAMPLE}]}}"#)
    }

    fn object<A: MapAccess<'de>>(
        self,
        mut object: A,
        at: &JsonPath<'_>,
    ) -> Result<Self::Value, A::Error> {
        let mut keys = Keys::new(["requests", "board"].into_iter());
        let (mut board, mut entries) = (None, None);
        while let Some(key) = keys.next(&mut object, at)? {
            if key == "board" {
                board = ObjectReader::new().member(&mut object, &at.key(key))?;
            } else {
                entries = self.0.member(&mut object, &at.key(key))?;
            }
        }
        Ok((board, entries.ok_or_else(|| at.halt(missing("requests", &format!("[{EXAMPLE}]"))))?))
    }
}

#[derive(Clone, Copy)]
struct ListReader {
    max: usize,
}

impl<'de> Reader<'de> for ListReader {
    type Value = Vec<&'de [u8]>;

    fn expected(&self) -> String {
        format!("a list of entries, such as [{EXAMPLE}]")
    }

    fn list<A: SeqAccess<'de>>(
        self,
        mut items: A,
        at: &JsonPath<'_>,
    ) -> Result<Self::Value, A::Error> {
        let (mut entries, mut count, max) = (Vec::new(), 0, self.max);
        while let Some(entry) = items.next_element::<&RawValue>()? {
            at.spend(ITEM_WORK)?;
            count += 1;
            if count <= max {
                entries.push(entry.get().as_bytes());
            }
        }
        if count <= max {
            return Ok(entries);
        }
        let detail =
            format!("the batch has {count} entries, but it may have at most {max}; split it");
        let problem = Problem::new(Code::LimitExceeded, detail).at("/requests");
        Err(at.halt(problem.limit(config::MAX_BATCH, max as u64, Some(count as u64))))
    }
}
