//! What holds for every picture under `/draw`.

use reqwest::Url;
use serde_json::{Value, json};

use crate::harness::{Reply, Server, assert_says, example_json, posts};

/// Each format's query, and its content type.
const FORMATS: [(&str, &str); 2] =
    [("", "image/svg+xml"), ("?format=ascii", "text/plain; charset=utf-8")];

/// A picture, as the OpenAPI document has it.
struct Picture {
    path: String,
    example: Value,
    takes_show: bool,
}

async fn pictures(server: &Server) -> Vec<Picture> {
    let spec = server.spec().await;
    let drawn = posts(&spec).into_iter().filter(|(path, _)| path.starts_with("/draw/"));
    let pictures: Vec<_> = drawn
        .map(|(path, operation)| Picture {
            path: path.to_owned(),
            example: example_json(operation).unwrap().clone(),
            takes_show: operation["parameters"]
                .as_array()
                .unwrap()
                .iter()
                .any(|it| it["name"] == "show"),
        })
        .collect();
    for takes_show in [false, true] {
        assert!(pictures.iter().any(|picture| picture.takes_show == takes_show));
    }
    pictures
}

async fn by_url(server: &Server, path: &str, request: &Value) -> Reply {
    let mut url = Url::parse(&format!("http://test{path}")).unwrap();
    url.query_pairs_mut().append_pair("request", &request.to_string());
    server.get(&format!("{}?{}", url.path(), url.query().unwrap())).await
}

/// Asserts that the picture has `caption` in both formats.
pub async fn assert_caption(server: &Server, path: &str, request: &Value, caption: &str) {
    for (query, content_type) in FORMATS {
        let picture = server.post(&format!("{path}{query}"), request.to_string()).await;
        assert_eq!(picture.headers["content-type"], content_type);
        assert!(picture.text.contains(caption), "{}", picture.text);
    }
}

/// Asserts that the picture's title begins with `title` in both formats.
pub async fn assert_title(server: &Server, path: &str, request: &Value, title: &str) {
    let svg = server.post(path, request.to_string()).await.text;
    assert!(svg.contains(&format!("<title>{title}")), "{svg}");
    let text = server.post(&format!("{path}?format=ascii"), request.to_string()).await.text;
    assert!(text.starts_with(title), "{text}");
}

/// Asserts that `show=puzzle` leaves out the answer that the picture otherwise has, and returns
/// the puzzle's caption.
pub async fn puzzle_caption(server: &Server, path: &str, request: &Value) -> String {
    let draw = async |query| {
        let picture = server.post(&format!("{path}{query}"), request.to_string()).await;
        assert_eq!(picture.status, 200, "{path}{query}: {}", picture.text);
        picture.text
    };
    let (text, svg) = (draw("?show=puzzle&format=ascii").await, draw("?show=puzzle").await);
    let caption = text.lines().next().unwrap();
    assert!(svg.contains(&format!("<title>{caption}</title>")), "{path}: {svg}");
    assert!(!svg.contains("<polyline"), "{path} draws a route");
    for word in ["move", "route", "difficulty", "crux", "closest"] {
        assert!(!(text.to_lowercase() + &svg).contains(word), "{word} in {text}");
    }
    let answer = draw("").await;
    assert!(answer.contains("<polyline") || answer.contains("no route"), "{path}");
    assert_eq!(draw("?show=answer").await, answer);
    caption.to_owned()
}

#[tokio::test]
async fn every_picture_is_drawn_in_both_formats_under_one_caption() {
    let server = Server::start().await;
    for Picture { path, example, .. } in pictures(&server).await {
        let mut drawn = Vec::new();
        for (query, content_type) in FORMATS {
            let picture = server.post(&format!("{path}{query}"), example.to_string()).await;
            assert_eq!(picture.status, 200, "{path}{query}: {}", picture.text);
            assert_eq!(picture.headers["content-type"], content_type, "{path}{query}");
            drawn.push(picture.text);
        }
        let (svg, caption) = (&drawn[0], drawn[1].lines().next().unwrap());
        assert!(svg.starts_with("<svg") && svg.trim_end().ends_with("</svg>"), "{path}: {svg}");
        assert!(!caption.is_empty(), "{path}");
        assert!(
            svg.contains(&format!("<title>{caption}</title>")),
            "{path}: no {caption:?} in {svg}"
        );
    }
}

#[tokio::test]
async fn every_picture_hides_its_answer_or_refuses_to() {
    let server = Server::start().await;
    for Picture { path, example, takes_show } in pictures(&server).await {
        if takes_show {
            assert_ne!(puzzle_caption(&server, &path, &example).await, "", "{path}");
            continue;
        }
        for show in ["answer", "puzzle"] {
            let reply = server.post(&format!("{path}?show={show}"), example.to_string()).await;
            assert_says(&reply.problem(400, "invalid_query"), "takes no show");
        }
    }
}

#[tokio::test]
async fn a_pictures_errors_stay_json() {
    let server = Server::start().await;
    for query in ["format=png", "fromat=svg"] {
        let reply = server.post(&format!("/draw/knight/map?{query}"), r#"{"from": "a1"}"#).await;
        assert_says(&reply.problem(400, "invalid_query"), "format=svg or format=ascii");
    }
    server.post("/draw/knight", r#"{"from": "a1"}"#).await.problem(422, "missing_field");
    server.post("/draw/route/table", "{}").await.problem(404, "not_found");
}

#[tokio::test]
async fn every_picture_by_url_has_the_same_bytes_and_can_be_cached() {
    let server = Server::start().await;
    let position = json!({"fen": "8/8/8/3q4/8/8/8/N7 w", "from": "a1", "to": "d5"});
    let mut requests = vec![("/draw/route?show=puzzle".to_owned(), position)];
    for Picture { path, example, .. } in pictures(&server).await {
        requests.extend(FORMATS.map(|(query, _)| (format!("{path}{query}"), example.clone())));
    }
    for (path, request) in requests {
        let got = by_url(&server, &path, &request).await;
        let posted = server.post(&path, request.to_string()).await;
        assert_eq!((got.status, &got.text), (200, &posted.text), "{path}");
        assert_eq!(got.headers["cache-control"], "public, max-age=86400");
        assert_eq!(got.headers["content-type"], posted.headers["content-type"]);
    }
    let refused = by_url(&server, "/draw/knight", &json!({"from": "a1"})).await;
    refused.problem(422, "missing_field");
    assert!(!refused.headers.contains_key("cache-control"));
    assert_says(
        &server.get("/draw/knight?request=%7B").await.problem(400, "invalid_json"),
        "URL-encoded",
    );
}

#[tokio::test]
async fn a_query_takes_only_what_applies() {
    let server = Server::start().await;
    for (path, words) in [
        ("/draw/knight?show=route", "show=answer or show=puzzle"),
        ("/draw/knight?show=puzzle&show=puzzle", "has that key already"),
        ("/draw/knight?request=1", "only a GET"),
    ] {
        assert_says(&server.post(path, "{}").await.problem(400, "invalid_query"), words);
    }
    assert_says(
        &server.get("/draw/knight").await.problem(400, "invalid_query"),
        "request is missing",
    );
}
