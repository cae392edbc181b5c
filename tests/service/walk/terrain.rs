//! A terrain's `grid` as people have it: read as it was meant, or refused with the cause.

use serde_json::{Value, json};

use crate::harness::{Server, assert_says, merged};

fn from_the_corner(request: &Value) -> Value {
    merged(request, &json!({"from": [0, 0], "directions": 4}))
}

#[tokio::test]
async fn every_form_of_a_grid_gets_the_same_map() {
    let server = Server::start().await;
    let costs = json!({"1": 1, "0": 1, "9": 9, "9.5": 9, "-1": null, "🌲": 9, "⛰️": null, " ": 1, "S": 9, "other": 1});
    for grid in [
        json!("\u{feff}\r\n.9.\r\n..#\r\n\r\n"),
        json!(".9.\n..#\n \n"),
        json!([".9.", "..#", "      ", ""]),
        json!([" 🌲 ", "..#\n"]),
        json!("⬜️🌲⬜\n⬜⬜️⛰️"),
        json!([".9.", "..⛰"]),
        json!([[".", "S", "."], ["⬜️", 1, null]]),
        json!(["191", [1, 1, -1]]),
        json!([[1, 2_147_483_657_u32, 1], [1, 1.0, -1]]),
        json!([[1, 9.5, 0.1], [1, 1, null]]),
        json!("1,-2147483639,1\n1,1610612737,-1"),
        json!("\n1,9,1,\n1,1,-1\n"),
        json!("sep=;\n1;9;1;;\n;;-1;;\n;;;;"),
        json!(["1\t9\t1", "1\t1\t-1"]),
        json!(["  1.0  9.0  1.0", [1, 1, -1]]),
        json!("1.5,9.50,1\n1,1,NaN"),
        json!("1.00e+00 9.50e+00 1.00e+00\n1.00e+00 1.00e+00 -Inf\n"),
        json!("Level 1,,\n,,\n# by hand\nA,B,C\n1,9,1\n1,1,-1"),
        json!("ncols 3\nnrows 2\nxllcorner 0.5\nNODATA_value -1\n 1 9 1\n 1 1 -1\n"),
        json!("type octile\r\nheight 2\r\nwidth 3\r\nmap\r\nGS.\r\n..@\r\n"),
    ] {
        let answer =
            server.ask("/walk/map", &from_the_corner(&json!({"grid": grid, "costs": costs}))).await;
        assert_eq!(answer["map"], json!([[0, 9, 10], [1, 2, null]]), "{grid}");
    }
}

#[tokio::test]
async fn a_cell_has_the_first_cost_that_applies() {
    let server = Server::start().await;
    for (grid, costs, map) in [
        (json!([[1, 5, 7, -3]]), json!({"7": 0.5, "other": 2}), json!([[0, 5, 5.5, 7.5]])),
        (json!("1.5,9.5\n1.5,0.25"), json!({}), json!([[0, 9.5], [1.5, 1.75]])),
        (json!("1.5e+00\n9.5e+00"), json!({}), json!([[0], [9.5]])),
        (
            json!([[1, 0.300_000_000_000_000_04]]),
            json!({"0.30000000000000004": 2}),
            json!([[0, 2]]),
        ),
        (json!("1,2147483660,1073741836"), json!({"12.0": 3, "1073741836": 5}), json!([[0, 3, 8]])),
        (json!("1,nan,1\n1,inf,1"), json!({"other": 1}), json!([[0, null, null], [1, null, null]])),
        (json!("1,2,3\n1,,1"), json!({"0": 7}), json!([[0, 2, 5], [1, 8, 6]])),
        (json!([",5", ",,"]), json!({",": 2}), json!([[0, 5], [2, 4]])),
        (json!(["a b", "bbb"]), json!({"other": 1}), json!([[0, 1, 2], [1, 2, 3]])),
        (json!("ab\n12"), json!({"other": 1}), json!([[0, 1], [1, 3]])),
        (json!("0,1,2,3,4\n1,1,1,1,1"), json!({}), json!([[0, 1, 3, 6, 9], [1, 2, 3, 4, 5]])),
    ] {
        let request = json!({"grid": grid, "costs": costs, "numbers_are_costs": true});
        assert_eq!(server.ask("/walk/map", &from_the_corner(&request)).await["map"], map, "{grid}");
    }
}

