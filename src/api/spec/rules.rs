//! The combinations of fields that a request may not have.
//!
//! They are all said under `if`, which validators obey and generators of clients pass over. Of
//! `oneOf` or `not`, a generator would make types that nobody wants.

use serde_json::{Map, Value, json};

use crate::api::schema::any_of;

/// Each is the fields that are given, and those that are not, in a request that is refused.
const REFUSED: &[(&[&str], &[&str])] = &[
    (&[], &["to", "to_any", "visit"]),
    (&[], &["piece", "fen"]),
    (&["avoid_attacked"], &["fen"]),
    (&["size", "grid"], &[]),
    (&["size", "fen"], &[]),
    (&["grid", "fen"], &[]),
    (&["to_any", "to"], &[]),
    (&["to_any", "visit"], &[]),
    (&["to_any", "include_closest"], &[]),
    (&["visit", "include_closest"], &[]),
    (&["visit", "count_routes"], &[]),
];

/// A request's schema with the rules about the fields that it has.
pub fn added_to(mut request: Value) -> Value {
    let is_a_field = |key: &&str| request["properties"].get(key).is_some();
    let refused: Vec<Value> = (REFUSED.iter())
        .filter(|(given, missing)| given.iter().chain(*missing).all(is_a_field))
        .map(|(given, missing)| combination(given, missing))
        .collect();
    if !refused.is_empty() {
        (request["if"], request["then"]) = (any_of(refused), false.into());
    }
    request
}

fn combination(given: &[&str], missing: &[&str]) -> Value {
    let unset = json!({"enum": [null, false]});
    let properties: Map<String, Value> =
        (given.iter().map(|&key| (key.into(), json!({"not": unset}))))
            .chain(missing.iter().map(|&key| (key.into(), unset.clone())))
            .collect();
    json!({"required": given, "properties": properties})
}
