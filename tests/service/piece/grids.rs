//! A board's `grid`, as people write and save one.

use serde_json::json;

use crate::harness::{Server, assert_says};

#[tokio::test]
async fn obstacles_come_from_grid_and_blocked_together() {
    let server = Server::start().await;
    let mut request = json!({"grid": ["....\r", "..#.", "...."], "from": [0, 0], "to": [1, 3]});
    assert_eq!(server.ask("/knight", &request).await["path"], json!([[0, 0], [2, 1], [1, 3]]));
    request["blocked"] = json!(["b1"]);
    assert_eq!(server.ask("/knight", &request).await["reason"], "no_route");
}

#[tokio::test]
async fn a_board_may_be_one_string_or_have_empty_rows_around_it() {
    let server = Server::start().await;
    for grid in [json!("\n....\r\n..#.\r\n....\n\n"), json!(["", "....", "..#.", "....", ""])] {
        let answer = server.ask("/knight", &json!({"grid": grid, "from": "a3", "to": "d2"})).await;
        assert_eq!(answer["path"], json!([[0, 0], [2, 1], [1, 3]]));
    }
}

#[tokio::test]
async fn a_bad_grid_is_refused_at_its_line_or_its_row() {
    let server = Server::start().await;
    for (grid, pointer, words) in [
        (json!("..\n01"), "/grid", "line 2 is written in digits"),
        (json!("..\n  "), "/grid", "line 2, cell 1 is ' '"),
        (json!([".,#"]), "/grid/0", "is ','"),
    ] {
        let reply = server.post("/knight", json!({"grid": grid}).to_string()).await;
        let problem = reply.problem(422, "invalid_grid");
        assert_eq!(problem["pointer"], pointer, "{grid}");
        assert_says(&problem, words);
    }
}
