//! `POST /batch`: many requests in one.
//!
//! [`entries`] reads the body, and [`entry`] reads one entry. [`schedule`] divides the entries
//! among jobs, and [`results`] writes their answers in order.

mod entries;
mod entry;
mod results;
mod schedule;

use axum::extract::Request;
use axum::response::Response;
use serde_json::json;

use self::entries::{BatchRequest, Entries};
use self::schedule::Schedule;
use super::endpoint::{Endpoint, EndpointSpec, Handler, JSON};
use super::question::About;
use super::request::Fields;
use super::{query, schema};
use crate::problem::{Code, Problem};
use crate::server::Runner;

pub async fn handle(
    endpoint: &Endpoint,
    mut runner: Runner,
    request: Request,
) -> Result<Response, Problem> {
    query::pairs(&request, endpoint)?;
    let upload = runner.receive(request, Code::InvalidJson).await?;
    let read = runner.run(upload, |body, job| Schedule::new(Entries::read(&body, job)?, job));
    let schedule = read.await?;
    runner.run_parallel(schedule).await
}

pub fn endpoint() -> Endpoint {
    Endpoint {
        path: "/batch".into(),
        fields: BatchRequest::keys(),
        handler: Handler::Batch,
        describe: Box::new(describe),
    }
}

fn describe() -> EndpointSpec {
    let example = json!({
        "board": {"size": 3},
        "requests": [{"route_table": {"piece": "king", "sources": ["a1", "c3"]}}, {"knight": {"from": "a1", "to": [8, 0]}}],
    });
    let off_board = json!({
        "title": "Unprocessable Content", "status": 422, "code": "off_board",
        "detail": "to is [8, 0], but the rows of this 3×3 board run from 0 to 2",
        "pointer": "/requests/1/knight/to", "limit": null,
    });
    let results = json!([{"route_table": {"table": [[0, 2], [2, 0]]}}, {"error": off_board}]);

    let mut result =
        json!({"type": "object", "minProperties": 1, "properties": entry::schemas(|it| it.answer)});
    result["properties"]["error"] = schema::of_answer::<Problem>();
    let result = schema::named(
        "BatchResult",
        "Exactly one key: that of the entry, or `error`.",
        schema::extensible(result),
    );
    let answer = json!({"type": "object", "required": ["results"], "properties": {"results": schema::list(&result)}});
    EndpointSpec {
        request: json!({JSON: {"schema": schema::named("BatchRequest", "", BatchRequest::schema()), "example": example}}),
        answer: json!({JSON: {"schema": schema::named("BatchAnswer", "", schema::extensible(answer)), "example": {"results": results}}}),
        about: About {
            tag: "Batch",
            summary: "Many requests in one".into(),
            description: "Each entry has one key, which is an endpoint's path with `_` for `/`, and that endpoint's \
                request. `results` has an answer or an `error` for each, in the same order, so a bad entry \
                spoils no other. The example's second entry is off the board on purpose, to show this. A \
                `board` or a `terrain` is read once, and serves every entry that has none of its own."
                .into(),
            example,
        },
    }
}
