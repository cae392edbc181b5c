//! The latency of small requests while large ones keep every worker busy.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use http_body_util::BodyExt;
use serde_json::json;
use tokio::task::JoinSet;

use crate::metrics::Metrics;
use crate::support::client::{Call, Connection};
use crate::support::server::Server;
use crate::support::table::millis;
use crate::{Report, workload};

const BUSY_CLIENTS: usize = 16;
const SAMPLES: usize = 1000;
/// Spreads the samples over many of the large jobs.
const PAUSE: Duration = Duration::from_millis(2);

pub async fn measure(report: &mut Report) {
    let server = Server::start(&[]);
    let mut busy_clients = JoinSet::new();
    for _ in 0..BUSY_CLIENTS {
        busy_clients.spawn(keep_searching(server.address));
    }
    let mut metrics = Metrics::of(server.address).await;
    metrics.wait_until("gridhop_jobs_running", |jobs| jobs > 0).await;

    let knight = Call::post("/knight", &json!({"size": 300, "from": [0, 0], "to": [299, 299]}));
    for (name, call) in [("/health", Call::get("/health")), ("300×300 /knight", knight)] {
        let sorted = sorted_latencies(server.address, &call).await;
        for (percentile, target) in [(50, ""), (99, "< 25 ms")] {
            let figure =
                format!("latency beside {BUSY_CLIENTS} busy clients: {name}, p{percentile}");
            report.row([&figure, &millis(sorted[SAMPLES * percentile / 100]), target]);
        }
    }
    assert!(busy_clients.try_join_next().is_none(), "a busy client stopped early");
    busy_clients.shutdown().await;
}

async fn keep_searching(address: SocketAddr) {
    let call = Call::post("/knight", &workload::search());
    let mut connection = Connection::open(address).await.unwrap();
    loop {
        let response = connection.send(&call).await.unwrap();
        // With few workers a search can pass its deadline in the queue.
        assert!(matches!(response.status().as_u16(), 200 | 503), "{}", response.status());
        response.collect().await.unwrap();
    }
}

async fn sorted_latencies(address: SocketAddr, call: &Call) -> Vec<Duration> {
    let mut connection = Connection::open(address).await.unwrap();
    let mut latencies = Vec::with_capacity(SAMPLES);
    for _ in 0..SAMPLES {
        let began = Instant::now();
        connection.answer(call).await;
        latencies.push(began.elapsed());
        tokio::time::sleep(PAUSE).await;
    }
    latencies.sort_unstable();
    latencies
}