#[tokio::test]
async fn other_never_covers_a_separator_that_is_in_every_row() {
    let server = Server::start().await;
    for (grid, key) in [
        (json!("S X T\nR R R"), " "),
        (json!("g,w,g\ng,g,g"), ","),
        (json!(["g;w", "g;g"]), ";"),
        (json!("g\tw\ng\tg"), "\t"),
        (json!("\n  .X.\n  ...\n  "), " "),
        (json!(".X. \n... \n"), " "),
        (json!("\u{a0}..\n\u{a0}.."), "\u{a0}"),
        (json!([["S", " ", "X"], ["R", " ", "R"]]), " "),
        (json!(",,5\n,1,"), ","),
        (json!([[1, 2, 3], ",,5"]), ","),
        (json!("O,1,1\n0,1,1"), ","),
        (json!("NA 1 NA\n1 11 11"), " "),
    ] {
        let mut request = from_the_corner(&json!({"grid": grid, "costs": {"other": 1}}));
        let problem =
            server.post("/walk/map", request.to_string()).await.problem(422, "unknown_terrain");
        assert_says(&problem, "is in every row");
        request["costs"][key] = 1.into();
        server.ask("/walk/map", &request).await;
    }
}

#[tokio::test]
async fn the_key_that_an_error_offers_is_json_and_mends_the_request() {
    let server = Server::start().await;
    for grid in [
        json!([".\u{a0}", ".."]),
        json!(".\u{a0}"),
        json!(".\u{9b}"),
        json!(".\u{e0001}"),
        json!(".\""),
        json!(".⛰️"),
        json!([[".", 1e-300]]),
        json!([[".", -0.123_456_789_012_345_68]]),
        json!([[".", 2_147_483_660_u32]]),
    ] {
        let mut request = from_the_corner(&json!({"grid": grid}));
        let reply = server.post("/walk/map", request.to_string()).await;
        let problem = reply.problem(422, "unknown_terrain");
        let (_, advice) = problem["detail"].as_str().unwrap().split_once("as in ").unwrap();
        request["costs"] =
            serde_json::Deserializer::from_str(advice).into_iter().next().unwrap().unwrap();
        assert_ne!(server.ask("/walk/map", &request).await["map"][0][1], Value::Null, "{grid}");
    }
}

