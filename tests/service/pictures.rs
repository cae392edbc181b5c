//! `/draw/…`.

use reqwest::Url;
use serde_json::{Value, json};

use crate::harness::{Reply, Server, assert_says};

const WALL: [&str; 5] = ["013", "000", "110", "000", "210"];

async fn by_url(server: &Server, path: &str, request: &Value) -> Reply {
    let mut url = Url::parse(&format!("http://test{path}")).unwrap();
    url.query_pairs_mut().append_pair("request", &request.to_string());
    server.get(&format!("{}?{}", url.path(), url.query().unwrap())).await
}

#[tokio::test]
async fn every_route_and_map_can_be_drawn_in_both_formats() {
    let server = Server::start().await;
    for (path, request, caption) in [
        (
            "/bishop",
            json!({"from": "e2", "to": "e3"}),
            "Bishop from e2 to e3: no route (opposite_colors)",
        ),
        (
            "/knight",
            json!({"from": "a1", "to": "b3", "include_path": false}),
            "Knight from a1 to b3: 1 move",
        ),
        ("/climb", json!({"grid": WALL}), "Climb: difficulty 2, 4 moves"),
        ("/bishop/map", json!({"from": "a1"}), "Bishop from a1: fewest moves"),
        (
            "/knight/map",
            json!({"from": [0, 0], "size": 30, "leap": [3, 1]}),
            "[1, 3] leaper from [0, 0]",
        ),
        ("/climb/map", json!({"grid": ["21"]}), "least difficulty"),
    ] {
        for (query, content_type) in
            [("", "image/svg+xml"), ("?format=ascii", "text/plain; charset=utf-8")]
        {
            let picture = server.post(&format!("/draw{path}{query}"), request.to_string()).await;
            assert_eq!(picture.headers["content-type"], content_type);
            assert!(picture.text.contains(caption), "{}", picture.text);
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
async fn a_puzzles_picture_does_not_give_its_answer_away() {
    let server = Server::start().await;
    for (path, request, caption) in [
        (
            "/draw/knight",
            json!({"from": "a1", "to": "h8", "count_routes": true}),
            "Knight from a1 to h8",
        ),
        (
            "/draw/bishop",
            json!({"from": "a1", "to": "a2", "include_closest": true}),
            "Bishop from a1 to a2",
        ),
        (
            "/draw/route",
            json!({"piece": "rook", "from": "a1", "visit": ["c3", "e5", "c3"]}),
            "Rook from a1, collecting 2 stars",
        ),
        ("/draw/climb", json!({"grid": WALL}), "Climb"),
    ] {
        let text = server
            .post(&format!("{path}?show=puzzle&format=ascii"), request.to_string())
            .await
            .text;
        assert_eq!(text.lines().next(), Some(caption));
        let svg = server.post(&format!("{path}?show=puzzle"), request.to_string()).await.text;
        assert!(svg.contains(&format!("<title>{caption}</title>")) && !svg.contains("<polyline"));
        for word in ["move", "route", "difficulty", "crux", "closest"] {
            assert!(!(text.to_lowercase() + &svg).contains(word), "{word} in {text}");
        }
        let answer = server.post(path, request.to_string()).await.text;
        assert!(answer.contains("<polyline") || answer.contains("no route"));
        assert_eq!(
            server.post(&format!("{path}?show=answer"), request.to_string()).await.text,
            answer
        );
    }
}

#[tokio::test]
async fn a_checks_picture_has_the_verdict_as_its_title() {
    let server = Server::start().await;
    let knight =
        |path: Value| ("/draw/knight/check", json!({"from": "a1", "to": "b3", "path": path}));
    for ((path, request), title) in [
        (knight(json!(["a1", "b3"])), "Optimal: 1 move"),
        (knight(json!(["a1", "c2"])), "Legal but not complete: 1 move"),
        (knight(json!(["a1", "c2", "d4", "b3"])), "Complete but not optimal: 3 moves"),
        (knight(json!(["a1", "b2", "c3"])), "Not legal: a knight cannot go from a1 to b2"),
        (knight(json!(["a1", [-5, 1e12]])), "Not legal: [-5, 2147483647 or more] is off the board"),
        (knight(json!(["z99"])), "Not legal: the route must start at a1, not z99"),
        (
            ("/draw/climb/check", json!({"grid": WALL, "path": [[4, 0], [3, 0]]})),
            "Not legal: [3, 0] is air",
        ),
    ] {
        let svg = server.post(path, request.to_string()).await.text;
        assert!(svg.contains(&format!("<title>{title}")), "{svg}");
        let text = server.post(&format!("{path}?format=ascii"), request.to_string()).await.text;
        assert!(text.starts_with(title), "{text}");
    }
}

#[tokio::test]
async fn a_picture_by_url_has_the_same_bytes_and_can_be_cached() {
    let server = Server::start().await;
    for (path, request) in [
        (
            "/draw/route?show=puzzle",
            json!({"fen": "8/8/8/3q4/8/8/8/N7 w", "from": "a1", "to": "d5"}),
        ),
        ("/draw/knight/map?format=ascii", json!({"grid": ["..#", "..."], "from": "a1"})),
        ("/draw/climb/check", json!({"grid": WALL, "path": [[4, 0]]})),
    ] {
        let (got, posted) =
            (by_url(&server, path, &request).await, server.post(path, request.to_string()).await);
        assert_eq!((got.status, &got.text), (200, &posted.text));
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
        ("/draw/knight/map?show=answer", "takes no show"),
        ("/draw/climb/check?show=puzzle", "takes no show"),
        ("/draw/knight?request=1", "only a GET"),
    ] {
        assert_says(&server.post(path, "{}").await.problem(400, "invalid_query"), words);
    }
    assert_says(
        &server.get("/draw/knight").await.problem(400, "invalid_query"),
        "request is missing",
    );
}
