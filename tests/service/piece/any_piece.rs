//! `/route`: any piece, among every kind of square.

use serde_json::{Value, json};

use crate::harness::{Server, merged};

#[tokio::test]
async fn a_bishop_and_a_knight_are_route_with_the_piece_chosen() {
    let server = Server::start().await;
    let board = json!({"from": "a1", "blocked": ["c3"], "avoid": ["c2"], "occupied": ["e5", "a1"]});
    for (kind, more) in [
        ("", json!({"to_any": ["e5", "h8"], "count_routes": true})),
        ("/map", json!({})),
        ("/check", json!({"visit": ["b2"], "path": ["a1"], "hint": true})),
    ] {
        let request = merged(&board, &more);
        for (name, piece) in [
            ("bishop", json!("Bishop")),
            ("knight", json!("KNIGHT")),
            ("knight", json!({"leap": [2, 1], "steps": [[1, 2], [1, 2]]})),
        ] {
            let general = merged(&request, &json!({"piece": piece}));
            let expected = server.ask(&format!("/{name}{kind}"), &request).await;
            assert_eq!(server.ask(&format!("/route{kind}"), &general).await, expected);
        }
    }
}

#[tokio::test]
async fn each_kind_of_square_stops_what_it_should() {
    let server = Server::start().await;
    let lane = json!({"piece": "rook", "size": [1, 4], "from": "a1"});
    for (kinds, expected) in [
        (json!({"blocked": ["c1"]}), json!([0, 1, null, null])),
        (json!({"avoid": ["c1"]}), json!([0, 1, null, 1])),
        (json!({"occupied": ["c1"]}), json!([0, 1, 1, null])),
        (json!({"occupied": ["c1"], "avoid": ["c1"]}), json!([0, 1, null, null])),
        (json!({"occupied": ["a1"], "avoid": ["a1"]}), json!([0, 1, 1, 1])),
    ] {
        assert_eq!(
            server.ask("/route/map", &merged(&lane, &kinds)).await["map"][0],
            expected,
            "{kinds}"
        );
    }
}

#[tokio::test]
async fn an_avoided_goal_is_an_answer() {
    let server = Server::start().await;
    let rook =
        json!({"piece": "rook", "from": "a1", "avoid": ["a1", "b1", "c1"], "occupied": ["c1"]});
    for (goal, moves) in [
        (json!({"to": "b1"}), Value::Null),
        (json!({"visit": ["b1"]}), Value::Null),
        (json!({"visit": ["c1"]}), Value::Null),
        (json!({"to": "a1"}), json!(0)),
        (json!({"visit": ["a1", "a2"]}), json!(1)),
        (json!({"visit": ["a2"], "to": "a1"}), Value::Null),
    ] {
        assert_eq!(server.ask("/route", &merged(&rook, &goal)).await["moves"], moves, "{goal}");
    }
}

#[tokio::test]
async fn opposite_colors_follows_from_the_moves_and_the_goals() {
    let server = Server::start().await;
    let piece = json!({"piece": {"steps": [[0, 2]], "slides": [[-1, 1]]}, "from": "c3"});
    for (goal, reason) in [
        (json!({"to": "c4"}), "opposite_colors"),
        (json!({"to": "a1"}), "no_route"),
        (json!({"to_any": ["c4", "d3"]}), "opposite_colors"),
        (json!({"to_any": ["c4", "a1"], "blocked": ["a1"]}), "opposite_colors"),
        (json!({"to_any": ["c4"], "blocked": ["c4"]}), "no_route"),
        (json!({"to_any": ["c4", "a1"]}), "no_route"),
        (json!({"visit": ["d4", "d3"]}), "opposite_colors"),
        (json!({"visit": ["d4"], "to": "d5"}), "opposite_colors"),
    ] {
        assert_eq!(server.ask("/route", &merged(&piece, &goal)).await["reason"], reason, "{goal}");
    }
}

#[tokio::test]
async fn a_piece_has_at_most_64_steps() {
    let server = Server::start().await;
    let request = |count: u32| {
        let steps: Vec<_> = (1..=count).map(|cols| [0, cols]).collect();
        json!({"piece": {"steps": steps}, "size": [1, 200], "from": [0, 0], "to": [0, 128]})
    };
    assert_eq!(server.ask("/route", &request(64)).await["moves"], 2);
    let problem =
        server.post("/route", request(65).to_string()).await.problem(422, "invalid_value");
    assert_eq!(problem["pointer"], "/piece/steps");
}
