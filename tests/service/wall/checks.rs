//! `/climb/check`: verdicts, faults and hints.

use serde_json::json;

use super::WALL;
use crate::harness::{Server, assert_says, merged};

#[tokio::test]
async fn a_solvers_path_checks_as_optimal() {
    let server = Server::start().await;
    let best = server.ask("/climb", &json!({"grid": WALL})).await;
    let verdict = server.ask("/climb/check", &json!({"grid": WALL, "path": best["path"]})).await;
    assert_eq!(
        json!([verdict["optimal"], verdict["fault"], verdict["moves"]]),
        json!([true, null, best["moves"]])
    );
    assert_eq!(verdict["best"], best);
}

#[tokio::test]
async fn a_check_tells_legal_from_complete_from_optimal() {
    let server = Server::start().await;
    for (path, expected) in [
        (json!([[2, 0], [0, 0]]), json!([true, true, false, 2])),
        (
            json!([[2, 0], [2, 1], [2, 0], [2, 1], [1, 1], [0, 1], [0, 0]]),
            json!([true, true, true, 1]),
        ),
        (json!([[0, 0]]), json!([false, false, false, null])),
    ] {
        let request = json!({"grid": ["31", "01", "21"], "path": path});
        let verdict = server.ask("/climb/check", &request).await;
        let grade = ["legal", "complete", "optimal", "path_difficulty"].map(|key| &verdict[key]);
        assert_eq!(json!(grade), expected, "{path}");
    }
}

#[tokio::test]
async fn a_fault_has_its_index_its_code_and_words_for_a_player() {
    let server = Server::start().await;
    for (path, index, code, words) in [
        (json!([[4, 0], [3, 0]]), 1, "blocked_square", "[3, 0] is air"),
        (json!([[4, 0], [4, 1], [0, 1]]), 2, "illegal_move", "the foothold [2, 1] is in the way"),
        (
            json!([[4, 0], [2, 0]]),
            1,
            "jump_too_high",
            "is 2 high, and this climber jumps at most 1",
        ),
    ] {
        let request = json!({"grid": WALL, "max_jump": 1, "path": path});
        let verdict = server.ask("/climb/check", &request).await;
        let fault = &verdict["fault"];
        assert_eq!(
            json!([verdict["legal"], fault["index"], fault["code"]]),
            json!([false, index, code])
        );
        assert_says(fault, words);
        assert_eq!(verdict["best"]["reachable"], true);
    }
}

#[tokio::test]
async fn a_climb_is_on_track_until_a_jump_is_too_high() {
    let server = Server::start().await;
    for (more, expected) in [
        (json!({"path": [[2, 0], [2, 1], [2, 0]]}), json!([1, 6, true])),
        (json!({"path": [[2, 0], [2, 1], [2, 2], [1, 2], [0, 2]]}), json!([0, 2, true])),
        (json!({"path": [[2, 0], [2, 1], [0, 1]]}), json!([0, 1, false])),
        (json!({"path": [[2, 0], [0, 0]]}), json!([0, 0, false])),
        (json!({"path": [[2, 0]], "max_jump": 0}), json!([1, 6, false])),
        (json!({"path": [[2, 0], [1, 0]]}), json!([null, null, null])),
    ] {
        let request = merged(&json!({"grid": ["311", "001", "211"], "hint": true}), &more);
        let verdict = server.ask("/climb/check", &request).await;
        assert_eq!(
            json!([verdict["rest"]["difficulty"], verdict["rest"]["moves"], verdict["on_track"]]),
            expected
        );
    }
}
