//! What holds for every route: encodings, gzip, wrong routes, CORS, request ids, logs and metrics.

use std::io;

use flate2::read::GzDecoder;
use reqwest::Method;
use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;

use crate::harness::{
    Server, assert_says, example_body, head, large, posts, read_to_close, read_until, send,
};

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
    let unmarked = utf16(u16::to_le_bytes).split_off(2);
    for body in [unmarked, b"\x1f\x8b\x08".to_vec()] {
        let reply = server.post("/knight", body).await;
        assert_says(&reply.problem(400, "invalid_json"), "save it as UTF-8");
    }
}

#[tokio::test]
async fn wrapped_bodies_are_unsupported() {
    let server = Server::start().await;
    let with = |name, value| {
        send(server.request(Method::POST, "/knight").header(name, value).body(REQUEST))
    };
    for reply in [
        with("content-type", "Multipart/form-data; boundary=x").await,
        with("content-encoding", "br").await,
    ] {
        reply.problem(415, "unsupported_media_type");
        assert_eq!(reply.headers["accept-encoding"], "gzip");
    }
}

#[tokio::test]
async fn a_body_that_breaks_off_gets_its_routes_code() {
    let server = Server::start().await;
    for (path, code) in [("/knight", "invalid_json"), ("/judge/knight", "invalid_text")] {
        let mut client = server.open(head(path, 50) + "1").await;
        client.shutdown().await.unwrap();
        let response = read_to_close(&mut client).await;
        assert!(response.contains(code) && response.contains("broke off"), "{response}");
    }
}

