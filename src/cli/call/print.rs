//! Writes answers to standard output, and the causes of errors to standard error.

use std::io::{self, Write};
use std::path::Path;

use axum::http::header;
use axum::response::Response;
use bytes::Bytes;
use http_body_util::BodyExt;
use serde_json::{Value, json};

use super::request::STANDARD_INPUT;
use crate::problem::printable;

/// Streams a body to standard output. JSON ends with a newline, and is wrapped with `label` if
/// given.
pub async fn answer(response: Response, label: Option<&Path>) -> io::Result<()> {
    let kind = response.headers().get(header::CONTENT_TYPE);
    let is_json = kind.is_some_and(|kind| kind.as_bytes().ends_with(b"json"));
    let (before, after) = match label {
        _ if !is_json => (String::new(), ""),
        None => (String::new(), "\n"),
        Some(file) => {
            let name = printable(&json!(file.to_string_lossy()).to_string());
            (format!(r#"{{"file":{name},"answer":"#), "}\n")
        }
    };
    let mut body = response.into_body();
    let mut output = io::stdout();
    output.write_all(before.as_bytes())?;
    while let Some(frame) = body.frame().await {
        output.write_all(&frame.map_err(io::Error::other)?.into_data().unwrap_or_default())?;
    }
    output.write_all(after.as_bytes())?;
    output.flush()
}

pub fn error_line(words: &str) {
    // There is nowhere to report that standard error is closed.
    let _ = writeln!(io::stderr(), "{words}");
}

/// A response that is an error.
pub struct ErrorResponse {
    head: Response<()>,
    body: Bytes,
}

impl ErrorResponse {
    pub async fn of(response: Response) -> io::Result<Self> {
        let (head, body) = response.into_parts();
        let body = body.collect().await.map_err(io::Error::other)?.to_bytes();
        Ok(Self { head: Response::from_parts(head, ()), body })
    }

    fn field(&self, pointer: &str) -> Option<String> {
        let problem: Value = serde_json::from_slice(&self.body).ok()?;
        Some(problem.pointer(pointer)?.as_str()?.to_owned())
    }

    pub fn has_code(&self, code: &str) -> bool {
        self.field("/code").is_some_and(|own| own == code)
    }

    /// The problem's detail, reworded for a user of the command line.
    pub fn cause(&self) -> String {
        let detail = printable(&self.field("/detail").unwrap_or_default());
        match self.field("/limit/setting") {
            Some(setting) => format!("{detail} ({setting} sets this limit)"),
            None if self.has_code("empty_body") => "the file is empty".to_owned(),
            None if self.has_code("missing_field") || self.has_code("invalid_query") => {
                format!("{detail} (--with adds fields to a request)")
            }
            None => detail,
        }
    }

    /// The cause, after the name of the file that it is about.
    pub fn blame(&self, file: &Path) -> String {
        let name = if file == STANDARD_INPUT { Path::new("standard input") } else { file };
        format!("{}: {}", printable(&name.to_string_lossy()), self.cause())
    }

    pub fn into_response(self) -> Response {
        self.head.map(|()| self.body.into())
    }
}
