//! What an operator sees: log lines, metrics, and headers that caches and proxies go by.

use std::process::Stdio;

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Server, command, eventually, send};

const REQUEST: &str = r#"{"from": "a1", "to": "h8"}"#;
const JSON_LOG: (&str, &str) = ("GRIDHOP_LOG_FORMAT", "json");
const TRACE_ID: &str = "0af7651916cd43dd8448eb211c80319c";
const PARENT_ID: &str = "00f067aa0ba902b7";

async fn next_answer(server: &mut Server) -> Value {
    serde_json::from_str(&server.log_line("answered").await).unwrap()
}

#[tokio::test]
async fn only_a_valid_traceparent_is_logged() {
    let mut server = Server::with(&[JSON_LOG]).await;
    let valid = format!("00-{TRACE_ID}-{PARENT_ID}-01");
    for (headers, is_valid) in [
        (vec![valid.clone()], true),
        (vec![format!("cc-{TRACE_ID}-{PARENT_ID}-00-later")], true),
        (vec![], false),
        (vec![valid.clone(), valid.clone()], false),
        (vec![valid.to_uppercase()], false),
        (vec![format!("{valid}-more")], false),
        (vec![format!("{valid}0")], false),
        (vec![format!("00-{TRACE_ID}-{PARENT_ID}")], false),
        (vec![format!("ff-{TRACE_ID}-{PARENT_ID}-01")], false),
        (vec![valid.replace(TRACE_ID, &"0".repeat(32))], false),
        (vec![valid.replace(PARENT_ID, &"0".repeat(16))], false),
        (vec![valid.replace("0af", "\"}g")], false),
    ] {
        let mut request = server.request(Method::POST, "/knight").body(REQUEST);
        for header in &headers {
            request = request.header("traceparent", header);
        }
        assert_eq!(send(request).await.status, 200);
        let span = &next_answer(&mut server).await["span"];
        let logged = (span["trace_id"].as_str(), span["parent_span_id"].as_str());
        assert_eq!(logged, is_valid.then_some((TRACE_ID, PARENT_ID)).unzip(), "{headers:?}");
    }
}

#[tokio::test]
async fn refusals_and_failed_entries_are_logged_and_counted_by_code() {
    let mut server = Server::with(&[JSON_LOG]).await;
    let spec = server.spec().await;
    next_answer(&mut server).await;
    let codes = spec["components"]["schemas"]["ErrorCode"]["x-extensible-enum"].as_array().unwrap();

    let good = json!({"knight": {"from": "a1", "to": "h8"}});
    let off_board = json!({"knight": {"from": "a1", "to": "h9"}});
    let batch = |entries: &[&Value]| json!({"requests": entries}).to_string();
    // So many that the response is compressed.
    let mixed = [[&good, &off_board, &json!({})]; 100].concat().into_iter().cloned().collect();
    for (path, body, code, failed_entries) in [
        ("/knight", REQUEST.to_owned(), None, None),
        ("/knight", off_board["knight"].to_string(), Some("off_board"), None),
        ("/nowhere", String::new(), Some("not_found"), None),
        ("/health", String::new(), Some("method_not_allowed"), None),
        ("/batch", "{".to_owned(), Some("invalid_json"), None),
        ("/batch", batch(&[&good]), None, Some(0)),
        ("/batch", json!({"requests": Value::Array(mixed)}).to_string(), None, Some(200)),
    ] {
        send(server.request(Method::POST, path).header("accept-encoding", "gzip").body(body)).await;
        let line = next_answer(&mut server).await;
        assert_eq!(line["code"].as_str(), code, "{line}");
        assert_eq!(line["failed_entries"].as_u64(), failed_entries, "{line}");
    }
    for code in codes {
        let expected = match code.as_str().unwrap() {
            "off_board" => 101,
            "missing_field" => 100,
            "not_found" | "method_not_allowed" | "invalid_json" => 1,
            _ => 0,
        };
        assert_eq!(
            server.metric(&format!("errors_total{{code={code}}}")).await,
            expected,
            "{code}"
        );
    }
}

