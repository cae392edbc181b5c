//! The one error type, sent as `application/problem+json` (RFC 9457).

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::{Serialize, Serializer, ser};
use serde_json::value::RawValue;
use utoipa::ToSchema;

use crate::config::{self, Limits};
use crate::puzzle;

pub const CONTENT_TYPE: &str = "application/problem+json";

/// Declares [`Code`] from a table: each HTTP status with its phrase in RFC 9110, then the status's
/// codes with their meanings.
macro_rules! codes {
    ($($status:literal $title:literal { $($code:ident: $meaning:literal,)+ })+) => {
        /// The kind of error, for programs. A release may add values.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
        #[serde(rename_all = "snake_case")]
        #[schema(as = ErrorCode)]
        pub enum Code { $($($code,)+)+ }

        impl Code {
            pub const ALL: &[Self] = &[$($(Self::$code,)+)+];

            pub const fn status(self) -> (u16, &'static str) {
                match self { $($(Self::$code)|+ => ($status, $title),)+ }
            }

            pub const fn meaning(self) -> &'static str {
                match self { $($(Self::$code => $meaning,)+)+ }
            }
        }
    };
}

codes! {
    400 "Bad Request" {
        EmptyBody: "there is no body, or only white space",
        InvalidJson: "bad syntax or encoding, at the line and column given, or damaged gzip",
        InvalidText: "a judge's text has too few cases, something left over, a bad token, a square off the board or a bad wall, or is damaged gzip",
        InvalidQuery: "the query has a field of the request. Or a picture's has an unknown key, or a bad, repeated, missing or misplaced `format`, `show` or `request`",
        UnreadableFile: "`gridhop call` cannot read a file. The service never sends this",
    }
    404 "Not Found" { NotFound: "there is no such endpoint", }
    405 "Method Not Allowed" {
        MethodNotAllowed: "the endpoint takes the methods in the `Allow` header",
    }
    408 "Request Timeout" { ReadTimeout: "the body did not arrive in time", }
    413 "Content Too Large" { BodyTooLarge: "the body is over a limit", }
    415 "Unsupported Media Type" {
        UnsupportedMediaType: "the body is a multipart form, or has a `Content-Encoding` other than gzip",
    }
    422 "Unprocessable Content" {
        MissingField: "a required field is absent or `null`, or a batch entry is empty",
        UnknownField: "the endpoint has no such field. The detail suggests the nearest",
        InvalidValue: "a value has the wrong type or range, a key is repeated, or a list is empty or too long",
        ConflictingFields: "two fields exclude each other, such as `size` and `grid`; one needs another, as `avoid_attacked` does `fen`; or a batch entry has two keys",
        InvalidGrid: "the grid is empty or ragged or has a bad cell, or a wall lacks or repeats its start or goal",
        UnknownTerrain: "a cell of a terrain has no cost",
        InvalidFen: "`fen` is not a position. The detail names the rank",
        OffBoard: "a square other than one of `path` lies outside the board",
        BlockedSquare: "a start or a piece's `to` is blocked, or a square to visit is blocked or occupied",
        LimitExceeded: "the board, the search, the count, the output, the batch or the memory is over its limit",
        NoPuzzleFound: "no new puzzle like that was found. Ask for an easier or a larger one",
    }
    500 "Internal Server Error" {
        Internal: "a bug. It is logged with the request's id, and the service goes on",
    }
    503 "Service Unavailable" {
        Overloaded: "the queue, the buffers or the memory are full. `Retry-After` says when to try again",
        DeadlineExceeded: "no answer was ready in time",
    }
}

impl Code {
    /// The code as a response spells it, such as `off_board`.
    pub fn name(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().to_owned()
    }
}

/// An error, as RFC 9457 describes one.
#[derive(Clone, Debug, Serialize, ToSchema, thiserror::Error)]
#[error("{detail}")]
pub struct Problem {
    /// The status's phrase.
    title: &'static str,
    /// The HTTP status.
    status: u16,
    code: Code,
    /// What is wrong and how to put it right, for people. A release may reword it.
    #[serde(serialize_with = "serialize_printable")]
    detail: String,
    /// A JSON Pointer to the deepest value at fault.
    #[schema(required)]
    #[serde(serialize_with = "serialize_optional_printable")]
    pointer: Option<String>,
    #[schema(required)]
    limit: Option<Limit>,
}

/// The limit that a request ran into.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Limit {
    /// The environment variable that sets it.
    setting: &'static str,
    /// Its value.
    max: u64,
    /// What the request needed, if that is known.
    #[schema(required)]
    actual: Option<u64>,
}

impl Problem {
    pub fn new(code: Code, detail: impl Into<String>) -> Self {
        let (status, title) = code.status();
        Self { title, status, code, detail: detail.into(), pointer: None, limit: None }
    }

    pub fn internal() -> Self {
        Self::new(Code::Internal, "gridhop has a bug that this request ran into; please report it")
    }

