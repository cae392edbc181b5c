//! What `/metrics` reports. No label takes a client's text.

use std::sync::OnceLock;
use std::sync::atomic::Ordering;
use std::time::Duration;

use prometheus_client::encoding::{EncodeLabelSet, text};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Metric, Registry};

use crate::problem::Code;

pub const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

const LATENCY_BUCKETS: [f64; 14] =
    [0.0001, 0.00025, 0.001, 0.0025, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0, 30.0];

/// The log belongs to the process, and not to one service.
static DROPPED_LINES: OnceLock<Box<dyn Fn() -> u64 + Send + Sync>> = OnceLock::new();

/// Registers the function that counts the lines that the log has dropped.
pub fn watch_dropped_lines(count: impl Fn() -> u64 + Send + Sync + 'static) {
    DROPPED_LINES.get_or_init(|| Box::new(count));
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct RouteLabels {
    route: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct RequestLabels {
    route: String,
    status: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct LaneLabels {
    lane: &'static str,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct ErrorLabels {
    code: String,
}

#[derive(Debug)]
pub struct Metrics {
    registry: Registry,
    requests: Family<RequestLabels, Counter>,
    latency: Family<RouteLabels, Histogram, fn() -> Histogram>,
    errors: Family<ErrorLabels, Counter>,
    dropped_lines: Counter,
    pub connections: Gauge,
    pub buffered: Gauge,
    running: Family<LaneLabels, Gauge>,
    waiting: Family<LaneLabels, Gauge>,
    pub refused: Counter,
    pub cancelled: Counter,
    pub timed_out: Counter,
}

impl Metrics {
    /// The lane whose gauges are also reported without a label.
    pub const WORKERS_LANE: &str = "long";

    pub fn new() -> Self {
        let mut root = Registry::default();
        #[cfg(target_os = "linux")]
        root.register_collector(Box::new(super::process::ProcessMetrics));
        let registry = root.sub_registry_with_prefix("gridhop");
        let latency: Family<_, _, fn() -> Histogram> =
            Family::new_with_constructor(|| Histogram::new(LATENCY_BUCKETS));
        let help = "Time from a request's head to its response's";
        registry.register("request_duration_seconds", help, latency.clone());
        let running = register(registry, "lane_jobs_running", "Jobs that have a lane's permit");
        let waiting = register(registry, "lane_jobs_waiting", "Jobs in a lane's queue");
        let workers = gauge(&running, Self::WORKERS_LANE);
        let queue = gauge(&waiting, Self::WORKERS_LANE);
        registry.register("jobs_running", "Workers that run a large job", workers);
        registry.register("jobs_waiting", "Large jobs that wait for a worker", queue);
        let build: Family<_, Gauge> =
            register(registry, "build_info", "The release that is running");
        build.get_or_create(&[("version", env!("CARGO_PKG_VERSION"))]).set(1);
        let metrics = Self {
            latency,
            errors: register(registry, "errors", "Refused requests and failed entries of batches"),
            dropped_lines: register(registry, "log_lines_dropped", "Log lines that nobody took"),
            requests: register(registry, "requests", "Requests answered"),
            connections: register(registry, "connections", "Open connections"),
            buffered: register(registry, "buffered_bytes", "Bytes of bodies and responses held"),
            running,
            waiting,
            refused: register(registry, "jobs_refused", "Jobs refused as overload"),
            cancelled: register(registry, "jobs_cancelled", "Jobs whose client left"),
            timed_out: register(registry, "jobs_timed_out", "Jobs that reached their deadline"),
            registry: root,
        };
        // Prometheus sees no increase in a counter that first appears at 1.
        for &code in Code::ALL {
            metrics.record_errors(code, 0);
        }
        metrics
    }

    /// The gauges of a lane's running and waiting jobs.
    pub fn lane(&self, lane: &'static str) -> (Gauge, Gauge) {
        (gauge(&self.running, lane), gauge(&self.waiting, lane))
    }

    pub fn record(&self, route: &str, status: u16, latency: Duration) {
        self.requests.get_or_create(&RequestLabels { route: route.to_owned(), status }).inc();
        let path = RouteLabels { route: route.to_owned() };
        self.latency.get_or_create(&path).observe(latency.as_secs_f64());
    }

    pub fn record_errors(&self, code: Code, count: u64) {
        self.errors.get_or_create(&ErrorLabels { code: code.name() }).inc_by(count);
    }

    pub fn encode(&self) -> String {
        let dropped = DROPPED_LINES.get().map_or(0, |count| count());
        self.dropped_lines.inner().fetch_max(dropped, Ordering::Relaxed);
        let mut report = String::new();
        // Writing to a string cannot fail.
        let _ = text::encode(&mut report, &self.registry);
        report
    }
}

fn gauge(family: &Family<LaneLabels, Gauge>, lane: &'static str) -> Gauge {
    family.get_or_create(&LaneLabels { lane }).clone()
}

fn register<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
    let metric = M::default();
    registry.register(name, help, metric.clone());
    metric
}

/// Increments a gauge, and decrements it when dropped.
#[derive(Debug)]
pub struct GaugeGuard(Gauge);

impl GaugeGuard {
    pub fn new(gauge: &Gauge) -> Self {
        gauge.inc();
        Self(gauge.clone())
    }
}

impl Drop for GaugeGuard {
    fn drop(&mut self) {
        self.0.dec();
    }
}
