//! SIGTERM and Ctrl-C.

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::harness::{Server, head, large, read_to_close, read_until};

#[tokio::test]
async fn an_idle_connection_does_not_delay_a_clean_exit() {
    for signal in ["TERM", "INT"] {
        let mut server = Server::with(&[("GRIDHOP_TIMEOUT_MS", "600000")]).await;
        let _silent = server.open("").await;
        let mut refused = server.open(head("/nowhere", 2)).await;
        read_until(&mut refused, "not_found").await;
        refused.write_all(b"{}").await.unwrap();
        assert_eq!(server.get("/health").await.status, 200);
        server.signal(signal).await;
        assert_eq!(server.exit().await.code(), Some(0));
    }
}

#[tokio::test]
async fn requests_under_way_are_answered_and_new_connections_refused() {
    let mut server = Server::with(&[("GRIDHOP_TIMEOUT_MS", "600000")]).await;
    let body = large().to_string();
    let request = head("/knight", body.len()) + &body;
    let mut clients = Vec::new();
    for sent in [10, request.len() - 10] {
        clients.push((server.open(&request[..sent]).await, &request[sent..]));
    }
    let mut idle = server.open(&request).await;
    read_until(&mut idle, "}").await;
    server.until("connections", |open| open == 4).await;

    server.signal("TERM").await;
    read_to_close(&mut idle).await;
    assert!(TcpStream::connect(("127.0.0.1", server.port)).await.is_err());
    for (mut client, rest) in clients {
        client.write_all(rest.as_bytes()).await.unwrap();
        let response = read_to_close(&mut client).await;
        assert!(
            response.contains("connection: close") && response.contains(r#""reachable":true"#),
            "{response}"
        );
    }
    assert_eq!(server.exit().await.code(), Some(0));
}

#[tokio::test]
async fn a_stuck_client_does_not_hold_up_the_exit() {
    let settings = [("GRIDHOP_TIMEOUT_MS", "300"), ("GRIDHOP_READ_TIMEOUT_MS", "600000")];
    let mut server = Server::with(&settings).await;
    let _stuck = server.stall_an_upload().await;
    server.signal("TERM").await;
    assert!(server.log_line("before every client was done").await.contains("connections=1"));
    assert_eq!(server.exit().await.code(), Some(0));
}

#[tokio::test]
async fn a_log_that_nobody_reads_does_not_hold_up_the_exit() {
    let mut server = Server::with(&[("RUST_LOG", "debug")]).await;
    // More lines than the pipe and the log's backlog hold together.
    let requests = "GET /health HTTP/1.1\r\nHost: test\r\n\r\n".repeat(20_000);
    let (mut reader, mut writer) = server.open("").await.into_split();
    let mut responses = Vec::new();
    let send = async move { writer.write_all(requests.as_bytes()).await };
    tokio::try_join!(send, reader.read_to_end(&mut responses)).unwrap();
    assert_eq!(server.metric(r#"requests_total{route="/health",status="200"}"#).await, 20_000);
    assert!((1..=20_000 - 16_384).contains(&server.metric("log_lines_dropped_total").await));

    server.signal("TERM").await;
    assert_eq!(server.exit().await.code(), Some(0));
}
