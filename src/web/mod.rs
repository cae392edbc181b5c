//! The two pages: the playground at `/` and the spec's viewer at `/docs`.
//!
//! Every file is in the binary and has a fixed route of its own, so no request names a path on
//! disk. Every URL in them is relative, so a proxy may strip a path prefix.

use std::borrow::Cow;
use std::future::ready;
use std::sync::Arc;

use axum::Router;
use axum::http::header::{CONTENT_SECURITY_POLICY, X_CONTENT_TYPE_OPTIONS};
use axum::middleware::map_response;
use axum::response::{Redirect, Response};
use axum::routing::{MethodRouter, get};
use bytes::Bytes;
use include_dir::{Dir, include_dir};

use crate::server::static_file;

/// The two pages' folders. Cargo rebuilds for a changed file there, but not for a new file.
static FOLDERS: [(&str, Dir<'_>); 2] = [
    ("playground", include_dir!("$CARGO_MANIFEST_DIR/src/web/playground")),
    ("docs", include_dir!("$CARGO_MANIFEST_DIR/src/web/docs")),
];

/// Nothing inline and nothing from another origin. Swagger UI's icons are `data:` images.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

/// Other people's licences, which have to go wherever the binary does.
const NOTICES: &str = concat!(
    include_str!("../../docs/notices/crates.txt"),
    include_str!("../../docs/notices/swagger-ui.txt"),
    include_str!("../../docs/notices/rust.txt"),
    include_str!("../../docs/notices/glibc.txt"),
);

/// The routes of both pages and of the files that they load.
pub fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let mut files = vec![("/docs/notices.txt".to_owned(), Bytes::from_static(NOTICES.as_bytes()))];
    for name in ["swagger-ui-bundle.js", "swagger-ui.css"] {
        files.extend(swagger_ui_file(name).map(|bytes| (format!("/docs/{name}"), bytes)));
    }
    for (name, folder) in &FOLDERS {
        add_files(name, folder, &mut files);
    }
    // Under `/docs/` the page's relative URLs would miss by one level.
    let router = Router::new().route("/docs/", get(|| ready(Redirect::permanent("../docs"))));
    files.into_iter().fold(router, |router, (path, bytes)| {
        let route = match path.as_str() {
            "/playground/index.html" => "/",
            "/docs/index.html" => "/docs",
            path => path,
        };
        router.route(route, file(content_type(&path), bytes))
    })
}

fn add_files(name: &str, folder: &Dir<'static>, files: &mut Vec<(String, Bytes)>) {
    for file in folder.files() {
        files.push((format!("/{name}/{}", file.path().display()), file.contents().into()));
    }
    folder.dirs().for_each(|inner| add_files(name, inner, files));
}

fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    }
}

fn file<S: Clone + Send + Sync + 'static>(
    content_type: &'static str,
    bytes: Bytes,
) -> MethodRouter<S> {
    let headers = [(X_CONTENT_TYPE_OPTIONS, "nosniff"), (CONTENT_SECURITY_POLICY, POLICY)];
    static_file(content_type, || bytes)
        .layer(map_response(move |response: Response| ready((headers.clone(), response))))
}

fn swagger_ui_file(name: &str) -> Option<Bytes> {
    Some(match utoipa_swagger_ui::serve(name, Arc::default()).ok()??.bytes {
        Cow::Borrowed(bytes) => Bytes::from_static(bytes),
        Cow::Owned(bytes) => Bytes::from(bytes),
    })
}