    /// The job was stopped: its client has left, it has outgrown its lane, or its deadline has
    /// passed. A client only ever receives this problem for a deadline.
    pub fn stopped() -> Self {
        let detail = "no answer was ready in time; ask for less at once, or try again when the service is less busy";
        Self::new(Code::DeadlineExceeded, detail).limit(config::TIMEOUT_MS, 0, None)
    }

    pub fn is_stopped(&self) -> bool {
        self.code == Code::DeadlineExceeded
    }

    /// Sets the JSON Pointer, or prefixes the existing one with `pointer`.
    pub fn at(mut self, pointer: &str) -> Self {
        self.pointer.get_or_insert_default().insert_str(0, pointer);
        self
    }

    /// Prefixes the JSON Pointer with `/key`. A problem with no pointer is unchanged.
    pub fn within(self, key: &str) -> Self {
        if self.pointer.is_some() { self.at(&format!("/{key}")) } else { self }
    }

    /// Fills in the value of the limit that a solver ran into, which [`puzzle::Error`] does not
    /// carry.
    pub fn with_limits(mut self, limits: &Limits) -> Self {
        if let Some(Limit { setting, max, .. }) = &mut self.limit {
            *max = match *setting {
                config::MAX_CELLS => limits.max_cells,
                config::MAX_COUNT_BYTES => limits.max_count_bytes,
                config::TIMEOUT_MS => limits.timeout.as_millis() as u64,
                _ => *max,
            };
        }
        self
    }

    pub fn code(&self) -> Code {
        self.code
    }

    pub fn reword(self, reword: impl FnOnce(&str) -> String) -> Self {
        Self { detail: reword(&self.detail), ..self }
    }

    pub fn limit(mut self, setting: &'static str, max: u64, actual: Option<u64>) -> Self {
        self.limit = Some(Limit { setting, max, actual });
        self
    }
}

impl From<puzzle::Error> for Problem {
    fn from(error: puzzle::Error) -> Self {
        let over_limit = |detail, pointer, setting| {
            Self::new(Code::LimitExceeded, detail).at(pointer).limit(setting, 0, None)
        };
        match error {
            puzzle::Error::Stopped => Self::stopped(),
            puzzle::Error::TooLarge(size) => {
                let detail = format!(
                    "the search touched as many squares of this {size} board as it may, without \
                     finishing; a board within that limit is always answered"
                );
                over_limit(detail, "/size", config::MAX_CELLS)
            }
            puzzle::Error::CountTooLarge => {
                let detail = "counting these routes takes too much memory; leave count_routes out";
                over_limit(detail.into(), "/count_routes", config::MAX_COUNT_BYTES)
            }
            _ => {
                tracing::error!(%error, "a solver refused a request that had passed validation");
                Self::internal()
            }
        }
    }
}

/// Lets code that writes a response use `?`. If the `ResponseWriter` itself refused the bytes, it
/// replaces this problem with the real cause.
impl From<std::io::Error> for Problem {
    fn from(_: std::io::Error) -> Self {
        Self::internal()
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let body = serde_json::to_vec(&self).unwrap_or_default();
        let mut response = (status, [(header::CONTENT_TYPE, CONTENT_TYPE)], body).into_response();
        // For the log and the metrics.
        response.extensions_mut().insert(self.code);
        let (name, value) = match self.code {
            Code::Overloaded => (header::RETRY_AFTER, "1"),
            // The rest of such a body may never be read, so the connection cannot be used again.
            Code::ReadTimeout | Code::BodyTooLarge => (header::CONNECTION, "close"),
            Code::UnsupportedMediaType => (header::ACCEPT_ENCODING, "gzip"),
            _ => return response,
        };
        response.headers_mut().insert(name, HeaderValue::from_static(value));
        response
    }
}

/// Quotes a client's text for a message: a [`printable`] JSON string, cut short after 40 bytes.
pub fn quoted(text: &str) -> String {
    let shown = &text[..text.floor_char_boundary(40)];
    printable_json(shown) + if shown.len() < text.len() { "…" } else { "" }
}

fn printable_json(text: &str) -> String {
    printable(&serde_json::Value::from(text).to_string())
}

/// Replaces invisible characters and terminal controls with JSON's `\u` escapes.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for symbol in text.chars() {
        // The "a" keeps `escape_debug` from escaping a combining accent.
        if matches!(symbol, ' '..='~') || format!("a{symbol}").escape_debug().count() == 2 {
            shown.push(symbol);
        } else {
            shown.extend(
                symbol.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")),
            );
        }
    }
    shown
}

/// An error may repeat a request's key, and its JSON is often printed straight to a terminal.
fn serialize_printable<S: Serializer>(text: &str, serializer: S) -> Result<S::Ok, S::Error> {
    RawValue::from_string(printable_json(text)).map_err(ser::Error::custom)?.serialize(serializer)
}

#[expect(clippy::ref_option, reason = "serde passes the field")]
fn serialize_optional_printable<S: Serializer>(
    text: &Option<String>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    match text {
        Some(text) => serialize_printable(text, serializer),
        None => serializer.serialize_none(),
    }
}
