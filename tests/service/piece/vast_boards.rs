//! Boards too large to search whole, and the limits on a search.

use serde_json::{Value, json};

use super::scenario::list;
use crate::harness::{Server, merged};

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
async fn the_named_pieces_need_no_search_on_an_open_board() {
    let server = Server::with(&[("GRIDHOP_MAX_CELLS", "1")]).await;
    let far = json!({"size": 1_000_000_000, "from": [0, 0], "to_any": [[999_999_999, 1]], "include_path": false});
    let worked =
        json!({"king": 999_999_999, "queen": 2, "rook": 2, "bishop": 2, "knight": 500_000_000});
    let mut answered = json!({});
    for piece in list(&server.spec().await["components"]["schemas"]["PieceName"]["enum"]) {
        let answer = server.ask("/route", &merged(&far, &json!({"piece": piece}))).await;
        answered[piece.as_str().unwrap()] = answer["moves"].clone();
    }
    assert_eq!(answered, worked);
}

#[tokio::test]
async fn near_questions_are_answered_on_any_board_by_the_quick_lane() {
    let mut server =
        Server::with(&[("RUST_LOG", "gridhop=debug"), ("GRIDHOP_MAX_CELLS", "20000")]).await;
    let at = |row: u32, col: u32| [500_000_000 + row, 500_000_000 + col];
    let board = json!({"piece": {"leap": [2, 3]}, "size": 1_000_000_000, "blocked": [at(2, 3)]});
    for (path, more, pointer, expected) in [
        (
            "/route",
            json!({"from": at(0, 0), "to": at(5, 5), "count_routes": true}),
            "/route_count",
            json!("1"),
        ),
        (
            "/route/check",
            json!({"from": at(0, 0), "to": at(3, 2), "path": [at(0, 0), at(3, 2)]}),
            "/optimal",
            json!(true),
        ),
        ("/route/range", json!({"from": at(0, 0), "max_moves": 2}), "/layers/1/6", json!(at(3, 2))),
        (
            "/route/table",
            json!({"sources": [at(0, 0), at(6, 4)]}),
            "/table",
            json!([[0, 2], [2, 0]]),
        ),
    ] {
        assert_eq!(
            server.ask(path, &merged(&board, &more)).await.pointer(pointer),
            Some(&expected),
            "{path}"
        );
        assert!(server.log_line("job started").await.contains("quick"));
    }
    let far = merged(&board, &json!({"from": at(0, 0), "to": [0, 0]}));
    let problem = server.post("/route", far.to_string()).await.problem(422, "limit_exceeded");
    assert_eq!(problem["limit"]["setting"], "GRIDHOP_MAX_CELLS");
}

#[tokio::test]
async fn a_target_with_no_route_does_not_spoil_the_others_on_a_vast_board() {
    let server = Server::with(&[("GRIDHOP_MAX_CELLS", "20000")]).await;
    let one_way =
        json!({"piece": {"steps": [[0, 1], [1, 0]]}, "sources": [[5000, 5000], [5001, 5001]]});
    let pocket =
        json!({"piece": "king", "blocked": [[0, 1], [1, 0], [1, 1]], "sources": [[9, 9], [0, 0]]});
    for (request, table) in
        [(one_way, json!([[0, 2], [null, 0]])), (pocket, json!([[0, null], [null, 0]]))]
    {
        assert_eq!(
            server.ask("/route/table", &merged(&request, &json!({"size": 1e9}))).await["table"],
            table
        );
    }
}

#[tokio::test]
async fn a_checked_slide_costs_its_obstacles_and_not_its_length() {
    let server = Server::start().await;
    for (obstacle, legal) in [([5, 7], true), ([0, 999_999_998], false)] {
        let request = json!({
            "piece": "rook", "size": 1e9, "blocked": [obstacle], "from": [0, 0], "to": [0, 0],
            "path": [[0, 0], [0, 999_999_999]],
        });
        assert_eq!(server.ask("/route/check", &request).await["legal"], legal);
    }
}

#[tokio::test]
async fn a_count_crosses_a_wide_layer_with_small_integers_or_is_refused() {
    let server = Server::with(&[("GRIDHOP_MAX_COUNT_BYTES", "1000000")]).await;
    // Any route down the 2 columns of a corridor, and a room of 40×40 at one of its ends.
    let corridor = vec![format!("..{}", "#".repeat(38)); 8000];
    let grid = [corridor, vec![".".repeat(40); 40]].concat();
    let (top, bottom) = ([0, 0], [8039, 20]);
    let mut counts = Vec::new();
    for (from, to) in [(top, bottom), (bottom, top)] {
        let request =
            json!({"piece": "king", "grid": grid, "from": from, "to": to, "count_routes": true});
        counts
            .push(server.ask("/route", &request).await["route_count"].as_str().unwrap().to_owned());
    }
    assert!(counts[0] == counts[1] && counts[0].len() > 2400);

    let open = json!({"piece": "king", "size": [1200, 1200], "from": [0, 600], "to": [1199, 600], "count_routes": true});
    let problem = server.post("/route", open.to_string()).await.problem(422, "limit_exceeded");
    assert_eq!(
        json!([problem["limit"]["setting"], problem["pointer"]]),
        json!(["GRIDHOP_MAX_COUNT_BYTES", "/count_routes"])
    );
}
