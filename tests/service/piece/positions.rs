//! `fen`: a chess position as the board.

use serde_json::{Value, json};

use crate::harness::{Server, assert_says, merged};

const QUEEN_AND_KNIGHT: &str = "8/8/8/3q4/8/8/8/N7 w - - 0 1";
const PINNED: &str = "4r1k1/8/8/7p/8/8/4N3/4K3 w";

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
