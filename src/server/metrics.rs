//! What `/metrics` reports. No label takes a client's text.

use std::time::Duration;

use prometheus_client::encoding::{EncodeLabelSet, text};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Metric, Registry};

pub const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

const LATENCY_BUCKETS: [f64; 14] =
    [0.0001, 0.00025, 0.001, 0.0025, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0, 30.0];

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Route {
    route: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Outcome {
    route: String,
    status: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct LaneName {
    lane: &'static str,
}

#[derive(Debug)]
pub struct Metrics {
    registry: Registry,
    requests: Family<Outcome, Counter>,
    latency: Family<Route, Histogram, fn() -> Histogram>,
    pub connections: Gauge,
    pub buffered: Gauge,
    running: Family<LaneName, Gauge>,
    waiting: Family<LaneName, Gauge>,
    pub refused: Counter,
    pub cancelled: Counter,
    pub timed_out: Counter,
}

impl Metrics {
    /// The lane whose gauges are also reported without a label.
    pub const WORKERS_LANE: &str = "long";

    pub fn new() -> Self {
        let mut registry = Registry::with_prefix("gridhop");
        let latency: Family<_, _, fn() -> Histogram> =
            Family::new_with_constructor(|| Histogram::new(LATENCY_BUCKETS));
        let help = "Time from a request's head to its response's";
        registry.register("request_duration_seconds", help, latency.clone());
        let mut metrics = Self {
            latency,
            requests: add(&mut registry, "requests", "Requests answered"),
            connections: add(&mut registry, "connections", "Open connections"),
            buffered: add(&mut registry, "buffered_bytes", "Bytes of bodies and responses held"),
            running: add(&mut registry, "lane_jobs_running", "Jobs that have a lane's permit"),
            waiting: add(&mut registry, "lane_jobs_waiting", "Jobs in a lane's queue"),
            refused: add(&mut registry, "jobs_refused", "Jobs refused as overload"),
            cancelled: add(&mut registry, "jobs_cancelled", "Jobs whose client left"),
            timed_out: add(&mut registry, "jobs_timed_out", "Jobs that reached their deadline"),
            registry,
        };
        let (running, waiting) = metrics.lane(Self::WORKERS_LANE);
        metrics.registry.register("jobs_running", "Workers that run a large job", running);
        metrics.registry.register("jobs_waiting", "Large jobs that wait for a worker", waiting);
        metrics
    }

    /// The gauges of a lane's running and waiting jobs.
    pub fn lane(&self, lane: &'static str) -> (Gauge, Gauge) {
        let gauge = |family: &Family<_, Gauge>| family.get_or_create(&LaneName { lane }).clone();
        (gauge(&self.running), gauge(&self.waiting))
    }

    pub fn record(&self, route: &str, status: u16, latency: Duration) {
        self.requests.get_or_create(&Outcome { route: route.to_owned(), status }).inc();
        let route = Route { route: route.to_owned() };
        self.latency.get_or_create(&route).observe(latency.as_secs_f64());
    }

    pub fn encode(&self) -> String {
        let mut report = String::new();
        // Writing to a string cannot fail.
        let _ = text::encode(&mut report, &self.registry);
        report
    }
}

fn add<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
    let metric = M::default();
    registry.register(name, help, metric.clone());
    metric
}

/// Counts one on a gauge for as long as it lives, however its owner ends.
#[derive(Debug)]
pub struct Counted(Gauge);

impl Counted {
    pub fn on(gauge: &Gauge) -> Self {
        gauge.inc();
        Self(gauge.clone())
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}
