//! Walks over terrain: what is read, what is answered, and what is refused.

mod barriers;
mod hexes;
mod many_starts;
mod terrain;

use serde_json::{Value, json};

use crate::harness::{Server, assert_says, merged};

fn pond() -> Value {
    json!({"grid": [".~.", "..."], "costs": {"~": 9}, "from": [0, 0]})
}

async fn ask(server: &Server, path: &str, more: Value) -> Value {
    server.ask(path, &merged(&pond(), &more)).await
}

/// Each case has the fields that spoil `request`, and the code, the pointer and some words of the error.
async fn assert_refused(
    server: &Server,
    path: &str,
    request: &Value,
    cases: &[(Value, &str, &str, &str)],
) {
    for (more, code, pointer, words) in cases {
        let problem = server.post(path, merged(request, more).to_string()).await.problem(422, code);
        assert_eq!(problem["pointer"], *pointer, "{problem}");
        assert_says(&problem, words);
    }
}

#[tokio::test]
async fn a_walk_has_its_cost_its_path_and_where_the_turn_ends() {
    let server = Server::start().await;
    let reply = server.post("/walk", merged(&pond(), &json!({"to": [0, 2]})).to_string()).await;
    let expected = r#"{"reachable":true,"cost":4,"moves":4,"path":[[0,0],[1,0],[1,1],[1,2],[0,2]],"reason":null,"closest":null,"stop":null}"#;
    assert_eq!(reply.text, expected);
    for (more, field, expected) in [
        (json!({"directions": 8}), "cost", json!(2.828_427)),
        (json!({"directions": 8, "diagonal_cost": 1.5}), "cost", json!(3)),
        (json!({"directions": 8, "costs": {"~": null}}), "cost", json!(4)),
        (json!({"directions": 8, "costs": {"~": null}, "cut_corners": "one"}), "moves", json!(2)),
        (json!({"steps": [[0, 2]]}), "path", json!([[0, 0], [0, 2]])),
        (json!({"include_path": false}), "path", Value::Null),
        (json!({"next_to": true, "blocked": [[0, 2]]}), "cost", json!(3)),
        (json!({"occupied": [[1, 1], [0, 2], [0, 0]]}), "cost", json!(10)),
        (json!({"avoid": [[0, 2]]}), "reason", json!("no_route")),
        (json!({"to": null, "to_any": [[0, 1], [1, 2]], "blocked": [[0, 1]]}), "cost", json!(3)),
        (json!({"max_cost": 2.5}), "stop", json!({"square": [1, 1], "moves": 2, "cost": 2})),
        (
            json!({"max_cost": 2, "avoid": [[1, 1]]}),
            "stop",
            json!({"square": [1, 0], "moves": 1, "cost": 1}),
        ),
        (
            json!({"max_cost": 0.3, "costs": {".": 0.1, "~": 1}}),
            "stop",
            json!({"square": [1, 2], "moves": 3, "cost": 0.3}),
        ),
        (
            json!({"blocked": [[0, 2], [1, 2]], "include_closest": true}),
            "closest",
            json!({"cost": 9, "moves": 1, "path": [[0, 0], [0, 1]]}),
        ),
    ] {
        let answer = ask(&server, "/walk", merged(&json!({"to": [0, 2]}), &more)).await;
        assert_eq!(answer[field], expected, "{more}");
    }
}

#[tokio::test]
async fn a_range_a_map_and_a_table_agree() {
    let server = Server::start().await;
    let marks = json!({"avoid": [[1, 0]], "occupied": [[0, 2]]});
    let range =
        ask(&server, "/walk/range", merged(&marks, &json!({"max_cost": 4, "include_paths": true})))
            .await;
    let expected = json!({
        "squares": [{"square": [0, 0], "cost": 0}, {"square": [1, 1], "cost": 2}, {"square": [1, 2], "cost": 3}],
        "paths": [[[0, 0]], [[0, 0], [1, 0], [1, 1]], [[0, 0], [1, 0], [1, 1], [1, 2]]],
    });
    assert_eq!(range, expected);
    let map = ask(&server, "/walk/map", marks.clone()).await;
    assert_eq!(
        map,
        json!({"map": [[0, 9, 4], [null, 2, 3]], "max": 9, "farthest": [[0, 1]], "next": null})
    );
    let ends =
        json!({"grid": [".~.", "..."], "costs": {"~": 9}, "sources": [[0, 0], [1, 0], [0, 2]]});
    let table = server.ask("/walk/table", &merged(&ends, &marks)).await;
    assert_eq!(table["table"], json!([[0, null, 4], [1, 0, 3], [4, null, 0]]));
}

