//! Bad input: its code, its place, and the words that say how to put it right.

use serde_json::{Value, json};

use crate::harness::{Server, assert_says, posts};

/// Route, body, code, pointer, and words of the detail.
#[rustfmt::skip]
const UNPROCESSABLE: &[(&str, &str, &str, &str, &str)] = &[
    ("/knight", r#"{"from": "a1"}"#, "missing_field", "/to", "to is missing"),
    ("/knight", r#"{"from": null, "to": "a1"}"#, "missing_field", "/from", "from is missing"),
    ("/climb", "{}", "missing_field", "/grid", "grid is missing"),
    ("/knight/check", r#"{"from": "a1", "to": "a1"}"#, "missing_field", "/path", "path is missing"),
    ("/batch", "{}", "missing_field", "/requests", "requests is missing"),
    ("/knight", r#"{"form": "a1", "to": "a1"}"#, "unknown_field", "/form", r#"did you mean "from""#),
    ("/knight", r#"{"includePath": true}"#, "unknown_field", "/includePath", r#"did you mean "include_path""#),
    ("/bishop", r#"{"leap": null}"#, "unknown_field", "/leap", "it takes from, fen, avoid_attacked, size, grid"),
    ("/knight/map", r#"{"from": "a1", "to": "a1"}"#, "unknown_field", "/to", r#"no field "to""#),
    ("/knight", r#"{"a/b~": 1}"#, "unknown_field", "/a~1b~0", "a/b~"),
    ("/batch", r#"{"request": []}"#, "unknown_field", "/request", r#"did you mean "requests""#),
    ("/knight", r#"["a1", "h8"]"#, "invalid_value", "", "must be an object"),
    ("/knight", r#"{"to": null, "to": "a1"}"#, "invalid_value", "/to", "given twice"),
    ("/knight", r#"{"size": "8"}"#, "invalid_value", "/size", r#"the string "8""#),
    ("/knight", r#"{"size": 8.5}"#, "invalid_value", "/size", "8.5"),
    ("/knight", r#"{"size": 0}"#, "invalid_value", "/size", "from 1 to 1000000000"),
    ("/knight", r#"{"size": 4294967304}"#, "invalid_value", "/size", "4294967304"),
    ("/knight", r#"{"size": 1e999}"#, "invalid_value", "/size", "out of range"),
    ("/knight", r#"{"size": [8, 1000000001]}"#, "invalid_value", "/size/1", "size[1] is 1000000001"),
    ("/knight", r#"{"from": [1]}"#, "invalid_value", "/from", "[row, col]"),
    ("/knight", r#"{"from": [1, 2, 3]}"#, "invalid_value", "/from", "more than two"),
    ("/knight", r#"{"from": [1, null]}"#, "invalid_value", "/from/1", "is null"),
    ("/knight", r#"{"from": "2e"}"#, "invalid_value", "/from", r#"such as "e2""#),
    ("/knight", r#"{"from": "\ud800"}"#, "invalid_value", "/from", "cannot be read"),
    ("/knight", r#"{"blocked": [1, 2]}"#, "invalid_value", "/blocked/0", "blocked[0] is 1"),
    ("/knight", r#"{"leap": [0, 0]}"#, "invalid_value", "/leap", "not both 0"),
    ("/knight", r#"{"leap": [-1, 2]}"#, "invalid_value", "/leap/0", "from 0 to"),
    ("/knight", r#"{"include_path": 1}"#, "invalid_value", "/include_path", "true or false"),
    ("/climb", r#"{"max_jump": -1}"#, "invalid_value", "/max_jump", "0 or more"),
    ("/climb/check", r#"{"grid": ["23"], "path": []}"#, "invalid_value", "/path", "path is empty"),
    ("/climb/check", r#"{"grid": ["23"], "path": ["a1"]}"#, "invalid_value", "/path/0", "[row, col]"),
    ("/bishop", r#"{"from": "a1", "to": "a1", "size": 1, "grid": ["."]}"#, "conflicting_fields", "/size", "keep one"),
    ("/bishop", r#"{"from": "a1", "to": "a1", "grid": []}"#, "invalid_grid", "/grid", "empty"),
    ("/bishop", r#"{"grid": ["..", "..", "."]}"#, "invalid_grid", "/grid/2", "row 2 has 1 cell,"),
    ("/bishop", r#"{"grid": ["..", ".x"]}"#, "invalid_grid", "/grid/1", "[1, 1] is 'x'"),
    ("/bishop", r#"{"grid": [[0, 1]]}"#, "invalid_grid", "/grid/0", "either could mean blocked"),
    ("/bishop", r#"{"grid": ["01"]}"#, "invalid_grid", "/grid/0", "either could mean blocked"),
    ("/knight", r#"{"grid": ["...\n..."]}"#, "invalid_grid", "/grid/0", "line break"),
    ("/climb", r#"{"grid": ["013\r\n210"]}"#, "invalid_grid", "/grid/0", "line break"),
    ("/climb", r#"{"grid": [[]]}"#, "invalid_grid", "/grid/0", "empty"),
    ("/climb", r#"{"grid": [[2, 3], [1, 4]]}"#, "invalid_grid", "/grid/1/1", "grid[1][1] is 4"),
    ("/climb", r#"{"grid": [[2, 3], [1, 257]]}"#, "invalid_grid", "/grid/1/1", "257"),
    ("/climb", r#"{"grid": [[2, 3], [1, 2]]}"#, "invalid_grid", "/grid/1/1", "another at [1, 1]"),
    ("/climb", r#"{"grid": ["23", "03"]}"#, "invalid_grid", "/grid/1", "goal (3) at [0, 1]"),
    ("/climb", r#"{"grid": ["13"]}"#, "invalid_grid", "/grid", "no start"),
    ("/climb", r#"{"grid": ["21"]}"#, "invalid_grid", "/grid", "no goal"),
    ("/knight", r#"{"from": "a1", "to": [8, 0]}"#, "off_board", "/to", "to is [8, 0], but the rows of this 8×8 board run from 0 to 7"),
    ("/knight", r#"{"from": [0, -1], "to": "a1"}"#, "off_board", "/from", "columns"),
    ("/knight", r#"{"from": [4294967296, 0], "to": "a1"}"#, "off_board", "/from", "from 0 to 7"),
    ("/knight", r#"{"from": "a0", "to": "a1"}"#, "off_board", "/from", "from 1 to 8"),
    ("/knight", r#"{"from": "a4294967297", "to": "a1"}"#, "off_board", "/from", "from 1 to 8"),
    ("/knight", r#"{"from": "z1", "to": "a1"}"#, "off_board", "/from", "from a to h"),
    ("/knight", r#"{"from": "a1", "to": "a1", "blocked": ["b1", "b9"]}"#, "off_board", "/blocked/1", "b9"),
    ("/knight", r#"{"from": "a1", "to": "b3", "blocked": ["b3"]}"#, "blocked_square", "/to", "to is b3"),
    ("/bishop/map", r##"{"from": "a1", "grid": ["#"]}"##, "blocked_square", "/from", "from is a1"),
    ("/route", r#"{"from": "a1", "to": "h8"}"#, "missing_field", "/piece", "piece is missing"),
    ("/route", r#"{"piece": "quen"}"#, "invalid_value", "/piece", r#"did you mean "queen""#),
    ("/route", r#"{"piece": {}}"#, "invalid_value", "/piece", "has no move"),
    ("/route", r#"{"piece": {"steps": [], "slides": []}}"#, "invalid_value", "/piece", "has no move"),
    ("/route", r#"{"piece": {"steps": [[1, 0], [0, 0]]}}"#, "invalid_value", "/piece/steps/1", "not both 0"),
    ("/route", r#"{"piece": {"steps": [[1, -1000000001]]}}"#, "invalid_value", "/piece/steps/0/1", "from -1000000000"),
    ("/route", r#"{"piece": {"slides": [[0, 2]]}}"#, "invalid_value", "/piece/slides/0/1", "from -1 to 1"),
    ("/route", r#"{"piece": {"leap": [0, 0]}}"#, "invalid_value", "/piece/leap", "not both 0"),
    ("/route", r#"{"piece": {"step": []}}"#, "unknown_field", "/piece/step", r#"did you mean "steps""#),
    ("/knight", r#"{"piece": "rook"}"#, "unknown_field", "/piece", r#"no field "piece""#),
    ("/knight", r#"{"from": "a1", "to": "b3", "avoid": ["a9"]}"#, "off_board", "/avoid/0", "avoid[0] is a9"),
    ("/knight", r#"{"from": "a1", "to": "b3", "occupied": [[0, 8]]}"#, "off_board", "/occupied/0", "columns"),
    ("/route", r#"{"fen": "8/8/8/3q5/8/8/8/N7"}"#, "invalid_fen", "/fen", "rank 5 has 9 squares"),
    ("/route", r#"{"fen": "8/8/8/8/8/8/8/P7", "from": "a1", "to": "a2"}"#, "missing_field", "/piece", "a pawn"),
    ("/route", r#"{"fen": "8/8/8/8/8/8/8/8", "from": "a1", "to": "a2"}"#, "missing_field", "/piece", "nothing"),
    ("/route", r#"{"fen": "8/8/8/8/8/8/8/8", "from": "z9", "to": "a2"}"#, "off_board", "/from", "from is z9"),
    ("/route", r#"{"fen": "8/8/8/8/8/8/P7/R7", "from": "a1", "to": "a2"}"#, "blocked_square", "/to", "to is a2, which is blocked by a pawn of the same side"),
    ("/knight", r#"{"fen": "8/8/8/8/8/8/8/8", "size": 8, "from": "a1", "to": "a2"}"#, "conflicting_fields", "/fen", "fen and size"),
    ("/knight", r#"{"from": "a1", "to": "a2", "avoid_attacked": true}"#, "conflicting_fields", "/avoid_attacked", "needs fen"),
    ("/route/table", r#"{"fen": "8/8/8/8/8/8/8/8"}"#, "unknown_field", "/fen", r#"no field "fen""#),
    ("/knight", r#"{"to": ["h8", "g7"]}"#, "invalid_value", "/to/0", "use to_any"),
    ("/knight", r#"{"to": [[0, 7], [1, 6]]}"#, "invalid_value", "/to/0", "use to_any"),
    ("/knight", r#"{"to_any": []}"#, "invalid_value", "/to_any", "to_any is empty"),
    ("/knight", r#"{"visit": []}"#, "invalid_value", "/visit", "1 to 16 squares"),
    ("/knight", r#"{"from": "a1", "visit": ["b3"], "occupied": ["b3"]}"#, "blocked_square", "/visit/0", "occupied"),
    ("/knight", r#"{"from": "a1", "to": "b3", "to_any": ["b3"]}"#, "conflicting_fields", "/to_any", "to_any and to"),
    ("/knight", r#"{"from": "a1", "visit": ["b3"], "to_any": ["b3"]}"#, "conflicting_fields", "/to_any", "to_any and visit"),
    ("/knight", r#"{"from": "a1", "visit": ["b3"], "count_routes": true}"#, "conflicting_fields", "/visit", "count_routes"),
    ("/knight", r#"{"from": "a1", "visit": ["b3"], "include_closest": true}"#, "conflicting_fields", "/include_closest", "visit"),
    ("/knight/check", r#"{"include_closest": true}"#, "unknown_field", "/include_closest", "no field"),
    ("/route/range", r#"{"piece": "king", "from": "a1"}"#, "missing_field", "/max_moves", "max_moves is missing"),
    ("/route/range", r#"{"max_moves": 1000000001}"#, "invalid_value", "/max_moves", "from 0 to 1000000000"),
    ("/batch", r#"{"board": {"size": 0}, "requests": []}"#, "invalid_value", "/board/size", "from 1 to"),
    ("/batch", r#"{"requests": [], "board": {"avoid": ["a9"]}}"#, "off_board", "/board/avoid/0", "a9"),
    ("/batch", r#"{"board": {"fen": ""}, "requests": []}"#, "unknown_field", "/board/fen", "no field"),
    ("/route/generate", r#"{"moves": 0}"#, "invalid_value", "/moves", "1 or more"),
    ("/route/generate", r#"{"size": 101}"#, "invalid_value", "/size", "from 1 to 100"),
    ("/route/generate", r#"{"size": [8, 101]}"#, "invalid_value", "/size/1", "from 1 to 100"),
    ("/route/generate", r#"{"piece": "king", "moves": 64}"#, "no_puzzle_found", "/moves", "fewer moves or a larger size"),
    ("/climb/generate", r#"{"seed": 9007199254740992}"#, "invalid_value", "/seed", "to 9007199254740991"),
    ("/climb/generate", r#"{"difficulty": 12}"#, "no_puzzle_found", "/difficulty", "a larger size"),
];

#[tokio::test]
async fn a_bad_value_is_named_with_its_place() {
    let server = Server::start().await;
    for &(path, body, code, pointer, words) in UNPROCESSABLE {
        let problem = server.post(path, body).await.problem(422, code);
        assert_eq!(problem["pointer"], pointer, "{body}");
        assert_eq!(
            (&problem["title"], &problem["limit"]),
            (&json!("Unprocessable Content"), &Value::Null)
        );
        assert_says(&problem, words);
    }
}

#[tokio::test]
async fn a_quoted_number_is_not_taken_for_a_second_goal() {
    let refusal = Server::start().await.post("/knight", r#"{"to": [1, "2"]}"#).await;
    let detail = r#"to[1] is the string "2", but it must be a whole number"#;
    assert_eq!(refusal.problem(422, "invalid_value")["detail"], detail);
}

#[tokio::test]
async fn bad_syntax_gets_its_place_and_its_likely_cause() {
    let server = Server::start().await;
    for (body, words) in [
        ("{\"from\": \"a1\",\n \"to\" \"a1\"}", "line 2 column 7"),
        (r#"{"from": "a1", "to": "a1"} x"#, "trailing characters"),
        (r#"{"from": "a1", "to": "a1",}"#, "trailing comma"),
        (r#"{"from": "a1", "to": "a1""#, "ends too soon"),
        (r#"{"unknown": 1, oops"#, "line 1 column 16"),
        ("'{from:a1,to:h8}'", "Windows"),
        ("{from:a1,to:h8}", "Windows"),
        (r#"{\"from\": \"a1\"}"#, r#"curl.exe --data-binary "@request.json""#),
        ("from=a1&to=h8", "looks like a form"),
        ("request.json", "--data-binary \"@file\""),
        (r#"{"blocked": [0013]}"#, "needs quotes"),
        ("{“from”: “a1”}", "curly quotes"),
        ("{\u{a0}\"from\": \"a1\"}", "no-break"),
        ("{\"from\": \"a1\" // start\n}", "no comments"),
        ("3\n8\n0 0\n7 0\n", "/judge"),
        ("```\n3\n8\n0 0\n7 0\n```", "/judge"),
        ("```json\n{}\n```", "code fence"),
        ("{\"size\": Infinity}", "no NaN or Infinity"),
    ] {
        let problem = server.post("/knight", body).await.problem(400, "invalid_json");
        assert_says(&problem, words);
        assert_eq!(problem["pointer"], Value::Null);
    }
    let latin = server.post("/knight", &b"{\n\"\xE9\": 1}"[..]).await.problem(400, "invalid_json");
    assert_says(&latin, "at line 2 column 2. It is not UTF-8");
}

#[tokio::test]
async fn a_long_body_is_refused_at_its_first_fault() {
    let server = Server::start().await;
    let padding = " ".repeat(2 << 20);
    server.post("/knight", format!(r#"{{"size": 0,{padding}"#)).await.problem(422, "invalid_value");
    server.post("/knight", format!(r#"{{"size": [8,{padding}"#)).await.problem(400, "invalid_json");
}

#[tokio::test]
async fn an_empty_body_is_called_that() {
    let server = Server::start().await;
    for (path, _) in posts(&server.spec().await) {
        for body in ["", " \r\n", "\u{feff}"] {
            server.post(path, body).await.problem(400, "empty_body");
        }
    }
}

#[tokio::test]
async fn a_limit_gives_its_setting_and_both_sizes() {
    let server = Server::start().await;
    let (cells, output) =
        (("GRIDHOP_MAX_CELLS", 16_777_216), ("GRIDHOP_MAX_OUTPUT_CELLS", 2_500_000));
    let (side, area) = (1_000_000_000, Some(1_000_000_000_000_000_000_u64));
    for (path, extra, (setting, max), actual) in [
        (
            "/bishop",
            json!({"size": side, "blocked": ["b1"], "to": [1, 0], "count_routes": true}),
            cells,
            None,
        ),
        ("/bishop", json!({"size": [2, side], "to": [0, side - 1]}), output, Some(1_000_000_000)),
        ("/knight/map", json!({"size": side}), output, area),
        ("/draw/knight", json!({"size": side, "to": "c1"}), output, area),
        ("/route/range", json!({"size": 2000, "piece": "rook", "max_moves": 2}), output, None),
    ] {
        let mut request = extra;
        request["from"] = json!("a1");
        let problem = server.post(path, request.to_string()).await.problem(422, "limit_exceeded");
        assert_eq!(problem["limit"], json!({"setting": setting, "max": max, "actual": actual}));
    }
}

#[tokio::test]
async fn a_request_at_a_limit_is_answered_and_one_past_it_is_not() {
    let server =
        Server::with(&[("GRIDHOP_MAX_CELLS", "6"), ("GRIDHOP_MAX_OUTPUT_CELLS", "3")]).await;
    assert_eq!(server.ask("/climb", &json!({"grid": ["213", "000"]})).await["moves"], 2);
    for (grid, setting) in [("2300000", "GRIDHOP_MAX_CELLS"), ("2113", "GRIDHOP_MAX_OUTPUT_CELLS")]
    {
        let reply = server.post("/climb", json!({"grid": [grid]}).to_string()).await;
        assert_eq!(reply.problem(422, "limit_exceeded")["limit"]["setting"], setting);
    }
}

#[tokio::test]
async fn long_input_is_cut_short_in_a_message() {
    let server = Server::start().await;
    let long = "é".repeat(100_000);
    for (request, code) in
        [(json!({"from": long}), "invalid_value"), (json!({&long: 1}), "unknown_field")]
    {
        let reply = server.post("/knight", request.to_string()).await;
        reply.problem(422, code);
        assert!(reply.text.len() < 500, "{}", reply.text);
    }
}

#[tokio::test]
async fn deep_nesting_is_refused_without_recursion() {
    let server = Server::start().await;
    let nested = "[".repeat(500_000) + &"]".repeat(500_000);
    server.post("/climb", format!(r#"{{"grid": {nested}}}"#)).await.problem(422, "invalid_grid");
    let batch = server.post("/batch", format!(r#"{{"requests": [{nested}]}}"#)).await;
    assert_eq!(batch.json()["results"][0]["error"]["code"], "invalid_value");
}
