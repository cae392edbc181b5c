//! Reads one entry of a batch: an object whose one key names a question.

use serde::de::MapAccess;
use serde_json::{Value, json};

use crate::api::endpoint::{EndpointSpec, JSON};
use crate::api::json::{self, JsonPath, ObjectKey, Reader};
use crate::api::questions::{self, AnyQuestion, KEYS};
use crate::api::request::given_twice;
use crate::api::schema;
use crate::problem::Code;

pub const EXAMPLE: &str = r#"{"knight": {"from": "a1", "to": "h8"}}"#;

pub struct EntryReader;

impl Reader for EntryReader {
    type Value = (&'static str, AnyQuestion);

    const DOCUMENT: &'static str = "the entry";

    fn expected(&self) -> String {
        format!("an object with one key, such as {EXAMPLE}")
    }

    fn schema(&self) -> Value {
        let entry = json!({
            "type": "object", "properties": schemas(|it| it.request),
            "additionalProperties": false, "minProperties": 1, "maxProperties": 1,
        });
        schema::named(
            "BatchEntry",
            "Exactly one key, whose value is the request of that endpoint.",
            entry,
        )
    }

    fn object<'de, A: MapAccess<'de>>(
        self,
        mut object: A,
        at: &JsonPath<'_>,
    ) -> Result<Self::Value, A::Error> {
        let mut seen = [false; KEYS.len()];
        let mut entry: Option<Self::Value> = None;
        while let Some(ObjectKey(key)) = object.next_key()? {
            let index = KEYS.iter().position(|known| *known == key);
            let index = index.ok_or_else(|| json::unknown_key(&key, KEYS, at))?;
            if std::mem::replace(&mut seen[index], true) {
                return Err(given_twice(&key, at));
            }
            if let Some(question) = questions::read(&key, &mut object, &at.key(&key))?
                && let Some((first, _)) = entry.replace((KEYS[index], question))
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

/// The schema of each question's request or answer, under its key, less what only the question's
/// own endpoint refuses.
pub fn schemas(side: fn(EndpointSpec) -> Value) -> Value {
    let endpoints = questions::endpoints().into_iter().filter(|endpoint| !endpoint.is_picture());
    let schemas = endpoints.map(|endpoint| side((endpoint.describe)())[JSON]["schema"].take());
    KEYS.iter().copied().zip(schemas.map(schema::permit)).collect()
}