#[tokio::test]
async fn the_metrics_name_the_release() {
    let name = format!(r#"build_info{{version="{}"}}"#, env!("CARGO_PKG_VERSION"));
    assert_eq!(Server::start().await.metric(&name).await, 1);
}

#[tokio::test]
async fn monitors_are_logged_only_at_debug() {
    for (level, logged) in
        [("info", &["/knight"][..]), ("debug", &["/health", "/metrics", "/knight"])]
    {
        let mut server = Server::with(&[JSON_LOG, ("RUST_LOG", level)]).await;
        server.get("/health").await;
        server.get("/metrics").await;
        server.post("/knight", REQUEST).await;
        for route in logged {
            assert_eq!(next_answer(&mut server).await["span"]["route"], *route);
        }
    }
}

#[tokio::test]
async fn no_other_origin_can_read_the_metrics() {
    let server = Server::start().await;
    for method in [Method::GET, Method::HEAD, Method::OPTIONS, Method::POST] {
        let request = server.request(method, "/metrics?x").header("origin", "https://a.example");
        let headers = send(request.header("access-control-request-method", "GET")).await.headers;
        assert!(!headers.keys().any(|name| name.as_str().starts_with("access-control-")));
    }
}

#[tokio::test]
async fn lines_that_a_closed_output_refuses_are_counted() {
    let mut server = Server::start().await;
    assert_eq!(server.metric("log_lines_dropped_total").await, 0);
    server.close_log();
    for _ in 0..3 {
        assert_eq!(server.post("/knight", REQUEST).await.status, 200);
    }
    server.until("log_lines_dropped_total", |lines| lines >= 3).await;
}

/// The levels of the lines that a service writes as it starts, answers `/health`, and leaves a
/// client behind. Those are `INFO`, `DEBUG` and `WARN`.
async fn levels_logged(filter: &str) -> Vec<&'static str> {
    let mut server = Server::silent(&[("RUST_LOG", filter), ("GRIDHOP_TIMEOUT_MS", "1")]).await;
    let _stuck = server.stall_an_upload().await;
    server.signal("TERM").await;
    let log = server.rest_of_log().await;
    ["DEBUG", "INFO", "WARN"].into_iter().filter(|level| log.contains(level)).collect()
}

#[tokio::test]
async fn rust_log_gets_the_level_that_was_meant() {
    for (filters, levels) in [
        (&["", " ", "info ", " INFO\r", "other_program=debug"][..], &["INFO", "WARN"][..]),
        (&["warn", "warning", "Warning ", "gridhop=warning", "debug, gridhop = warn,"], &["WARN"]),
        (&["debug", "gridhop", "warn, gridhop::server=debug"], &["DEBUG", "INFO", "WARN"]),
        (&["error", "off"], &[]),
    ] {
        for filter in filters {
            assert_eq!(levels_logged(filter).await, levels, "{filter:?}");
        }
    }
}

#[tokio::test]
async fn a_rust_log_that_names_no_level_stops_the_start() {
    for filter in ["verbose", "inf", "\"info\"", "info debug", "gridhop=loud", "info,gridhop="] {
        let mut start = command(&[("RUST_LOG", filter)]);
        let output = eventually("the exit", start.stdout(Stdio::null()).output()).await.unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), error.lines().count()), (Some(1), 1), "{error}");
        assert!(error.starts_with("gridhop: RUST_LOG has") && error.contains("warn"), "{error}");
    }
}

#[tokio::test]
async fn head_gives_a_files_length_and_a_304_gives_none() {
    let server = Server::start().await;
    for path in ["/", "/openapi.yaml"] {
        let file = server.get(path).await;
        let head = send(server.request(Method::HEAD, path)).await;
        assert_eq!(head.headers["content-length"], file.text.len().to_string());
        for method in [Method::GET, Method::HEAD] {
            let request = server.request(method, path);
            let reply = send(request.header("if-none-match", &file.headers["etag"])).await;
            assert_eq!((reply.status, reply.headers.get("content-length")), (304, None));
        }
    }
}

#[tokio::test]
async fn gzip_is_sent_only_if_the_client_likes_it_no_less_than_plain_bytes() {
    let server = Server::start().await;
    for (accepted, is_compressed) in [
        ("gzip, deflate, br", true),
        ("gzip;q=0.001", true),
        ("identity, gzip", true),
        ("identity;q=0.5, GZIP; Q=0.6, *", true),
        ("gzip;q=1.0, *;q=0", true),
        ("gzip;q=0.001, identity;q=1", false),
        ("identity, gzip;q=0.999", false),
        ("gzip;q=0.5, *", false),
        ("gzip;q=0, identity;q=0", false),
        ("gzip;q=high", false),
        ("", false),
    ] {
        let request = server.request(Method::GET, "/openapi.yaml");
        let headers = send(request.header("accept-encoding", accepted)).await.headers;
        assert_eq!(headers.contains_key("content-encoding"), is_compressed, "{accepted}");
    }
}
