//! What wraps every response, errors included: its id, its log line, its metrics, CORS and gzip.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{Method, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use tower::{Layer, ServiceBuilder, ServiceExt};
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};
use tower_http::trace::TraceLayer;

use super::compress::compress;
use super::observe::{self, REQUEST_ID};
use super::service::Service;
use crate::config::Origins;
use crate::problem::Problem;

/// The longest that Chromium keeps a preflight's answer.
const PREFLIGHT_MAX_AGE: Duration = Duration::from_hours(2);

/// The whole application: `routes` inside the middleware.
pub fn app(routes: Router<Arc<Service>>, service: &Arc<Service>, origins: &Origins) -> Router {
    let trace = TraceLayer::new_for_http()
        .make_span_with(observe::span)
        .on_request(())
        .on_response(observe::log)
        .on_body_chunk(())
        .on_eos(())
        .on_failure(());
    let layers = ServiceBuilder::new()
        .layer(from_fn_with_state(Arc::clone(service), observe::identify_and_measure))
        .layer(trace)
        .layer(from_fn_with_state(Arc::new(cors(origins)), cors_except_metrics))
        .layer(from_fn_with_state(Arc::clone(service), compress))
        .layer(CatchPanicLayer::custom(|_| Problem::internal().into_response()));
    routes.layer(layers).with_state(Arc::clone(service))
}

/// The metrics are for the operator, so no page of another origin may read them.
async fn cors_except_metrics(
    State(cors): State<Arc<CorsLayer>>,
    request: Request,
    next: Next,
) -> Result<Response, Infallible> {
    if request.uri().path() == "/metrics" {
        return Ok(next.run(request).await);
    }
    cors.layer(next).oneshot(request).await
}

fn cors(origins: &Origins) -> CorsLayer {
    CorsLayer::new()
        .allow_origin(match origins {
            Origins::Any => AllowOrigin::any(),
            Origins::List(origins) => AllowOrigin::list(origins.clone()),
        })
        .allow_methods([Method::GET, Method::POST])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([REQUEST_ID, header::RETRY_AFTER])
        .max_age(PREFLIGHT_MAX_AGE)
}
