//! A connection's socket, which hyper reads and writes while the server watches how it is used.

use std::io::{self, IoSlice};
use std::pin::{Pin, pin};
use std::sync::{Mutex, MutexGuard};
use std::task::{Context, Poll, Waker};
use std::time::{Duration, Instant};

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, Interest, ReadBuf};
use tokio::net::TcpStream;

use super::lock::lock;

/// hyper doubles its read buffer whenever a read fills it, and keeps it while the connection is
/// idle. Reads of this size leave it at 16 KiB.
const LONGEST_READ: u64 = (16 << 10) - 1;

#[derive(Debug)]
pub struct Socket(Mutex<State>);

#[derive(Debug)]
struct State {
    stream: TcpStream,
    /// Whether the last I/O was a read. hyper counts half a head as idle, and this flag does not.
    is_mid_request: bool,
    is_answering: bool,
    /// When the server last wrote, or `None` while a write is blocked on the client.
    last_write: Option<Instant>,
}

impl Socket {
    pub fn new(stream: TcpStream) -> Self {
        // These fail only if the peer has gone, which the first read reports too.
        let _ = stream.set_nodelay(true);
        // Otherwise Linux buffers megabytes of a response, which no limit counts, and then blocks
        // writes for so long that a slow reader looks like a stalled one.
        #[cfg(target_os = "linux")]
        let _ = socket2::SockRef::from(&stream).set_tcp_notsent_lowat(128 << 10);
        let last_write = Some(Instant::now());
        Self(Mutex::new(State { stream, is_mid_request: false, is_answering: false, last_write }))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.0)
    }

    /// Notes whether a handler is at work on this connection.
    pub fn set_answering(&self, is_answering: bool) {
        self.state().is_answering = is_answering;
    }

    pub fn is_mid_request(&self) -> bool {
        self.state().is_mid_request
    }

    /// Notes that the bytes read since the last response began no new request.
    pub fn end_request(&self) {
        self.state().is_mid_request = false;
    }

    /// How long the connection has only been waiting for a request's head.
    pub fn idle_time(&self) -> Duration {
        let state = self.state();
        state.last_write.filter(|_| !state.is_answering).map_or(Duration::ZERO, |at| at.elapsed())
    }

    /// Whether the client has closed at least its sending side, even if some bytes are unread.
    pub fn has_client_closed(&self) -> bool {
        let state = self.state();
        match pin!(state.stream.ready(Interest::READABLE))
            .poll(&mut Context::from_waker(Waker::noop()))
        {
            Poll::Ready(Ok(ready)) => ready.is_read_closed(),
            Poll::Ready(Err(_)) => true,
            Poll::Pending => false,
        }
    }
}

impl AsyncRead for &Socket {
    fn poll_read(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let mut state = self.state();
        let before = buffer.filled().len();
        let poll = pin!((&mut state.stream).take(LONGEST_READ)).poll_read(context, buffer);
        state.is_mid_request |= buffer.filled().len() > before;
        poll
    }
}

impl AsyncWrite for &Socket {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let mut state = self.state();
        let poll = Pin::new(&mut state.stream).poll_write_vectored(context, slices);
        state.is_mid_request = false;
        state.last_write = poll.is_ready().then(Instant::now);
        poll
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.state().stream).poll_flush(context)
    }

    fn poll_shutdown(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.state().stream).poll_shutdown(context)
    }
}
