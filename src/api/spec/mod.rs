//! The OpenAPI document, made from the tables that the router and the readers work from, and from
//! the types that the handlers answer with.

mod errors;
mod examples;
mod operations;
mod schemas;

use std::sync::LazyLock;

use bytes::Bytes;
use serde_json::{Value, json};

const DESCRIPTION: &str = "\
Exact answers to three grid puzzles: a bishop's shortest route, a knight's shortest route, and the \
least difficulty of a climb.

A square is `[row, col]`, zero-based from the top left. \"There is no route\" is an answer, with \
status 200. In a request, `null` means that the field was left out, and an unknown field is an \
error. In a response every field is present, and is `null` if it does not apply.

Every response carries `x-request-id`. Every error is `application/problem+json`, including the 404 \
`not_found` for a path that is not listed here.";

static DOCUMENT: LazyLock<Value> = LazyLock::new(|| {
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "gridhop",
            "version": env!("CARGO_PKG_VERSION"),
            "description": DESCRIPTION,
        },
        "servers": [{"url": ".", "description": "this service"}],
        "paths": operations::all(),
        "components": {"schemas": schemas::all(), "responses": errors::all()},
    })
});

pub fn yaml() -> Bytes {
    yaml_serde::to_string(&*DOCUMENT).unwrap_or_default().into()
}

/// The paths of the documented routes.
pub fn paths() -> impl Iterator<Item = &'static str> {
    DOCUMENT["paths"].as_object().into_iter().flat_map(|paths| paths.keys().map(String::as_str))
}
