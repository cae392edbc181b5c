//! Reads a batch's body: what its entries share, and the entries as text.
//!
//! Each entry is read later and by itself, so that a bad one cannot spoil the others.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use bytes::Bytes;
use serde::de::SeqAccess;
use serde_json::Value;
use serde_json::value::RawValue;

use super::entry::{EXAMPLE, EntryReader};
use crate::api::context::{Context, GivenTerrain};
use crate::api::json::{self, JsonPath, Reader};
use crate::api::piece::board::BoardFields;
use crate::api::questions::AnyAnswer;
use crate::api::request::{ObjectReader, optional, request, required};
use crate::api::walk::terrain::SharedTerrain;
use crate::api::{encoding, schema};
use crate::config;
use crate::problem::{Code, Problem};
use crate::puzzle::Board;
use crate::server::{Job, Reservation};

/// The work of noting where an entry is, beyond that of parsing its bytes.
const ITEM_WORK: u64 = 20;

request! {
    pub struct BatchRequest {
        /// The entries. Their results come in the same order.
        requests: Vec<Range<u32>> = required(ListReader, r#"[{"knight": {"from": "a1", "to": "h8"}}]"#),
        /// The board of each entry that has no `size`, `grid` or `fen` of its own.
        board: Option<Result<BoardFields, Problem>> = optional(ObjectReader::<BoardFields>::named("BatchBoard")),
        /// The terrain of each walk that has no `grid` of its own. An entry's `costs` override these key
        /// by key, and its lists add to these.
        terrain: Option<Result<SharedTerrain, Problem>> = optional(ObjectReader::<SharedTerrain>::named("BatchTerrain")),
    }
}

pub struct Entries {
    text: Bytes,
    /// The byte range of each entry in `text`. Only its JSON syntax has been checked.
    ranges: Vec<Range<u32>>,
    board: Option<Arc<Board>>,
    terrain: Option<GivenTerrain>,
    /// Covers the fields above, except bytes borrowed from the body, which has its own reservation.
    _reservation: Reservation,
}

/// An entry's answer, and the key that it is written under.
pub type KeyedAnswer = (&'static str, Box<dyn AnyAnswer>);

impl Entries {
    pub fn read(body: &Bytes, job: &Job) -> Result<Self, Problem> {
        let text = encoding::decode_json(body)?;
        let context = Context::new(job.limits(), job.stop());
        let BatchRequest { requests, board, terrain } =
            json::parse(&text, ObjectReader::UNNAMED, &context)??;
        let board = board.map(|fields| fields?.into_board(&context)).transpose();
        let board = board.map_err(|problem| problem.within("board"))?;
        let terrain = terrain.map(|fields| fields?.fields.into_terrain(&context)).transpose();
        let terrain = terrain.map_err(|problem| problem.within("terrain"))?;
        let (copied_bytes, text) = match text {
            Cow::Borrowed(text) => (0, body.slice_ref(text.as_bytes())),
            Cow::Owned(text) => (text.capacity(), text.into()),
        };
        let mut reservation = job.reservation();
        let board_bytes = board.as_ref().map_or(0, Board::heap_bytes);
        let terrain_bytes = terrain.as_ref().map_or(0, |given| given.terrain.heap_bytes());
        reservation
            .resize(copied_bytes + size_of_val(&requests[..]) + board_bytes + terrain_bytes)?;
        Ok(Self {
            text,
            ranges: requests,
            board: board.map(Arc::new),
            terrain,
            _reservation: reservation,
        })
    }

    pub fn len(&self) -> usize {
        self.ranges.len()
    }

    pub fn context<'a>(&'a self, job: &'a Job) -> Context<'a> {
        Context {
            shared_board: self.board.as_ref(),
            shared_terrain: self.terrain.as_ref(),
            ..Context::new(job.limits(), job.stop())
        }
    }

    /// Reads and answers one entry. A problem's pointer is relative to that entry.
    pub fn answer(
        &self,
        index: usize,
        context: &Context<'_>,
        job: &Job,
    ) -> Result<KeyedAnswer, Problem> {
        let Range { start, end } = self.ranges[index];
        let text = &self.text[start as usize..end as usize];
        job.spend_on_reading(text.len())?;
        let text = str::from_utf8(text).map_err(|_| Problem::internal())?;
        let (key, question) = json::parse(text, EntryReader, context)?;
        Ok((key, question(context).map_err(|problem| problem.within(key))?))
    }
}

struct ListReader;

impl Reader for ListReader {
    type Value = Vec<Range<u32>>;

    fn expected(&self) -> String {
        format!("a list of entries, such as [{EXAMPLE}]")
    }

    fn schema(&self) -> Value {
        schema::list(&EntryReader.schema())
    }

    fn list<'de, A: SeqAccess<'de>>(
        self,
        mut items: A,
        at: &JsonPath<'_>,
    ) -> Result<Self::Value, A::Error> {
        let max = at.limits().max_batch as u64;
        let mut ranges = Vec::new();
        let mut count = 0;
        while let Some(entry) = items.next_element::<&RawValue>()? {
            at.spend(ITEM_WORK)?;
            count += 1;
            ranges.extend((count <= max).then(|| at.range_of(entry.get())));
        }
        if count <= max {
            return Ok(ranges);
        }
        let detail =
            format!("the batch has {count} entries, but it may have at most {max}; split it");
        let problem = Problem::new(Code::LimitExceeded, detail).at("/requests");
        Err(at.abort(problem.limit(config::MAX_BATCH, max, Some(count))))
    }
}
