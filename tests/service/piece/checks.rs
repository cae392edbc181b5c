//! The check of a piece's path: verdicts, faults and hints.

use fastrand::Rng;
use serde_json::{Value, json};

use super::scenario::{list, random_board};
use crate::harness::{Server, assert_says, merged};

#[tokio::test]
async fn a_solvers_path_checks_as_optimal() {
    let server = Server::start().await;
    for (path, mut request) in [
        ("/bishop", json!({"size": [3, 1_000_000_000], "from": [0, 0], "to": [1, 41]})),
        ("/knight", json!({"from": "a1", "to": "h8", "leap": [2, 3], "blocked": ["c4"]})),
    ] {
        let best = server.ask(path, &request).await;
        request["path"] = best["path"].clone();
        let verdict = server.ask(&format!("{path}/check"), &request).await;
        assert_eq!(
            json!([verdict["optimal"], verdict["fault"], verdict["moves"]]),
            json!([true, null, best["moves"]])
        );
        assert_eq!(verdict["best"], best);
    }
}

#[tokio::test]
async fn a_check_tells_legal_from_complete_from_optimal() {
    let server = Server::start().await;
    for (path, expected) in [
        (json!(["a1"]), json!([true, false, false, null])),
        (json!(["a1", "b2", "c3"]), json!([true, true, false, null])),
    ] {
        let request = json!({"from": "a1", "to": "c3", "path": path});
        let verdict = server.ask("/bishop/check", &request).await;
        let grade = ["legal", "complete", "optimal", "path_difficulty"].map(|key| &verdict[key]);
        assert_eq!(json!(grade), expected, "{path}");
    }
}

#[tokio::test]
async fn a_fault_has_its_index_its_code_and_words_for_a_player() {
    let server = Server::start().await;
    for (path, index, code, words) in [
        (json!(["z9"]), 0, "wrong_start", "must start at a1, not z9"),
        (json!(["a1", [8, -1]]), 1, "off_board", "[8, -1] is off the board"),
        (json!(["a1", "b2", "c3"]), 2, "blocked_square", "c3 is blocked"),
        (json!(["a1", "a1"]), 1, "illegal_move", "a bishop cannot go from a1 to a1"),
        (json!(["a1", "d4"]), 1, "illegal_move", "the blocked square c3 is in the way"),
    ] {
        let request = json!({"from": "a1", "to": "a3", "blocked": ["c3"], "path": path});
        let verdict = server.ask("/bishop/check", &request).await;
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
async fn following_the_hints_from_any_legal_path_ends_complete() {
    let (server, mut finished) = (Server::start().await, [0, 0]);
    for seed in 0..60 {
        let ((piece, board, free), mut random) = (random_board(seed), Rng::with_seed(seed));
        let stars: Vec<_> =
            free[2..5].iter().filter(|at| !list(&board["occupied"]).contains(&json!(at))).collect();
        let goals = [
            json!({"to": free[1]}),
            json!({"to_any": free[1..3]}),
            json!({"visit": stars, "to": free[0]}),
        ];
        let placed = merged(&merged(&piece, &board), &json!({"from": free[0]}));
        let game = merged(&placed, &goals[random.usize(..3)]);
        let check = async |path: &[Value]| {
            server.ask("/route/check", &merged(&game, &json!({"path": path, "hint": true}))).await
        };

        let range = server.ask("/route/range", &merged(&placed, &json!({"max_moves": 1}))).await;
        let mut path = vec![json!(free[0])];
        path.extend(random.choice(list(&range["layers"][1])).cloned());
        let first = check(&path).await;
        let Some(moves_left) = first["rest"]["moves"].as_u64() else {
            assert_eq!(first["on_track"], false);
            continue;
        };
        let mut verdict = first.clone();
        for _ in 0..moves_left {
            assert_eq!(
                json!([verdict["complete"], verdict["on_track"]]),
                json!([false, first["on_track"]])
            );
            path.push(verdict["rest"]["path"][1].clone());
            verdict = check(&path).await;
        }
        let ending = json!([verdict["complete"], verdict["optimal"], verdict["rest"]["moves"]]);
        assert_eq!(ending, json!([true, first["on_track"], 0]), "{game}");
        finished[usize::from(first["on_track"] == true)] += 1;
    }
    assert!(finished.iter().all(|&games| games > 3), "{finished:?}");
}

#[tokio::test]
async fn a_hint_needs_a_legal_path_and_ends_with_a_capture() {
    let server = Server::start().await;
    let game = json!({"piece": "rook", "from": "a1", "to": "a8", "occupied": ["a8", "h1"], "count_routes": true});
    for (more, expected) in [
        (json!({"path": ["a1"]}), json!([null, null, null])),
        (json!({"path": ["a1", "b2"], "hint": true}), json!([null, null, null])),
        (json!({"path": ["a1", "a8"], "hint": true}), json!([0, "1", true])),
        (json!({"path": ["a1", "h1"], "hint": true}), json!([null, "0", false])),
        (json!({"path": ["a1", "b1"], "hint": true}), json!([2, "2", false])),
    ] {
        let verdict = server.ask("/route/check", &merged(&game, &more)).await;
        assert_eq!(
            json!([verdict["rest"]["moves"], verdict["rest"]["route_count"], verdict["on_track"]]),
            expected
        );
    }
}
