//! Reads and answers one entry of a batch: an object whose one key names a question.

use std::sync::LazyLock;

use serde::Serialize;
use serde::de::MapAccess;

use crate::api::answer::OutputQuota;
use crate::api::context::Context;
use crate::api::fields::ObjectReader;
use crate::api::json::{self, JsonPath, Keys, Reader};
use crate::api::questions::{self, Question, Visitor};
use crate::problem::Code;
use crate::server::{Halt, Output};

pub const EXAMPLE: &str = r#"{"knight": {"from": "a1", "to": "h8"}}"#;

static KEYS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let mut keys = Vec::new();
    questions::list(&mut keys);
    keys
});

impl Visitor for Vec<&'static str> {
    fn question<Q: Question>(&mut self, key: &'static str) {
        self.push(key);
    }
}

/// An entry's answer, and the key that it is written under.
pub struct Answered {
    pub key: &'static str,
    pub answer: Box<dyn AnyAnswer>,
}

/// The answer to any of the questions.
pub trait AnyAnswer: Send {
    fn write(&self, output: &mut Output<'_>) -> Result<(), Halt>;
}

impl<T: Serialize + Send> AnyAnswer for T {
    fn write(&self, output: &mut Output<'_>) -> Result<(), Halt> {
        output.json(self)
    }
}

/// A problem's pointer starts at the entry.
pub fn answer(
    text: &[u8],
    quota: &mut OutputQuota,
    context: &Context<'_>,
) -> Result<Answered, Halt> {
    let (key, ask) = json::parse(text, EntryReader, context.stop)?;
    let answer = ask(quota, context).map_err(|halt| halt.within(key))?;
    Ok(Answered { key, answer })
}

/// Asks a question whose fields have been read.
type Ask = Box<dyn FnOnce(&mut OutputQuota, &Context<'_>) -> Result<Box<dyn AnyAnswer>, Halt>>;

struct EntryReader;

impl<'de> Reader<'de> for EntryReader {
    type Value = (&'static str, Ask);

    const DOCUMENT: &'static str = "the entry";

    fn expected(&self) -> String {
        format!("an object with one key, such as {EXAMPLE}")
    }

    fn object<A: MapAccess<'de>>(
        self,
        mut object: A,
        at: &JsonPath<'_>,
    ) -> Result<Self::Value, A::Error> {
        let mut keys = Keys::new(KEYS.iter().copied());
        let mut entry: Option<Self::Value> = None;
        while let Some(key) = keys.next(&mut object, at)? {
            let mut member = Member { key, object: &mut object, at, outcome: Ok(None) };
            questions::list(&mut member);
            if let Some(ask) = member.outcome?
                && let Some((first, _)) = entry.replace((key, ask))
            {
                let detail =
                    format!("the entry has both {first} and {key}; give each an entry of its own");
                return Err(at.fail(Code::ConflictingFields, detail));
            }
        }
        entry.ok_or_else(|| {
            let detail = format!("the entry is empty, but it must be {}", self.expected());
            at.fail(Code::MissingField, detail)
        })
    }
}

/// Reads the value of `key` as the fields of the question that has that key.
struct Member<'a, 'de, A: MapAccess<'de>> {
    key: &'static str,
    object: &'a mut A,
    at: &'a JsonPath<'a>,
    outcome: Result<Option<Ask>, A::Error>,
}

impl<'de, A: MapAccess<'de>> Visitor for Member<'_, 'de, A> {
    fn question<Q: Question>(&mut self, key: &'static str) {
        if key == self.key {
            let fields = ObjectReader::new().member(self.object, &self.at.key(key));
            self.outcome = fields.map(|fields| fields.map(ask_later::<Q>));
        }
    }
}

fn ask_later<Q: Question>(fields: Q::Fields) -> Ask {
    Box::new(|quota, context| Ok(Box::new(questions::ask::<Q>(fields, quota, context)?)))
}
