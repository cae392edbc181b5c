//! What an operator sees of a request: its id, its line in the log, and its part in the metrics.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue};
use axum::middleware::Next;
use axum::response::Response;
use tracing::{Level, Span};

use super::service::Service;
use crate::problem::Code;

pub const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

/// Marks a response to a monitor, which polls so often that its log lines would bury the others.
#[derive(Clone, Copy, Debug)]
pub struct LogAtDebug;

/// Marks a batch's response with how many of its entries got each code.
#[derive(Clone, Debug, Default)]
pub struct FailedEntries(BTreeMap<Code, u64>);

impl FailedEntries {
    pub fn add(&mut self, code: Code) {
        *self.0.entry(code).or_default() += 1;
    }
}

pub async fn identify_and_measure(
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
    let status = response.status().as_u16();
    service.metrics.record(route_label(route.as_ref()), status, began.elapsed());
    for (code, count) in errors(&response) {
        service.metrics.record_errors(code, count);
    }
    response
}

/// The error codes in a response, with their counts: its own, and those of a batch's entries.
fn errors(response: &Response) -> impl Iterator<Item = (Code, u64)> {
    let refusal = response.extensions().get::<Code>().map(|&code| (code, 1));
    let entries = response.extensions().get::<FailedEntries>().into_iter();
    entries.flat_map(|failed| &failed.0).map(|(&code, &count)| (code, count)).chain(refusal)
}

/// Whether `id` is safe to repeat in a header and in a log.
fn is_plain_id(id: &[u8]) -> bool {
    (1..=128).contains(&id.len())
        && id.iter().all(|byte| byte.is_ascii_alphanumeric() || b"-_.:".contains(byte))
}

fn new_id() -> HeaderValue {
    let id = format!("{:016x}", fastrand::u64(..));
    HeaderValue::from_str(&id).unwrap_or(HeaderValue::from_static("unknown"))
}

/// The matched route, never the client's own path, so that a client cannot create labels.
fn route_label(route: Option<&MatchedPath>) -> &str {
    route.map_or("unmatched", MatchedPath::as_str)
}

/// The span's level is `ERROR`, so that no filter shows a line without its request's fields.
pub fn span(request: &Request) -> Span {
    let (trace_id, parent_span_id) = trace_parent(request.headers()).unzip();
    tracing::error_span!(
        "request",
        id = %request.headers().get(REQUEST_ID).and_then(|id| id.to_str().ok()).unwrap_or_default(),
        method = %format_args!("{:.16}", request.method().as_str()),
        route = %route_label(request.extensions().get()),
        trace_id = trace_id.map(display),
        parent_span_id = parent_span_id.map(display),
    )
}

/// The ids of the trace and of the caller's span, if there is one valid W3C `traceparent`.
fn trace_parent(headers: &HeaderMap) -> Option<(&str, &str)> {
    let mut values = headers.get_all("traceparent").iter();
    let (Some(value), None) = (values.next(), values.next()) else { return None };
    let mut parts = value.to_str().ok()?.split('-');
    let mut hex = |len: usize| {
        let is_digit = |byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f');
        parts.next().filter(|part| part.len() == len && part.bytes().all(is_digit))
    };
    let version = hex(2).filter(|&version| version != "ff")?;
    let trace_id = hex(32)?;
    let parent_span_id = hex(16)?;
    let _flags = hex(2)?;
    // Only a later version may add parts.
    let is_too_long = version == "00" && parts.next().is_some();
    let is_zero = |id: &str| id.bytes().all(|digit| digit == b'0');
    let is_invalid = is_too_long || is_zero(trace_id) || is_zero(parent_span_id);
    (!is_invalid).then_some((trace_id, parent_span_id))
}

pub fn log(response: &Response, latency: Duration, _: &Span) {
    let extensions = response.extensions();
    // An event's level has to be a constant.
    macro_rules! answered {
        ($level:expr) => {
            tracing::event!(
                $level,
                status = response.status().as_u16(),
                latency_ms = latency.as_micros() as f64 / 1000.0,
                code = extensions.get::<Code>().map(|code| display(code.name())),
                failed_entries =
                    extensions.get::<FailedEntries>().map(|it| it.0.values().sum::<u64>()),
                "answered"
            )
        };
    }
    if errors(response).any(|(code, _)| code == Code::Internal) {
        answered!(Level::ERROR);
    } else if extensions.get::<LogAtDebug>().is_some() {
        answered!(Level::DEBUG);
    } else {
        answered!(Level::INFO);
    }
}
