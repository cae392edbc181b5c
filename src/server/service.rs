//! The state that all requests share.

use std::sync::Arc;

use super::budget::Budget;
use super::lane::Lane;
use super::memory::MemoryGuard;
use super::metrics::Metrics;
use crate::config::Limits;

#[derive(Debug)]
pub struct Service {
    pub(super) limits: Limits,
    pub(super) metrics: Metrics,
    pub(super) quick_lane: Arc<Lane>,
    pub(super) budget: Arc<Budget>,
    pub(super) memory: Arc<MemoryGuard>,
}

impl Service {
    pub fn new(limits: Limits) -> Arc<Self> {
        let metrics = Metrics::new();
        let quick_lane = Lane::chain(&limits, &metrics);
        let budget = Arc::new(Budget::new(&limits, &metrics));
        let memory = Arc::new(MemoryGuard::new(&limits, &metrics));
        Arc::new(Self { limits, metrics, quick_lane, budget, memory })
    }

    /// The metrics, as Prometheus scrapes them.
    pub fn encode_metrics(&self) -> String {
        self.metrics.encode()
    }
}
