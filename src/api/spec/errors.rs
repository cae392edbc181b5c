//! The error responses: one for each status, listing its codes.

use serde_json::{Map, Value, json};

use crate::api::schema::reference;
use crate::problem::{self, Code, Problem};

/// `Bad Request` as `BadRequest`.
fn name(code: Code) -> String {
    code.status().1.replace(' ', "")
}

/// References to the responses for these codes, by status.
pub fn references(wanted: impl Fn(Code) -> bool) -> Map<String, Value> {
    let codes = Code::ALL.iter().copied().filter(|&code| wanted(code));
    let response = |code| json!({"$ref": format!("#/components/responses/{}", name(code))});
    codes.map(|code| (code.status().0.to_string(), response(code))).collect()
}

pub fn all() -> Map<String, Value> {
    let by_status = Code::ALL.chunk_by(|a, b| a.status() == b.status());
    by_status.map(|codes| (name(codes[0]), response(codes))).collect()
}

fn response(codes: &[Code]) -> Value {
    let lines = codes.iter().map(|code| format!("- `{}`: {}.", code.name(), code.meaning()));
    let example = Problem::new(codes[0], codes[0].meaning());
    let mut response = json!({
        "description": lines.collect::<Vec<_>>().join("\n"),
        "content": {problem::CONTENT_TYPE: {"schema": reference("Problem"), "example": example}},
    });
    if codes.contains(&Code::Overloaded) {
        let header = json!({"description": "Seconds to wait.", "schema": {"type": "integer"}});
        response["headers"] = json!({"Retry-After": header});
    }
    response
}
