//! Reads a batch in two steps, so that one bad entry cannot spoil the others.

use std::iter::once;

use bytes::Bytes;
use serde::de::{MapAccess, SeqAccess};
use serde_json::value::RawValue;

use crate::api::answer::{Answer, OutputQuota};
use crate::api::encoding;
use crate::api::endpoint::Endpoint;
use crate::api::json::{self, Keys, Place, Reader};
use crate::api::request::{Fields, FieldsReader, Question};
use crate::config;
use crate::problem::{Code, Problem};
use crate::puzzle::Stop;
use crate::server::{Halt, Job};

const ENTRY: &str = r#"{"knight": {"from": "a1", "to": "h8"}}"#;

/// The work of noting where an entry is, beyond that of parsing its bytes.
const ITEM_WORK: u64 = 20;

pub struct Entries {
    /// Each entry's JSON, valid in syntax and otherwise unread.
    texts: Vec<Bytes>,
    /// Keeps the body counted as buffered, even if the texts are a re-encoded copy of it.
    _body: Bytes,
}

/// An entry's answer, and the key that it is written under.
pub struct Answered {
    pub key: &'static str,
    pub answer: Answer,
}

impl Entries {
    /// Checks the body's syntax and cuts it into its entries.
    pub fn read(body: Bytes, job: &Job) -> Result<Self, Halt> {
        let text = encoding::to_utf8(&body, Code::InvalidJson, job.stop())?;
        let entries = json::parse(&text, BatchReader(ListReader(job)))?;
        Ok(Self { texts: entries.iter().map(|entry| text.slice_ref(entry)).collect(), _body: body })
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
        let (endpoint, fields) = json::parse(text, EntryReader(job.stop()))?;
        let key = endpoint.key();
        let question = Question::new(endpoint, fields, job).map_err(|halt| match halt {
            Halt::Problem(problem) => problem.at(&format!("/{key}")).into(),
            Halt::Stopped => halt,
        })?;
        Ok(Answered { key, answer: Answer::to(&question, quota, job)? })
    }
}

struct BatchReader<'a>(ListReader<'a>);

impl<'de> Reader<'de> for BatchReader<'_> {
    type Value = Vec<&'de [u8]>;

    fn expected(&self) -> String {
        format!(r#"an object, such as {{"requests": [{ENTRY}]}}"#)
    }

    fn object<A: MapAccess<'de>>(
        self,
        mut object: A,
        at: &Place<'_>,
    ) -> Result<Self::Value, A::Error> {
        let mut keys = Keys::new(once("requests"), |key| key);
        let (place, mut entries) = (at.key("requests"), None);
        while keys.next(&mut object, at)?.is_some() {
            entries = self.0.member(&mut object, &place)?;
        }
        entries.ok_or_else(|| {
            let detail = format!("requests is missing; add it, with a value such as [{ENTRY}]");
            place.fail(Code::MissingField, detail)
        })
    }
}

#[derive(Clone, Copy)]
struct ListReader<'a>(&'a Job);

impl<'de> Reader<'de> for ListReader<'_> {
    type Value = Vec<&'de [u8]>;

    fn expected(&self) -> String {
        format!("a list of entries, such as [{ENTRY}]")
    }

    fn list<A: SeqAccess<'de>>(
        self,
        mut items: A,
        at: &Place<'_>,
    ) -> Result<Self::Value, A::Error> {
        let max = self.0.limits().max_batch;
        let (mut entries, mut count) = (Vec::new(), 0);
        while let Some(entry) = items.next_element::<&RawValue>()? {
            self.0.stop().spend(ITEM_WORK).map_err(|stopped| at.halt(stopped))?;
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

struct EntryReader<'a>(&'a Stop);

impl<'de> Reader<'de> for EntryReader<'_> {
    type Value = (Endpoint, Fields);

    fn expected(&self) -> String {
        format!("an object with one key, such as {ENTRY}")
    }

    fn object<A: MapAccess<'de>>(
        self,
        mut object: A,
        at: &Place<'_>,
    ) -> Result<Self::Value, A::Error> {
        let mut keys = Keys::new(Endpoint::ALL.into_iter(), Endpoint::key);
        let mut entry: Option<Self::Value> = None;
        while let Some(endpoint) = keys.next(&mut object, at)? {
            let fields =
                FieldsReader(endpoint, self.0).member(&mut object, &at.key(endpoint.key()))?;
            if let Some(fields) = fields
                && let Some((first, _)) = entry.replace((endpoint, fields))
            {
                let (first, second) = (first.key(), endpoint.key());
                let detail = format!(
                    "the entry has both {first} and {second}; give each an entry of its own"
                );
                return Err(at.fail(Code::ConflictingFields, detail));
            }
        }
        entry.ok_or_else(|| {
            let detail = format!("the entry is empty, but it must be {}", self.expected());
            at.fail(Code::MissingField, detail)
        })
    }
}
