//! Requests that need more memory than the service has, although they are within every other limit.

#![cfg(target_os = "linux")]

use serde_json::{Value, json};

use crate::harness::{Server, merged};

async fn with_96_mib() -> Server {
    Server::with(&[
        ("GRIDHOP_MEMORY_BYTES", "100663296"),
        ("GRIDHOP_WORKERS", "2"),
        ("GRIDHOP_MAX_CELLS", "1000000000"),
        ("GRIDHOP_MAX_BODY_BYTES", "16000000"),
    ])
    .await
}

/// A knight that searches ever more of a vast board, in a hash map that doubles.
fn insatiable() -> Value {
    let from = [500_000_000, 500_000_000];
    json!({"size": 1_000_000_000, "from": from, "to_any": [[5, 5], [9, 9]], "blocked": [[7, 7]]})
}

#[tokio::test]
async fn a_job_that_outgrows_the_memory_alone_is_over_the_limit() {
    let server = with_96_mib().await;
    let problem =
        server.post("/knight", insatiable().to_string()).await.problem(422, "limit_exceeded");
    assert_eq!(
        problem["limit"],
        json!({"setting": "GRIDHOP_MEMORY_BYTES", "max": 100_663_296, "actual": null})
    );
    server.ask("/knight/map", &json!({"size": 300, "from": "a1"})).await;
}

#[tokio::test]
async fn in_a_batch_only_the_entry_that_does_not_fit_is_refused() {
    let server = with_96_mib().await;
    let side = 1600;
    let terrain = json!({"grid": vec!["12".repeat(side / 2); side], "numbers_are_costs": true});
    // Its search covers the terrain, so one such walk fits and two at once do not.
    let walk = json!({"from": [0, 0], "to": [side - 1, 0], "include_closest": true, "include_path": false});
    let walk =
        json!({"walk": merged(&walk, &json!({"steps": [[1, 1], [1, -1], [-1, 1], [-1, -1]]}))});
    let requests =
        json!([walk, walk, {"knight": insatiable()}, {"knight": {"from": "a1", "to": "b3"}}]);
    let results =
        &server.ask("/batch", &json!({"terrain": terrain, "requests": requests})).await["results"];
    let facts = ["/0/walk/reason", "/1/walk/reason", "/2/error/code", "/3/knight/moves"]
        .map(|it| results.pointer(it));
    assert_eq!(json!(facts), json!(["no_route", "no_route", "limit_exceeded", 1]), "{results}");
}

#[tokio::test]
async fn the_largest_job_gives_way_and_is_told_to_try_again() {
    let server = Server::with(&[
        ("GRIDHOP_MEMORY_BYTES", "100663296"),
        ("GRIDHOP_WORKERS", "2"),
        ("GRIDHOP_MAX_CELLS", "1000000000"),
        ("GRIDHOP_MAX_COUNT_BYTES", "1000000000"),
    ])
    .await;
    let _slow_and_small = server.begin("/knight", &crate::harness::long_count(1_000_001)).await;
    server.until("jobs_running", |busy| busy == 1).await;
    let problem = server.post("/knight", insatiable().to_string()).await.problem(503, "overloaded");
    assert_eq!(problem["limit"]["setting"], "GRIDHOP_MEMORY_BYTES");
    server.until("jobs_running", |busy| busy == 1).await;
}
