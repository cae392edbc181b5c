//! The document's schemas: requests from the table of fields, answers from their types.
//!
//! Defaults are given in words, as openapi-typescript makes a field with a `default` required.

use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use crate::api::answer::{BoardAnswer, BoardCheck, ClimbAnswer, ClimbCheck, MapAnswer};
use crate::api::endpoint::{Ask, Endpoint, Field, Puzzle};
use crate::api::status::Health;
use crate::problem::Problem;
use crate::puzzle::Size;

pub fn schema(name: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{name}")})
}

/// `knight_map` as `KnightMapRequest`.
pub fn request_name(endpoint: Endpoint) -> String {
    let capital = |word: &str| word[..1].to_uppercase() + &word[1..];
    endpoint.key().split('_').map(capital).collect::<String>() + "Request"
}

pub fn answer_name(endpoint: Endpoint) -> String {
    match (endpoint.puzzle, endpoint.ask) {
        (_, Ask::Map) => MapAnswer::name(),
        (Puzzle::Climb, Ask::Solve) => ClimbAnswer::name(),
        (Puzzle::Climb, Ask::Check) => ClimbCheck::name(),
        (_, Ask::Solve) => BoardAnswer::name(),
        (_, Ask::Check) => BoardCheck::name(),
    }
    .into_owned()
}

pub fn all() -> Map<String, Value> {
    let requests = Endpoint::ALL.map(|endpoint| (request_name(endpoint), request(endpoint)));
    let answers = [
        derived::<BoardAnswer>(),
        derived::<ClimbAnswer>(),
        derived::<MapAnswer>(),
        derived::<BoardCheck>(),
        derived::<ClimbCheck>(),
        derived::<Health>(),
        derived::<Problem>(),
    ];
    let others = squares().into_iter().chain(batch());
    (requests.into_iter())
        .chain(answers.into_iter().flatten())
        .chain(others.map(|(name, schema)| (name.to_owned(), schema)))
        .collect()
}

/// A type's schema, and those that it refers to.
fn derived<T: ToSchema>() -> Vec<(String, Value)> {
    let mut schemas = vec![(T::name().into_owned(), T::schema())];
    T::schemas(&mut schemas);
    schemas.into_iter().map(|(name, schema)| (name, json!(schema))).collect()
}

fn whole(min: u32, max: u32) -> Value {
    json!({"type": "integer", "minimum": min, "maximum": max})
}

fn list(items: &Value) -> Value {
    json!({"type": "array", "items": items})
}

fn filled_list(items: &Value) -> Value {
    json!({"type": "array", "items": items, "minItems": 1})
}

/// Not `prefixItems`, which generators widen.
fn pair(items: &Value) -> Value {
    json!({"type": "array", "items": items, "minItems": 2, "maxItems": 2})
}

fn described(mut schema: Value, description: &str) -> Value {
    schema["description"] = description.into();
    schema
}

fn or_null(schema: &Value) -> Value {
    json!({"anyOf": [schema, {"type": "null"}]})
}

fn object(properties: impl Iterator<Item = (&'static str, Value)>, required: &[&str]) -> Value {
    let properties: Map<_, _> = properties.map(|(key, schema)| (key.to_owned(), schema)).collect();
    let mut object = json!({"type": "object", "properties": properties});
    if !required.is_empty() {
        object["required"] = required.into();
    }
    object
}

/// Requests refuse unknown fields. Answers stay open, so that a release can add some.
fn closed(mut object: Value) -> Value {
    object["additionalProperties"] = false.into();
    object
}

fn squares() -> [(&'static str, Value); 2] {
    let name = json!({"type": "string", "pattern": r"^\s*[A-Za-z]\s*[0-9]+\s*$"});
    let either = json!({"anyOf": [schema("Square"), name]});
    [
        (
            "Square",
            described(
                pair(&json!({"type": "integer"})),
                "`[row, col]`, zero-based from the top left.",
            ),
        ),
        (
            "SquareOrName",
            described(either, "`[row, col]`, or a name such as `e2`; `a1` is the bottom left."),
        ),
    ]
}

fn request(endpoint: Endpoint) -> Value {
    let properties = endpoint.fields().map(|field| {
        let (schema, description) = property(field, endpoint);
        let schema = if field.is_required() { schema } else { or_null(&schema) };
        (field.key(), described(schema, description))
    });
    let required: Vec<_> =
        endpoint.fields().filter(|field| field.is_required()).map(Field::key).collect();
    closed(object(properties, &required))
}

fn property(field: Field, endpoint: Endpoint) -> (Value, &'static str) {
    let square = schema(if endpoint.puzzle == Puzzle::Climb { "Square" } else { "SquareOrName" });
    let row = |pattern| json!({"type": "string", "pattern": pattern});
    let side = whole(1, Size::MAX_SIDE);
    match field {
        Field::From => (square, "Where the piece starts."),
        Field::To => (square, "Where the piece is headed."),
        Field::Size => (
            json!({"anyOf": [side, pair(&side)]}),
            "The side, or `[rows, cols]`. The default is 8.",
        ),
        Field::Board => (
            filled_list(&row(r"^[.#]+[\r\n]*$")),
            "In place of `size`: one string a row, with `.` for a free square and `#` for a blocked one.",
        ),
        Field::Blocked => (list(&square), "More blocked squares, on top of `size` or `grid`."),
        Field::Leap => (
            pair(&whole(0, Size::MAX_SIDE)),
            "Any leaper's move, not both 0. The default is `[1, 2]`.",
        ),
        Field::Wall => (
            filled_list(&json!({"anyOf": [row(r"^[0-3\s]+$"), filled_list(&whole(0, 3))]})),
            "Rows of 0 (air), 1 (foothold), 2 (the one start) and 3 (the one goal, which a map can do without). Strings are the quick form.",
        ),
        Field::MaxJump => (
            json!({"type": "integer", "minimum": 0}),
            "The highest jump that this climber can make. The default is as high as it takes.",
        ),
        Field::Path => (
            filled_list(&square),
            "The squares to judge, from the start on. It may stop short of the goal.",
        ),
        Field::IncludePath => {
            (json!({"type": "boolean"}), "Whether to return the route itself. The default is true.")
        }
        Field::CountRoutes => {
            (json!({"type": "boolean"}), "Whether to fill `route_count`. The default is false.")
        }
    }
}

fn batch() -> [(&'static str, Value); 4] {
    let single = |key: &'static str, value: Value| object([(key, value)].into_iter(), &[key]);
    let entries =
        Endpoint::ALL.map(|endpoint| (endpoint.key(), or_null(&schema(&request_name(endpoint)))));
    let results = Endpoint::ALL.map(|endpoint| (endpoint.key(), schema(&answer_name(endpoint))));
    let mut entry = closed(object(entries.into_iter(), &[]));
    entry["minProperties"] = 1.into();
    let mut result = object(results.into_iter().chain([("error", schema("Problem"))]), &[]);
    result["minProperties"] = 1.into();
    [
        ("BatchRequest", closed(single("requests", list(&schema("BatchEntry"))))),
        (
            "BatchEntry",
            described(entry, "Exactly one key, whose value is the request of that route."),
        ),
        ("BatchAnswer", single("results", list(&schema("BatchResult")))),
        ("BatchResult", described(result, "Exactly one key: that of the entry, or `error`.")),
    ]
}
