//! `/route`: any piece, kinds of square, chess positions, and boards too large to search whole.

use serde_json::{Value, json};

use crate::harness::{Server, assert_says, merged};

const QUEEN_AND_KNIGHT: &str = "8/8/8/3q4/8/8/8/N7 w - - 0 1";
const PINNED: &str = "4r1k1/8/8/7p/8/8/4N3/4K3 w";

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

#[tokio::test]
async fn a_position_gives_the_piece_the_sides_and_the_attacks() {
    let server = Server::start().await;
    for (request, moves) in [
        (json!({"fen": QUEEN_AND_KNIGHT, "from": "a1", "to": "b3"}), json!(1)),
        (
            json!({"fen": QUEEN_AND_KNIGHT, "from": "a1", "to": "b3", "avoid_attacked": true}),
            Value::Null,
        ),
        (json!({"fen": QUEEN_AND_KNIGHT, "from": "d5", "to": "a1"}), json!(2)),
        (json!({"fen": QUEEN_AND_KNIGHT, "from": "a1", "to": "d5", "piece": "rook"}), json!(2)),
        // A defended piece cannot be captured, and a listed obstacle does not shield it.
        (json!({"fen": "3r4/8/8/3q4/8/2N5/8/8", "from": "c3", "to": "d5"}), json!(1)),
        (
            json!({"fen": "3r4/8/8/3q4/8/2N5/8/8", "from": "c3", "to": "d5", "avoid_attacked": true, "blocked": ["d7"]}),
            Value::Null,
        ),
        // The lifted king does not shield the square behind it.
        (
            json!({"fen": "r7/8/8/8/K7/8/8/8", "from": "a4", "to": "a3", "avoid_attacked": true}),
            Value::Null,
        ),
        // A pinned piece can only capture what pins it, and nothing answers a double check.
        (json!({"fen": PINNED, "from": "e2", "to": "h5"}), json!(2)),
        (json!({"fen": PINNED, "from": "e2", "to": "h5", "avoid_attacked": true}), Value::Null),
        (
            json!({"fen": PINNED, "from": "e2", "to": "e8", "piece": "rook", "avoid_attacked": true}),
            json!(1),
        ),
        (
            json!({"fen": "4r3/8/8/8/1b6/8/4R3/4K3", "from": "e2", "to": "e8", "avoid_attacked": true}),
            Value::Null,
        ),
        // From an empty square, the side to move is the mover's.
        (
            json!({"fen": "8/8/8/8/8/8/8/1P6 b", "from": "a1", "to": "b1", "piece": "king"}),
            json!(1),
        ),
    ] {
        assert_eq!(server.ask("/route", &request).await["moves"], moves, "{request}");
    }
}

#[tokio::test]
async fn a_fault_is_told_in_chess_terms() {
    let server = Server::start().await;
    let position = json!({"fen": "7k/7p/8/3q4/8/8/1P6/R5n1", "from": "a1", "to": "c8"});
    for (more, code, words) in [
        (
            json!({"path": ["a1", "a2"], "avoid_attacked": true}),
            "avoided_square",
            "the queen on d5 attacks a2",
        ),
        (
            json!({"path": ["a1", "h7"], "avoid_attacked": true}),
            "avoided_square",
            "the king on h8 defends the pawn on h7",
        ),
        (
            json!({"path": ["a1", "a2"], "avoid": ["a2"]}),
            "avoided_square",
            "a2 is a square to avoid",
        ),
        (
            json!({"fen": PINNED, "from": "e2", "path": ["e2", "g3"], "avoid_attacked": true}),
            "avoided_square",
            "the rook on e8 attacks the king on e1 after a move to g3",
        ),
        (json!({"path": ["a1", "b2"]}), "blocked_square", "a pawn of the same side"),
        (json!({"path": ["a1", "h1"]}), "illegal_move", "the knight on g1 is in the way"),
        (
            json!({"path": ["a1", "g1", "g2"]}),
            "illegal_move",
            "capturing the knight on g1 ended the route",
        ),
        (json!({"path": ["a1", "c3"]}), "illegal_move", "it moves along a row or a column"),
    ] {
        let fault = &server.ask("/route/check", &merged(&position, &more)).await["fault"];
        assert_eq!(fault["code"], code);
        assert_says(fault, words);
    }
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
async fn the_named_pieces_need_no_search_on_an_open_board() {
    let server = Server::with(&[("GRIDHOP_MAX_CELLS", "1")]).await;
    let far = json!({"size": 1_000_000_000, "from": [0, 0], "to_any": [[999_999_999, 1]], "include_path": false});
    for (piece, moves) in
        [("king", 999_999_999), ("queen", 2), ("rook", 2), ("bishop", 2), ("knight", 500_000_000)]
    {
        assert_eq!(
            server.ask("/route", &merged(&far, &json!({"piece": piece}))).await["moves"],
            moves
        );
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
