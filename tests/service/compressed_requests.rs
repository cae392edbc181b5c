//! Bodies that are sent as gzip.

use std::io::Read;

use flate2::Compression;
use flate2::read::GzEncoder;
use reqwest::Method;

use crate::harness::{Reply, Server, assert_says, example_body, posts, send};

const REQUEST: &str = r#"{"from": "a1", "to": "h8"}"#;

fn gzip(body: impl AsRef<[u8]>) -> Vec<u8> {
    let mut compressed = Vec::new();
    GzEncoder::new(body.as_ref(), Compression::fast()).read_to_end(&mut compressed).unwrap();
    compressed
}

async fn post(server: &Server, path: &str, body: Vec<u8>) -> Reply {
    send(server.request(Method::POST, path).header("content-encoding", "gzip").body(body)).await
}

#[tokio::test]
async fn every_endpoint_answers_as_it_does_the_plain_body() {
    let server = Server::start().await;
    let spec = server.spec().await;
    for (path, operation) in posts(&spec).into_iter().filter(|(path, _)| !path.contains("generate"))
    {
        let body = example_body(operation);
        let plain = server.post(path, body.clone()).await;
        let compressed = post(&server, path, gzip(body)).await;
        assert_eq!((compressed.status, compressed.text), (plain.status, plain.text), "{path}");
    }
    assert_eq!(server.metric("buffered_bytes").await, 0);
}

#[tokio::test]
async fn the_limit_counts_inflated_bytes() {
    let server = Server::with(&[("GRIDHOP_MAX_BODY_BYTES", "200000")]).await;
    let padded = |len: usize| REQUEST.to_owned() + &" ".repeat(len - REQUEST.len());
    assert_eq!(post(&server, "/knight", gzip(padded(200_000))).await.json()["moves"], 6);
    // The second is two members, whose last trailer names a small length.
    for body in [gzip(padded(200_001)), [gzip(padded(200_000)), gzip(" ")].concat()] {
        let problem = post(&server, "/knight", body).await.problem(413, "body_too_large");
        assert_eq!(problem["limit"]["setting"], "GRIDHOP_MAX_BODY_BYTES");
    }
    assert_eq!(server.metric("buffered_bytes").await, 0);
}

#[tokio::test]
async fn a_damaged_body_gets_its_routes_code() {
    let server = Server::start().await;
    let whole = gzip(REQUEST);
    let mut wrong_checksum = whole.clone();
    wrong_checksum[whole.len() - 6] ^= 1;
    for body in [REQUEST.into(), whole[..whole.len() - 9].to_vec(), wrong_checksum] {
        for (path, code) in [("/knight", "invalid_json"), ("/judge/knight", "invalid_text")] {
            assert_says(
                &post(&server, path, body.clone()).await.problem(400, code),
                "damaged or not gzip",
            );
        }
    }
}

#[tokio::test]
async fn another_origin_may_send_the_header() {
    let server = Server::start().await;
    let preflight =
        (server.request(Method::OPTIONS, "/walk").header("origin", "https://game.example"))
            .header("access-control-request-method", "POST")
            .header("access-control-request-headers", "content-encoding");
    let reply = send(preflight).await;
    assert!(
        reply.headers["access-control-allow-headers"]
            .to_str()
            .unwrap()
            .contains("content-encoding")
    );
}
