//! Maps, ranges and tables, held against each other and against single routes.

use serde_json::{Value, json};

use super::scenario::{list, random_board};
use crate::harness::{Server, merged};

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
async fn a_blocked_square_in_a_table_costs_only_its_own_entries() {
    let request = json!({"piece": "king", "blocked": ["c1"], "sources": ["a1", "c1"], "targets": ["b1", "c1"]});
    let answer = Server::start().await.ask("/route/table", &request).await;
    assert_eq!(answer["table"], json!([[1, null], [null, null]]));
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
