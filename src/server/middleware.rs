//! What wraps every response, errors included: its id, its log line, its metrics, CORS and gzip.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderName, HeaderValue, Method, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use tower::ServiceBuilder;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};
use tower_http::trace::TraceLayer;
use tracing::Span;

use super::compress::compress;
use super::service::Service;
use crate::config::Origins;
use crate::problem::Problem;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

/// The longest that Chromium keeps a preflight's answer.
const PREFLIGHT_LIFE: Duration = Duration::from_hours(2);

/// The whole application: `routes` inside the middleware.
pub fn app(routes: Router<Arc<Service>>, service: &Arc<Service>, origins: &Origins) -> Router {
    let trace = TraceLayer::new_for_http()
        .make_span_with(span)
        .on_request(())
        .on_response(log)
        .on_body_chunk(())
        .on_eos(())
        .on_failure(());
    let layers = ServiceBuilder::new()
        .layer(from_fn_with_state(Arc::clone(service), identify_and_measure))
        .layer(trace)
        .layer(cors(origins))
        .layer(from_fn_with_state(Arc::clone(service), compress))
        .layer(CatchPanicLayer::custom(|_| Problem::internal().into_response()));
    routes.layer(layers).with_state(Arc::clone(service))
}

async fn identify_and_measure(
    State(service): State<Arc<Service>>,
    mut request: Request,
    next: Next,
) -> Response {
    let began = Instant::now();
    let route = request.extensions().get::<MatchedPath>().cloned();
    let given = request.headers().get(REQUEST_ID).filter(|id| is_plain_id(id.as_bytes()));
    let id = given.cloned().unwrap_or_else(new_id);
    request.headers_mut().insert(REQUEST_ID, id.clone());

    let mut response = next.run(request).await;
    response.headers_mut().insert(REQUEST_ID, id);
    service.metrics.record(label(route.as_ref()), response.status().as_u16(), began.elapsed());
    response
}

/// Such an id is safe to repeat in a header and in a log.
fn is_plain_id(id: &[u8]) -> bool {
    (1..=128).contains(&id.len())
        && id.iter().all(|byte| byte.is_ascii_alphanumeric() || b"-_.:".contains(byte))
}

fn new_id() -> HeaderValue {
    let id = format!("{:016x}", fastrand::u64(..));
    HeaderValue::from_str(&id).unwrap_or(HeaderValue::from_static("unknown"))
}

/// The route's pattern, and never the path that the client sent.
fn label(route: Option<&MatchedPath>) -> &str {
    route.map_or("unmatched", MatchedPath::as_str)
}

fn span(request: &Request) -> Span {
    tracing::info_span!(
        "request",
        id = %request.headers().get(REQUEST_ID).and_then(|id| id.to_str().ok()).unwrap_or_default(),
        method = %format_args!("{:.16}", request.method().as_str()),
        route = %label(request.extensions().get()),
    )
}

fn log<B>(response: &Response<B>, latency: Duration, _: &Span) {
    let latency_ms = latency.as_micros() as f64 / 1000.0;
    tracing::info!(status = response.status().as_u16(), latency_ms, "answered");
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
        .max_age(PREFLIGHT_LIFE)
}