#[tokio::test]
async fn a_check_names_the_first_fault_or_the_cost() {
    let server = Server::start().await;
    let through = json!([[0, 0], [0, 1], [0, 2]]);
    let verdict = ask(&server, "/walk/check", json!({"path": through})).await;
    let facts = ["legal", "complete", "optimal", "moves", "cost"].map(|field| &verdict[field]);
    assert_eq!(json!([facts, verdict["best"]["cost"]]), json!([[true, true, false, 2, 10], 4]));
    let beside = json!({"path": [[0, 0], [1, 0], [1, 1]], "to": [1, 2], "next_to": true});
    assert_eq!(ask(&server, "/walk/check", beside).await["optimal"], true);
    for (more, index, code, words) in [
        (json!({"path": [[0, 1]]}), 0, "wrong_start", "must start at [0, 0]"),
        (json!({"path": [[0, 0], [-1, 0]]}), 1, "off_board", "off the terrain"),
        (json!({"blocked": [[0, 1]]}), 1, "blocked_square", "[0, 1] is blocked"),
        (json!({"path": [[0, 0], [1, 1]]}), 1, "illegal_move", "no such step"),
        (
            json!({"path": [[0, 0], [1, 1]], "directions": 8, "blocked": [[1, 0]]}),
            1,
            "illegal_move",
            "corner of [1, 0]",
        ),
        (json!({"occupied": [[0, 1]]}), 2, "illegal_move", "[0, 1] is occupied"),
        (json!({"max_cost": 9.5}), 2, "over_budget", "costs 10, and the budget is 9.5"),
        (json!({"avoid": [[0, 1], [0, 2]]}), 2, "avoided_square", "no walk may end there"),
    ] {
        let verdict = ask(&server, "/walk/check", merged(&json!({"path": through}), &more)).await;
        let fault = &verdict["fault"];
        assert_eq!(
            json!([fault["index"], fault["code"], verdict["cost"], verdict["best"]]),
            json!([index, code, null, null])
        );
        assert_says(fault, words);
    }
}

#[tokio::test]
async fn a_budget_is_rounded_as_a_total_is() {
    let server = Server::start().await;
    for (cost, steps, budget) in [(1.0 / 3.0, 2, 2.0 / 3.0), (0.1, 1, 1.0 - 0.9), (5e-7, 1, 5e-7)] {
        let path: Vec<_> = (0..=steps).map(|col| [0, col]).collect();
        let request =
            json!({"grid": "====", "costs": {"=": cost}, "from": [0, 0], "max_cost": budget});
        let check = server.ask("/walk/check", &merged(&request, &json!({"path": path}))).await;
        let walk = server.ask("/walk", &merged(&request, &json!({"to": [0, steps]}))).await;
        let range = server.ask("/walk/range", &request).await;
        let facts =
            json!([check["legal"], walk["stop"]["moves"], range["squares"][steps]["square"]]);
        assert_eq!(facts, json!([true, steps, [0, steps]]), "{request}");
    }
    for (budget, shown) in [(1e-300, "of 0\n"), (1e300, "of 1e300\n")] {
        let request = merged(&pond(), &json!({"max_cost": budget})).to_string();
        let picture = server.post("/draw/walk/range?format=ascii", request).await.text;
        assert!(picture.contains(shown), "{picture}");
    }
}

#[tokio::test]
async fn bad_input_is_named_with_its_place() {
    let server = Server::start().await;
    let cases = [
        (json!({"grid": null}), "missing_field", "/grid", "grid is missing"),
        (json!({"to": null}), "missing_field", "/to", "to is missing"),
        (json!({"costs": {"water": 1}}), "invalid_value", "/costs/water", "one character"),
        (json!({"costs": {"~": -1}}), "invalid_value", "/costs/~0", "from 0 to 1000000"),
        (json!({"costs": {"~": -1e-300}}), "invalid_value", "/costs/~0", "is -1e-300, but"),
        (json!({"costs": {"nan": 1}}), "invalid_value", "/costs/nan", "a number"),
        (json!({"costs": {"7": 1, "07": 1}}), "invalid_value", "/costs/07", "twice"),
        (json!({"directions": 6}), "invalid_value", "/directions", "4 or 8"),
        (
            json!({"directions": 8, "diagonal_cost": 0.9}),
            "invalid_value",
            "/diagonal_cost",
            "from 1 to 2",
        ),
        (
            json!({"directions": 8, "cut_corners": true}),
            "invalid_value",
            "/cut_corners",
            "\"always\"",
        ),
        (json!({"steps": []}), "invalid_value", "/steps", "1 to 64"),
        (json!({"max_cost": -0.5}), "invalid_value", "/max_cost", "0 or more"),
        (
            json!({"cut_corners": "one"}),
            "conflicting_fields",
            "/cut_corners",
            "set directions to 8",
        ),
        (json!({"steps": [[0, 1]], "directions": 4}), "conflicting_fields", "/steps", "keep one"),
        (json!({"to": [2, 0]}), "off_board", "/to", "from 0 to 1"),
        (json!({"costs": {"other": 1, ".": null}}), "blocked_square", "/from", "blocked"),
    ];
    assert_refused(&server, "/walk", &merged(&pond(), &json!({"to": [0, 1]})), &cases).await;
}

