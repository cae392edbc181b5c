//! How long work goes on after its client has left.

use std::time::{Duration, Instant};

use fastrand::Rng;

use crate::metrics::Metrics;
use crate::support::client::{Call, Connection};
use crate::support::server::Server;
use crate::support::table::millis;
use crate::{Report, workload};

const TRIALS: usize = 20;

pub async fn measure(report: &mut Report) {
    leave_during("a count", &workload::counts(), "< 100 ms", report).await;
    let reading = workload::Workload::fitting(&[]).wall_and_counts();
    leave_during("a wall's reading", &reading, "< 300 ms", report).await;
}

async fn leave_during(work: &str, call: &Call, target: &str, report: &mut Report) {
    let server = Server::start(&[]);
    let mut metrics = Metrics::of(server.address).await;
    let mut rng = Rng::with_seed(1);

    let mut delays = Vec::new();
    for _ in 0..TRIALS {
        let mut connection = Connection::open(server.address).await.unwrap();
        let some_way_in = async {
            metrics.wait_until("gridhop_jobs_running", |jobs| jobs > 0).await;
            tokio::time::sleep(Duration::from_millis(rng.u64(10..150))).await;
        };
        tokio::select! {
            reply = connection.send(call) => panic!("the batch ended by itself: {reply:?}"),
            () = some_way_in => {}
        }
        let left = Instant::now();
        drop(connection);
        metrics.wait_until("gridhop_jobs_running", |jobs| jobs == 0).await;
        delays.push(left.elapsed());
    }

    delays.sort_unstable();
    let median = format!("disconnect in {work}, until it ends: median");
    report.row([&median, &millis(delays[TRIALS / 2]), ""]);
    let worst = format!("disconnect in {work}, until it ends: worst of {TRIALS}");
    report.row([&worst, &millis(delays[TRIALS - 1]), target]);
}
