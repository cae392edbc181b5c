//! The one error type, sent as `application/problem+json` (RFC 9457).

use std::time::Duration;

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use crate::config;

pub const CONTENT_TYPE: &str = "application/problem+json";

/// The kind of error, for programs. A release may add values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ErrorCode)]
pub enum Code {
    EmptyBody,
    InvalidJson,
    InvalidText,
    InvalidQuery,
    NotFound,
    MethodNotAllowed,
    ReadTimeout,
    BodyTooLarge,
    UnsupportedMediaType,
    MissingField,
    UnknownField,
    InvalidValue,
    ConflictingFields,
    InvalidGrid,
    InvalidFen,
    OffBoard,
    BlockedSquare,
    LimitExceeded,
    NoPuzzleFound,
    Internal,
    Overloaded,
    DeadlineExceeded,
}

impl Code {
    /// The status, and its phrase in RFC 9110.
    pub const fn status(self) -> (u16, &'static str) {
        match self {
            Self::EmptyBody | Self::InvalidJson | Self::InvalidText | Self::InvalidQuery => {
                (400, "Bad Request")
            }
            Self::NotFound => (404, "Not Found"),
            Self::MethodNotAllowed => (405, "Method Not Allowed"),
            Self::ReadTimeout => (408, "Request Timeout"),
            Self::BodyTooLarge => (413, "Content Too Large"),
            Self::UnsupportedMediaType => (415, "Unsupported Media Type"),
            Self::MissingField
            | Self::UnknownField
            | Self::InvalidValue
            | Self::ConflictingFields
            | Self::InvalidGrid
            | Self::InvalidFen
            | Self::NoPuzzleFound
            | Self::OffBoard
            | Self::BlockedSquare
            | Self::LimitExceeded => (422, "Unprocessable Content"),
            Self::Internal => (500, "Internal Server Error"),
            Self::Overloaded | Self::DeadlineExceeded => (503, "Service Unavailable"),
        }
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
    detail: String,
    /// A JSON Pointer to the deepest value at fault.
    #[schema(required)]
    pointer: Option<String>,
    #[schema(required)]
    limit: Option<Limit>,
    #[serde(skip)]
    is_about_compression: bool,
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
        let detail = detail.into();
        Self {
            title,
            status,
            code,
            detail,
            pointer: None,
            limit: None,
            is_about_compression: false,
        }
    }

    pub fn internal() -> Self {
        Self::new(Code::Internal, "gridhop has a bug that this request ran into; please report it")
    }

    /// `sign` completes "the body …".
    pub fn compressed(sign: &str) -> Self {
        let detail = format!("the body {sign}; send it uncompressed");
        Self { is_about_compression: true, ..Self::new(Code::UnsupportedMediaType, detail) }
    }

    pub fn deadline(timeout: Duration) -> Self {
        let ms = timeout.as_millis();
        let detail = format!(
            "no answer was ready within {ms} ms; ask for less at once, or try again when the service is less busy"
        );
        Self::new(Code::DeadlineExceeded, detail).limit(config::TIMEOUT_MS, ms as u64, None)
    }

    /// Sets the fault's pointer, or puts `pointer` in front of the one that it has.
    pub fn at(mut self, pointer: &str) -> Self {
        self.pointer.get_or_insert_default().insert_str(0, pointer);
        self
    }

    pub fn has_pointer(&self) -> bool {
        self.pointer.is_some()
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

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let body = serde_json::to_vec(&self).unwrap_or_default();
        let mut response = (status, [(header::CONTENT_TYPE, CONTENT_TYPE)], body).into_response();
        let (name, value) = match self.code {
            Code::Overloaded => (header::RETRY_AFTER, "1"),
            // The rest of such a body may never be read, so the connection cannot be used again.
            Code::ReadTimeout | Code::BodyTooLarge => (header::CONNECTION, "close"),
            _ if self.is_about_compression => (header::ACCEPT_ENCODING, "identity"),
            _ => return response,
        };
        response.headers_mut().insert(name, HeaderValue::from_static(value));
        response
    }
}

/// A client's text for a message: in quotes, escaped, and cut short if it is long.
pub fn quoted(text: &str) -> String {
    let shown = &text[..text.floor_char_boundary(40)];
    format!("{shown:?}{}", if shown.len() < text.len() { "…" } else { "" })
}
