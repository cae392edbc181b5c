//! What holds for every route: encodings, wrong routes, CORS, request ids, logs and metrics.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Server, assert_says, large, send};

const REQUEST: &str = r#"{"from": "a1", "to": "h8"}"#;

#[tokio::test]
async fn health_gives_the_version() {
    let health = Server::start().await.get("/health").await.json();
    assert_eq!(health, json!({"status": "ok", "version": env!("CARGO_PKG_VERSION")}));
}

#[tokio::test]
async fn any_content_type_and_any_marked_encoding_is_read() {
    let server = Server::start().await;
    let expected = server.post("/knight", REQUEST).await.text;
    let marked = format!("\u{feff}{REQUEST}\r\n");
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for body in [marked.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        let request = server.request(Method::POST, "/knight").body(body);
        let request = request.header("content-type", "application/x-www-form-urlencoded");
        assert_eq!(send(request).await.text, expected);
    }
    let unmarked = server.post("/knight", utf16(u16::to_le_bytes).split_off(2)).await;
    assert_says(&unmarked.problem(400, "invalid_json"), "UTF-16");
}

#[tokio::test]
async fn wrapped_bodies_are_unsupported() {
    let server = Server::start().await;
    for (name, value) in
        [("content-type", "Multipart/form-data; boundary=x"), ("content-encoding", "gzip")]
    {
        let request = server.request(Method::POST, "/knight").header(name, value).body(REQUEST);
        send(request).await.problem(415, "unsupported_media_type");
    }
    server.post("/knight", &b"\x1f\x8b\x08"[..]).await.problem(415, "unsupported_media_type");
}

#[tokio::test]
async fn a_wrong_route_or_method_says_what_would_work() {
    let server = Server::start().await;
    assert_says(
        &server.post("/knigth", REQUEST).await.problem(404, "not_found"),
        "did you mean /knight?",
    );
    assert_says(
        &server.post("/knight/draw", REQUEST).await.problem(404, "not_found"),
        "did you mean /draw/knight?",
    );
    assert_says(&server.get("/xyzzy").await.problem(404, "not_found"), "/docs");

    let get = server.get("/knight").await;
    assert_says(&get.problem(405, "method_not_allowed"), "POST");
    assert_eq!(get.headers["allow"], "POST");
    for path in ["/health", "/"] {
        let post = server.post(path, "").await;
        post.problem(405, "method_not_allowed");
        assert_eq!(post.headers["allow"], "GET,HEAD");
    }
}

#[tokio::test]
async fn another_origin_can_read_answers_and_errors() {
    let server = Server::start().await;
    let from_page =
        |method, path| server.request(method, path).header("origin", "https://game.example");
    let preflight = from_page(Method::OPTIONS, "/knight")
        .header("access-control-request-method", "POST")
        .header("access-control-request-headers", "content-type,x-request-id");
    let preflight = send(preflight).await;
    assert_eq!(preflight.status, 200);
    assert_eq!(preflight.headers["access-control-allow-methods"], "GET,POST");
    assert_eq!(preflight.headers["access-control-allow-headers"], "content-type,x-request-id");

    for (path, body) in [("/knight", REQUEST), ("/knight", "{"), ("/nowhere", ""), ("/health", "")]
    {
        let reply = send(from_page(Method::POST, path).body(body)).await;
        assert_eq!(reply.headers["access-control-allow-origin"], "*");
        assert_eq!(reply.headers["access-control-expose-headers"], "x-request-id,retry-after");
    }
}

#[tokio::test]
async fn a_list_of_origins_admits_only_those() {
    let server =
        Server::with(&[("GRIDHOP_CORS_ORIGINS", "https://A.example/, http://localhost:5173")])
            .await;
    for (origin, allowed) in
        [("https://a.example", true), ("http://localhost:5173", true), ("https://b.example", false)]
    {
        let reply = send(server.request(Method::GET, "/health").header("origin", origin)).await;
        let granted =
            reply.headers.get("access-control-allow-origin").map(|value| value.to_str().unwrap());
        assert_eq!(granted, allowed.then_some(origin));
    }
}

#[tokio::test]
async fn a_plain_request_id_is_kept_and_any_other_replaced() {
    let server = Server::start().await;
    let echo = async |id: &str| {
        let reply = send(server.request(Method::GET, "/health").header("x-request-id", id)).await;
        reply.headers["x-request-id"].to_str().unwrap().to_owned()
    };
    for id in ["a-B_9.x:y", &"a".repeat(128)] {
        assert_eq!(echo(id).await, id);
    }
    for id in ["", "two words", "\"quoted\"", &"a".repeat(129)] {
        assert_eq!(echo(id).await.len(), 16);
    }
    assert_ne!(echo("").await, echo("").await);
}

#[tokio::test]
async fn each_request_logs_one_line() {
    let mut server = Server::start().await;
    for (id, body) in [("first", REQUEST), ("second", "{")] {
        send(server.request(Method::POST, "/knight").header("x-request-id", id).body(body)).await;
    }
    for (id, status) in [("first", 200), ("second", 400)] {
        let line = server.log_line("").await;
        let expected = format!(
            "request{{id={id} method=POST route=/knight}}: answered status={status} latency_ms="
        );
        assert!(line.contains(&expected), "{line}");
    }
}

#[tokio::test]
async fn the_span_follows_the_work_onto_the_pool() {
    let mut server =
        Server::with(&[("GRIDHOP_LOG_FORMAT", "json"), ("RUST_LOG", "gridhop=debug")]).await;
    let request = server.request(Method::POST, "/knight").header("x-request-id", "traced");
    send(request.body(large().to_string())).await;
    for (field, value) in [("lane", json!("quick")), ("status", json!(200))] {
        let line: Value = serde_json::from_str(&server.log_line(field).await).unwrap();
        assert_eq!(line[field], value);
        assert_eq!(
            (&line["span"]["id"], &line["span"]["route"]),
            (&json!("traced"), &json!("/knight"))
        );
    }
}

#[tokio::test]
async fn metrics_count_by_route_and_take_no_text_from_a_client() {
    let server = Server::start().await;
    server.post("/knight?secret", REQUEST).await;
    server.post("/knight", REQUEST).await;
    server.get("/secret").await;
    assert_eq!(server.metric(r#"requests_total{route="/knight",status="200"}"#).await, 2);
    assert_eq!(server.metric(r#"requests_total{route="unmatched",status="404"}"#).await, 1);
    assert_eq!(server.metric(r#"request_duration_seconds_count{route="/knight"}"#).await, 2);
    assert!(!server.get("/metrics").await.text.contains("secret"));
}
