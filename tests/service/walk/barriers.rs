//! Barriers and one-way pairs.

use serde_json::{Value, json};

use super::assert_refused;
use crate::harness::{Server, assert_says, merged};

const TOP: [[u8; 2]; 2] = [[0, 0], [0, 1]];

fn yard() -> Value {
    json!({"grid": ["..", ".."], "from": [0, 0], "to": [0, 1]})
}

#[tokio::test]
async fn a_barrier_bars_both_ways_and_a_one_way_pair_the_way_back() {
    let server = Server::start().await;
    for (more, table) in [
        (json!({"barriers": [TOP, TOP]}), [[0, 3], [3, 0]]),
        (json!({"one_way": [TOP]}), [[0, 1], [3, 0]]),
        (json!({"one_way": [TOP], "barriers": [TOP]}), [[0, 3], [3, 0]]),
        (json!({"one_way": [], "barriers": []}), [[0, 1], [1, 0]]),
    ] {
        let request = merged(&json!({"grid": ["..", ".."], "sources": TOP}), &more);
        assert_eq!(server.ask("/walk/table", &request).await["table"], json!(table), "{more}");
    }
}

#[tokio::test]
async fn a_check_names_the_barrier() {
    let server = Server::start().await;
    for (more, words) in [
        (json!({"barriers": [TOP], "path": TOP}), "barrier between [0, 0] and [0, 1]"),
        (json!({"one_way": [[TOP[1], TOP[0]]], "path": TOP}), "one-way"),
        (
            json!({"barriers": [TOP], "directions": 8, "path": [[0, 0], [1, 1]]}),
            "barrier between [0, 0] and [0, 1]",
        ),
    ] {
        let fault = &server.ask("/walk/check", &merged(&yard(), &more)).await["fault"];
        assert_eq!(json!([fault["index"], fault["code"]]), json!([1, "illegal_move"]));
        assert_says(fault, words);
    }
}

#[tokio::test]
async fn a_bad_pair_is_named_with_its_place() {
    let cases = [
        (
            json!({"barriers": [TOP, [[0, 0], [1, 1]]]}),
            "invalid_value",
            "/barriers/1",
            "share no side",
        ),
        (json!({"one_way": [[[0, 0], [0, 0]]]}), "invalid_value", "/one_way/0", "share no side"),
        (json!({"one_way": [[[0, 1], [0, 2]]]}), "off_board", "/one_way/0/1", "from 0 to 1"),
        (json!({"barriers": [[[0, 0]]]}), "invalid_value", "/barriers/0", "a pair of squares"),
        (json!({"barriers": TOP}), "invalid_value", "/barriers/0/0", "pair"),
        (json!({"barriers": [[1e30, 0]]}), "invalid_value", "/barriers/0/0", "19 digits or more"),
        (json!({"from": 1e30}), "invalid_value", "/from", "19 digits or more"),
    ];
    assert_refused(&Server::start().await, "/walk", &yard(), &cases).await;
}
