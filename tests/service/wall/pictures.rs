//! The captions of a wall's pictures.

use serde_json::json;

use super::WALL;
use crate::harness::Server;
use crate::pictures::{assert_caption, assert_title, puzzle_caption};

#[tokio::test]
async fn a_climb_and_a_map_say_what_they_show() {
    let server = Server::start().await;
    for (path, request, caption) in [
        ("/draw/climb", json!({"grid": WALL}), "Climb: difficulty 2, 4 moves"),
        ("/draw/climb/map", json!({"grid": ["21"]}), "least difficulty"),
    ] {
        assert_caption(&server, path, &request, caption).await;
    }
}

#[tokio::test]
async fn a_puzzle_says_only_that_it_is_a_climb() {
    let server = Server::start().await;
    assert_eq!(puzzle_caption(&server, "/draw/climb", &json!({"grid": WALL})).await, "Climb");
}

#[tokio::test]
async fn a_check_has_the_verdict_as_its_title() {
    let server = Server::start().await;
    let request = json!({"grid": WALL, "path": [[4, 0], [3, 0]]});
    assert_title(&server, "/draw/climb/check", &request, "Not legal: [3, 0] is air").await;
}
