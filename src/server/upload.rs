//! Receives a request's body within the limits on its size and its time.

use std::sync::Arc;

use axum::body::{Body, HttpBody};
use axum::http::{HeaderMap, header};
use bytes::Bytes;
use http_body_util::BodyExt;

use super::budget::{Account, BufferKind, Reservation, SMALL_BYTES};
use super::buffer::Buffer;
use super::job::reading_work;
use super::service::Service;
use crate::config;
use crate::problem::{Code, Problem, quoted};

/// A whole body. Only [`Runner::run`](super::Runner::run) joins its blocks, on the blocking pool.
#[derive(Debug)]
pub enum Upload {
    Blocks(Buffer),
    Joined(Bytes),
}

impl Upload {
    pub(super) fn len(&self) -> usize {
        match self {
            Self::Blocks(buffer) => buffer.len(),
            Self::Joined(bytes) => bytes.len(),
        }
    }

    pub(super) fn into_bytes(self) -> Bytes {
        match self {
            Self::Blocks(buffer) => buffer.join(),
            Self::Joined(bytes) => bytes,
        }
    }
}

impl From<Bytes> for Upload {
    fn from(bytes: Bytes) -> Self {
        Self::Joined(bytes)
    }
}

/// `malformed` is the code for a body that breaks off.
pub(super) async fn receive(
    body: Body,
    is_gzip: bool,
    malformed: Code,
    service: &Service,
    account: &Arc<Account>,
) -> Result<Upload, Problem> {
    let read_timeout = service.limits.read_timeout;
    let receiving = read_to_end(body, is_gzip, malformed, service, account);
    tokio::time::timeout(read_timeout, receiving).await.unwrap_or_else(|_elapsed| {
        let ms = read_timeout.as_millis() as u64;
        let detail = format!(
            "the body did not arrive within {ms} ms; send less, and check that Content-Length is right"
        );
        Err(Problem::new(Code::ReadTimeout, detail).limit(config::READ_TIMEOUT_MS, ms, None))
    })
}

async fn read_to_end(
    mut body: Body,
    is_gzip: bool,
    malformed: Code,
    service: &Service,
    account: &Arc<Account>,
) -> Result<Upload, Problem> {
    let max = service.limits.max_body_bytes;
    // The limit is on the inflated bytes, and gzip can make a body a little longer.
    let most_sent = if is_gzip { max.saturating_add(max / 64 + 1024) } else { max };
    let claim = body.size_hint().exact();
    let claimed = claim.map_or(0, |claim| usize::try_from(claim).unwrap_or(usize::MAX));
    if claimed > most_sent {
        return Err(too_large(max, claim));
    }
    let mut buffer = Buffer::new(Reservation::new(account, BufferKind::Upload { claimed }));
    while let Some(frame) = body.frame().await {
        let frame = frame.map_err(|error| {
            Problem::new(malformed, format!("the body broke off before its end: {error}"))
        })?;
        let Some(bytes) = frame.data_ref() else { continue };
        let len = buffer.len() + bytes.len();
        if len > most_sent {
            return Err(too_large(max, None));
        }
        if buffer.len() <= SMALL_BYTES && len > SMALL_BYTES {
            // A large body is not worth receiving if its job would be refused.
            service.quick_lane.for_work(reading_work(len.max(claimed))).ensure_capacity()?;
        }
        buffer.append(bytes)?;
    }
    Ok(Upload::Blocks(buffer))
}

pub(super) fn too_large(max: usize, actual: Option<u64>) -> Problem {
    let detail = format!(
        "the body is longer than {max} bytes; send a grid's rows as strings, leave out white space, or split a batch"
    );
    Problem::new(Code::BodyTooLarge, detail).limit(config::MAX_BODY_BYTES, max as u64, actual)
}

/// Refuses a multipart body, and any encoding but gzip. The content type is otherwise ignored.
pub(super) fn is_gzip(headers: &HeaderMap) -> Result<bool, Problem> {
    let text = |name| headers.get(name).map(|value| String::from_utf8_lossy(value.as_bytes()));
    let is_multipart =
        |kind: &str| kind.get(..10).is_some_and(|start| start.eq_ignore_ascii_case("multipart/"));
    match (text(header::CONTENT_TYPE), text(header::CONTENT_ENCODING)) {
        (Some(kind), _) if is_multipart(&kind) => Err(Problem::new(
            Code::UnsupportedMediaType,
            "the body is a multipart form; send the file itself, as curl --data-binary \"@file\" does",
        )),
        (_, Some(coding))
            if ["gzip", "x-gzip"].iter().any(|it| coding.eq_ignore_ascii_case(it)) =>
        {
            Ok(true)
        }
        (_, Some(coding)) if !coding.is_empty() && !coding.eq_ignore_ascii_case("identity") => {
            let coding = quoted(&coding);
            let detail =
                format!("the body has Content-Encoding {coding}; send it as gzip, or uncompressed");
            Err(Problem::new(Code::UnsupportedMediaType, detail))
        }
        _ => Ok(false),
    }
}
