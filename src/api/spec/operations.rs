//! The document's `paths`.

use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use super::errors;
use super::schemas::request_name;
use crate::api::answer::OutputQuota;
use crate::api::context::Context;
use crate::api::fields;
use crate::api::judge::{JudgeProblem, PROBLEMS};
use crate::api::media::{SVG, YAML};
use crate::api::questions::{self, About, Drawable, Question, Visitor};
use crate::api::schema::reference;
use crate::api::status::Health;
use crate::problem::Code;
use crate::server::METRICS_CONTENT_TYPE;

/// A path, and its operations by method.
type PathItem = (String, Value);

pub fn all() -> Map<String, Value> {
    let mut operations = Operations::default();
    questions::list(&mut operations);
    let health = json_content("Health", &json!(Health::OK));
    let status = [
        status("/health", "health", "Whether the service is up", &health),
        status(
            "/metrics",
            "metrics",
            "Metrics for Prometheus",
            &json!({METRICS_CONTENT_TYPE: text()}),
        ),
        status("/openapi.yaml", "openapi", "This document", &json!({YAML: {}})),
    ];
    (operations.questions.into_iter())
        .chain([batch()])
        .chain(PROBLEMS.iter().flat_map(judge))
        .chain(operations.pictures)
        .chain(status)
        .collect()
}

#[derive(Default)]
struct Operations {
    questions: Vec<PathItem>,
    pictures: Vec<PathItem>,
}

impl Visitor for Operations {
    fn question<Q: Question>(&mut self, key: &'static str) {
        let (About { tag, summary, example }, path) = (Q::about(), questions::path(key));
        let answer = json_content(&Q::Answer::name(), &answer_to::<Q>(&example));
        let post = post(&path, tag, &summary, &json_content(&request_name(key), &example), &answer);
        self.questions.push((path, json!({"post": post})));
    }

    fn drawable<Q: Drawable>(&mut self, key: &'static str) {
        self.question::<Q>(key);
        let (example, path) = (Q::about().example, questions::picture_path(key));
        let summary = format!("A picture of what {} answers", questions::path(key));
        let request = json_content(&request_name(key), &example);
        // A generated Python client reads no image as text.
        let picture = json!({SVG: bytes(), "text/plain": text()});

        let mut parameters = vec![choice("format", ["svg", "ascii"])];
        parameters.extend(Q::PUZZLE.map(|_| choice("show", ["answer", "puzzle"])));
        let mut post = post(&path, "Pictures", &summary, &request, &picture);
        post["parameters"] = json!(parameters);

        parameters.push(json!({
            "name": "request",
            "in": "query",
            "required": true,
            "description": "The JSON that a POST would have as its body.",
            "schema": {"type": "string"},
            "example": example.to_string(),
        }));
        let summary = format!("{summary}, by URL");
        let mut get = operation(
            &format!("draw_{key}_by_url"),
            "Pictures",
            &summary,
            &picture,
            can_fail_question,
        );
        get["parameters"] = json!(parameters);
        self.pictures.push((path, json!({"post": post, "get": get})));
    }
}

/// The real answer, so that no example can go stale.
fn answer_to<Q: Question>(request: &Value) -> Value {
    let (context, quota) = (Context::unlimited(), &mut OutputQuota::new(u64::MAX));
    let fields = fields::read(request.to_string().into(), context.stop);
    json!(fields.and_then(|fields| questions::ask::<Q>(fields, quota, &context)).ok())
}

fn batch() -> PathItem {
    let request = json!({
        "board": {"size": 3},
        "requests": [{"route_table": {"piece": "king", "sources": ["a1", "c3"]}}, {"knight": {"from": "a1", "to": [8, 0]}}],
    });
    let off_board = json!({
        "title": "Unprocessable Content", "status": 422, "code": "off_board",
        "detail": "to is [8, 0], but the rows of this 3×3 board run from 0 to 2",
        "pointer": "/requests/1/knight/to", "limit": null,
    });
    let answer =
        json!({"results": [{"route_table": {"table": [[0, 2], [2, 0]]}}, {"error": off_board}]});
    let (request, answer) =
        (json_content("BatchRequest", &request), json_content("BatchAnswer", &answer));
    (
        "/batch".into(),
        json!({"post": post("/batch", "Batch", "Many requests in one", &request, &answer)}),
    )
}

fn judge(problem: &JudgeProblem) -> [PathItem; 2] {
    let item = |path: String, summary: String, request: Value, answer: Value| {
        let mut post = post(&path, "Judge text", &summary, &request, &answer);
        post["description"] = problem.description.into();
        (path, json!({"post": post}))
    };
    let plain = |example| json!({"schema": {"type": "string"}, "example": example});
    let parsed =
        |name, example| json_content(name, &serde_json::from_str(example).unwrap_or_default());
    [
        item(
            problem.path(),
            format!("The output for an input file of the {} judge problem", problem.name),
            // Some generators of clients know no text body.
            json!({"text/plain": plain(problem.example_input), "application/octet-stream": bytes()}),
            json!({"text/plain": plain(problem.example_output)}),
        ),
        item(
            problem.check_path(),
            format!("Whether an output of the {} judge problem is right", problem.name),
            parsed("JudgeCheckRequest", problem.example_check),
            parsed("JudgeVerdict", problem.example_verdict),
        ),
    ]
}

fn status(path: &str, id: &str, summary: &str, answer: &Value) -> PathItem {
    let get = operation(id, "Service", summary, answer, |code| code == Code::MethodNotAllowed);
    (path.to_owned(), json!({"get": get}))
}

fn post(path: &str, tag: &str, summary: &str, request: &Value, answer: &Value) -> Value {
    let mut post = operation(&path[1..].replace('/', "_"), tag, summary, answer, can_fail_question);
    post["requestBody"] = json!({"required": true, "content": request});
    post
}

fn can_fail_question(code: Code) -> bool {
    code != Code::NotFound
}

fn operation(
    id: &str,
    tag: &str,
    summary: &str,
    answer: &Value,
    can_fail: fn(Code) -> bool,
) -> Value {
    let success = ("200".to_owned(), json!({"description": "The answer.", "content": answer}));
    let responses: Map<_, _> = [success].into_iter().chain(errors::references(can_fail)).collect();
    json!({"tags": [tag], "summary": summary, "operationId": id, "responses": responses})
}

/// A parameter of the query. The first of its `values` is the default.
fn choice(name: &str, values: [&str; 2]) -> Value {
    let description = format!("The default is `{}`.", values[0]);
    json!({"name": name, "in": "query", "description": description, "schema": {"type": "string", "enum": values}})
}

fn json_content(name: &str, example: &Value) -> Value {
    json!({"application/json": {"schema": reference(name), "example": example}})
}

fn text() -> Value {
    json!({"schema": {"type": "string"}})
}

fn bytes() -> Value {
    json!({"schema": {"type": "string", "format": "binary"}})
}
