//! A request and its answer for each route. A test sends every one and compares.

use serde_json::{Value, json};

use crate::api::endpoint::{Ask, Endpoint, Puzzle};

pub fn request(endpoint: Endpoint) -> Value {
    let wall = ["0013", "0000", "2110"];
    match (endpoint.puzzle, endpoint.ask) {
        (Puzzle::Bishop, Ask::Solve) => json!({"from": "f1", "to": "e8"}),
        (Puzzle::Knight, Ask::Solve) => {
            json!({"from": "a1", "to": "d4", "blocked": ["b3"], "count_routes": true})
        }
        (Puzzle::Climb, Ask::Solve | Ask::Map) => json!({"grid": wall}),
        (Puzzle::Bishop, Ask::Map) => json!({"grid": ["...", "...", "..#"], "from": [0, 0]}),
        (Puzzle::Knight, Ask::Map) => json!({"size": 3, "from": [0, 0]}),
        (Puzzle::Bishop, Ask::Check) => json!({"from": "f1", "to": "e8", "path": ["f1", "b5"]}),
        (Puzzle::Knight, Ask::Check) => {
            json!({"from": "a1", "to": "d4", "blocked": ["b3"], "count_routes": true, "path": ["a1", "b2"]})
        }
        (Puzzle::Climb, Ask::Check) => {
            json!({"grid": wall, "path": [[2, 0], [2, 1], [2, 2], [0, 2], [0, 3]]})
        }
    }
}

pub fn answer(endpoint: Endpoint) -> Value {
    let best = || answer(Endpoint { ask: Ask::Solve, ..endpoint });
    match (endpoint.puzzle, endpoint.ask) {
        (Puzzle::Bishop, Ask::Solve) => json!({
            "reachable": true, "moves": 2, "path": [[7, 5], [3, 1], [0, 4]],
            "squares": ["f1", "b5", "e8"], "route_count": null, "reason": null,
        }),
        (Puzzle::Knight, Ask::Solve) => json!({
            "reachable": true, "moves": 2, "path": [[7, 0], [6, 2], [4, 3]],
            "squares": ["a1", "c2", "d4"], "route_count": "1", "reason": null,
        }),
        (Puzzle::Climb, Ask::Solve) => json!({
            "reachable": true, "difficulty": 2, "moves": 4,
            "path": [[2, 0], [2, 1], [2, 2], [0, 2], [0, 3]],
            "crux": {"from": [2, 2], "to": [0, 2], "height": 2}, "route_count": null, "reason": null,
        }),
        (Puzzle::Bishop, Ask::Map) => json!({
            "map": [[0, null, 2], [null, 1, null], [2, null, null]],
            "max": 2, "farthest": [[0, 2], [2, 0]],
        }),
        (Puzzle::Knight, Ask::Map) => {
            json!({"map": [[0, 3, 2], [3, null, 1], [2, 1, 4]], "max": 4, "farthest": [[2, 2]]})
        }
        (Puzzle::Climb, Ask::Map) => json!({
            "map": [[null, null, 2, 2], [null, null, null, null], [0, 0, 0, null]],
            "max": 2, "farthest": [[0, 2], [0, 3]],
        }),
        (Puzzle::Bishop, Ask::Check) => json!({
            "legal": true, "complete": false, "optimal": false, "moves": 1, "fault": null,
            "best": best(),
        }),
        (Puzzle::Knight, Ask::Check) => json!({
            "legal": false, "complete": false, "optimal": false, "moves": 1,
            "fault": {"index": 1, "code": "illegal_move", "detail": "a knight cannot go from a1 to b2"},
            "best": best(),
        }),
        (Puzzle::Climb, Ask::Check) => json!({
            "legal": true, "complete": true, "optimal": true, "moves": 4, "path_difficulty": 2,
            "fault": null, "best": best(),
        }),
    }
}

/// A batch with a good entry and a bad one, and its answer.
pub fn batch() -> (Value, Value) {
    let bishop = Endpoint { puzzle: Puzzle::Bishop, ask: Ask::Solve };
    let off_board = json!({
        "title": "Unprocessable Content", "status": 422, "code": "off_board",
        "detail": "to is [8, 0], but the rows of this 8×8 board run from 0 to 7",
        "pointer": "/requests/1/knight/to", "limit": null,
    });
    (
        json!({"requests": [{"bishop": request(bishop)}, {"knight": {"from": "a1", "to": [8, 0]}}]}),
        json!({"results": [{"bishop": answer(bishop)}, {"error": off_board}]}),
    )
}

/// A judge's input and output.
pub fn judge(puzzle: Puzzle) -> (&'static str, &'static str) {
    match puzzle {
        Puzzle::Bishop => ("2\nC 1 H 6\nA 1 A 2\n", "1 C 1 H 6\nImpossible\n"),
        Puzzle::Knight => ("2\n8\n0 0\n7 7\n3\n0 0\n1 1\n", "6\n-1\n"),
        Puzzle::Climb => ("1\n3 4\n0 0 1 3\n0 0 0 0\n2 1 1 0\n", "#1 2\n"),
    }
}
