//! `/bishop`, `/knight` and `/climb`.

use serde_json::{Value, json};

use crate::harness::Server;

#[tokio::test]
async fn a_bishop_gets_its_route_in_both_notations() {
    let server = Server::start().await;
    let expected = r#"{"reachable":true,"moves":2,"path":[[7,5],[3,1],[0,4]],"squares":["f1","b5","e8"],"route_count":null,"reason":null,"closest":null}"#;
    for body in [
        r#"{"from": "f1", "to": "e8"}"#,
        r#"{"from": "F1", "to": " E 8 "}"#,
        r#"{"from": [7, 5], "to": [0.0, 4e0], "size": 8.0}"#,
        r#"{"from": "f1", "to": "e8", "size": null, "grid": null, "blocked": [], "include_path": null}"#,
    ] {
        assert_eq!(server.post("/bishop", body).await.text, expected, "{body}");
    }
}

#[tokio::test]
async fn no_route_is_an_answer_with_a_reason() {
    let server = Server::start().await;
    for (path, request, reason) in [
        ("/bishop", json!({"from": "e2", "to": "e3"}), "opposite_colors"),
        ("/bishop", json!({"from": "a1", "to": "c3", "blocked": ["b2"]}), "no_route"),
        ("/knight", json!({"from": "a1", "to": "a2", "leap": [3, 1]}), "opposite_colors"),
        ("/knight", json!({"from": "a1", "to": "b2", "size": 3}), "no_route"),
    ] {
        let expected = json!({
            "reachable": false, "moves": null, "path": null, "squares": null, "route_count": null,
            "reason": reason, "closest": null,
        });
        assert_eq!(server.ask(path, &request).await, expected);
    }
}

#[tokio::test]
async fn a_route_to_its_own_start_is_that_square() {
    let answer = Server::start()
        .await
        .ask("/knight", &json!({"from": "b12", "to": [0, 1], "size": 12}))
        .await;
    assert_eq!(answer["moves"], 0);
    assert_eq!((&answer["path"], &answer["squares"]), (&json!([[0, 1]]), &json!(["b12"])));
}

#[tokio::test]
async fn squares_have_names_up_to_26_columns() {
    let server = Server::start().await;
    for (cols, names) in [(26, json!(["z1", "y2"])), (27, Value::Null)] {
        let request = json!({"size": [2, cols], "from": "z1", "to": "y2"});
        assert_eq!(server.ask("/bishop", &request).await["squares"], names);
    }
}

#[tokio::test]
async fn obstacles_come_from_grid_and_blocked_together() {
    let server = Server::start().await;
    let mut request = json!({"grid": ["....\r", "..#.", "...."], "from": [0, 0], "to": [1, 3]});
    assert_eq!(server.ask("/knight", &request).await["path"], json!([[0, 0], [2, 1], [1, 3]]));
    request["blocked"] = json!(["b1"]);
    assert_eq!(server.ask("/knight", &request).await["reason"], "no_route");
}

#[tokio::test]
async fn open_boards_are_not_held_to_the_limit_on_searches() {
    let server = Server::with(&[("GRIDHOP_MAX_CELLS", "4")]).await;
    let far = json!({
        "size": 1_000_000_000, "from": [0, 0], "to": [999_999_999, 999_999_999],
        "leap": [2, 1], "blocked": [], "include_path": false,
    });
    let answer = server.ask("/knight", &far).await;
    assert_eq!((&answer["moves"], &answer["path"]), (&json!(666_666_666), &Value::Null));
    let dots = json!({"grid": ["...", "...", "..."], "from": "a1", "to": "c3"});
    assert_eq!(server.ask("/bishop", &dots).await["moves"], 1);
}

#[tokio::test]
async fn a_wall_is_read_as_numbers_or_as_strings() {
    let server = Server::start().await;
    let expected = r#"{"reachable":true,"difficulty":2,"moves":4,"path":[[2,0],[2,1],[2,2],[0,2],[0,3]],"crux":{"from":[2,2],"to":[0,2],"height":2},"route_count":null,"reason":null,"closest":null}"#;
    for grid in [
        json!([[0, 0, 1, 3], [0, 0, 0, 0], [2, 1, 1, 0]]),
        json!(["0013", "0000", "2110"]),
        json!(["0 0 1 3\r", [0.0, 0, 0, 0], "2\t1\u{a0}1 0"]),
    ] {
        assert_eq!(server.post("/climb", json!({"grid": grid}).to_string()).await.text, expected);
    }
}

#[tokio::test]
async fn max_jump_changes_the_route_and_not_the_difficulty() {
    let server = Server::start().await;
    let climb = async |max_jump: Value| {
        let request = json!({"grid": ["311", "001", "211"], "max_jump": max_jump});
        let answer = server.ask("/climb", &request).await;
        json!([answer["reachable"], answer["difficulty"], answer["moves"], answer["reason"]])
    };
    assert_eq!(climb(Value::Null).await, json!([true, 1, 6, null]));
    assert_eq!(climb(json!(2)).await, json!([true, 1, 1, null]));
    assert_eq!(climb(json!(1e30)).await, json!([true, 1, 1, null]));
    assert_eq!(climb(json!(0)).await, json!([false, 1, null, "jump_too_short"]));
}

#[tokio::test]
async fn a_climb_leaves_out_what_does_not_apply() {
    let server = Server::start().await;
    let walk = server.ask("/climb", &json!({"grid": ["213"]})).await;
    assert_eq!(json!([walk["difficulty"], walk["moves"], walk["crux"]]), json!([0, 2, null]));

    let bare = server.ask("/climb", &json!({"grid": ["3", "2"], "include_path": false})).await;
    assert_eq!(
        json!([bare["difficulty"], bare["moves"], bare["path"], bare["crux"]]),
        json!([1, null, null, null])
    );

    let gap = server.ask("/climb", &json!({"grid": ["203"], "max_jump": 0})).await;
    assert_eq!(
        json!([gap["reachable"], gap["difficulty"], gap["reason"]]),
        json!([false, null, "no_route"])
    );
}

#[tokio::test]
async fn large_bodies_and_answers_arrive_whole() {
    let server = Server::start().await;
    let mut row = vec![1; 200_000];
    (row[0], row[199_999]) = (2, 3);
    let answer = server.ask("/climb", &json!({"grid": [row]})).await;
    let expected: Vec<_> = (0..200_000).map(|col| [0, col]).collect();
    assert_eq!(answer["path"], json!(expected));
    server.until("buffered_bytes", |bytes| bytes == 0).await;
}
