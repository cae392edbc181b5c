//! The cost of HTTP itself: an axum `/knight` that parses its JSON, visits the blocking pool and
//! solves nothing. It has no tracing, metrics or limits.

use std::hint::black_box;
use std::net::SocketAddr;

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::post;
use axum::serve::ListenerExt;
use bytes::Bytes;
use serde::Deserialize;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

/// Serves on threads of its own until it is dropped.
pub struct EmptyRoute {
    pub address: SocketAddr,
    _runtime: Runtime,
}

impl EmptyRoute {
    pub fn start() -> Self {
        let runtime = Runtime::new().unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = listener.local_addr().unwrap();
        let listener = listener.tap_io(|socket| socket.set_nodelay(true).unwrap());
        let router = Router::new().route("/knight", post(solve_nothing));
        runtime.spawn(async { axum::serve(listener, router).await });
        Self { address, _runtime: runtime }
    }
}

#[derive(Deserialize)]
struct Question {
    size: u32,
    from: [u32; 2],
    to: [u32; 2],
}

async fn solve_nothing(body: Bytes) -> impl IntoResponse {
    let Question { size, from, to } = serde_json::from_slice(&body).unwrap();
    tokio::task::spawn_blocking(move || black_box((size, from, to))).await.unwrap();
    ([(CONTENT_TYPE, "application/json")], r#"{"moves":0}"#)
}
