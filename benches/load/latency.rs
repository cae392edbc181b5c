//! The latency of cheap requests while costlier ones keep their lane full.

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

const SAMPLES: usize = 1000;
/// Spreads the samples over many of the crowd's jobs.
const PAUSE: Duration = Duration::from_millis(2);

pub async fn measure(report: &mut Report) {
    let knight = Call::post("/knight", &json!({"size": 300, "from": [0, 0], "to": [299, 299]}));
    let health = ("/health", Call::get("/health"), "< 25 ms");
    let quick = |target| ("300×300 /knight", knight.clone(), target);
    let medium = ("300×300 map", workload::modest_map(), "< 100 ms");

    let long = Call::post("/knight", &workload::count());
    beside(16, ("long counts", long), &[health, quick("< 25 ms"), medium], report).await;
    beside(200, ("300×300 maps", workload::modest_map()), &[quick("< 50 ms")], report).await;
    beside(8, ("batches of errors", workload::bad_entries()), &[quick("< 25 ms")], report).await;
}

/// Times each probe, given with its name and target, while `clients` repeat the crowd's request.
async fn beside(
    clients: usize,
    (crowd, request): (&str, Call),
    probes: &[(&str, Call, &str)],
    report: &mut Report,
) {
    let server = Server::start(&[]);
    let mut busy_clients: JoinSet<_> =
        (0..clients).map(|_| keep_asking(server.address, request.clone())).collect();
    let mut metrics = Metrics::of(server.address).await;
    metrics.wait_until("gridhop_connections", |open| open > clients as u64).await;

    for (name, call, target) in probes {
        let sorted = sorted_latencies(server.address, call).await;
        for (percentile, target) in [(50, ""), (99, *target)] {
            let figure = format!("latency beside {clients} {crowd}: {name}, p{percentile}");
            report.row([&figure, &millis(sorted[SAMPLES * percentile / 100]), target]);
        }
    }
    assert!(busy_clients.try_join_next().is_none(), "a busy client stopped early");
    busy_clients.shutdown().await;
}

async fn keep_asking(address: SocketAddr, call: Call) {
    let mut connection = Connection::open(address).await.unwrap();
    loop {
        let response = connection.send(&call).await.unwrap();
        // With few workers a job can pass its deadline in the queue.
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
