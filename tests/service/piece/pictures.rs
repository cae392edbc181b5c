//! The captions of a piece's pictures.

use serde_json::json;

use crate::harness::Server;
use crate::pictures::{assert_caption, assert_title, puzzle_caption};

#[tokio::test]
async fn a_route_and_a_map_say_what_they_show() {
    let server = Server::start().await;
    for (path, request, caption) in [
        (
            "/draw/bishop",
            json!({"from": "e2", "to": "e3"}),
            "Bishop from e2 to e3: no route (opposite_colors)",
        ),
        (
            "/draw/knight",
            json!({"from": "a1", "to": "b3", "include_path": false}),
            "Knight from a1 to b3: 1 move",
        ),
        ("/draw/bishop/map", json!({"from": "a1"}), "Bishop from a1: fewest moves"),
        (
            "/draw/knight/map",
            json!({"from": [0, 0], "size": 30, "leap": [3, 1]}),
            "[1, 3] leaper from [0, 0]",
        ),
    ] {
        assert_caption(&server, path, &request, caption).await;
    }
}

#[tokio::test]
async fn a_puzzle_names_only_the_piece_and_its_task() {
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
    ] {
        assert_eq!(puzzle_caption(&server, path, &request).await, caption);
    }
}

#[tokio::test]
async fn a_check_has_the_verdict_as_its_title() {
    let server = Server::start().await;
    for (path, title) in [
        (json!(["a1", "b3"]), "Optimal: 1 move"),
        (json!(["a1", "c2"]), "Legal but not complete: 1 move"),
        (json!(["a1", "c2", "d4", "b3"]), "Complete but not optimal: 3 moves"),
        (json!(["a1", "b2", "c3"]), "Not legal: a knight cannot go from a1 to b2"),
        (json!(["a1", [-5, 1e12]]), "Not legal: [-5, 2147483647 or more] is off the board"),
        (json!(["z99"]), "Not legal: the route must start at a1, not z99"),
    ] {
        let request = json!({"from": "a1", "to": "b3", "path": path});
        assert_title(&server, "/draw/knight/check", &request, title).await;
    }
}
