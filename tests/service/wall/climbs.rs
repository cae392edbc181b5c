//! `/climb` and `/climb/map`.

use serde_json::{Value, json};

use super::WALL;
use crate::harness::{Server, merged};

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
async fn routes_are_counted_on_request() {
    let server = Server::start().await;
    for (mut request, count) in [
        (json!({"grid": WALL, "include_path": false}), "2"),
        (json!({"grid": WALL, "max_jump": 1}), "0"),
    ] {
        let mut expected = server.ask("/climb", &request).await;
        expected["route_count"] = json!(count);
        request["count_routes"] = json!(true);
        assert_eq!(server.ask("/climb", &request).await, expected);
    }
}

#[tokio::test]
async fn closest_is_filled_only_when_there_is_no_route() {
    let server = Server::start().await;
    let asked = json!({"include_closest": true, "include_path": false});
    for (request, expected) in [
        (
            json!({"grid": ["03", "00", "21"], "max_jump": 1}),
            json!({"moves": 1, "path": [[2, 0], [2, 1]]}),
        ),
        (json!({"grid": ["103", "000", "200"]}), json!({"moves": 1, "path": [[2, 0], [0, 0]]})),
    ] {
        assert_eq!(server.ask("/climb", &merged(&request, &asked)).await["closest"], expected);
    }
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

#[tokio::test]
async fn a_walls_map_needs_no_goal() {
    let answer =
        Server::start().await.ask("/climb/map", &json!({"grid": ["101", "000", "210"]})).await;
    let map = json!([[2, null, null], [null, null, null], [0, 0, null]]);
    assert_eq!(answer, json!({"map": map, "max": 2, "farthest": [[0, 0]]}));
}
