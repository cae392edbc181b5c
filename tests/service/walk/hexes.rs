//! Walks between hexes.

use serde_json::json;

use super::assert_refused;
use crate::harness::{Server, merged};

#[tokio::test]
async fn each_layout_has_its_six_neighbours() {
    let server = Server::start().await;
    for (hex, diagonals) in [
        ("odd-r", [[0, 2], [2, 2]]),
        ("even-r", [[0, 0], [2, 0]]),
        ("odd-q", [[2, 0], [2, 2]]),
        (" Even-Q", [[0, 0], [0, 2]]),
        ("axial", [[0, 2], [2, 0]]),
    ] {
        let request = json!({"grid": ["...", "...", "..."], "hex": hex, "from": [1, 1]});
        let mut expected = [[2, 1, 2], [1, 0, 1], [2, 1, 2]];
        for [row, col] in diagonals {
            expected[row][col] = 1;
        }
        assert_eq!(server.ask("/walk/map", &request).await["map"], json!(expected), "{hex}");
    }
}

#[tokio::test]
async fn a_bad_hex_is_named_with_its_place() {
    let server = Server::start().await;
    let request = json!({"grid": ["..", ".."], "hex": "odd-r", "from": [0, 0], "to": [1, 1]});
    let cases = [
        (json!({"hex": true}), "invalid_value", "/hex", "\"odd-r\""),
        (json!({"hex": "pointy"}), "invalid_value", "/hex", "\"axial\""),
        (json!({"directions": 4}), "conflicting_fields", "/hex", "six neighbours"),
        (json!({"steps": [[0, 1]]}), "conflicting_fields", "/hex", "keep one"),
        (
            json!({"barriers": [[[0, 0], [1, 1]]]}),
            "invalid_value",
            "/barriers/0",
            "hexes in this layout",
        ),
    ];
    assert_refused(&server, "/walk", &request, &cases).await;
}

#[tokio::test]
async fn an_entry_may_repeat_its_terrains_hex_and_add_to_its_barriers() {
    let server = Server::start().await;
    let terrain = json!({"grid": ["...", "..."], "hex": "odd-r", "barriers": [[[0, 1], [1, 0]]]});
    let walk = json!({"from": [1, 0], "to": [0, 1]});
    let entries = [
        json!({}),
        json!({"hex": "odd-r", "barriers": [[[0, 0], [0, 1]]], "one_way": [[[1, 1], [0, 2]], [[0, 1], [1, 1]]]}),
        json!({"hex": "even-r"}),
        json!({"directions": 8}),
    ];
    let entries = entries.map(|entry| merged(&walk, &entry));
    let requests = entries.each_ref().map(|entry| json!({"walk": entry}));
    let batch = server.ask("/batch", &json!({"terrain": terrain, "requests": requests})).await;
    let mut both = merged(&terrain, &entries[1]);
    both["barriers"] = json!([terrain["barriers"][0], entries[1]["barriers"][0]]);
    for (index, alone, cost) in [(0, merged(&terrain, &walk), 2), (1, both, 3)] {
        let alone = server.ask("/walk", &alone).await;
        assert_eq!((&batch["results"][index]["walk"], &alone["cost"]), (&alone, &json!(cost)));
    }
    for index in [2, 3] {
        assert_eq!(batch["results"][index]["error"]["code"], "conflicting_fields");
    }
}
