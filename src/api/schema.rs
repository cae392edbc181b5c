//! The pieces of JSON Schema that requests and answers describe themselves with.
//!
//! Defaults are given in words, as openapi-typescript makes a field with a `default` required.

use std::ops::RangeInclusive;

use serde_json::{Value, json};
use utoipa::ToSchema;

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

pub fn text() -> Value {
    json!({"schema": {"type": "string"}})
}

pub fn bytes() -> Value {
    json!({"schema": {"type": "string", "format": "binary"}})
}

pub fn any_of(choices: impl IntoIterator<Item = Value>) -> Value {
    json!({"anyOf": choices.into_iter().collect::<Vec<_>>()})
}

pub fn described(mut schema: Value, description: &str) -> Value {
    if !description.is_empty() {
        schema["description"] = description.trim().into();
    }
    schema
}

/// An object that refuses unknown keys, as every request does.
pub fn closed_object() -> Value {
    json!({"type": "object", "properties": {}, "additionalProperties": false})
}

pub fn push(list: &mut Value, item: Value) {
    match list.as_array_mut() {
        Some(items) => items.push(item),
        None => *list = json!([item]),
    }
}

/// A reference to the schema of an answer, which brings along those of its parts.
pub fn of_answer<T: ToSchema>() -> Value {
    let mut schemas = vec![(T::name().into_owned(), T::schema())];
    T::schemas(&mut schemas);
    let mut reference = reference(&T::name());
    reference["$defs"] =
        schemas.into_iter().map(|(name, schema)| (name, opened(json!(schema)))).collect();
    reference
}

/// Lets a release add fields to an answer and values to a code, which generated clients would
/// otherwise reject. An answer with a flattened part becomes one plain object.
pub fn opened(mut schema: Value) -> Value {
    let mut take = |key| schema.as_object_mut().and_then(|schema| schema.shift_remove(key));
    match (take("enum"), take("allOf")) {
        (Some(values), _) => schema["x-extensible-enum"] = values,
        (_, Some(Value::Array(parts))) => {
            schema["type"] = "object".into();
            let parts = parts.iter().filter_map(|part| part["properties"].as_object());
            for (key, property) in parts.flatten() {
                schema["properties"][key] = property.clone();
                push(&mut schema["required"], key.as_str().into());
            }
        }
        _ => {}
    }
    if schema["type"] == "object" {
        schema["additionalProperties"] = true.into();
    }
    schema
}
