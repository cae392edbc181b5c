//! Discards the rest of a body whose request was answered early.
//!
//! Closing a socket with unread bytes resets the connection, and a client that is still uploading
//! would lose the error response. So the response goes out at once, and a background task reads the
//! rest of the upload.

use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use http_body::{Body, Frame, SizeHint};
use http_body_util::BodyExt;
use hyper::body::Incoming;
use tokio::runtime::Handle;
use tokio::time::{Instant, timeout_at};

use super::job::RequestSignals;
use super::socket::Socket;
use crate::config::Limits;

/// A request's body that drains itself if it is dropped unread, whichever layer drops it.
#[derive(Debug)]
pub struct DrainOnDrop {
    /// `None` once the body has ended.
    body: Option<Incoming>,
    deadline: Instant,
    bytes_left: usize,
    socket: Arc<Socket>,
    signals: Arc<RequestSignals>,
}

impl DrainOnDrop {
    pub fn new(
        body: Incoming,
        limits: &Limits,
        socket: &Arc<Socket>,
        signals: &Arc<RequestSignals>,
    ) -> Self {
        let deadline = Instant::now() + limits.read_timeout;
        Self {
            body: Some(body),
            deadline,
            bytes_left: limits.max_body_bytes.saturating_mul(2),
            socket: Arc::clone(socket),
            signals: Arc::clone(signals),
        }
    }
}

impl Body for DrainOnDrop {
    type Data = Bytes;
    type Error = hyper::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<hyper::Result<Frame<Bytes>>>> {
        let Some(body) = &mut self.body else { return Poll::Ready(None) };
        let frame = ready!(Pin::new(body).poll_frame(context));
        match &frame {
            Some(Ok(frame)) => self.bytes_left = self.bytes_left.saturating_sub(len(frame)),
            Some(Err(_)) | None => self.body = None,
        }
        Poll::Ready(frame)
    }

    fn size_hint(&self) -> SizeHint {
        self.body.as_ref().map_or(SizeHint::with_exact(0), Body::size_hint)
    }
}

impl Drop for DrainOnDrop {
    fn drop(&mut self) {
        if let Some(body) = self.body.take().filter(|body| !body.is_end_stream())
            && let Ok(runtime) = Handle::try_current()
        {
            self.signals.is_body_unread.store(true, Ordering::Relaxed);
            let bytes_left = self.bytes_left;
            let socket = Arc::clone(&self.socket);
            runtime.spawn(timeout_at(self.deadline, async move {
                discard(body, bytes_left).await;
                socket.end_request();
            }));
        }
    }
}

async fn discard(mut body: Incoming, mut bytes_left: usize) {
    // After the response is sent, hyper does not signal the end of a body of known length.
    while !body.is_end_stream()
        && let Some(Ok(frame)) = body.frame().await
        && let Some(left) = bytes_left.checked_sub(len(&frame))
    {
        bytes_left = left;
    }
}

fn len(frame: &Frame<Bytes>) -> usize {
    frame.data_ref().map_or(0, Bytes::len)
}
