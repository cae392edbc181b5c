//! Clients that stall, and more of them than there is room for.

use serde_json::json;
use tokio::process::Command;

use crate::harness::{BINARY, Server, head, read_to_close, read_until};

const HEALTH: &str = "GET /health HTTP/1.1\r\nHost: test\r\n\r\n";

#[tokio::test]
async fn silence_half_a_head_and_an_idle_connection_are_closed() {
    let server = Server::with(&[("GRIDHOP_IDLE_TIMEOUT_MS", "500")]).await;
    let mut silent = server.open("").await;
    let mut half = server.open("POST /knight HTTP/1.1\r\nHo").await;
    let mut idle = server.open(HEALTH).await;
    assert_eq!(read_to_close(&mut silent).await, "");
    assert_eq!(read_to_close(&mut half).await, "");
    assert!(read_to_close(&mut idle).await.starts_with("HTTP/1.1 200"));
}

#[tokio::test]
async fn half_a_body_gets_a_timeout_and_is_closed() {
    let server = Server::with(&[("GRIDHOP_READ_TIMEOUT_MS", "100")]).await;
    let response = read_to_close(&mut server.open(head("/knight", 50) + "{").await).await;
    assert!(response.starts_with("HTTP/1.1 408"), "{response}");
    assert!(
        response.contains(r#""code":"read_timeout""#)
            && response.contains("GRIDHOP_READ_TIMEOUT_MS")
    );

    let refused = read_to_close(&mut server.open(head("/nowhere", 50) + "{").await).await;
    assert!(refused.starts_with("HTTP/1.1 404"), "{refused}");
}

#[tokio::test]
async fn an_unread_response_is_dropped_with_its_memory() {
    let server = Server::with(&[("GRIDHOP_READ_TIMEOUT_MS", "500")]).await;
    let long_path = json!({"size": [2, 2_400_000], "from": [0, 0], "to": [0, 2_399_998]});
    let mut unread = server.begin("/bishop", &long_path).await;
    server.until(r#"requests_total{route="/bishop",status="200"}"#, |count| count == 1).await;
    server.until("buffered_bytes", |bytes| bytes == 0).await;
    assert!(!read_to_close(&mut unread).await.ends_with('}'));
}

#[tokio::test]
async fn connections_over_the_limit_wait_their_turn() {
    let server = Server::with(&[("GRIDHOP_MAX_CONNECTIONS", "2")]).await;
    let first = server.open("").await;
    server.until("connections", |open| open == 2).await;
    let mut waiting = server.open(HEALTH).await;
    assert_eq!(server.metric("connections").await, 2);
    assert_eq!(server.sample(r#"requests_total{route="/health",status="200"}"#).await, None);
    drop(first);
    assert!(read_until(&mut waiting, "}").await.starts_with("HTTP/1.1 200"));
}

#[tokio::test]
async fn running_out_of_descriptors_passes() {
    let mut limited = Command::new("/bin/sh");
    limited.args(["-c", r#"ulimit -n 32 && exec "$0""#, BINARY]);
    limited.env_clear().env("PORT", "0").kill_on_drop(true);
    let mut server = Server::from(limited).await;
    let mut crowd = Vec::new();
    for _ in 0..64 {
        crowd.push(server.open("").await);
    }
    server.log_line("cannot accept").await;
    drop(crowd);
    assert_eq!(server.get("/health").await.status, 200);
}
