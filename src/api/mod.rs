//! The endpoints. A body is parsed into a request struct, which is turned into an answer.
//!
//! [`router`] gives each of the [`ENDPOINTS`] one of the [`handlers`], which receives the body and
//! runs the question on the blocking pool.
//!
//! | modules | job |
//! |---|---|
//! | [`questions`], [`question`] | the table of questions; the traits that each implements |
//! | [`piece`], [`wall`], [`walk`] | the questions, one to a file, and their own fields |
//! | [`batch`], [`judge`], [`status`] | the other endpoints |
//! | [`encoding`], [`json`], [`request`], [`query`] | from bytes and URLs to request structs |
//! | [`fields`], [`grid`], [`notation`] | the fields that several questions share |
//! | [`context`], [`quota`] | the limits that a question is answered within |
//! | [`answer`] | the parts that several answers share |
//! | [`endpoint`], [`schema`], [`spec`] | endpoints as data, and the OpenAPI document |

mod answer;
mod batch;
mod context;
pub mod encoding;
mod endpoint;
mod fields;
mod grid;
#[cfg(test)]
mod growth_tests;
mod handlers;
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
use axum::routing::{get, post};

pub use self::endpoint::Endpoint;
use self::endpoint::Handler;
pub use self::status::READ_ONLY;
use crate::server::{Service, static_file};

/// Every endpoint that takes a request. The router, the spec and `gridhop call` are built from it.
pub static ENDPOINTS: LazyLock<Vec<Endpoint>> = LazyLock::new(|| {
    let mut endpoints = questions::endpoints();
    endpoints.push(batch::endpoint());
    endpoints.extend(judge::endpoints());
    endpoints.sort_by_key(Endpoint::is_picture);
    endpoints
});

pub fn router() -> Router<Arc<Service>> {
    let router = ENDPOINTS.iter().fold(Router::new(), |router, endpoint| {
        let methods = match &endpoint.handler {
            Handler::Answer(answerer) => {
                post(move |runner, request| handlers::answer(endpoint, answerer, runner, request))
            }
            Handler::Picture(painter) => {
                let handler =
                    move |runner, request| handlers::picture(endpoint, painter, runner, request);
                post(handler).get(handler)
            }
            Handler::Batch => post(move |runner, request| batch::handle(endpoint, runner, request)),
        };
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
