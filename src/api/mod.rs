//! The routes. A request goes one way: bytes, fields, a checked question, an answer, bytes.
//!
//! A single request, a batch entry, a judge's case and a picture all get their answer from
//! [`answer`], so they cannot disagree.

mod answer;
mod batch;
mod draw;
mod encoding;
mod endpoint;
mod json;
mod judge;
mod media;
mod notation;
mod request;
mod spec;
mod status;

use std::sync::Arc;

use axum::response::Response;
use axum::routing::{get, post};
use axum::{Extension, Router};

use self::answer::{Answer, OutputQuota};
use self::endpoint::{Endpoint, Puzzle};
use self::request::{Fields, Question};
use crate::problem::{Code, Problem};
use crate::server::{BrokenBodyCode, Runner, Service, Upload, static_file};

pub fn routes() -> Router<Arc<Service>> {
    let mut router = Router::new()
        .route("/batch", post(batch::handle))
        .route("/health", get(status::health))
        .route("/metrics", get(status::metrics))
        .route("/openapi.yaml", static_file(media::YAML, spec::yaml))
        .merge(crate::web::routes());
    for endpoint in Endpoint::ALL {
        let handle = move |runner, upload| handle(endpoint, runner, upload);
        router = router.route(&endpoint.path(), post(handle));
        if let Some(path) = endpoint.picture_path() {
            let handle =
                move |format, runner, upload| draw::handle(endpoint, format, runner, upload);
            router = router.route(&path, post(handle));
        }
    }
    for puzzle in Puzzle::ALL {
        let handle = move |runner, upload| judge::handle(puzzle, runner, upload);
        let takes_text = Extension(BrokenBodyCode(Code::InvalidText));
        router = router.route(&puzzle.judge_path(), post(handle).layer(takes_text));
    }
    router.fallback(status::not_found).method_not_allowed_fallback(status::method_not_allowed)
}

/// Solves, maps or checks any of the puzzles.
async fn handle(
    endpoint: Endpoint,
    mut runner: Runner,
    upload: Upload,
) -> Result<Response, Problem> {
    runner
        .run(upload, move |body, job| {
            let question = Question::new(endpoint, Fields::read(endpoint, body, job)?, job)?;
            let answer = Answer::to(&question, &mut OutputQuota::unused(), job)?;
            job.reply_json(&answer)
        })
        .await
}
