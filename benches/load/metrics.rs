//! Watching the server through `/metrics`.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use crate::support::client::{Call, Connection};

const POLL_INTERVAL: Duration = Duration::from_millis(1);
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Metrics(Connection);

impl Metrics {
    pub async fn of(address: SocketAddr) -> Self {
        Self(Connection::open(address).await.unwrap())
    }

    /// The value of a metric that has no labels.
    pub async fn read(&mut self, name: &str) -> u64 {
        let page = self.0.answer(&Call::get("/metrics")).await;
        let mut lines = str::from_utf8(&page).unwrap().lines();
        let value = lines.find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        value.unwrap_or_else(|| panic!("there is no metric {name}")).parse().unwrap()
    }

    pub async fn wait_until(&mut self, name: &str, holds: impl Fn(u64) -> bool) {
        let began = Instant::now();
        while !holds(self.read(name).await) {
            assert!(began.elapsed() < PATIENCE, "timed out waiting on {name}");
            tokio::time::sleep(POLL_INTERVAL).await;
        }
    }
}
