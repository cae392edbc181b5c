//! The pieces of JSON Schema that fields describe themselves with.
//!
//! Defaults are given in words, as openapi-typescript makes a field with a `default` required.

use std::ops::RangeInclusive;

use serde_json::{Value, json};

/// A reader that can say what it takes.
pub trait HasSchema {
    fn schema(&self) -> Value;
}

/// One of the schemas that the OpenAPI document names.
pub fn reference(name: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{name}")})
}

/// A reference that brings its schema along, for the document to list under `name`.
///
/// Every choice between types has a name. A generator of clients would otherwise make one up, and
/// Java's has to be told each.
pub fn named(name: &str, description: &str, schema: Value) -> Value {
    let mut reference = reference(name);
    reference["$defs"] = json!({name: described(schema, description)});
    reference
}

/// An upper bound of `i64::MAX` is left out.
pub fn whole(range: &RangeInclusive<i64>) -> Value {
    let mut schema = json!({"type": "integer", "minimum": range.start()});
    if *range.end() < i64::MAX {
        schema["maximum"] = (*range.end()).into();
    }
    if (1 << 31..i64::MAX).contains(range.end()) {
        schema["format"] = "int64".into();
    }
    schema
}

pub fn list(items: &Value) -> Value {
    json!({"type": "array", "items": items})
}

pub fn filled_list(items: &Value) -> Value {
    json!({"type": "array", "items": items, "minItems": 1})
}

pub fn pair(items: &Value) -> Value {
    json!({"type": "array", "items": items, "minItems": 2, "maxItems": 2})
}

/// A pair that is not `[0, 0]`.
pub fn offset(parts: &RangeInclusive<i64>) -> Value {
    let mut schema = pair(&whole(parts));
    schema["contains"] = json!({"not": {"const": 0}});
    schema
}

pub fn any_of(choices: impl IntoIterator<Item = Value>) -> Value {
    json!({"anyOf": choices.into_iter().collect::<Vec<_>>()})
}

pub fn described(mut schema: Value, description: &str) -> Value {
    schema["description"] = description.trim().into();
    schema
}

/// An object that refuses unknown keys, as every request does.
pub fn closed_object() -> Value {
    json!({"type": "object", "properties": {}, "additionalProperties": false})
}

pub fn add_required(object: &mut Value, key: &str, schema: Value) {
    object["properties"][key] = schema;
    match object["required"].as_array_mut() {
        Some(required) => required.push(key.into()),
        None => object["required"] = json!([key]),
    }
}

/// In a request, `null` is the same as leaving a field out.
pub fn add_optional(object: &mut Value, key: &str, schema: Value, description: &str) {
    let or_null = any_of([schema, json!({"type": "null"})]);
    object["properties"][key] = described(or_null, description);
}
