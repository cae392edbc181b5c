//! Serves a file that cannot change while the process runs, so that a browser downloads it once.

use std::hash::{DefaultHasher, Hasher};
use std::sync::Arc;

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::IntoResponse;
use axum::routing::{MethodRouter, get};
use bytes::Bytes;
use tokio::sync::OnceCell;
use tokio::task::spawn_blocking;
use tracing::Span;

use crate::problem::Problem;

/// A `GET` route with an `ETag`. `load` runs on the blocking pool, at the first request.
pub fn static_file<S: Clone + Send + Sync + 'static>(
    content_type: &'static str,
    load: impl FnOnce() -> Bytes + Clone + Send + Sync + 'static,
) -> MethodRouter<S> {
    let file = Arc::new(OnceCell::new());
    get(move |request: HeaderMap| async move {
        let span = Span::current();
        let load = move || span.in_scope(|| with_tag(load()));
        let loaded = file.get_or_try_init(|| spawn_blocking(load)).await;
        let (bytes, tag) = loaded.map_err(|_panic| Problem::internal())?;
        // The tag is weak, as it also stands for the gzip form. `no-cache` makes a browser
        // revalidate each time: no URL carries a version, and a page must not mix the files of two
        // releases.
        let caching = [(ETAG, format!("W/{tag}")), (CACHE_CONTROL, "no-cache".to_owned())];
        let mut known = request.get_all(IF_NONE_MATCH).iter().flat_map(HeaderValue::to_str);
        Ok::<_, Problem>(if known.any(|tags| tags == "*" || tags.contains(tag.as_str())) {
            (StatusCode::NOT_MODIFIED, caching).into_response()
        } else {
            (caching, [(CONTENT_TYPE, content_type)], bytes.clone()).into_response()
        })
    })
}

fn with_tag(bytes: Bytes) -> (Bytes, String) {
    let mut hasher = DefaultHasher::new();
    hasher.write(&bytes);
    (bytes, format!("\"{:016x}\"", hasher.finish()))
}
