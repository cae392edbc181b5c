//! Clients that stall, and more of them than the limit allows.

use std::time::Duration;

use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::Command;

use crate::harness::{BINARY, STALLED_BODY, Server, head, read_to_close, read_until};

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
    let received = read_to_close(&mut unread).await;
    assert!(received.starts_with("HTTP/1.1 200") && received.contains("[[0,0],[1,1],"));
    assert!(!received.ends_with('}'));
    // What arrives is what the two kernels held, outside the limit on buffered bytes.
    assert!(!cfg!(target_os = "linux") || received.len() < 1_000_000, "{}", received.len());
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_slow_but_steady_reader_gets_the_whole_response() {
    let server = Server::with(&[("GRIDHOP_READ_TIMEOUT_MS", "2000")]).await;
    let mut client = server.begin("/knight/map", &json!({"size": 1500, "from": "a1"})).await;
    client.read_exact(&mut [0; 100]).await.unwrap();
    // For twice the timeout, at a pace that would not empty a third of the kernel's usual buffer.
    for _ in 0..40 {
        client.read_exact(&mut vec![0; 30_000]).await.unwrap();
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    client.shutdown().await.unwrap();
    assert!(read_to_close(&mut client).await.ends_with("]]}"));
}

#[tokio::test]
async fn at_the_limit_an_idle_connection_makes_way_and_a_busy_one_does_not() {
    let server = Server::with(&[("GRIDHOP_MAX_CONNECTIONS", "3")]).await;
    let mut uploading = server.stall_an_upload().await;
    let mut unread = server.begin("/knight/map", &json!({"size": 1000, "from": "a1"})).await;
    read_until(&mut unread, "200 OK").await;
    let mut idle = server.open(HEALTH).await;
    read_until(&mut idle, "}").await;

    assert_eq!(server.ask("/climb", &json!({"grid": ["23"]})).await["moves"], 1);
    assert_eq!(server.metric("connections").await, 3);
    assert_eq!(read_to_close(&mut idle).await, "");
    uploading.write_all(STALLED_BODY.as_bytes()).await.unwrap();
    read_until(&mut uploading, "200 OK").await;
    unread.shutdown().await.unwrap();
    assert!(read_to_close(&mut unread).await.ends_with("]]}"));
}

#[tokio::test]
async fn a_connection_over_the_limit_waits_for_a_busy_one_to_end() {
    let mut server =
        Server::with(&[("GRIDHOP_MAX_CONNECTIONS", "1"), ("GRIDHOP_READ_TIMEOUT_MS", "1500")])
            .await;
    let _uploading = server.stall_an_upload().await;
    read_until(&mut server.begin("/climb", &json!({"grid": ["23"]})).await, "200 OK").await;
    assert!(server.log_line("answered").await.contains("status=408"));
}

#[tokio::test]
async fn probes_are_answered_while_every_connection_is_busy_and_others_wait() {
    let settings = [("GRIDHOP_MAX_CONNECTIONS", "2"), ("GRIDHOP_READ_TIMEOUT_MS", "600000")];
    let server = Server::with(&settings).await;
    let mut crowd = Vec::new();
    for _ in 0..50 {
        crowd.push(server.open(head("/climb", 16) + "{").await);
    }
    server.until("connections", |open| open == 2).await;
    for _ in 0..20 {
        assert!(read_to_close(&mut server.open(HEALTH).await).await.starts_with("HTTP/1.1 200"));
    }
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
