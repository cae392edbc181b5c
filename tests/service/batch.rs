//! `/batch`.

use serde_json::{Value, json};

use crate::harness::{LARGE_MOVES, ROOMY, Server, assert_says, endless, example_json, large};

async fn results(server: &Server, entries: &[Value]) -> Vec<Value> {
    server.ask("/batch", &json!({"requests": entries})).await["results"].as_array().unwrap().clone()
}

/// Each key that an entry may have.
fn keys(spec: &Value) -> Vec<&str> {
    let entry = spec["components"]["schemas"]["BatchEntry"]["properties"].as_object().unwrap();
    assert!(!entry.is_empty(), "the spec has no keys");
    entry.keys().map(String::as_str).collect()
}

#[tokio::test]
async fn every_kind_of_entry_gets_the_bytes_of_its_route() {
    let server = Server::start().await;
    let spec = server.spec().await;
    let path = |key: &str| format!("/{}", key.replace('_', "/"));
    let examples = keys(&spec)
        .into_iter()
        .map(|key| (key, example_json(&spec["paths"][path(key)]["post"]).unwrap().clone()));
    let mut requests: Vec<_> = examples.collect();
    // This takes the batch to a worker, with entries on both sides of it.
    requests.insert(1, ("knight", large()));

    let (mut entries, mut expected) = (Vec::new(), Vec::new());
    for (key, request) in requests {
        let alone = server.post(&path(key), request.to_string()).await;
        assert_eq!(alone.status, 200, "{key}: {}", alone.text);
        expected.push(format!(r#"{{"{key}":{}}}"#, alone.text));
        entries.push(json!({key: request}));
    }
    let batch = server.post("/batch", json!({"requests": entries}).to_string()).await;
    assert_eq!(batch.text, format!(r#"{{"results":[{}]}}"#, expected.join(",")));
    assert_eq!(server.post("/batch", r#"{"requests": []}"#).await.text, r#"{"results":[]}"#);
}

#[tokio::test]
async fn a_bad_entry_gets_its_error_in_its_place() {
    let server = Server::start().await;
    let good = r#"{"knight": {"from": "a1", "to": "h8"}, "bishop": null}"#;
    for (bad, code, pointer) in [
        (r#"{"bishop": {"from": "z9", "to": "a1"}}"#, "off_board", "/bishop/from"),
        (r#"{"climb": {"grid": [[2, 7]]}}"#, "invalid_grid", "/climb/grid/0/1"),
        (r#"{"knight": {"size": 1, "size": 1}}"#, "invalid_value", "/knight/size"),
        (r#"{"knight": {"size": 1e999}}"#, "invalid_value", "/knight/size"),
        (r#"{"knight": 5}"#, "invalid_value", "/knight"),
        (r#"{"rook": {}}"#, "unknown_field", "/rook"),
        (r#"{"knight": {}, "climb": {}}"#, "conflicting_fields", ""),
        ("{}", "missing_field", ""),
        ("null", "invalid_value", ""),
    ] {
        let reply =
            server.post("/batch", format!(r#"{{"requests": [{good}, {bad}, {good}]}}"#)).await;
        let results = &reply.json()["results"];
        assert_eq!(
            json!([results[0]["knight"]["moves"], results[2]["knight"]["moves"]]),
            json!([6, 6])
        );
        let error = &results[1]["error"];
        let expected = json!([422, code, format!("/requests/1{pointer}")]);
        assert_eq!(json!([error["status"], error["code"], error["pointer"]]), expected);
    }
}

#[tokio::test]
async fn an_entry_without_its_key_is_told_the_keys() {
    let server = Server::start().await;
    let results = results(&server, &[json!({"from": "a1", "to": "b3"})]).await;
    let keys = keys(&server.spec().await).join(", ");
    assert_says(
        &results[0]["error"],
        &format!(r#"the entry has no field "from"; it takes {keys}"#),
    );
}

#[tokio::test]
async fn only_a_fault_outside_the_entries_refuses_the_batch() {
    let server = Server::with(&[("GRIDHOP_MAX_BATCH", "12")]).await;
    for (rest, status) in [
        ("7,-12 ,\r\n\t0.5\n, 1e999,null,true , \"é,]\",[],{},8]}", 200),
        (r#"{}], "request": 1}"#, 422),
        ("{\"knight\": {'from': 1}}]}", 400),
        ("{} {}]}", 400),
        ("1,]}", 400),
        ("[01]]}", 400),
        ("{}]} {}", 400),
        ("12", 400),
    ] {
        let reply = server.post("/batch", format!(r#"{{"requests": [{rest}"#)).await;
        assert_eq!(reply.status, status, "{rest}");
    }
}

#[tokio::test]
async fn too_many_entries_refuse_the_whole_batch() {
    let server = Server::with(&[("GRIDHOP_MAX_BATCH", "2")]).await;
    assert_eq!(results(&server, &[json!({}), json!({})]).await.len(), 2);
    let reply = server.post("/batch", r#"{"requests": [1, 2, 3, 4]}"#).await;
    let limit = json!({"setting": "GRIDHOP_MAX_BATCH", "max": 2, "actual": 4});
    assert_eq!(reply.problem(422, "limit_exceeded")["limit"], limit);
}

#[tokio::test]
async fn entries_that_do_not_fit_the_output_leave_room_for_later_ones() {
    let server = Server::with(&[("GRIDHOP_MAX_OUTPUT_CELLS", "10")]).await;
    let trip = |to| json!({"knight": {"from": "a1", "to": to}});
    let results = results(&server, &[trip("h8"), trip("h8"), trip("d4"), trip("a1")]).await;
    let moves: Vec<_> = results.iter().map(|result| &result["knight"]["moves"]).collect();
    assert_eq!(json!(moves), json!([6, null, 2, null]));
    let limit = json!({"setting": "GRIDHOP_MAX_OUTPUT_CELLS", "max": 10, "actual": 14});
    assert_eq!(results[1]["error"]["limit"], limit);
}

#[tokio::test]
async fn the_response_does_not_depend_on_the_workers() {
    let mut random = fastrand::Rng::with_seed(3);
    let entries: Vec<Value> = (0..300)
        .map(|_| {
            let side = [10, 40, 500][random.usize(..3)];
            let to = [random.u32(..side), random.u32(..=side)];
            json!({"knight": {"size": side, "leap": [0, 1], "from": [0, 0], "to": to}})
        })
        .collect();
    let body = json!({"requests": entries}).to_string();
    let mut responses = Vec::new();
    for (workers, max_output) in [("1", "6000"), ("4", "6000"), ("1", "700"), ("4", "700")] {
        let settings = [("GRIDHOP_WORKERS", workers), ("GRIDHOP_MAX_OUTPUT_CELLS", max_output)];
        let server = Server::with(&[ROOMY.as_slice(), &settings].concat()).await;
        responses.push(server.post("/batch", body.clone()).await.text);
    }
    assert!(responses[0].contains("limit_exceeded"));
    assert!(responses[0] == responses[1] && responses[2] == responses[3]);
}

#[tokio::test]
async fn a_batch_over_its_deadline_returns_what_it_finished() {
    let settings = [("GRIDHOP_TIMEOUT_MS", "1500"), ("GRIDHOP_WORKERS", "1")];
    let server = Server::with(&[ROOMY.as_slice(), &settings].concat()).await;
    let quick = json!({"knight": {"from": "a1", "to": "h8"}});
    let results = results(&server, &[quick.clone(), json!({"knight": endless()}), quick]).await;
    assert_eq!(results[0]["knight"]["moves"], 6);
    for (index, result) in results.iter().enumerate().skip(1) {
        let expected = json!([503, "deadline_exceeded", format!("/requests/{index}")]);
        let error = &result["error"];
        assert_eq!(json!([error["status"], error["code"], error["pointer"]]), expected);
    }
    assert_eq!(results.len(), 3);
    assert_eq!(server.metric("jobs_timed_out_total").await, 1);
}

#[tokio::test]
async fn a_batch_takes_the_spare_workers_and_shares_them() {
    let server = Server::with(&[ROOMY.as_slice(), &[("GRIDHOP_WORKERS", "2")]].concat()).await;
    let entry = large();
    let batch =
        server.begin("/batch", &json!({"requests": vec![json!({"knight": entry}); 10_000]})).await;
    server.until("jobs_running", |jobs| jobs == 2).await;

    assert_eq!(server.ask("/knight", &large()).await["moves"], LARGE_MOVES);
    assert_eq!(server.sample(r#"requests_total{route="/batch",status="200"}"#).await, None);

    drop(batch);
    server.until("jobs_cancelled_total", |jobs| jobs == 1).await;
    server.until("jobs_running", |jobs| jobs == 0).await;
}

#[tokio::test]
async fn entries_that_wait_for_a_slow_one_hold_no_worker() {
    let server = Server::with(&[ROOMY.as_slice(), &[("GRIDHOP_WORKERS", "1024")]].concat()).await;
    let entries = [endless(), large(), large()].map(|request| json!({"knight": request}));
    let _batch = server.begin("/batch", &json!({"requests": entries})).await;
    server.until("jobs_running", |jobs| jobs > 1).await;
    let only_the_slow_one = |jobs| {
        assert!((1..=3).contains(&jobs), "{jobs} workers for three entries");
        jobs == 1
    };
    server.until("jobs_running", only_the_slow_one).await;
}

#[tokio::test]
async fn entries_finished_beside_a_slow_one_are_kept_at_the_deadline() {
    let settings = [("GRIDHOP_TIMEOUT_MS", "1500"), ("GRIDHOP_WORKERS", "2")];
    let server = Server::with(&[ROOMY.as_slice(), &settings].concat()).await;
    let quick = json!({"knight": {"from": "a1", "to": "h8"}});
    let results = results(&server, &[json!({"knight": endless()}), quick]).await;
    assert_eq!(results[0]["error"]["code"], "deadline_exceeded");
    assert_eq!(results[1]["knight"]["moves"], 6);
}

#[tokio::test]
async fn a_shared_board_counts_as_buffered_until_its_batch_ends() {
    let server = Server::with(&ROOMY).await;
    let blocked: Vec<_> =
        (1..100_000).map(|index| [8 * (index / 300), 8 * (index % 300)]).collect();
    let batch =
        json!({"board": {"size": 9000, "blocked": blocked}, "requests": [{"knight": endless()}]});
    let (body_bytes, board_bytes) = (batch.to_string().len() as u64, 100_000 * 16);
    let running = server.begin("/batch", &batch).await;
    server.until("buffered_bytes", |bytes| bytes > body_bytes + board_bytes).await;
    drop(running);
    server.until("buffered_bytes", |bytes| bytes == 0).await;
}

#[tokio::test]
async fn ranges_hints_and_new_puzzles_share_the_output_alike_for_any_workers() {
    let kinds = [
        json!({"route_range": {"piece": "king", "size": 300, "from": [150, 150], "max_moves": 140}}),
        json!({"route_range": {"piece": "king", "size": 999, "from": [500, 500], "max_moves": 400}}),
        json!({"route_generate": {"piece": "king", "size": 100, "moves": 1}}),
        json!({"bishop_check": {"size": [2, 60_000], "from": [0, 0], "to": [1, 59_999], "path": [[0, 0]], "hint": true}}),
    ];
    let mut responses = Vec::new();
    for workers in ["1", "4"] {
        let settings = [("GRIDHOP_WORKERS", workers), ("GRIDHOP_MAX_OUTPUT_CELLS", "100000")];
        let entries: Vec<_> = kinds.iter().cycle().take(40).cloned().collect();
        responses.push(results(&Server::with(&settings).await, &entries).await);
    }
    let answered = (0..40).filter(|&index| responses[0][index].get("error").is_none());
    assert_eq!(answered.collect::<Vec<_>>(), [0, 2, 6]);
    assert!(responses[0] == responses[1]);
}
