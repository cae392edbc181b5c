//! Memory that single requests take, and that idle connections keep.

use std::time::Duration;

use crate::Report;
use crate::support::client::{Call, Connection};
use crate::support::server::Server;
use crate::workload::Workload;

const IDLE_CONNECTIONS: u64 = 2000;

/// Long enough for the allocator to give back what is unused.
const SETTLING: Duration = Duration::from_secs(4);

pub async fn idle(report: &mut Report) {
    let server = Server::start(&[]);
    Connection::open(server.address).await.unwrap().answer(&Call::get("/health")).await;
    report.row(["idle: RSS", &format!("{:.1} MiB", server.resident_mib()), "< 20 MiB"]);

    rlimit::increase_nofile_limit(IDLE_CONNECTIONS + 64).unwrap();
    let wall = Workload::fitting(&[("GRIDHOP_MAX_BODY_BYTES", "180000")]).wall();
    let mut connections = Vec::new();
    for _ in 0..IDLE_CONNECTIONS {
        let mut connection = Connection::open(server.address).await.unwrap();
        connection.answer(&wall).await;
        connections.push(connection);
    }
    tokio::time::sleep(SETTLING).await;
    let figure = format!("idle: RSS with {IDLE_CONNECTIONS} connections, each after an upload");
    report.row([&figure, &format!("{:.0} MiB", server.resident_mib()), "< 120 MiB"]);
}

pub async fn long_lists(report: &mut Report) {
    let workload = Workload::fitting(&[]);
    for (field, call) in [("path", workload.path_to_check()), ("blocked", workload.obstacles())] {
        let server = Server::start(&[]);
        Connection::open(server.address).await.unwrap().answer(&call).await;
        let figure = format!("one {:.0} MB {field}: peak RSS", call.body_bytes() as f64 / 1e6);
        report.row([&figure, &format!("{:.0} MiB", server.peak_resident_mib()), "< 150 MiB"]);
    }
}
