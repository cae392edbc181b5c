//! `/bishop`, `/knight` and `/route`: a route, its count, and the closest square if there is none.

use serde_json::{Value, json};

use crate::harness::{Server, merged};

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
async fn routes_are_counted_on_request() {
    let server = Server::start().await;
    for (path, mut request, count) in [
        ("/knight", json!({"from": "a1", "to": "h8"}), "108"),
        ("/knight", json!({"from": "a1", "to": "a1"}), "1"),
        ("/bishop", json!({"from": "d4", "to": "d6"}), "2"),
        ("/bishop", json!({"from": "a1", "to": "a2"}), "0"),
    ] {
        let mut expected = server.ask(path, &request).await;
        expected["route_count"] = json!(count);
        request["count_routes"] = json!(true);
        assert_eq!(server.ask(path, &request).await, expected);
    }
}

#[tokio::test]
async fn closest_is_filled_only_when_there_is_no_route() {
    let server = Server::start().await;
    let asked = json!({"include_closest": true, "include_path": false});
    for (path, request, expected) in [
        ("/knight", json!({"from": "a1", "to": "b3"}), Value::Null),
        (
            "/route",
            json!({"piece": "rook", "from": "a1", "to": "a5", "blocked": ["a5"], "occupied": ["a4"]}),
            json!({"moves": 2, "path": [[7, 0], [7, 1], [3, 1]], "squares": ["a1", "b1", "b5"]}),
        ),
        (
            "/route",
            json!({"piece": "king", "from": "a1", "to_any": ["h8", "a3"], "blocked": ["a3", "h8"]}),
            json!({"moves": 1, "path": [[7, 0], [6, 0]], "squares": ["a1", "a2"]}),
        ),
        ("/knight", json!({"from": "a1", "to_any": ["a2", "b3"], "blocked": ["a2"]}), Value::Null),
        (
            "/bishop",
            json!({"size": 1e9, "from": [0, 0], "to": [70, 71]}),
            json!({"moves": 1, "path": [[0, 0], [70, 70]], "squares": null}),
        ),
    ] {
        assert_eq!(server.ask(path, &merged(&request, &asked)).await["closest"], expected);
    }
}

#[tokio::test]
async fn at_most_16_squares_are_visited_and_a_false_flag_conflicts_with_nothing() {
    let server = Server::start().await;
    let request = |count: u32| {
        let visit: Vec<_> = (0..count).map(|index| [index / 8, index % 8]).collect();
        json!({
            "piece": "king", "from": "a8", "visit": visit,
            "count_routes": false, "include_closest": false, "avoid_attacked": false,
        })
    };
    assert_eq!(server.ask("/route", &request(16)).await["moves"], 15);
    let problem =
        server.post("/route", request(17).to_string()).await.problem(422, "invalid_value");
    assert_eq!(problem["pointer"], "/visit");
}
