//! The document's schemas: requests from their fields, and answers from their types.

use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use super::rules;
use crate::api::answer::caption::capitalized;
use crate::api::fields::board::BoardFields;
use crate::api::fields::{Fields, object_schema};
use crate::api::judge::{Submission, Verdict};
use crate::api::questions::{self, Question, Visitor};
use crate::api::schema::{self, described, reference};
use crate::api::status::Health;
use crate::problem::Problem;

/// `knight_map` as `KnightMapRequest`.
pub fn request_name(key: &str) -> String {
    key.split('_').map(|word| capitalized(word.into())).collect::<String>() + "Request"
}

pub fn all() -> Map<String, Value> {
    let mut schemas = Schemas {
        named: Map::new(),
        batch_entry: schema::closed_object(),
        batch_result: open_object(),
    };
    questions::list(&mut schemas);
    schemas.add_answer::<Verdict>();
    schemas.add_answer::<Health>();
    schemas.add_answer::<Problem>();

    let Schemas { mut named, batch_entry, batch_result } = schemas;
    named.extend(batch(batch_entry, batch_result).map(|(name, schema)| (name.to_owned(), schema)));
    named.insert("JudgeCheckRequest".into(), request_schema::<Submission>());
    let mut definitions = Map::new();
    named.values_mut().for_each(|schema| take_definitions(schema, &mut definitions));
    named.extend(definitions);
    named
}

/// Moves out the schemas that [`schema::named`] has left beside their references.
fn take_definitions(value: &mut Value, definitions: &mut Map<String, Value>) {
    match value {
        Value::Array(items) => {
            for item in items {
                take_definitions(item, definitions);
            }
        }
        Value::Object(members) => {
            members.values_mut().for_each(|member| take_definitions(member, definitions));
            if let Some(Value::Object(own)) = members.shift_remove("$defs") {
                definitions.extend(own);
            }
        }
        _ => {}
    }
}

fn request_schema<F: Fields>() -> Value {
    rules::added_to(object_schema::<F>())
}

struct Schemas {
    named: Map<String, Value>,
    batch_entry: Value,
    batch_result: Value,
}

impl Schemas {
    /// Adds a type's schema, and those that it refers to.
    fn add_answer<T: ToSchema>(&mut self) {
        let mut schemas = vec![(T::name().into_owned(), T::schema())];
        T::schemas(&mut schemas);
        self.named.extend(schemas.into_iter().map(|(name, schema)| (name, opened(json!(schema)))));
    }
}

impl Visitor for Schemas {
    fn question<Q: Question>(&mut self, key: &'static str) {
        self.named.insert(request_name(key), request_schema::<Q::Fields>());
        self.add_answer::<Q::Answer>();
        self.batch_entry["properties"][key] = reference(&request_name(key));
        self.batch_result["properties"][key] = reference(&Q::Answer::name());
    }
}

/// Lets a release add fields to an answer and values to a code, which generated clients would
/// otherwise reject.
fn opened(mut schema: Value) -> Value {
    if schema["type"] == "object" {
        schema["additionalProperties"] = true.into();
    }
    if let Some(values) = schema.as_object_mut().and_then(|schema| schema.shift_remove("enum")) {
        schema["x-extensible-enum"] = values;
    }
    schema
}

fn open_object() -> Value {
    opened(json!({"type": "object", "properties": {}}))
}

fn batch(mut entry: Value, mut result: Value) -> [(&'static str, Value); 5] {
    (entry["minProperties"], entry["maxProperties"]) = (1.into(), 1.into());
    result["properties"]["error"] = reference("Problem");
    result["minProperties"] = 1.into();

    let (mut request, mut answer) = (schema::closed_object(), open_object());
    let about_board = "The board of each entry that has no `size`, `grid` or `fen` of its own.";
    schema::add_optional(&mut request, "board", reference("BatchBoard"), about_board);
    schema::add_required(&mut request, "requests", schema::list(&reference("BatchEntry")));
    schema::add_required(&mut answer, "results", schema::list(&reference("BatchResult")));
    [
        ("BatchRequest", request),
        ("BatchBoard", request_schema::<BoardFields>()),
        (
            "BatchEntry",
            described(entry, "Exactly one key, whose value is the request of that route."),
        ),
        ("BatchAnswer", answer),
        ("BatchResult", described(result, "Exactly one key: that of the entry, or `error`.")),
    ]
}
