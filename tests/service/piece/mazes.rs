//! `/route/generate`.

use serde_json::json;

use super::scenario::list;
use crate::harness::{Server, merged};

#[tokio::test]
async fn a_new_maze_is_a_request_whose_answer_comes_with_it() {
    let server = Server::start().await;
    let custom = json!({"steps": [[0, 1]], "leap": [1, 2], "slides": [[-1, 0]]});
    for piece in [json!("rook"), custom] {
        let request =
            json!({"piece": piece, "moves": 5, "size": [7, 9], "seed": 9_007_199_254_740_991_u64});
        let new = server.ask("/route/generate", &request).await;
        assert_eq!(server.ask("/route/generate", &request).await, new);
        assert_eq!(
            server.ask("/route", &merged(&new["puzzle"], &json!({"count_routes": true}))).await,
            new["answer"]
        );
        let facts = json!([
            new["puzzle"]["piece"],
            list(&new["puzzle"]["grid"]).len(),
            new["answer"]["moves"],
            new["answer"]["route_count"]
        ]);
        assert_eq!(facts, json!([piece, 7, 5, "1"]));
    }
}
