//! The document's `paths`.

use serde_json::{Map, Value, json};

use super::schemas::{self, schema};
use super::{errors, examples};
use crate::api::endpoint::{Ask, Endpoint, Puzzle};
use crate::api::media::{SVG, YAML};
use crate::api::status::Health;
use crate::problem::Code;
use crate::server::METRICS_CONTENT_TYPE;

pub fn all() -> Map<String, Value> {
    let text = |content_type: &str| json!({content_type: {"schema": {"type": "string"}}});
    let health = json_content("Health", &json!(Health::OK));
    let status = [
        get("/health", "health", "Whether the service is up", &health),
        get("/metrics", "metrics", "Metrics for Prometheus", &text(METRICS_CONTENT_TYPE)),
        get("/openapi.yaml", "openapi", "This document", &json!({YAML: {}})),
    ];
    (Endpoint::ALL.into_iter().map(ask))
        .chain([batch()])
        .chain(Puzzle::ALL.map(judge))
        .chain(Endpoint::ALL.into_iter().filter_map(draw))
        .chain(status)
        .collect()
}

fn summary(Endpoint { puzzle, ask }: Endpoint) -> String {
    match (puzzle, ask) {
        (Puzzle::Climb, Ask::Solve) => "The least difficulty of a wall, and a route".into(),
        (Puzzle::Climb, Ask::Map) => "The least difficulty to every foothold".into(),
        (Puzzle::Climb, Ask::Check) => "Whether a climb is legal, complete and optimal".into(),
        (_, Ask::Solve) => format!("A {puzzle}'s fewest moves, and a route"),
        (_, Ask::Map) => format!("A {puzzle}'s fewest moves to every square"),
        (_, Ask::Check) => format!("Whether a {puzzle}'s path is legal, complete and optimal"),
    }
}

fn json_content(name: &str, example: &Value) -> Value {
    json!({"application/json": {"schema": schema(name), "example": example}})
}

fn request_content(endpoint: Endpoint) -> Value {
    json_content(&schemas::request_name(endpoint), &examples::request(endpoint))
}

fn ask(endpoint: Endpoint) -> (String, Value) {
    let tag = ["Solve", "Maps", "Checks"][endpoint.ask as usize];
    let answer = json_content(&schemas::answer_name(endpoint), &examples::answer(endpoint));
    post(&endpoint.path(), tag, &summary(endpoint), &request_content(endpoint), &answer)
}

fn batch() -> (String, Value) {
    let (request, answer) = examples::batch();
    let (request, answer) =
        (json_content("BatchRequest", &request), json_content("BatchAnswer", &answer));
    post("/batch", "Batch", "Many requests in one", &request, &answer)
}

fn judge(puzzle: Puzzle) -> (String, Value) {
    let text = |example| json!({"text/plain": {"schema": {"type": "string"}, "example": example}});
    let (input, output) = examples::judge(puzzle);
    let summary = format!("The output for an input file of the {puzzle} judge problem");
    post(&puzzle.judge_path(), "Judge text", &summary, &text(input), &text(output))
}

fn draw(endpoint: Endpoint) -> Option<(String, Value)> {
    let text = json!({"schema": {"type": "string"}});
    let (path, mut item) = post(
        &endpoint.picture_path()?,
        "Pictures",
        &format!("A picture of what {} answers", endpoint.path()),
        &request_content(endpoint),
        &json!({SVG: text, "text/plain": text}),
    );
    item["post"]["parameters"] = json!([{
        "name": "format",
        "in": "query",
        "description": "The default is `svg`.",
        "schema": {"type": "string", "enum": ["svg", "ascii"]},
    }]);
    Some((path, item))
}

fn post(path: &str, tag: &str, summary: &str, request: &Value, answer: &Value) -> (String, Value) {
    let operation = json!({
        "tags": [tag],
        "summary": summary,
        "operationId": path[1..].replace('/', "_"),
        "requestBody": {"required": true, "content": request},
        "responses": responses(answer, |code| code != Code::NotFound),
    });
    (path.to_owned(), json!({"post": operation}))
}

fn get(path: &str, id: &str, summary: &str, answer: &Value) -> (String, Value) {
    let operation = json!({
        "tags": ["Service"],
        "summary": summary,
        "operationId": id,
        "responses": responses(answer, |code| code == Code::MethodNotAllowed),
    });
    (path.to_owned(), json!({"get": operation}))
}

fn responses(answer: &Value, can_fail_with: impl Fn(Code) -> bool) -> Map<String, Value> {
    let success = ("200".to_owned(), json!({"description": "The answer.", "content": answer}));
    [success].into_iter().chain(errors::references(can_fail_with)).collect()
}
