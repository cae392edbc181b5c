//! One connection, from its first byte until it is closed, times out or is no longer wanted.

use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderValue, Request, header};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpStream;
use tokio::time::sleep;
use tokio_io_timeout::TimeoutWriter;
use tokio_util::io::{InspectReader, InspectWriter};
use tokio_util::sync::CancellationToken;
use tower::Service;

use super::drain::Drained;
use crate::config::Limits;

/// The most that a connection buffers in either direction, and so the longest head.
const SOCKET_BUFFER: usize = 64 << 10;

/// At shutdown, how long an idle connection waits for a request that is already on the wire.
const LAST_CALL: Duration = Duration::from_millis(100);

pub async fn serve(socket: TcpStream, app: Router, limits: Limits, closing: CancellationToken) {
    // This fails only if the peer has gone, which the first read reports too.
    let _ = socket.set_nodelay(true);

    // hyper counts a connection with half a head as idle, and would close it at shutdown.
    // Here it is idle only if the server spoke last.
    let mid_request = Arc::new(AtomicBool::new(false));
    let socket = InspectReader::new(socket, |_| mid_request.store(true, Ordering::Relaxed));
    let socket = InspectWriter::new(socket, |_| mid_request.store(false, Ordering::Relaxed));
    let mut socket = TimeoutWriter::new(socket);
    socket.set_timeout(Some(limits.read_timeout));
    let socket = pin!(socket);

    let closing = &closing;
    let answer = service_fn(|request: Request<Incoming>| {
        let response = app
            .clone()
            .call(request.map(|body| Drained::new(body, &limits, Arc::clone(&mid_request))));
        async move {
            response.await.map(|mut response| {
                if closing.is_cancelled() {
                    let close = HeaderValue::from_static("close");
                    response.headers_mut().insert(header::CONNECTION, close);
                }
                response
            })
        }
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(limits.idle_timeout)
            .max_buf_size(SOCKET_BUFFER)
            .serve_connection(TokioIo::new(socket), answer)
    );

    let unwanted = async {
        closing.cancelled().await;
        sleep(LAST_CALL).await;
        while mid_request.load(Ordering::Relaxed) {
            sleep(LAST_CALL).await;
        }
    };
    let outcome = tokio::select! {
        biased;
        outcome = &mut connection => outcome,
        () = unwanted => {
            connection.as_mut().graceful_shutdown();
            connection.await
        }
    };
    if let Err(error) = outcome {
        tracing::debug!(%error, "connection ended");
    }
}
