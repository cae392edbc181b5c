//! `openapi.yaml`, the README and the manual say what the service does.

use serde_json::Value;

use crate::harness::{Server, assert_says};

/// Compares a generated file of the repository with `fresh`, or rewrites it if asked to.
fn assert_is_current(file: &str, fresh: &str) {
    let path = format!("{}/{file}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE_OPENAPI").is_some() {
        std::fs::write(&path, fresh).unwrap();
    }
    let committed = std::fs::read_to_string(path).unwrap();
    assert!(committed == fresh, "{file} has drifted; run UPDATE_OPENAPI=1 cargo test");
}

#[tokio::test]
async fn the_committed_spec_is_the_generated_one() {
    assert_is_current("openapi.yaml", &Server::start().await.get("/openapi.yaml").await.text);
}

#[tokio::test]
async fn every_example_in_the_spec_gets_its_answer() {
    let server = Server::start().await;
    let spec: Value = yaml_serde::from_str(&server.get("/openapi.yaml").await.text).unwrap();
    let first =
        |content: &Value| content.as_object().unwrap().values().next().unwrap()["example"].clone();
    let as_body = |example: &Value| example.as_str().map_or(example.to_string(), str::to_owned);
    let paths = spec["paths"].as_object().unwrap();
    assert_eq!(paths.len(), 38);
    for (path, item) in paths {
        let (operation, reply) = match item.get("post") {
            Some(post) => {
                (post, server.post(path, as_body(&first(&post["requestBody"]["content"]))).await)
            }
            None => (&item["get"], server.get(path).await),
        };
        assert_eq!(reply.status, 200, "{path}: {}", reply.text);
        let expected = first(&operation["responses"]["200"]["content"]);
        if !expected.is_null() {
            assert_eq!(reply.text, as_body(&expected), "{path}");
        }
        let mistyped = server.get(&format!("{path}_")).await.problem(404, "not_found");
        assert_says(&mistyped, &format!("did you mean {path}?"));
    }
}

#[tokio::test]
async fn the_spec_and_the_manual_explain_every_error_code() {
    let spec: Value =
        yaml_serde::from_str(&Server::start().await.get("/openapi.yaml").await.text).unwrap();
    let responses = spec["components"]["responses"].to_string();
    for code in spec["components"]["schemas"]["ErrorCode"]["x-extensible-enum"].as_array().unwrap()
    {
        let code = format!("`{}`", code.as_str().unwrap());
        assert!(
            responses.contains(&code) && include_str!("../../docs/errors.md").contains(&code),
            "{code}"
        );
    }
}

/// Each `$ curl localhost:8080/path -d 'body'` in `page`, with the lines that follow it.
fn curl_examples(page: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    page.split("\n$ curl ").skip(1).map(|example| {
        let (url, rest) = example.split_once(" -d '").unwrap();
        let (body, rest) = rest.split_once("'\n").unwrap();
        let path = url.trim_matches('\'').strip_prefix("localhost:8080").unwrap();
        (path, body, rest.split("```").next().unwrap())
    })
}

#[tokio::test]
async fn every_curl_example_gets_the_answer_shown() {
    let server = Server::start().await;
    for page in [
        include_str!("../../README.md"),
        include_str!("../../docs/api.md"),
        include_str!("../../docs/errors.md"),
        include_str!("../../docs/games.md"),
        include_str!("../../docs/judge.md"),
        include_str!("../../docs/pictures.md"),
        include_str!("../../docs/pieces.md"),
    ] {
        assert!(curl_examples(page).next().is_some());
        for (path, body, shown) in curl_examples(page) {
            let reply = server.post(path, body.to_owned()).await;
            match serde_json::from_str::<Value>(shown) {
                Ok(shown) => assert_eq!(reply.json(), shown, "{path}"),
                Err(_) => assert_eq!(reply.text.trim_end(), shown.trim_end(), "{path}"),
            }
        }
    }
}

#[tokio::test]
async fn the_readmes_picture_is_what_the_service_draws() {
    let (_, command) =
        include_str!("../../README.md").split_once("/draw/knight -o route.svg -d '").unwrap();
    let request = command.split('\'').next().unwrap();
    let drawn = Server::start().await.post("/draw/knight", request).await.text;
    assert_is_current("docs/images/route.svg", &drawn);
}
