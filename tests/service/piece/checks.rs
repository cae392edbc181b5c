//! Maps, checks and counts.

use serde_json::{Value, json};

use crate::harness::{Server, assert_says};

const WALL: [&str; 5] = ["013", "000", "110", "000", "210"];

#[tokio::test]
async fn a_map_agrees_with_the_solver_on_every_square() {
    let server = Server::start().await;
    let grid = ["..#..", ".....", "#..#.", "....."];
    for piece in ["/bishop", "/knight"] {
        let map = server.ask(&format!("{piece}/map"), &json!({"grid": grid, "from": [0, 0]})).await;
        for (row, col) in (0..4).flat_map(|row| (0..5).map(move |col| (row, col))) {
            let request = json!({"grid": grid, "from": [0, 0], "to": [row, col]});
            let moves = server.post(piece, request.to_string()).await.json()["moves"].clone();
            assert_eq!(map["map"][row][col], moves, "{piece} to {row} {col}");
        }
    }
}

#[tokio::test]
async fn a_walls_map_needs_no_goal() {
    let answer =
        Server::start().await.ask("/climb/map", &json!({"grid": ["101", "000", "210"]})).await;
    let map = json!([[2, null, null], [null, null, null], [0, 0, null]]);
    assert_eq!(answer, json!({"map": map, "max": 2, "farthest": [[0, 0]]}));
}

#[tokio::test]
async fn routes_are_counted_on_request() {
    let server = Server::start().await;
    for (path, mut request, count) in [
        ("/knight", json!({"from": "a1", "to": "h8"}), "108"),
        ("/knight", json!({"from": "a1", "to": "a1"}), "1"),
        ("/bishop", json!({"from": "d4", "to": "d6"}), "2"),
        ("/bishop", json!({"from": "a1", "to": "a2"}), "0"),
        ("/climb", json!({"grid": WALL, "include_path": false}), "2"),
        ("/climb", json!({"grid": WALL, "max_jump": 1}), "0"),
    ] {
        let mut expected = server.ask(path, &request).await;
        expected["route_count"] = json!(count);
        request["count_routes"] = json!(true);
        assert_eq!(server.ask(path, &request).await, expected);
    }
}

#[tokio::test]
async fn a_solvers_path_checks_as_optimal() {
    let server = Server::start().await;
    for (path, mut request) in [
        ("/bishop", json!({"size": [3, 1_000_000_000], "from": [0, 0], "to": [1, 41]})),
        ("/knight", json!({"from": "a1", "to": "h8", "leap": [2, 3], "blocked": ["c4"]})),
        ("/climb", json!({"grid": WALL})),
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
    let grade = async |path: &str, request: Value| {
        let verdict = server.ask(path, &request).await;
        json!([
            verdict["legal"],
            verdict["complete"],
            verdict["optimal"],
            verdict["path_difficulty"]
        ])
    };
    let bishop = |path: &[&str]| json!({"from": "a1", "to": "c3", "path": path});
    assert_eq!(grade("/bishop/check", bishop(&["a1"])).await, json!([true, false, false, null]));
    assert_eq!(
        grade("/bishop/check", bishop(&["a1", "b2", "c3"])).await,
        json!([true, true, false, null])
    );

    let climb = |path: Value| json!({"grid": ["31", "01", "21"], "path": path});
    let (direct, dawdling) =
        (json!([[2, 0], [0, 0]]), json!([[2, 0], [2, 1], [2, 0], [2, 1], [1, 1], [0, 1], [0, 0]]));
    assert_eq!(grade("/climb/check", climb(direct)).await, json!([true, true, false, 2]));
    assert_eq!(grade("/climb/check", climb(dawdling)).await, json!([true, true, true, 1]));
    assert_eq!(
        grade("/climb/check", climb(json!([[0, 0]]))).await,
        json!([false, false, false, null])
    );
}

#[tokio::test]
async fn a_fault_has_its_index_its_code_and_words_for_a_player() {
    let server = Server::start().await;
    let board = |path: Value| {
        ("/bishop/check", json!({"from": "a1", "to": "a3", "blocked": ["c3"], "path": path}))
    };
    let wall = |path: Value| ("/climb/check", json!({"grid": WALL, "max_jump": 1, "path": path}));
    for ((path, request), index, code, words) in [
        (board(json!(["z9"])), 0, "wrong_start", "must start at a1, not z9"),
        (board(json!(["a1", [8, -1]])), 1, "off_board", "[8, -1] is off the board"),
        (board(json!(["a1", "b2", "c3"])), 2, "blocked_square", "c3 is blocked"),
        (board(json!(["a1", "a1"])), 1, "illegal_move", "a bishop cannot go from a1 to a1"),
        (board(json!(["a1", "d4"])), 1, "illegal_move", "the blocked square c3 is in the way"),
        (wall(json!([[4, 0], [3, 0]])), 1, "blocked_square", "[3, 0] is air"),
        (
            wall(json!([[4, 0], [4, 1], [0, 1]])),
            2,
            "illegal_move",
            "the foothold [2, 1] is in the way",
        ),
        (
            wall(json!([[4, 0], [2, 0]])),
            1,
            "jump_too_high",
            "is 2 high, and this climber jumps at most 1",
        ),
    ] {
        let verdict = server.ask(path, &request).await;
        let fault = &verdict["fault"];
        assert_eq!(
            json!([verdict["legal"], fault["index"], fault["code"]]),
            json!([false, index, code])
        );
        assert_says(fault, words);
        assert_eq!(verdict["best"]["reachable"], true);
    }
}
