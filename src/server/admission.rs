//! The limit on open connections. Health and metrics probes are admitted beyond the limit.

use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpStream;
use tokio::sync::{Mutex, OwnedSemaphorePermit, Semaphore};

/// The first bytes of the requests that must be answered however busy the service is.
const PROBES: [&[u8]; 3] = [b"GET /health", b"HEAD /health", b"GET /metrics"];

/// A probe's whole head must be in its first packet, so that a slow client cannot pass for one.
const LONGEST_PROBE: usize = 1400;

/// How many probes are answered at once, and how long each may take.
const PROBE_SLOTS: usize = 8;
pub const PROBE_TIME: Duration = Duration::from_secs(1);

pub enum Admitted {
    /// The connection may stay open, and counts against the limit.
    Client(OwnedSemaphorePermit),
    /// The connection gets one response, and does not count against the limit.
    Probe(OwnedSemaphorePermit),
}

pub struct Admission {
    slots: Arc<Semaphore>,
    probe_slots: Arc<Semaphore>,
    /// Has a permit while a newcomer waits for some idle connection to close.
    pub evictions: Arc<Semaphore>,
    /// Held by the newcomer at the front of the queue. The mutex is fair, so the rest wait in
    /// order.
    turn: Mutex<()>,
}

impl Admission {
    pub fn new(max_connections: usize) -> Self {
        Self {
            slots: Arc::new(Semaphore::new(max_connections)),
            probe_slots: Arc::new(Semaphore::new(PROBE_SLOTS)),
            evictions: Arc::new(Semaphore::new(0)),
            turn: Mutex::new(()),
        }
    }

    /// Waits until `newcomer` may be served.
    pub async fn admit(&self, newcomer: &TcpStream) -> Option<Admitted> {
        tokio::select! {
            biased;
            Some(slot) = self.client_slot() => Some(Admitted::Client(slot)),
            Some(slot) = self.probe_slot(newcomer) => Some(Admitted::Probe(slot)),
            else => None,
        }
    }

    /// At the limit, asks an idle connection to close, so that idle connections shut nobody out.
    async fn client_slot(&self) -> Option<OwnedSemaphorePermit> {
        let _turn = self.turn.lock().await;
        let _eviction =
            (self.slots.available_permits() == 0).then(|| EvictionRequest::new(&self.evictions));
        Arc::clone(&self.slots).acquire_owned().await.ok()
    }

    async fn probe_slot(&self, newcomer: &TcpStream) -> Option<OwnedSemaphorePermit> {
        let mut head = vec![0; LONGEST_PROBE];
        let len = newcomer.peek(&mut head).await.ok()?;
        let is_whole = head[..len].ends_with(b"\r\n\r\n");
        if !is_whole || !PROBES.iter().any(|probe| head.starts_with(probe)) {
            return None;
        }
        Arc::clone(&self.probe_slots).acquire_owned().await.ok()
    }
}

/// A request that one idle connection close. Dropping the value withdraws the request.
struct EvictionRequest<'a>(&'a Semaphore);

impl<'a> EvictionRequest<'a> {
    fn new(evictions: &'a Semaphore) -> Self {
        evictions.add_permits(1);
        Self(evictions)
    }
}

impl Drop for EvictionRequest<'_> {
    fn drop(&mut self) {
        self.0.forget_permits(usize::MAX);
    }
}