#[tokio::test]
async fn a_refusal_before_100_continue_closes_the_connection() {
    let server = Server::start().await;
    let expecting =
        |path| head(path, REQUEST.len()).replace("Host:", "Expect: 100-continue\r\nHost:");
    let refusal = read_until(&mut server.open(expecting("/nowhere")).await, "not_found").await;
    assert!(refusal.contains("connection: close"), "{refusal}");

    let mut client = server.open(expecting("/knight")).await;
    read_until(&mut client, "100 Continue").await;
    client.write_all(REQUEST.as_bytes()).await.unwrap();
    assert!(!read_until(&mut client, r#""moves":6"#).await.contains("connection: close"));
}

#[tokio::test]
async fn a_head_may_have_64_kib() {
    let server = Server::start().await;
    let (start, end) = ("GET /health HTTP/1.1\r\nHost: test\r\nPadding: ", "\r\n\r\n");
    for (len, status) in [(65_536, "HTTP/1.1 200"), (65_537, "HTTP/1.1 431")] {
        let padding = "x".repeat(len - start.len() - end.len());
        read_until(&mut server.open([start, &padding, end].concat()).await, status).await;
    }
}

#[tokio::test]
async fn a_large_response_is_compressed_for_a_client_that_accepts_it() {
    let server = Server::start().await;
    let map = r#"{"size": 1000, "from": "a1"}"#;
    for (method, path, body) in [
        (Method::POST, "/knight/map", map),
        (Method::GET, "/openapi.yaml", ""),
        (Method::GET, "/docs/swagger-ui-bundle.js", ""),
    ] {
        let accepting = |codings| {
            server.request(method.clone(), path).header("accept-encoding", codings).body(body)
        };
        let plain = send(accepting("br, gzip;q=0.0")).await;
        let response = accepting("br, GZIP ; q=0.5").send().await.unwrap();
        assert!(!plain.headers.contains_key("content-encoding"));
        assert_eq!(response.headers()["content-encoding"], "gzip");
        for headers in [&plain.headers, response.headers()] {
            assert!(headers.get_all("vary").iter().any(|name| name == "accept-encoding"));
        }
        let compressed = response.bytes().await.unwrap();
        assert!(compressed.len() < plain.text.len() / 2);
        assert!(io::read_to_string(GzDecoder::new(&compressed[..])).unwrap() == plain.text);
    }
    let small = server.request(Method::POST, "/knight").header("accept-encoding", "gzip");
    assert_eq!(send(small.body(REQUEST)).await.json()["moves"], 6);
    assert_eq!(server.metric("buffered_bytes").await, 0);
}

#[tokio::test]
async fn a_file_that_the_client_has_is_not_sent_again() {
    let server = Server::start().await;
    let mut other_tag = r#""stale""#.to_owned();
    for path in ["/", "/openapi.yaml", "/docs/swagger-ui.css"] {
        let having =
            |tags: &str| send(server.request(Method::GET, path).header("if-none-match", tags));
        let first = having(&other_tag).await;
        assert_eq!((first.status, first.text.is_empty()), (200, false));
        let tag = first.headers["etag"].to_str().unwrap();
        let again = having(&format!("{other_tag}, {tag}")).await;
        assert_eq!((again.status, again.text.as_str()), (304, ""));
        assert_eq!(again.headers["etag"], tag);
        tag.clone_into(&mut other_tag);
    }
}

#[tokio::test]
async fn a_wrong_route_or_method_says_what_would_work() {
    let server = Server::start().await;
    for (typed, meant) in [
        ("/knigth", "/knight?"),
        ("/knight/draw", "/draw/knight?"),
        ("/knight/range", r#"/route/range, with "piece": "knight"?"#),
        ("/draw/rook", r#"/draw/route, with "piece": "rook"?"#),
    ] {
        let problem = server.post(typed, REQUEST).await.problem(404, "not_found");
        assert_says(&problem, &format!("did you mean {meant}"));
    }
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
async fn every_field_is_refused_in_the_query() {
    let server = Server::start().await;
    let spec = server.spec().await;
    for (path, operation) in posts(&spec) {
        let Some(request) = operation["requestBody"]["content"].get("application/json") else {
            continue;
        };
        let schema =
            spec.pointer(request["schema"]["$ref"].as_str().unwrap().trim_start_matches('#'));
        for field in schema.unwrap()["properties"].as_object().unwrap().keys() {
            let reply = server.post(&format!("{path}?{field}=1"), example_body(operation)).await;
            assert_says(
                &reply.problem(400, "invalid_query"),
                &format!("{field}, but that is a field"),
            );
        }
    }
}

#[tokio::test]
async fn a_querys_keys_are_decoded_and_those_that_are_no_field_are_ignored() {
    let server = Server::start().await;
    let wall = r#"{"grid": ["3", "0", "2"]}"#;
    let encoded = server.post("/climb?api_key=1&max%5Fjump", wall).await;
    assert_says(&encoded.problem(400, "invalid_query"), "max_jump, but that is a field");
    let plain = server.post("/climb", wall).await.text;
    assert_eq!(server.post("/climb?api_key=%FF&size=3&&format=x", wall).await.text, plain);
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
    let server = Server::with(&[(
        "GRIDHOP_CORS_ORIGINS",
        "https://A.example:443/, http://localhost:5173, http://c.example:80, https://b.example:80",
    )])
    .await;
    for (origin, allowed) in [
        ("https://a.example", true),
        ("http://localhost:5173", true),
        ("http://c.example", true),
        ("https://b.example", false),
    ] {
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

#[cfg(target_os = "linux")]
#[tokio::test]
async fn metrics_describe_the_process_whose_threads_follow_the_workers() {
    let server = Server::with(&[("GRIDHOP_WORKERS", "1"), ("TOKIO_WORKER_THREADS", "64")]).await;
    let sample = |report: &str, name: &str| -> f64 {
        report.lines().find_map(|line| line.strip_prefix(name)).expect(name).parse().unwrap()
    };
    // The kernel counts CPU time in ticks, and one job may take less than a tick.
    let work_until_counted = async {
        loop {
            server.ask("/knight", &large()).await;
            let report = server.get("/metrics").await.text;
            if sample(&report, "process_cpu_seconds_total ") > 0.0 {
                return report;
            }
        }
    };
    let report = crate::harness::eventually("CPU time to be counted", work_until_counted).await;
    for (name, range) in [
        ("process_resident_memory_bytes ", 1e6..1e9),
        ("process_cpu_seconds_total ", 0.01..60.0),
        ("process_open_fds ", 5.0..50.0),
        ("process_max_fds ", 50.0..1e10),
        ("process_threads ", 3.0..8.0),
        ("process_start_time_seconds ", 1e9..1e10),
    ] {
        let value = sample(&report, name);
        assert!(range.contains(&value), "{name}{value}");
    }
}
