//! The real binary under overload, on loopback: latency, cancellation and memory. Linux only.
//!
//! The server inherits the environment's `GRIDHOP_*` settings, and requests shrink to fit lowered
//! limits. The targets are those for the default settings on two cores.

mod burst;
mod disconnect;
mod latency;
mod metrics;
#[path = "../support/mod.rs"]
mod support;
mod workload;

use support::client;
use support::filter::wanted;
use support::server::Server;
use support::table::Table;

/// A figure's name, its value and its target.
type Report = Table<3>;

fn main() {
    let mut report = Table::new([("load", 60), ("measured", 14), ("target", 12)]);
    client::runtime().block_on(async {
        if wanted("idle") {
            idle(&mut report).await;
        }
        if wanted("latency") {
            latency::measure(&mut report).await;
        }
        if wanted("disconnect") {
            disconnect::measure(&mut report).await;
        }
        for (name, answers) in
            [("burst, reading", burst::Answers::Read), ("burst, unread", burst::Answers::Unread)]
        {
            if wanted(name) {
                burst::measure(name, answers, &mut report).await;
            }
        }
    });
}

async fn idle(report: &mut Report) {
    let server = Server::start(&[]);
    let mut connection = client::Connection::open(server.address).await.unwrap();
    connection.answer(&client::Call::get("/health")).await;
    report.row(["idle: RSS", &format!("{:.1} MiB", server.resident_mib()), "< 20 MiB"]);
}
