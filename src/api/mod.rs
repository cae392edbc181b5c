//! The routes. A request goes one way: bytes, fields, a checked question, an answer, bytes.
//!
//! A single request, a batch entry and a picture all get their answer from
//! [`answer`], so they cannot disagree.

mod answer;
mod batch;
mod draw;
pub mod encoding;
mod endpoint;
mod json;
mod judge;
mod media;
mod notation;
mod request;
mod spec;
mod status;

use std::sync::Arc;

use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};

use self::answer::{Answer, Room};
use self::endpoint::Endpoint;
use self::request::{Fields, Question};
use crate::problem::Problem;
use crate::server::{Call, Service, Upload};

pub fn routes() -> Router<Arc<Service>> {
    let mut router = Router::new()
        .route("/batch", post(batch::handle))
        .route("/health", get(status::health))
        .route("/metrics", get(status::metrics))
        .route("/openapi.yaml", get(spec::handle))
        .merge(judge::routes())
        .merge(crate::web::routes());
    for endpoint in Endpoint::ALL {
        let handle = move |call, upload| handle(endpoint, call, upload);
        router = router.route(&endpoint.path(), post(handle));
        if let Some(path) = endpoint.picture_path() {
            let handle = move |format, call, upload| draw::handle(endpoint, format, call, upload);
            router = router.route(&path, post(handle));
        }
    }
    router.fallback(status::not_found).method_not_allowed_fallback(status::method_not_allowed)
}

/// Solves, maps or checks any of the puzzles.
async fn handle(endpoint: Endpoint, mut call: Call, upload: Upload) -> Result<Response, Problem> {
    call.run(upload, move |body, job| {
        let question = Question::new(endpoint, Fields::read(endpoint, body, job)?, job)?;
        let answer = Answer::to(&question, &mut Room::empty(), job)?;
        job.reply_json(&answer)
    })
    .await
}
