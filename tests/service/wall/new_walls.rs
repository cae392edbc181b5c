//! `/climb/generate`.

use serde_json::json;

use crate::harness::Server;

#[tokio::test]
async fn a_new_wall_is_a_request_whose_answer_comes_with_it() {
    let server = Server::start().await;
    let new = server.ask("/climb/generate", &json!({"difficulty": 3})).await;
    assert_eq!(server.ask("/climb", &new["puzzle"]).await, new["answer"]);
    assert_eq!(
        json!([new["answer"]["difficulty"], new["puzzle"]["grid"].as_array().unwrap().len()]),
        json!([3, 12])
    );
    assert_ne!(server.ask("/climb/generate", &json!({"difficulty": 3, "seed": 1})).await, new);
}
