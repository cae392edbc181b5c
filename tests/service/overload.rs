//! Busy workers, a full queue, deadlines, clients that leave, and the bound on buffered bytes.

use serde_json::json;
use tokio::io::AsyncWriteExt;

use crate::harness::{
    LARGE_MOVES, ROOMY, Server, endless, eventually, head, large, medium, read_to_close, read_until,
};

const MEGABYTE: usize = 1 << 20;

async fn one_worker(settings: &[(&str, &str)]) -> Server {
    Server::with(&[ROOMY.as_slice(), &[("GRIDHOP_WORKERS", "1")], settings].concat()).await
}

/// A valid request to `/climb` of exactly `len` bytes.
fn padded(len: usize) -> String {
    let request = r#"{"grid": ["23"]}"#;
    request.to_owned() + &" ".repeat(len - request.len())
}

#[tokio::test]
async fn quick_and_medium_requests_do_not_wait_for_a_long_one() {
    let server = one_worker(&[]).await;
    let _running = server.begin("/knight", &endless()).await;
    server.until("jobs_running", |jobs| jobs == 1).await;
    let _waiting = server.begin("/knight", &large()).await;
    server.until("jobs_waiting", |jobs| jobs == 1).await;

    assert_eq!(server.get("/health").await.status, 200);
    let mut request = json!({"size": 300, "from": [0, 0], "to": [299, 299]});
    assert_eq!(server.ask("/knight", &request).await["moves"], 200);
    (request["size"], request["grid"]) = (json!(null), json!(vec![".".repeat(300); 300]));
    request["blocked"] = json!([[0, 1]]);
    assert_eq!(server.ask("/knight", &request).await["moves"], 200);
    let batch = json!({"requests": [{"climb": {"grid": ["23"]}}]});
    assert_eq!(server.ask("/batch", &batch).await["results"][0]["climb"]["moves"], 1);

    assert_eq!(server.ask("/knight/map", &medium()).await["max"], 200);

    assert_eq!((server.metric("jobs_running").await, server.metric("jobs_waiting").await), (1, 1));
    for (lane, jobs) in [("quick", 0), ("medium", 0), ("long", 1)] {
        for state in ["running", "waiting"] {
            assert_eq!(
                server.metric(&format!(r#"lane_jobs_{state}{{lane="{lane}"}}"#)).await,
                jobs
            );
        }
    }
}

#[tokio::test]
async fn a_job_starts_again_only_if_the_next_lane_is_busy() {
    let mut server = one_worker(&[("RUST_LOG", "gridhop=debug")]).await;
    let alone = server.ask("/knight", &large()).await;
    assert!(server.log_line("job started").await.contains("quick"));
    assert!(server.log_line("route=/knight").await.contains("answered"));

    let running = server.begin("/knight", &endless()).await;
    server.until("jobs_running", |jobs| jobs == 1).await;
    let request = large();
    let (restarted, ()) = tokio::join!(server.ask("/knight", &request), async {
        server.until("jobs_waiting", |jobs| jobs == 1).await;
        drop(running);
    });
    assert_eq!(restarted, alone);
    server.log_line(r#"job started lane="long""#).await;
}

#[tokio::test]
async fn a_job_on_the_long_lane_lets_go_of_its_body() {
    let server = one_worker(&[]).await;
    for padding in [MEGABYTE, 10 * MEGABYTE] {
        let body = endless().to_string() + &" ".repeat(padding);
        let running = server.open(head("/knight", body.len()) + &body).await;
        server.until("jobs_running", |jobs| jobs == 1).await;
        server.until("buffered_bytes", |bytes| bytes == 0).await;
        drop(running);
        server.until("jobs_running", |jobs| jobs == 0).await;
    }
}

#[tokio::test]
async fn a_client_that_leaves_frees_its_worker_or_its_place_in_the_queue() {
    let mut server = one_worker(&[]).await;
    let running = server.begin("/knight", &endless()).await;
    server.until("jobs_running", |jobs| jobs == 1).await;
    let waiting = server.begin("/knight", &endless()).await;
    server.until("jobs_waiting", |jobs| jobs == 1).await;

    drop(waiting);
    server.until("jobs_waiting", |jobs| jobs == 0).await;
    drop(running);
    assert_eq!(server.ask("/knight", &large()).await["moves"], LARGE_MOVES);
    assert_eq!(server.metric("jobs_cancelled_total").await, 2);
    assert!(server.log_line("the client left").await.contains("route=/knight"));
}

#[tokio::test]
async fn the_deadline_ends_a_search_and_frees_its_worker() {
    let server = one_worker(&[("GRIDHOP_TIMEOUT_MS", "50")]).await;
    let problem =
        server.post("/knight", endless().to_string()).await.problem(503, "deadline_exceeded");
    assert_eq!(
        problem["limit"],
        json!({"setting": "GRIDHOP_TIMEOUT_MS", "max": 50, "actual": null})
    );
    assert_eq!(server.metric("jobs_running").await, 0);
    assert_eq!(server.metric("jobs_timed_out_total").await, 1);
    assert_eq!(server.metric("jobs_cancelled_total").await, 0);
}

#[tokio::test]
async fn a_full_queue_refuses_every_kind_of_large_job_until_the_load_ends() {
    let server = one_worker(&[("GRIDHOP_MAX_QUEUE", "0")]).await;
    let running = server.begin("/knight", &endless()).await;
    server.until("jobs_running", |jobs| jobs == 1).await;

    let long_path = json!({"size": [2, 1_000_000], "from": [0, 0], "to": [0, 999_998]});
    let jobs = [
        ("/knight", large().to_string()),
        ("/bishop", long_path.to_string()),
        ("/knight/map", json!({"size": 1500, "from": "a1"}).to_string()),
        (
            "/draw/knight",
            json!({"size": [2, 1_000_000], "from": [0, 0], "to": [0, 999_996]}).to_string(),
        ),
        ("/batch", json!({"requests": [{"knight": large()}]}).to_string()),
        ("/batch", json!({"requests": vec![json!({"knight_checks": 0}); 9000]}).to_string()),
        ("/climb", padded(20 * MEGABYTE)),
    ];
    for (path, body) in jobs.clone() {
        let reply = server.post(path, body).await;
        assert_eq!(reply.problem(503, "overloaded")["limit"]["setting"], "GRIDHOP_MAX_QUEUE");
        assert_eq!(reply.headers["retry-after"], "1");
    }
    assert_eq!(server.metric("jobs_refused_total").await, 7);

    // An upload is refused as soon as it is known to be large, and not at its end.
    let mut uploading = server.open(head("/climb", 20 * MEGABYTE) + &padded(MEGABYTE)).await;
    read_until(&mut uploading, "overloaded").await;

    // A mistake in a small body is found without a worker, whatever size it claims.
    let mut mistaken = large();
    mistaken["blocked"] = json!(["a0"]);
    server.post("/knight", mistaken.to_string()).await.problem(422, "off_board");
    server.post("/judge/climb", "1\n4000 4000\n").await.problem(400, "invalid_text");

    drop(running);
    server.until("jobs_running", |jobs| jobs == 0).await;
    for (path, body) in jobs {
        assert_eq!(server.post(path, body).await.status, 200);
    }
}

#[tokio::test]
async fn buffered_bytes_count_as_they_arrive() {
    let server = Server::with(&[("GRIDHOP_MAX_BUFFERED_BYTES", "4194304")]).await;
    let mut claims = Vec::new();
    for _ in 0..50 {
        claims.push(server.open(head("/climb", 4 * MEGABYTE) + "{").await);
    }
    assert_eq!(server.post("/climb", padded(2 * MEGABYTE)).await.status, 200);

    claims[0].write_all(&vec![b' '; 3 * MEGABYTE]).await.unwrap();
    server.until("buffered_bytes", |bytes| bytes >= 3 << 20).await;
    let problem = server.post("/climb", padded(2 * MEGABYTE)).await.problem(503, "overloaded");
    assert_eq!(problem["limit"]["setting"], "GRIDHOP_MAX_BUFFERED_BYTES");
    assert_eq!(server.post("/climb", padded(100_000)).await.status, 200);

    drop(claims);
    server.until("buffered_bytes", |bytes| bytes == 0).await;
    assert_eq!(server.post("/climb", padded(2 * MEGABYTE)).await.status, 200);
}

#[tokio::test]
async fn unread_responses_leave_room_for_uploads_and_modest_responses() {
    let server = Server::with(&[("GRIDHOP_MAX_BUFFERED_BYTES", "40000000")]).await;
    let long_path = json!({"size": [2, 2_490_000], "from": [0, 0], "to": [0, 2_489_998]});
    let mut unread = server.begin("/bishop", &long_path).await;
    read_until(&mut unread, "200 OK").await;
    server.post("/bishop", long_path.to_string()).await.problem(503, "overloaded");
    assert_eq!(server.post("/climb", padded(8 * MEGABYTE)).await.status, 200);
    assert_eq!(server.ask("/knight/map", &json!({"size": 300, "from": "a1"})).await["max"], 200);
}

#[tokio::test]
async fn a_refusal_reaches_a_client_that_reads_only_when_it_has_sent_everything() {
    let settings =
        [("GRIDHOP_MAX_BODY_BYTES", "16777216"), ("GRIDHOP_MAX_BUFFERED_BYTES", "1000000")];
    let server = Server::with(&settings).await;
    let chunked = |len: usize| {
        let head = "POST /climb HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\n";
        format!("{head}{len:x}\r\n{}\r\n0\r\n\r\n", padded(len))
    };
    let sized = |path, len| head(path, len) + &padded(len);
    for (request, code) in [
        (sized("/climb", 30 * MEGABYTE), "body_too_large"),
        (sized("/climb", 15 * MEGABYTE), "GRIDHOP_MAX_BUFFERED_BYTES"),
        (chunked(15 * MEGABYTE), "GRIDHOP_MAX_BUFFERED_BYTES"),
        (sized("/nowhere", 15 * MEGABYTE), "not_found"),
        (sized("/health", 15 * MEGABYTE), "method_not_allowed"),
    ] {
        read_until(&mut server.open(request).await, code).await;
    }
}

#[tokio::test]
async fn a_refused_upload_is_not_read_for_ever() {
    let settings = [("GRIDHOP_MAX_BODY_BYTES", "100000"), ("GRIDHOP_READ_TIMEOUT_MS", "600000")];
    let server = Server::with(&settings).await;
    let mut client = server.open(head("/climb", 1 << 40)).await;
    read_until(&mut client, "body_too_large").await;
    let more_than_the_kernel_holds = vec![b' '; 100 * MEGABYTE];
    let sent = eventually("the upload to end", client.write_all(&more_than_the_kernel_holds)).await;
    assert!(sent.is_err());
}

#[tokio::test]
async fn a_body_over_the_limit_is_refused_at_once() {
    let server = Server::with(&[("GRIDHOP_MAX_BODY_BYTES", "100")]).await;
    assert_eq!(server.post("/climb", padded(100)).await.status, 200);
    let problem = server.post("/climb", padded(101)).await.problem(413, "body_too_large");
    assert_eq!(
        problem["limit"],
        json!({"setting": "GRIDHOP_MAX_BODY_BYTES", "max": 100, "actual": 101})
    );

    read_until(&mut server.open(head("/climb", 1 << 40)).await, "body_too_large").await;
    let chunked = "POST /climb HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\n65\r\n";
    let response =
        read_until(&mut server.open(chunked.to_owned() + &padded(101)).await, "}}").await;
    assert!(response.starts_with("HTTP/1.1 413") && response.contains(r#""actual":null"#));
}

#[tokio::test]
async fn what_can_never_fit_the_buffers_is_not_told_to_retry() {
    let server = Server::with(&[("GRIDHOP_MAX_BUFFERED_BYTES", "1000000")]).await;
    let map = json!({"size": 1000, "from": "a1"});
    for (path, body, status, code) in [
        ("/knight/map", map.to_string(), 422, "limit_exceeded"),
        ("/batch", json!({"requests": [{"knight_map": map}]}).to_string(), 422, "limit_exceeded"),
        (
            "/batch",
            json!({"requests": vec![json!({"knight_map": {"size": 30, "from": "a1"}}); 2000]})
                .to_string(),
            422,
            "limit_exceeded",
        ),
        ("/climb", padded(2 * MEGABYTE), 413, "body_too_large"),
    ] {
        let reply = server.post(path, body).await;
        assert_eq!(reply.problem(status, code)["limit"]["setting"], "GRIDHOP_MAX_BUFFERED_BYTES");
        assert!(!reply.headers.contains_key("retry-after"));
    }
    assert_eq!(server.metric("jobs_refused_total").await, 0);
}

#[tokio::test]
async fn bytes_after_the_body_do_not_hide_that_the_client_left() {
    let server = one_worker(&[]).await;
    let body = endless().to_string();
    for (early, late) in [("\r\n", ""), ("", "GET /health HTTP/1.1\r\n")] {
        let mut client = server.open(head("/knight", body.len()) + &body + early).await;
        server.until("jobs_running", |jobs| jobs == 1).await;
        client.write_all(late.as_bytes()).await.unwrap();
        drop(client);
        server.until("jobs_running", |jobs| jobs == 0).await;
    }
    assert_eq!(server.metric("jobs_cancelled_total").await, 2);
}

#[tokio::test]
async fn a_client_that_closes_its_sending_side_gets_any_answer_but_a_long_one() {
    let server = one_worker(&[]).await;
    let half_closed = async |path, body| {
        let mut client = server.begin(path, &body).await;
        client.shutdown().await.unwrap();
        read_to_close(&mut client).await
    };
    for _ in 0..20 {
        let response = half_closed("/knight", json!({"from": "a1", "to": "h8"})).await;
        assert!(response.contains(r#""moves":6"#), "{response}");
    }
    assert!(half_closed("/knight/map", medium()).await.ends_with("]]}"));
    assert_eq!(half_closed("/knight", endless()).await, "");
    assert_eq!(server.metric("jobs_cancelled_total").await, 1);
}
