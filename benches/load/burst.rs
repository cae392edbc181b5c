//! Memory during and after a burst of the largest bodies and the largest answers.

use std::net::SocketAddr;
use std::time::Duration;

use http_body_util::BodyExt;
use hyper::StatusCode;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use crate::Report;
use crate::support::client::{Call, Connection, Failure};
use crate::support::server::Server;
use crate::workload::Workload;

const UPLOADING_CLIENTS: usize = 48;
const PATH_CLIENTS: usize = 24;
/// Clients start requests for this long, and then finish those under way.
const BURST: Duration = Duration::from_secs(8);
const RETRY_PAUSE: Duration = Duration::from_secs(1);
const PATIENCE: Duration = Duration::from_mins(1);
const SETTLED_MIB: f64 = 100.0;

/// The values of `GRIDHOP_MEMORY_BYTES` that are measured.
pub const MEMORY_MIB: [u64; 3] = [256, 512, 1024];

/// Makes the runtime take this machine for one with 64 cores.
const LARGE_HOST: (&str, &str) = ("TOKIO_WORKER_THREADS", "64");

/// What some clients upload, while the others ask for paths.
type Load = (fn(Workload) -> Call, Answers);

pub const LOADS: [(&str, Load); 4] = [
    ("walls", (Workload::wall, Answers::Read)),
    ("walls, unread", (Workload::wall, Answers::Unread)),
    ("path lists", (Workload::path_to_check, Answers::Read)),
    ("blocked lists", (Workload::obstacles, Answers::Read)),
];

/// What the clients that ask for paths do with them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answers {
    Read,
    /// The connection stays open, unread, until the burst ends.
    Unread,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Solved,
    Refused,
    Failed,
}

pub async fn measure(name: &str, memory_mib: u64, (upload, answers): Load, report: &mut Report) {
    let memory_bytes = (memory_mib << 20).to_string();
    let settings = [LARGE_HOST, ("GRIDHOP_MEMORY_BYTES", &memory_bytes)];
    let workload = Workload::fitting(&settings);
    let upload = upload(workload);
    let path = workload.long_path();
    let server = Server::start(&settings);
    let end = Instant::now() + BURST;
    let clients = |count, call: &Call, answers| -> JoinSet<_> {
        (0..count).map(|_| keep_asking(server.address, call.clone(), answers, end)).collect()
    };
    let paths = clients(PATH_CLIENTS, &path, answers);
    let uploads = clients(UPLOADING_CLIENTS, &upload, Answers::Read);
    let uploads = uploads.join_all().await.concat();
    let paths = paths.join_all().await.concat();

    let mut row = |figure: &str, value: &str, target: &str| {
        report.row([&format!("{name}: {figure}"), value, target]);
    };
    row(
        "peak RSS",
        &format!("{:.0} MiB", server.peak_resident_mib()),
        &format!("< {memory_mib} MiB"),
    );
    let megabytes = upload.body_bytes() as f64 / 1e6;
    row(&format!("{megabytes:.1} MB solved / 503 / failed"), &tally(&uploads), ">0 / any / 0");
    let millions = f64::from(workload.path_squares()) / 1e6;
    row(&format!("{millions:.1} M paths solved / 503 / failed"), &tally(&paths), "");

    let waited = wait_to_settle(&server).await;
    let resident = format!("{:.0} MiB", server.resident_mib());
    row(&format!("RSS {} s later", waited.as_secs()), &resident, "< 100 MiB");
}

async fn keep_asking(
    address: SocketAddr,
    call: Call,
    answers: Answers,
    end: Instant,
) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    while Instant::now() < end {
        let attempt = timeout(PATIENCE, ask(address, &call, answers, end)).await;
        let outcome = attempt.unwrap_or_else(|late| Err(late.into())).unwrap_or_else(|failure| {
            eprintln!("a request failed: {failure:?}");
            Outcome::Failed
        });
        outcomes.push(outcome);
        if outcome != Outcome::Solved {
            sleep_until(end.min(Instant::now() + RETRY_PAUSE)).await;
        }
    }
    outcomes
}

async fn ask(
    address: SocketAddr,
    call: &Call,
    answers: Answers,
    end: Instant,
) -> Result<Outcome, Failure> {
    let mut connection = Connection::open(address).await?;
    let mut response = connection.send(call).await?;
    let outcome = match response.status() {
        StatusCode::OK => Outcome::Solved,
        StatusCode::SERVICE_UNAVAILABLE => Outcome::Refused,
        status => return Err(format!("status {status}").into()),
    };
    if outcome == Outcome::Solved && answers == Answers::Unread {
        sleep_until(end).await;
    } else {
        while response.frame().await.transpose()?.is_some() {}
    }
    Ok(outcome)
}

fn tally(outcomes: &[Outcome]) -> String {
    let count = |kind| outcomes.iter().filter(|&&outcome| outcome == kind).count().to_string();
    [Outcome::Solved, Outcome::Refused, Outcome::Failed].map(count).join(" / ")
}

/// Waits, for a minute at most, until the server has given its memory back.
async fn wait_to_settle(server: &Server) -> Duration {
    let began = Instant::now();
    loop {
        sleep(Duration::from_secs(1)).await;
        if server.resident_mib() < SETTLED_MIB || began.elapsed() >= PATIENCE {
            return began.elapsed();
        }
    }
}
