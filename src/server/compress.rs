//! Compresses a large response for a client that prefers gzip.
//!
//! Compression runs on the blocking pool, with a permit of the lane that fits the response's size.
//! It never queues: if no permit is free, the response is sent uncompressed.

use std::io::Write;
use std::sync::Arc;

use axum::body::{Body, HttpBody};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;
use flate2::Compression;
use flate2::write::GzEncoder;
use http_body_util::BodyExt;
use tokio::runtime::Handle;
use tokio::task::spawn_blocking;
use tokio_util::sync::CancellationToken;
use tracing::Span;

use super::budget::{Account, BufferKind, Reservation};
use super::buffer::Buffer;
use super::service::Service;
use super::writer::ResponseWriter;
use crate::problem::Problem;
use crate::puzzle::Stop;

/// A shorter response takes only a few packets, compressed or not.
const SHORTEST_COMPRESSED: u64 = 4 << 10;

/// Higher levels take twice as long and more, and save little on rows of numbers.
const LEVEL: Compression = Compression::new(2);
const WORK_PER_BYTE: u64 = 6;

pub async fn compress(
    State(service): State<Arc<Service>>,
    request: Request,
    next: Next,
) -> Result<Response, Problem> {
    let is_preferred = prefers_gzip(request.headers());
    let mut response = next.run(request).await;
    let len = response.body().size_hint().lower();
    let is_large = len >= SHORTEST_COMPRESSED;
    if is_large || response.status() == StatusCode::NOT_MODIFIED {
        response.headers_mut().append(header::VARY, HeaderValue::from_static("accept-encoding"));
    }
    if !(is_large && is_preferred) {
        return Ok(response);
    }
    let lane = service.quick_lane.for_work(len * WORK_PER_BYTE);
    let Some(permit) = lane.try_acquire().or_else(|| lane.long().try_acquire()) else {
        return Ok(response);
    };

    let (mut head, body) = response.into_parts();
    let client_left = CancellationToken::new();
    let _cancel_on_drop = client_left.clone().drop_guard();
    let span = Span::current();
    let compressed = spawn_blocking(move || {
        let _in_span = span.enter();
        let _permit = permit;
        let reservation = Reservation::new(&Account::open(&service.budget), BufferKind::Compressed);
        gzip(body, reservation, &client_left)
    });
    let buffer = compressed.await.map_err(|_panic| Problem::internal())??;
    head.headers.remove(header::CONTENT_LENGTH);
    head.headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    Ok(Response::from_parts(head, Body::new(buffer)))
}

/// Frees each block of `body` once read, so the original and the gzip are never both held whole.
fn gzip(
    mut body: Body,
    reservation: Reservation,
    client_left: &CancellationToken,
) -> Result<Buffer, Problem> {
    let mut buffer = Buffer::new(reservation);
    ResponseWriter::fill(&mut buffer, Stop::never(), |output| {
        let mut encoder = GzEncoder::new(output, LEVEL);
        while let Some(frame) = Handle::current().block_on(body.frame()) {
            if client_left.is_cancelled() {
                return Err(Problem::stopped());
            }
            let frame = frame.map_err(|_| Problem::internal())?;
            encoder.write_all(&frame.into_data().unwrap_or_default())?;
        }
        Ok(encoder.try_finish()?)
    })?;
    Ok(buffer)
}

/// Whether `Accept-Encoding` gives gzip a weight above 0, and no lower than that of `identity`.
fn prefers_gzip(headers: &HeaderMap) -> bool {
    let plain = weight(headers, "identity").or_else(|| weight(headers, "*")).unwrap_or(0.0);
    weight(headers, "gzip").is_some_and(|gzip| gzip > 0.0 && gzip >= plain)
}

/// `None` if `Accept-Encoding` does not name `coding`, or gives it a weight that is no number.
fn weight(headers: &HeaderMap, coding: &str) -> Option<f32> {
    let lists = headers.get_all(header::ACCEPT_ENCODING).iter().flat_map(HeaderValue::to_str);
    let choices = lists.flat_map(|list| list.split(','));
    let (_, parameter) = choices
        .map(|choice| choice.split_once(';').unwrap_or((choice, "q=1")))
        .find(|(name, _)| name.trim().eq_ignore_ascii_case(coding))?;
    parameter.split_once('=')?.1.trim().parse().ok()
}
