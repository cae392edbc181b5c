//! What a game asks: several goals, hints, ranges, tables, a shared board and new puzzles. Each is
//! held against the other routes.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::harness::{Server, merged};

/// A piece on a random 6×7 board with every kind of square, and some squares that are not blocked.
fn random_board(seed: u64) -> (Value, Value, Vec<[u32; 2]>) {
    let mut random = Rng::with_seed(seed);
    let pieces = json!(["king", "queen", "rook", "bishop", "knight", {"steps": [[0, -2], [-1, 0]], "slides": [[1, 1]]}]);
    let mut squares: Vec<_> = (0..42).map(|index| [index / 7, index % 7]).collect();
    random.shuffle(&mut squares);
    let board = json!({"size": [6, 7], "blocked": squares[..7], "avoid": squares[7..11], "occupied": squares[10..14]});
    let mut free = squares.split_off(7);
    random.shuffle(&mut free);
    (json!({"piece": pieces[seed as usize % 6]}), board, free)
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[tokio::test]
async fn a_table_a_range_and_the_nearest_goal_agree_with_the_route_and_the_map() {
    let server = Server::start().await;
    for seed in 0..18 {
        let (piece, board, free) = random_board(seed);
        let (board, sources, targets) =
            (merged(&piece, &board), &free[..2], [free[0], free[3], free[4], free[3]]);
        let table = server
            .ask("/route/table", &merged(&board, &json!({"sources": sources, "targets": targets})))
            .await;
        for (from, row) in sources.iter().zip(list(&table["table"])) {
            let placed = merged(&board, &json!({"from": from}));
            let ask = async |path, more| server.ask(path, &merged(&placed, &more)).await;
            for (to, entry) in targets.iter().zip(list(row)) {
                assert_eq!(&ask("/route", json!({"to": to})).await["moves"], entry);
            }
            let nearest = list(row)[1..].iter().filter_map(Value::as_u64).min();
            assert_eq!(
                ask("/route", json!({"to_any": targets[1..]})).await["moves"],
                json!(nearest)
            );

            let map = ask("/route/map", json!({})).await;
            let squares = || (0..6).flat_map(|row| (0..7).map(move |col| [row, col]));
            let layer = |moves| {
                squares().filter(|at| map["map"][at[0]][at[1]] == moves).collect::<Vec<_>>()
            };
            let layers: Vec<_> = (0..=map["max"].as_u64().unwrap() + 1).map(layer).collect();
            assert_eq!(
                ask("/route/range", json!({"max_moves": 1e9})).await["layers"],
                json!(layers)
            );
            assert_eq!(
                ask("/route/range", json!({"max_moves": 1})).await["layers"],
                json!(layers[..2])
            );
        }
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

#[tokio::test]
async fn a_blocked_square_in_a_table_costs_only_its_own_entries() {
    let request = json!({"piece": "king", "blocked": ["c1"], "sources": ["a1", "c1"], "targets": ["b1", "c1"]});
    let answer = Server::start().await.ask("/route/table", &request).await;
    assert_eq!(answer["table"], json!([[1, null], [null, null]]));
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
        (
            "/climb",
            json!({"grid": ["03", "00", "21"], "max_jump": 1}),
            json!({"moves": 1, "path": [[2, 0], [2, 1]]}),
        ),
        (
            "/climb",
            json!({"grid": ["103", "000", "200"]}),
            json!({"moves": 1, "path": [[2, 0], [0, 0]]}),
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

#[tokio::test]
async fn an_entry_on_a_shared_board_has_the_bytes_of_the_same_request_alone() {
    let server = Server::start().await;
    for seed in 0..12 {
        let (piece, board, free) = random_board(seed);
        let (mut entries, mut expected) = (Vec::new(), Vec::new());
        for (key, request, own_list) in [
            (
                "route",
                json!({"from": free[0], "to": free[1], "count_routes": true}),
                Some("blocked"),
            ),
            ("route_map", json!({"from": free[0]}), Some("occupied")),
            ("route_map", json!({"from": free[0]}), None),
            ("route_range", json!({"from": free[1], "max_moves": 2}), Some("avoid")),
            ("route_table", json!({"sources": free[..3]}), None),
        ] {
            let mut entry = merged(&piece, &request);
            let mut alone = merged(&entry, &board);
            if let Some(name) = own_list {
                entry[name] = json!(free[5..12]);
                alone[name] = json!([list(&board[name]), list(&entry[name])].concat());
            }
            let answer =
                server.post(&format!("/{}", key.replace('_', "/")), alone.to_string()).await;
            expected.push(format!(r#"{{"{key}":{}}}"#, answer.text));
            entries.push(json!({key: entry}));
        }
        let batch =
            server.post("/batch", json!({"requests": entries, "board": board}).to_string()).await;
        assert_eq!(batch.text, format!(r#"{{"results":[{}]}}"#, expected.join(",")));
    }
}

#[tokio::test]
async fn an_entry_with_a_board_of_its_own_ignores_the_shared_one() {
    let server = Server::start().await;
    let requests = json!([
        {"knight": {"size": 8, "from": "a1", "to": "b3"}},
        {"knight": {"grid": ["..", "..", ".."], "from": "a1", "to": "b3"}},
        {"knight": {"fen": "8/8/8/8/8/8/8/8", "from": "a1", "to": "b3"}},
        {"climb": {"grid": ["23"]}},
        {"route_generate": {"piece": "king", "moves": 3}},
    ]);
    let shared =
        server.ask("/batch", &json!({"board": {"grid": ["#"]}, "requests": requests})).await;
    assert_eq!(shared, server.ask("/batch", &json!({"requests": requests})).await);
    assert!(!shared.to_string().contains("error"));
}

#[tokio::test]
async fn ranges_tables_and_hints_count_against_the_limit_on_output() {
    let server = Server::with(&[("GRIDHOP_MAX_OUTPUT_CELLS", "4")]).await;
    let hint = |to| json!({"from": "a1", "to": to, "path": ["a1"], "hint": true});
    for (path, fits, too_large) in [
        (
            "/route/range",
            json!({"from": "a1", "max_moves": 1}),
            json!({"from": "a2", "max_moves": 1}),
        ),
        ("/route/table", json!({"sources": ["a1", "a2"]}), json!({"sources": ["a1", "a2", "a3"]})),
        ("/route/check", hint("a2"), hint("a3")),
    ] {
        let king = json!({"piece": "king"});
        server.ask(path, &merged(&king, &fits)).await;
        let problem = server
            .post(path, merged(&king, &too_large).to_string())
            .await
            .problem(422, "limit_exceeded");
        assert_eq!(problem["limit"]["setting"], "GRIDHOP_MAX_OUTPUT_CELLS");
    }
}

#[tokio::test]
async fn a_new_puzzle_is_a_request_whose_answer_comes_with_it() {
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
    let new = server.ask("/climb/generate", &json!({"difficulty": 3})).await;
    assert_eq!(server.ask("/climb", &new["puzzle"]).await, new["answer"]);
    assert_eq!(
        json!([new["answer"]["difficulty"], list(&new["puzzle"]["grid"]).len()]),
        json!([3, 12])
    );
    assert_ne!(server.ask("/climb/generate", &json!({"difficulty": 3, "seed": 1})).await, new);
}
