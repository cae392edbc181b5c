//! One connection, from its first byte until it is closed, times out or is no longer wanted.

use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderValue, Request, StatusCode, header};
use axum::response::Response;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpStream;
use tokio::sync::Semaphore;
use tokio::time::sleep;
use tokio_io_timeout::TimeoutWriter;
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;
use tower::Service;

use super::drain::DrainOnDrop;
use super::job::RequestSignals;
use super::socket::Socket;
use crate::config::Limits;

/// The longest head, and the most that hyper buffers in either direction.
const BUFFER_BYTES: usize = 64 << 10;

/// How often a costly request's connection is checked for a client that has closed it.
const CLIENT_CHECK_PAUSE: Duration = Duration::from_millis(40);

/// A connection that has been idle for less time may well have a request on the wire.
const IDLE_BEFORE_EVICTION: Duration = Duration::from_millis(500);

/// At shutdown, how long an idle connection waits for a request that is already on the wire.
const SHUTDOWN_WAIT: Duration = Duration::from_millis(100);

pub struct Connection {
    pub app: Router,
    pub limits: Limits,
    /// Cancelled at shutdown.
    pub closing: CancellationToken,
    /// Has a permit while a newcomer waits for some idle connection to close.
    pub evictions: Arc<Semaphore>,
}

impl Connection {
    pub async fn serve(self, stream: TcpStream) {
        let socket = Arc::new(Socket::new(stream));
        let mut timed = TimeoutWriter::new(&*socket);
        timed.set_timeout(Some(self.limits.read_timeout));
        let timed = pin!(timed);
        let answer = service_fn(|request| self.answer(request, &socket));
        let mut http = pin!(
            http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(self.limits.idle_timeout)
                .max_header_size(BUFFER_BYTES)
                .max_buf_size(BUFFER_BYTES)
                .half_close(true)
                .serve_connection(TokioIo::new(timed), answer)
        );
        // A separate task, so that the shared semaphore is not polled on each wake-up of `http`.
        let evicted = tokio::spawn(evicted(Arc::clone(&self.evictions), Arc::clone(&socket)));
        let evicted = AbortOnDropHandle::new(evicted);
        let outcome = tokio::select! {
            biased;
            outcome = &mut http => outcome,
            _ = evicted => Ok(()),
            () = self.idle_at_shutdown(&socket) => {
                http.as_mut().graceful_shutdown();
                http.await
            }
        };
        if let Err(error) = outcome {
            tracing::debug!(%error, "connection ended");
        }
    }

    async fn answer(
        &self,
        request: Request<Incoming>,
        socket: &Arc<Socket>,
    ) -> io::Result<Response> {
        let expects_continue = request.headers().contains_key(header::EXPECT);
        let signals = Arc::new(RequestSignals::default());
        let mut request =
            request.map(|body| DrainOnDrop::new(body, &self.limits, socket, &signals));
        request.extensions_mut().insert(Arc::clone(&signals));

        socket.set_answering(true);
        let mut response = tokio::select! {
            biased;
            Ok(response) = self.app.clone().call(request) => response,
            () = abandoned(socket, &signals) => return Err(io::Error::other("the client left")),
        };
        socket.set_answering(false);

        // The router gives every empty body a length of 0, but a 304's length would be the file's.
        if response.status() == StatusCode::NOT_MODIFIED {
            response.headers_mut().remove(header::CONTENT_LENGTH);
        }

        // A client that waits for 100 Continue may now never send its body, and the server would
        // then mistake the client's next request for that body.
        let is_body_in_doubt = expects_continue && signals.is_body_unread.load(Ordering::Relaxed);
        if is_body_in_doubt || self.closing.is_cancelled() {
            response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
        }
        Ok(response)
    }

    async fn idle_at_shutdown(&self, socket: &Socket) {
        self.closing.cancelled().await;
        sleep(SHUTDOWN_WAIT).await;
        while socket.is_mid_request() {
            sleep(SHUTDOWN_WAIT).await;
        }
    }
}

/// Resolves when this connection should close to make room for a newcomer. Connections are asked
/// oldest first, and a busy connection passes the eviction on to the next.
async fn evicted(evictions: Arc<Semaphore>, socket: Arc<Socket>) {
    loop {
        if let Ok(eviction) = evictions.acquire().await
            && socket.idle_time() >= IDLE_BEFORE_EVICTION
        {
            return eviction.forget();
        }
        sleep(IDLE_BEFORE_EVICTION.saturating_sub(socket.idle_time())).await;
    }
}

/// Resolves when the client of a costly request has closed the connection. A half-close looks the
/// same as a full close, so a cheap request is always answered.
async fn abandoned(socket: &Socket, signals: &RequestSignals) {
    signals.became_costly.notified().await;
    while !socket.has_client_closed() {
        sleep(CLIENT_CHECK_PAUSE).await;
    }
}
