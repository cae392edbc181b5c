//! The endpoints. A request goes one way: bytes, a request's struct, an answer, bytes.
//!
//! [`questions`] has one file for each question, and the table of them.

mod answer;
mod batch;
mod context;
pub mod encoding;
mod endpoint;
mod fields;
mod grid;
#[cfg(test)]
mod growth_tests;
mod json;
mod judge;
mod notation;
mod piece;
mod query;
mod question;
mod questions;
mod quota;
mod request;
mod schema;
mod spec;
mod status;
mod walk;
mod wall;

use std::sync::{Arc, LazyLock};

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderValue, header};
use axum::response::Response;
use axum::routing::{get, post};
use bytes::Bytes;

use self::context::Context;
pub use self::endpoint::{Endpoint, Handler};
pub use self::query::Query;
use self::query::URL_ENCODING;
use self::question::Easel;
pub use self::status::READ_ONLY;
use crate::picture::Format;
use crate::problem::{Code, Problem};
use crate::server::{Job, Runner, Service, static_file};

/// A picture depends on nothing but its URL and the release.
const CACHED_FOR_A_DAY: HeaderValue = HeaderValue::from_static("public, max-age=86400");

/// All that takes a request. The router, the OpenAPI document and `gridhop call` are made from it.
pub static ENDPOINTS: LazyLock<Vec<Endpoint>> = LazyLock::new(|| {
    let mut endpoints = questions::endpoints();
    endpoints.push(batch::endpoint());
    endpoints.extend(judge::endpoints());
    endpoints.sort_by_key(Endpoint::is_picture);
    endpoints
});

pub fn router() -> Router<Arc<Service>> {
    let router = ENDPOINTS.iter().fold(Router::new(), |router, endpoint| {
        let handler = move |runner, request| handle(endpoint, runner, request);
        let methods =
            if endpoint.is_picture() { post(handler).get(handler) } else { post(handler) };
        router.route(&endpoint.path, methods)
    });
    router
        .route("/health", get(status::health))
        .route("/metrics", get(status::metrics))
        .route("/openapi.yaml", static_file(spec::CONTENT_TYPE, || spec::yaml(&ENDPOINTS)))
        .merge(crate::web::router())
        .fallback(async |uri| status::not_found(&uri, &ENDPOINTS))
        .method_not_allowed_fallback(status::method_not_allowed)
}

/// Gets the request from the body or the URL, and has it answered on the blocking pool.
async fn handle(
    endpoint: &'static Endpoint,
    mut runner: Runner,
    request: Request,
) -> Result<Response, Problem> {
    let (query, request_in_url) = Query::read(&request, endpoint)?;
    let respond =
        move |body, job: &Job| respond(endpoint, query, body, &context(endpoint, job), job);
    if let Some(text) = request_in_url {
        let mut response = runner.run(Bytes::from(text), respond).await.map_err(|problem| {
            match problem.code() {
                Code::InvalidJson => problem
                    .reword(|detail| format!("{detail}. In a URL, request is {URL_ENCODING}")),
                _ => problem,
            }
        })?;
        response.headers_mut().insert(header::CACHE_CONTROL, CACHED_FOR_A_DAY);
        return Ok(response);
    }
    let malformed = if endpoint.takes_json() { Code::InvalidJson } else { Code::InvalidText };
    let upload = runner.receive(request, malformed).await?;
    match endpoint.handler {
        Handler::Batch => batch::handle(runner, upload).await,
        _ => runner.run(upload, respond).await,
    }
}

fn context<'a>(endpoint: &Endpoint, job: &'a Job) -> Context<'a> {
    Context { is_drawn: endpoint.is_picture(), ..Context::new(job.limits(), job.stop()) }
}

fn respond(
    endpoint: &Endpoint,
    query: Query,
    body: Bytes,
    context: &Context<'_>,
    job: &Job,
) -> Result<Response, Problem> {
    match &endpoint.handler {
        Handler::Answer { content_type, write } => {
            job.reply(content_type, |output| write(body, context, output))
        }
        Handler::Picture { draw, .. } => {
            let Query { format, hides_answer } = query;
            let content_type = if format == Format::Svg { endpoint::SVG } else { endpoint::TEXT };
            job.reply(content_type, |output| {
                draw(body, context, Easel { format, hides_answer, output, stop: job.stop() })
            })
        }
        Handler::Batch => Err(Problem::internal()),
    }
}
