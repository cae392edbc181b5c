//! The endpoints about the service itself, and the answers when no endpoint fits.

use std::collections::BTreeSet;
use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::http::{Method, Uri, header};
use axum::response::IntoResponse;
use serde::Serialize;
use utoipa::ToSchema;

use super::endpoint::Endpoint;
use super::json;
use crate::problem::{Code, Problem, quoted};
use crate::puzzle::Piece;
use crate::server::{LogAtDebug, METRICS_CONTENT_TYPE, Service};

/// The service is up.
#[derive(Debug, Serialize, ToSchema)]
pub struct Health {
    /// Always `ok`.
    status: &'static str,
    /// The release of gridhop that answered.
    version: &'static str,
}

impl Health {
    pub const OK: Self = Self { status: "ok", version: env!("CARGO_PKG_VERSION") };
}

pub async fn health() -> impl IntoResponse {
    (Extension(LogAtDebug), axum::Json(Health::OK))
}

pub async fn metrics(State(service): State<Arc<Service>>) -> impl IntoResponse {
    (
        Extension(LogAtDebug),
        [(header::CONTENT_TYPE, METRICS_CONTENT_TYPE)],
        service.encode_metrics(),
    )
}

pub fn not_found(uri: &Uri, endpoints: &[Endpoint]) -> Problem {
    let advice = match suggest_path(uri.path(), endpoints) {
        Some(meant) => format!("did you mean {meant}?"),
        None => "/docs lists the endpoints".to_owned(),
    };
    Problem::new(Code::NotFound, format!("there is no endpoint {}; {advice}", quoted(uri.path())))
}

/// The endpoints that take no request.
pub const READ_ONLY: [&str; 3] = ["/health", "/metrics", "/openapi.yaml"];

/// The endpoint that `typed` probably meant: one with the same segments in any order, or with
/// `route` in place of a piece's name, or with a similar spelling.
fn suggest_path(typed: &str, endpoints: &[Endpoint]) -> Option<String> {
    let paths = || endpoints.iter().map(|it| it.path.as_str()).chain(READ_ONLY);
    let with_words_of = |text: &str| {
        let wanted = words(text);
        paths().find(|path| words(path) == wanted)
    };
    let for_any_piece = || {
        let piece = words(typed).into_iter().find(|word| Piece::from_name(word).is_some())?;
        let path = with_words_of(&typed.replace(piece, "route"))?;
        Some(format!(r#"{path}, with "piece": "{piece}""#))
    };
    (with_words_of(typed).map(str::to_owned))
        .or_else(for_any_piece)
        .or_else(|| json::nearest(typed, paths()).map(str::to_owned))
}

/// The first few segments of a path, in no order.
fn words(path: &str) -> BTreeSet<&str> {
    path.split('/').take(8).collect()
}

/// axum adds the `Allow` header.
pub async fn method_not_allowed(method: Method, uri: Uri) -> Problem {
    let advice = match method {
        Method::GET | Method::HEAD => "use POST with the request as the body, as curl -d does",
        Method::POST => "use GET",
        _ => "the Allow header lists the methods that it takes",
    };
    let detail = format!("{} does not take {}; {advice}", uri.path(), quoted(method.as_str()));
    Problem::new(Code::MethodNotAllowed, detail)
}