#[tokio::test]
async fn an_entry_on_a_shared_terrain_has_the_bytes_of_the_request_alone() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut row = || {
        (0..70)
            .map(|_| random.choice(['.', '.', '.', '.', '.', '~', '#']).unwrap())
            .collect::<String>()
    };
    let grid: Vec<_> = (0..70).map(|_| row()).collect();
    let terrain = json!({"grid": grid, "costs": {"~": 1, "#": 4}, "avoid": [[3, 3]]});
    let mut entries = Vec::new();
    for own in [
        json!({}),
        json!({"costs": {"#": null}}),
        json!({"costs": {"~": 0.5}, "occupied": [[2, 2]]}),
    ] {
        let from = grid[0].find('.').map(|col| json!({"from": [0, col], "directions": 8})).unwrap();
        for (key, more) in [
            ("walk", json!({"to": [69, 60], "include_closest": true})),
            ("walk_range", json!({"max_cost": 7})),
        ] {
            entries.push((key, merged(&merged(&own, &from), &more)));
        }
    }
    let requests: Vec<_> = entries.iter().map(|(key, entry)| json!({*key: entry})).collect();
    for workers in ["1", "4"] {
        let server = Server::with(&[("GRIDHOP_WORKERS", workers)]).await;
        let mut alone = Vec::new();
        for (key, entry) in &entries {
            let mut request = merged(&terrain, entry);
            request["costs"] = merged(&terrain["costs"], entry.get("costs").unwrap_or(&json!({})));
            let answer =
                server.post(&format!("/{}", key.replace('_', "/")), request.to_string()).await;
            alone.push(format!(r#"{{"{key}":{}}}"#, answer.text));
        }
        let batch = server
            .post("/batch", json!({"terrain": terrain, "requests": requests}).to_string())
            .await;
        assert_eq!(batch.text, format!(r#"{{"results":[{}]}}"#, alone.join(",")));
    }
}

#[tokio::test]
async fn a_cell_with_no_cost_spoils_only_the_entries_that_give_it_none() {
    let server = Server::start().await;
    let walk = json!({"from": [0, 0], "to": [0, 1]});
    let requests = json!([{"walk": walk}, {"walk": merged(&walk, &json!({"costs": {"~": 2}}))}]);
    let results = &server
        .ask("/batch", &json!({"terrain": {"grid": ".~"}, "requests": requests}))
        .await["results"];
    assert_eq!(
        json!([results[0]["error"]["pointer"], results[1]["walk"]["cost"]]),
        json!(["/requests/0/walk/costs", 2])
    );
    let bad = json!({"terrain": {"grid": ".~", "blocked": [[1, 0]]}, "requests": requests});
    assert_eq!(
        server.post("/batch", bad.to_string()).await.problem(422, "off_board")["pointer"],
        "/terrain/blocked/0"
    );
}

#[tokio::test]
async fn walks_keep_to_the_limits() {
    let server =
        Server::with(&[("GRIDHOP_MAX_CELLS", "6"), ("GRIDHOP_MAX_OUTPUT_CELLS", "4")]).await;
    for (path, more, setting) in [
        ("/walk", json!({"grid": ["......."], "to": [0, 0]}), "GRIDHOP_MAX_CELLS"),
        ("/walk", json!({"to": [0, 2]}), "GRIDHOP_MAX_OUTPUT_CELLS"),
        ("/walk/map", json!({}), "GRIDHOP_MAX_OUTPUT_CELLS"),
        (
            "/walk/map",
            json!({"grid": "...", "from": null, "to": [0, 0], "include_next": true}),
            "GRIDHOP_MAX_OUTPUT_CELLS",
        ),
        ("/walk/range", json!({"max_cost": 4}), "GRIDHOP_MAX_OUTPUT_CELLS"),
        ("/walk/range", json!({"max_cost": 1, "include_paths": true}), "GRIDHOP_MAX_OUTPUT_CELLS"),
    ] {
        let problem = server
            .post(path, merged(&pond(), &more).to_string())
            .await
            .problem(422, "limit_exceeded");
        assert_eq!(problem["limit"]["setting"], setting, "{path} with {more}");
    }
}

#[tokio::test]
async fn a_picture_shades_the_terrain_and_shows_the_costs() {
    let server = Server::start().await;
    for (path, more, expected) in [
        (
            "/draw/walk",
            json!({"to": [0, 2], "max_cost": 2}),
            "Walk from [0, 0] to [0, 2]: cost 4, 4 moves\n\n    0  1  2\n0   S  ~  G\n1   1 T2  3\n\n\
             S start  G goal (move 4)  T end of this turn  1-3 move number  . costs 1\n~ costs 9\n",
        ),
        (
            "/draw/walk/range",
            json!({"directions": 8, "max_cost": 2}),
            "Walk from [0, 0]: 3 squares within a cost of 2\n\n     0   1   2\n0    S   ~   .\n1    1 1.4   .\n\n\
             S start  0-1.4 cost to get there  . costs 1  ~ costs 9\n",
        ),
    ] {
        let picture =
            server.post(&format!("{path}?format=ascii"), merged(&pond(), &more).to_string()).await;
        assert_eq!(picture.text, expected);
    }
}