#[tokio::test]
async fn an_error_holds_no_character_that_steers_a_terminal() {
    let server = Server::start().await;
    for costs in [r#"{"\u009b2J": 1}"#, r#"{"\u009b": 1, "\u009b": 2}"#, r#"{"\u202e": "x"}"#] {
        let request = format!(r#"{{"grid": ".", "from": [0, 0], "costs": {costs}}}"#);
        let batch = format!(r#"{{"requests": [{{"walk_map": {request}}}]}}"#);
        for reply in [server.post("/walk/map", request).await, server.post("/batch", batch).await] {
            assert!(reply.text.is_ascii() && reply.text.contains(r"/costs/\u"), "{}", reply.text);
        }
    }
}

#[tokio::test]
async fn a_bad_grid_is_named_with_its_place() {
    let server = Server::start().await;
    let too_many: Vec<_> = (0..=65_536).map(|cell| f64::from(cell) / 8.0).collect();
    let tmx =
        "<?xml version=\"1.0\"?>\n<map>\n<data encoding=\"csv\">\n1,2,\n3,4\n</data>\n</map>\n";
    for (grid, pointer, words) in [
        (json!(".~"), "/costs", r#"the cell "~" at [0, 1]"#),
        (json!(["01"]), "/costs", "numbers_are_costs"),
        (json!([[2_147_483_660_u32]]), "/costs", "tile 12 flipped"),
        (json!("1,5;9,5\n1,5;9,5"), "/costs", "a point before any decimals"),
        (json!([]), "/grid", "empty"),
        (json!(["..", "."]), "/grid/1", "row 1 has 1 cell"),
        (json!("..\n\n.."), "/grid", "line 2 is empty"),
        (json!("..\n \n.."), "/grid", "line 2 is empty"),
        (json!(["..\n.."]), "/grid/0", "line break"),
        (json!(["..", ".\u{fffd}"]), "/grid/1", "save it as UTF-8"),
        (json!(".\0\n\0.\0"), "/grid", "save it as UTF-8"),
        (json!([".🇰🇷", ".🇰🇷"]), "/grid/0", "[0, 1] is U+1F1F0, part of a character"),
        (json!("e\u{301}.\n..."), "/grid", "line 1, cell 2 is U+0301"),
        (json!("👍🏿\n👨‍🌾"), "/grid", "several code points"),
        (json!([[".", "🇰🇷"]]), "/grid/0/1", "one code point"),
        (json!([[1, 4_294_967_296_u64]]), "/grid/0/1", "32 bits"),
        (json!([0, 12, 0]), "/grid/0", "cut it into rows"),
        (json!(["1,2", "1,x"]), "/grid/1", r#"[1, 1] is "x""#),
        (json!(["Level 1", "1,2"]), "/grid/1", "row 1 has 3 cells"),
        (json!("1,2,3\n0,,1"), "/grid", "line 2, cell 2 is empty"),
        (json!("1,2,3\n1,,1"), "/grid", "[1, 1] is empty"),
        (json!(",,5\n1,2,3"), "/grid", "if the first row is two or more"),
        (json!(",,\n1,2,3"), "/grid", "line 2 has 5 cells"),
        (json!("NA,1,1\n1,1,1"), "/grid", r#"In line 1, "NA" is no number"#),
        (json!(tmx), "/grid", "choose CSV"),
        (json!("version 1\n0\ta.map\t4\t4\t0\t0\t1\t1\t1.41\n"), "/grid", "choose CSV"),
        (json!([too_many]), "/grid/0", "round the numbers"),
        (json!("type octile\nheight 2\nwidth 2\nmap\n.."), "/grid", "height 2"),
        (json!("type octile\nheight 1\nmap\n.."), "/grid", "its width"),
        (json!("type octile\nheight 1\nwidth 2"), "/grid", "header ends"),
        (json!(["type octile", [1, 2]]), "/grid", "header ends"),
    ] {
        let code = if pointer == "/costs" { "unknown_terrain" } else { "invalid_grid" };
        let request = from_the_corner(&json!({"grid": grid}));
        let problem = server.post("/walk/map", request.to_string()).await.problem(422, code);
        assert_eq!(problem["pointer"], pointer, "{problem}");
        assert_says(&problem, words);
    }
}

#[tokio::test]
async fn an_entry_gets_what_the_request_gets_alone_however_the_costs_are_split() {
    let server = Server::start().await;
    let parts = [
        json!({}),
        json!({"numbers_are_costs": true}),
        json!({"numbers_are_costs": false}),
        json!({"costs": {"other": 2}}),
        json!({"costs": {"0": 3, ",": 4, "12": null}}),
        json!({"costs": {"2147483660": 5, "1": 1}}),
    ];
    for grid in ["1,2,3\n1,,1", "a,b\nc,d", "1,2147483660\n12,1"] {
        for (shared, own) in
            parts.iter().flat_map(|shared| parts.iter().map(move |own| (shared, own)))
        {
            let terrain = merged(shared, &json!({"grid": grid}));
            let entry = from_the_corner(own);
            let costs = [shared, own].map(|part| part.get("costs").cloned().unwrap_or(json!({})));
            let mut alone = merged(&terrain, &entry);
            alone["costs"] = merged(&costs[0], &costs[1]);
            let alone = server.post("/walk/map", alone.to_string()).await.json();
            let batch = json!({"terrain": terrain, "requests": [{"walk_map": entry}]});
            let result = &server.ask("/batch", &batch).await["results"][0];
            let outcome = [&result["walk_map"]["map"], &result["error"]["detail"]];
            assert_eq!(outcome, [&alone["map"], &alone["detail"]], "{batch}");
        }
    }
}
