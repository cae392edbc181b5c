//! A batch's `board`.

use serde_json::json;

use super::scenario::{list, random_board};
use crate::harness::{Server, merged};

#[tokio::test]
async fn an_entry_on_a_shared_board_has_the_bytes_of_the_same_request_alone() {
    let server = Server::start().await;
    for seed in 0..12 {
        let (piece, board, free) = random_board(seed);
        let (mut entries, mut expected) = (Vec::new(), Vec::new());
        for (key, request, own_list) in [
            (
                "route",
                json!({"from": free[0], "to": free[1], "count_routes": true}),
                Some("blocked"),
            ),
            ("route_map", json!({"from": free[0]}), Some("occupied")),
            ("route_map", json!({"from": free[0]}), None),
            ("route_range", json!({"from": free[1], "max_moves": 2}), Some("avoid")),
            ("route_table", json!({"sources": free[..3]}), None),
        ] {
            let mut entry = merged(&piece, &request);
            let mut alone = merged(&entry, &board);
            if let Some(name) = own_list {
                entry[name] = json!(free[5..12]);
                alone[name] = json!([list(&board[name]), list(&entry[name])].concat());
            }
            let answer =
                server.post(&format!("/{}", key.replace('_', "/")), alone.to_string()).await;
            expected.push(format!(r#"{{"{key}":{}}}"#, answer.text));
            entries.push(json!({key: entry}));
        }
        let batch =
            server.post("/batch", json!({"requests": entries, "board": board}).to_string()).await;
        assert_eq!(batch.text, format!(r#"{{"results":[{}]}}"#, expected.join(",")));
    }
}

#[tokio::test]
async fn an_entry_with_a_board_of_its_own_ignores_the_shared_one() {
    let server = Server::start().await;
    let requests = json!([
        {"knight": {"size": 8, "from": "a1", "to": "b3"}},
        {"knight": {"grid": ["..", "..", ".."], "from": "a1", "to": "b3"}},
        {"knight": {"fen": "8/8/8/8/8/8/8/8", "from": "a1", "to": "b3"}},
        {"climb": {"grid": ["23"]}},
        {"route_generate": {"piece": "king", "moves": 3}},
    ]);
    let shared =
        server.ask("/batch", &json!({"board": {"grid": ["#"]}, "requests": requests})).await;
    assert_eq!(shared, server.ask("/batch", &json!({"requests": requests})).await);
    assert!(!shared.to_string().contains("error"));
}
