//! The pieces of JSON Schema that requests and answers describe themselves with.
//!
//! Defaults are given in words, as openapi-typescript makes a field with a `default` required.

use std::ops::RangeInclusive;

use serde_json::{Value, json};
use utoipa::ToSchema;

/// A `$ref` to a named schema of the OpenAPI document.
pub fn reference(name: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{name}")})
}

/// A reference that carries its schema in `$defs`, for the document to list under `name`.
///
/// Every `anyOf` has a name. Otherwise a client generator invents one, and the Java generator must
/// be configured for each such name.
pub fn named(name: &str, description: &str, schema: Value) -> Value {
    let mut reference = reference(name);
    reference["$defs"] = json!({name: described(schema, description)});
    reference
}

/// An upper bound of `i64::MAX` is left out.
pub fn integer(range: &RangeInclusive<i64>) -> Value {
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

pub fn non_empty_list(items: &Value) -> Value {
    json!({"type": "array", "items": items, "minItems": 1})
}

pub fn pair(items: &Value) -> Value {
    json!({"type": "array", "items": items, "minItems": 2, "maxItems": 2})
}

/// A pair that is not `[0, 0]`.
pub fn offset(parts: &RangeInclusive<i64>) -> Value {
    let mut schema = pair(&integer(parts));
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

/// Has `schema` refuse whatever fits `refused`. This goes under `if`, which validators obey and client
/// generators ignore. From `oneOf` or `not`, a generator would make unwanted types.
pub fn forbid(schema: &mut Value, refused: Value) {
    push(&mut schema["if"]["anyOf"], refused);
    schema["then"] = false.into();
}

/// Undoes every [`forbid`] on `schema` itself.
pub fn permit(mut schema: Value) -> Value {
    if let Some(keywords) = schema.as_object_mut() {
        keywords.retain(|keyword, _| !matches!(keyword.as_str(), "if" | "then"));
    }
    schema
}

pub fn push(list: &mut Value, item: Value) {
    match list.as_array_mut() {
        Some(items) => items.push(item),
        None => *list = json!([item]),
    }
}

/// A reference to an answer's schema, which carries that schema and its parts in `$defs`.
pub fn of_answer<T: ToSchema>() -> Value {
    let mut schemas = vec![(T::name().into_owned(), T::schema())];
    T::schemas(&mut schemas);
    let mut reference = reference(&T::name());
    reference["$defs"] =
        schemas.into_iter().map(|(name, schema)| (name, extensible(json!(schema)))).collect();
    reference
}

/// Opens a schema to new fields and enum values, which generated clients would otherwise reject.
/// Also merges the `allOf` of an answer with a flattened part into one plain object.
pub fn extensible(mut schema: Value) -> Value {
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
