//! The OpenAPI document, made from the list of questions: their fields, the types of their answers,
//! and their examples.

mod errors;
mod operations;
mod rules;
mod schemas;

use std::sync::LazyLock;

use bytes::Bytes;
use serde_json::json;

use super::judge::PROBLEMS;
use super::questions::{self, Drawable, Question, Visitor};

const DESCRIPTION: &str = "\
Exact answers to three grid puzzles: a bishop's shortest route, a knight's shortest route, and the \
least difficulty of a climb. `/route` and its kin take any piece.

A square is `[row, col]`, zero-based from the top left. \"There is no route\" is an answer, with \
status 200. In a request, `null` means that the field was left out, and an unknown field is an \
error. In a response every field is present, and is `null` if it does not apply. A \
release may add response fields, and values of `code` and `reason`.

Every response carries `x-request-id`. Every error is `application/problem+json`, including the 404 \
`not_found` for a path that is not listed here.";

/// The paths of the documented routes, without the work of making the document.
pub static PATHS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut paths =
        Paths(["/batch", "/health", "/metrics", "/openapi.yaml"].map(String::from).into());
    questions::list(&mut paths);
    paths.0.extend(PROBLEMS.iter().flat_map(|problem| [problem.path(), problem.check_path()]));
    paths.0
});

struct Paths(Vec<String>);

impl Visitor for Paths {
    fn question<Q: Question>(&mut self, key: &'static str) {
        self.0.push(questions::path(key));
    }

    fn drawable<Q: Drawable>(&mut self, key: &'static str) {
        self.0.extend([questions::path(key), questions::picture_path(key)]);
    }
}

pub fn yaml() -> Bytes {
    let document = json!({
        "openapi": "3.1.0",
        "info": {
            "title": "gridhop",
            "version": env!("CARGO_PKG_VERSION"),
            "description": DESCRIPTION,
        },
        "servers": [{"url": ".", "description": "this service"}],
        "paths": operations::all(),
        "components": {"schemas": schemas::all(), "responses": errors::all()},
    });
    yaml_serde::to_string(&document).unwrap_or_default().into()
}
