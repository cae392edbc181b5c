//! The error responses: one for each status, listing its codes.

use serde_json::{Map, Value, json};

use crate::api::schema::reference;
use crate::problem::{self, Code, Problem};

const MEANINGS: &[(Code, &str)] = &[
    (Code::EmptyBody, "there is no body"),
    (Code::InvalidJson, "the body is not JSON"),
    (Code::InvalidText, "a judge's text cannot be read"),
    (Code::InvalidQuery, "a picture's query has a bad `format`, `show` or `request`"),
    (Code::NotFound, "there is no such route"),
    (Code::MethodNotAllowed, "the route takes another method, which `Allow` names"),
    (Code::ReadTimeout, "the body did not arrive in time"),
    (Code::BodyTooLarge, "the body is over the limit"),
    (Code::UnsupportedMediaType, "the body is a multipart form, or compressed"),
    (Code::MissingField, "a required field is left out"),
    (Code::UnknownField, "the route has no such field"),
    (Code::InvalidValue, "a value has the wrong type or range, or a key is repeated"),
    (Code::ConflictingFields, "two fields exclude each other"),
    (
        Code::InvalidGrid,
        "the grid is empty or ragged, has a bad cell, or lacks its one start or goal",
    ),
    (Code::InvalidFen, "`fen` is not a chess position"),
    (Code::OffBoard, "a square is outside the board"),
    (Code::BlockedSquare, "a square that the piece must stand on is blocked"),
    (Code::LimitExceeded, "the request is over the limit that `limit` names"),
    (Code::NoPuzzleFound, "no puzzle like that was found; ask for an easier or a larger one"),
    (Code::Internal, "a bug in gridhop; the service goes on"),
    (Code::Overloaded, "the service is full; `Retry-After` says when to try again"),
    (Code::DeadlineExceeded, "no answer was ready in time"),
];

/// `Bad Request` as `BadRequest`.
fn name(code: Code) -> String {
    code.status().1.replace(' ', "")
}

/// References to the responses for these codes, by status.
pub fn references(wanted: impl Fn(Code) -> bool) -> Map<String, Value> {
    let codes = MEANINGS.iter().map(|&(code, _)| code).filter(|&code| wanted(code));
    let response = |code| json!({"$ref": format!("#/components/responses/{}", name(code))});
    codes.map(|code| (code.status().0.to_string(), response(code))).collect()
}

pub fn all() -> Map<String, Value> {
    let by_status = MEANINGS.chunk_by(|a, b| a.0.status() == b.0.status());
    by_status.map(|meanings| (name(meanings[0].0), response(meanings))).collect()
}

fn response(meanings: &[(Code, &str)]) -> Value {
    let line = |(code, meaning): &(Code, &str)| {
        format!("- `{}`: {meaning}.", json!(code).as_str().unwrap_or_default())
    };
    let (code, meaning) = meanings[0];
    let content = json!({"schema": reference("Problem"), "example": Problem::new(code, meaning)});
    let mut response = json!({
        "description": meanings.iter().map(line).collect::<Vec<_>>().join("\n"),
        "content": {problem::CONTENT_TYPE: content},
    });
    if meanings.iter().any(|(code, _)| *code == Code::Overloaded) {
        let header = json!({"description": "Seconds to wait.", "schema": {"type": "integer"}});
        response["headers"] = json!({"Retry-After": header});
    }
    response
}
