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

use crate::server::static_file;

const HTML: &str = "text/html; charset=utf-8";
const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const TEXT: &str = "text/plain; charset=utf-8";
const SVG: &str = "image/svg+xml";

/// Nothing inline and nothing from another origin. Swagger UI's icons are `data:` images.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

/// A file of this folder as `(route, content type, text)`. The route defaults to the file's path.
macro_rules! embed {
    ($path:literal, $content_type:expr) => {
        embed!($path, $content_type, concat!("/", $path))
    };
    ($path:literal, $content_type:expr, $route:expr) => {
        ($route, $content_type, include_str!($path))
    };
}

const OWN_FILES: &[(&str, &str, &str)] = &[
    embed!("playground/index.html", HTML, "/"),
    embed!("playground/base.css", CSS),
    embed!("playground/page.css", CSS),
    embed!("playground/icon.svg", SVG),
    embed!("playground/dom.js", SCRIPT),
    embed!("playground/main.js", SCRIPT),
    embed!("playground/board/board.js", SCRIPT),
    embed!("playground/board/colors.js", SCRIPT),
    embed!("playground/board/draw-grid.js", SCRIPT),
    embed!("playground/board/draw-route.js", SCRIPT),
    embed!("playground/board/keys.js", SCRIPT),
    embed!("playground/board/layers.js", SCRIPT),
    embed!("playground/board/pointer.js", SCRIPT),
    embed!("playground/board/shapes.js", SCRIPT),
    embed!("playground/board/surface.js", SCRIPT),
    embed!("playground/board/tools.js", SCRIPT),
    embed!("playground/board/view.js", SCRIPT),
    embed!("playground/board/zoom.js", SCRIPT),
    embed!("playground/panels/controls.js", SCRIPT),
    embed!("playground/panels/easing.js", SCRIPT),
    embed!("playground/panels/editor.js", SCRIPT),
    embed!("playground/panels/judge.js", SCRIPT),
    embed!("playground/panels/list.js", SCRIPT),
    embed!("playground/panels/notice.js", SCRIPT),
    embed!("playground/panels/settings.js", SCRIPT),
    embed!("playground/panels/snippets.js", SCRIPT),
    embed!("playground/panels/terrain.js", SCRIPT),
    embed!("playground/panels/verdict.js", SCRIPT),
    embed!("playground/puzzle/cells.js", SCRIPT),
    embed!("playground/puzzle/edits.js", SCRIPT),
    embed!("playground/puzzle/examples.js", SCRIPT),
    embed!("playground/puzzle/game.js", SCRIPT),
    embed!("playground/puzzle/link.js", SCRIPT),
    embed!("playground/puzzle/maps.js", SCRIPT),
    embed!("playground/puzzle/packing.js", SCRIPT),
    embed!("playground/puzzle/position.js", SCRIPT),
    embed!("playground/puzzle/puzzle.js", SCRIPT),
    embed!("playground/puzzle/terrain.js", SCRIPT),
    embed!("playground/service/api.js", SCRIPT),
    embed!("playground/service/generate.js", SCRIPT),
    embed!("playground/service/latest.js", SCRIPT),
    embed!("playground/service/requests.js", SCRIPT),
    embed!("playground/service/solve.js", SCRIPT),
    embed!("playground/state/address.js", SCRIPT),
    embed!("playground/state/history.js", SCRIPT),
    embed!("playground/state/opening.js", SCRIPT),
    embed!("playground/state/record.js", SCRIPT),
    embed!("playground/state/shelf.js", SCRIPT),
    embed!("playground/state/storage.js", SCRIPT),
    embed!("playground/state/store.js", SCRIPT),
    embed!("playground/words/answers.js", SCRIPT),
    embed!("playground/words/causes.js", SCRIPT),
    embed!("playground/words/code.js", SCRIPT),
    embed!("playground/words/game.js", SCRIPT),
    embed!("playground/words/squares.js", SCRIPT),
    embed!("playground/words/titles.js", SCRIPT),
    embed!("docs/index.html", HTML, "/docs"),
    embed!("docs/style.css", CSS),
    embed!("docs/viewer.js", SCRIPT),
];

/// Other people's licences, which have to go wherever the binary does.
const NOTICES: &str = concat!(
    include_str!("../../docs/notices/crates.txt"),
    include_str!("../../docs/notices/swagger-ui.txt"),
    include_str!("../../docs/notices/rust.txt"),
    include_str!("../../docs/notices/glibc.txt"),
);

const SWAGGER_UI_FILES: &[(&str, &str)] =
    &[("swagger-ui-bundle.js", SCRIPT), ("swagger-ui.css", CSS)];

/// The routes of both pages and of the files that they load.
pub fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    // Under `/docs/` the page's relative URLs would miss by one level.
    let mut router = Router::new().route("/docs/", get(|| ready(Redirect::permanent("../docs"))));
    for &(route, content_type, text) in OWN_FILES {
        router = router.route(route, file(content_type, Bytes::from_static(text.as_bytes())));
    }
    for &(name, content_type) in SWAGGER_UI_FILES {
        if let Some(bytes) = swagger_ui_file(name) {
            router = router.route(&format!("/docs/{name}"), file(content_type, bytes));
        }
    }
    router.route("/docs/notices.txt", file(TEXT, Bytes::from_static(NOTICES.as_bytes())))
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
