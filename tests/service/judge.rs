//! `/judge/…`.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::harness::{Server, assert_says};

const SAMPLES: [(&str, &str, &str); 3] = [
    ("/judge/bishop", "3\nC 1 A 7\nd4 d5\nH 8 h8\n", "2 C 1 E 3 A 7\nImpossible\n0 H 8\n"),
    ("/judge/knight", "3\n8\n0 0\n7 7\n3\n0 0\n1 1\n1000000000\n0 0\n0 1\n", "6\n-1\n3\n"),
    ("/judge/climb", "3\n3 2\n0 3\n0 0\n2 1\n1 2\n2 3\n1 3\n203\n", "#1 2\n#2 0\n#3 -1\n"),
];

#[tokio::test]
async fn a_file_gets_the_same_output_however_it_was_saved() {
    let server = Server::start().await;
    for (path, input, output) in SAMPLES {
        let clean = server.post(path, input).await;
        assert_eq!(clean.text, output);
        assert_eq!(clean.headers["content-type"], "text/plain; charset=utf-8");

        let utf16 = format!("\u{feff}{input}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for saved in [
            input.replace('\n', "\r\n").into_bytes(),
            input.replace('\n', "\r").into_bytes(),
            input.replace('\n', "\u{2028}").into_bytes(),
            input.replace('\n', " ").into_bytes(),
            input.replace('\n', " \n\n\t").into_bytes(),
            input.replace(' ', "\u{a0}").into_bytes(),
            input.trim_end().into(),
            format!("\u{feff}{input}\u{1a}").into_bytes(),
            format!("예제 입력 1\n\n```text\n{input}```\n").into_bytes(),
            b"Entr\xE9e 1\n".iter().copied().chain(input.bytes()).collect(),
            utf16,
        ] {
            let shown = String::from_utf8_lossy(&saved).into_owned();
            assert_eq!(server.post(path, saved).await.text, output, "{shown:?}");
        }
    }
    assert_eq!(server.post("/judge/knight", "0\n").await.text, "");
}

#[tokio::test]
async fn text_in_another_encoding_is_told_to_be_saved_as_utf8() {
    let server = Server::start().await;
    let unmarked_utf16 = "1\nb1 g6\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for body in [b"1\nb1\xA0g6\n".to_vec(), unmarked_utf16, b"PK\x03\x04\x14\0\xE9".to_vec()] {
        for (path, code) in [("/judge/knight", "invalid_text"), ("/climb", "invalid_json")] {
            let problem = server.post(path, body.clone()).await.problem(400, code);
            assert_says(&problem, "save it as UTF-8 (as CSV, if it is a spreadsheet)");
        }
    }
}

#[tokio::test]
async fn bad_text_is_named_with_its_line_and_case() {
    let server = Server::start().await;
    for (puzzle, text, words) in [
        ("bishop", "2\nA 1 B 2\n", "line 2, case 2 of 2: the text ends"),
        ("bishop", "1\r\nA 1 B 2\r\nC 3\r\n", "line 3: \"C\" is left over"),
        ("bishop", "Title\n1\nA 1 B x\n", "line 3, case 1 of 1: the goal is \"B x\""),
        ("bishop", "1\nI 1 B 2\n", "from a to h"),
        ("knight", "2\n8\n0 0\n1 1\n8\n0 8\n1 1\n", "line 6, case 2 of 2: the start is [0, 8]"),
        ("knight", "1\n8\n0 -1\n1 1\n", "line 3, case 1 of 1: the start's column is \"-1\""),
        ("knight", "1\n0\n0 0\n0 0\n", "from 1 to 1000000000"),
        ("knight", "1\n8\n18446744073709551617 0\n0 0\n", "from 0 to 7"),
        ("climb", "1\n2 2\n2 3\n1 4\n", "line 4, case 1 of 1: cell [1, 1] is '4'"),
        ("climb", "1\n1 3\n2 10 3\n", "a cell is \"10\""),
        ("knight", r#""1\n8 0 0 7 7""#, "no quotes around it"),
        ("climb", "1\n1 2\n2 1\n", "no goal"),
        ("climb", "1\n1 2\n3 1\n", "no start"),
        ("climb", "{\"grid\": [\"23\"]}\n", "without /judge"),
        ("climb", "{\"grid\": [\n[2, 3]]}\n", "without /judge"),
    ] {
        let problem =
            server.post(&format!("/judge/{puzzle}"), text).await.problem(400, "invalid_text");
        assert_says(&problem, words);
        assert!(!problem["detail"].as_str().unwrap().contains("--data-binary"));
    }
}

#[tokio::test]
async fn stripped_line_breaks_get_the_hint_about_curl() {
    let server = Server::start().await;
    for (path, input, _) in SAMPLES {
        let reply = server.post(path, input.replace('\n', "")).await;
        assert_says(&reply.problem(400, "invalid_text"), "--data-binary");
    }
    // The count and the side run together, into a count that is over the limit.
    let reply = server.post("/judge/knight", "3\n1000\n0 0\n7 7\n".replace('\n', "")).await;
    assert_says(&reply.problem(422, "limit_exceeded"), "--data-binary");
}

#[tokio::test]
async fn a_tiny_text_that_claims_too_much_is_refused() {
    let server = Server::start().await;
    for (text, setting, max, actual) in [
        ("10001\n1 2\n2 3\n", "GRIDHOP_MAX_BATCH", 10_000, 10_001_u64),
        ("1\n1000000 1000000\n2 3\n", "GRIDHOP_MAX_CELLS", 16_777_216, 1_000_000_000_000),
    ] {
        let problem = server.post("/judge/climb", text).await.problem(422, "limit_exceeded");
        assert_eq!(problem["limit"], json!({"setting": setting, "max": max, "actual": actual}));
    }
}

#[tokio::test]
async fn names_and_a_single_wall_need_no_count() {
    let server = Server::start().await;
    for (puzzle, text, output) in [
        ("knight", "2\nb1 g6\nd4 d5\n", "4\n3\n"),
        ("knight", "b1 g6\nd4 d5\n", "4\n3\n"),
        ("knight", "Sample input 1\n```\nB 1 G 6\r\n\r\nd4 D5\n```\n", "4\n3\n"),
        ("knight", "2\nb1 g6\n3\n0 0\n1 1\n", "4\n-1\n"),
        ("bishop", "c1 h6\nA 1 A 2", "1 C 1 H 6\nImpossible\n"),
        ("bishop", "A1 title\n1\nc1 h6\n", "1 C 1 H 6\n"),
        ("climb", "3 4\n0 0 3 1\n0 0 0 0\n1 1 1 0\n", "2\n"),
        ("climb", "Level 2\n3 4\n0031\n0000\n1110\n", "2\n"),
        ("climb", "2 2\n2 3\n0 0\n", "0\n"),
        ("climb", "1 3\n1 0 3\n", "-1\n"),
        ("climb", "2 2\n0 1\n3 1\n", "0\n"),
        ("climb", "1 1\n2\n2 3\n", "#1 0\n"),
        ("bishop", "Set A1\nQ1\n1\nc1 h6\n", "1 C 1 H 6\n"),
        ("bishop", "Ex 1\nfrom to\n## A1\n# F 1 E 8\nc1 h6\n", "1 C 1 H 6\n"),
    ] {
        assert_eq!(server.post(&format!("/judge/{puzzle}"), text).await.text, output, "{text:?}");
    }
}

#[tokio::test]
async fn a_wall_may_be_wrapped_in_any_way_that_shows_no_other_size() {
    let server = Server::start().await;
    for (text, output) in [
        ("1\n3 4\n0 0 1 3 0 0 0 0 2 1 1 0\n", "#1 2\n"),
        ("1\n3 4\n0 0 1 3 0 0\n0 0 2 1 1 0\n", "#1 2\n"),
        ("1\n3 4\n0 0 1\n3 0 0\n0 0 2 1 1 0\n", "#1 2\n"),
        ("1\n3 1\n3 0 2\n", "#1 2\n"),
        ("1\n1\n3\n2\n1\n3\n", "#1 0\n"),
    ] {
        assert_eq!(server.post("/judge/climb", text).await.text, output, "{text:?}");
    }
}

#[tokio::test]
async fn a_mistyped_first_case_is_never_a_title() {
    let server = Server::start().await;
    #[rustfmt::skip]
    let slips = [
        "F E 8", "F l E 8", "Fl E8", "FF 1 E 8", "F! E8", "f e8", "al bl", "F l E B", "1 E 8", "6 1 E 8",
        "\u{424} 1 E 8", "F,1,E,8", "\"F 1 E 8\"", "- f1 e8", "Input: F 1 E 8", "# 1 E 8",
    ];
    for slip in slips {
        for path in ["/judge/bishop", "/judge/knight"] {
            let reply = server.post(path, format!("Sample\n{slip}\nC 1 H 6\n")).await;
            assert_says(&reply.problem(400, "invalid_text"), "line 2: ");
        }
    }
}

#[tokio::test]
async fn the_line_that_is_blamed_is_the_one_to_mend() {
    let server = Server::start().await;
    #[rustfmt::skip]
    let faults = [
        ("climb", "2\n3 4\n0 0 1 3\n0 0 0\n2 1 1 0\n2 2\n0 3\n2 1\n", "line 4, case 1 of 2: the line has 3 values, but a row of this wall has 4"),
        ("climb", "2\n3 4\n0 0 1 3 0\n0 0 0 0\n2 1 1 0\n1 2\n2 3\n", "line 3, case 1 of 2: the line has 5 values"),
        ("climb", "2\n2 2\n0 3\n2 1 1\n1 2\n2 3\n", "line 4, case 1 of 2: the line has 3 values"),
        ("climb", "1\n3 4\n0013\n000\n2110\n", "line 4, case 1 of 1: \"000\" has 3 cells"),
        ("climb", "3 4\n0 0 3 1\n0 0 0\n1 1 1 0\n", "line 3: the line has 3 values"),
        ("climb", "2 2\n0 3\n0 1\n", "line 3: the wall has no 2, so it starts at the bottom left"),
        ("climb", "2 2\n0 3\n3 1\n", "line 3: the wall has a goal (3) at [0, 1] and another"),
        ("climb", "2 2\n0 3\n2 1\n1 1\n", "line 4: \"1\" is left over"),
        ("climb", "2 2\n0 3\n2 1\n1 2\n2 3\n", "line 1: the count of cases is missing; put 2 first"),
        ("climb", "x1\n2 2\n0 3\n2 1\n", "line 1: \"x1\" stands where the count"),
        ("climb", "1\n2 2\n0 3\n1 1\n", "line 4, case 1 of 1: the wall has no start"),
        ("knight", "x2\n8\n0 0\n7 0\n100\n0 0\n30 50\n", "line 1: \"x2\" stands where the count of cases, 2,"),
        ("knight", "8\n0 0\n7 0\n", "line 1: the count of cases is missing"),
        ("knight", "2\n8\n0\n7 0\n100\n0 0\n30 50\n", "line 3, case 1 of 2: the line has 1 value,"),
        ("knight", "2\n8\n0 0\n7 0 5\n100\n0 0\n30 50\n", "line 4, case 1 of 2: the line has 3 values"),
        ("knight", "2\n8 0 0\n8 0 0 7 7\n", "line 2, case 1 of 2: the line has 3 values"),
        ("knight", "1\n8\n0\n0\n7\n9\n", "line 6, case 1 of 1: the goal is [7, 9]"),
        ("knight", "b1\nd4 d5\n", "line 1: \"b1\" is not a count, nor a whole case"),
        ("knight", "b1 g6\nd4\nd5 e5\n", "line 2: the line has 1 value,"),
        ("knight", "b1 g6 d4 d5\na1 a2\n", "line 1: the line has 4 values"),
        ("knight", "b9 g6\nd4 d5\n", "line 1: the start is b9"),
        ("knight", "bl g6\nd4 d5\n", "line 1: the start is \"bl\""),
        ("bishop", "F 1 E 8\n1 H 6\nA 3 A 3\n", "line 2: the start is \"1\""),
        ("bishop", "F l E 8\n1\nA 3 A 3\n", "line 1: the start is \"F l\""),
        ("climb", "1\n3 4\n0 0 3\n0 0 0\n1 1 1\n2 0 0\n", "line 2, case 1 of 1: the size is 3 4, but the lines show 4 rows of 3"),
        ("climb", "2\n1 2\n2 3\n3 2\n003\n211\n", "line 4, case 2 of 2: the size is 3 2"),
        ("climb", "1\n1 3\n3\n0\n2\n", "wrong way round"),
        ("climb", "3 2\n0 0 3\n1 1 1\n", "line 1: the size is 3 2"),
        ("bishop", "x2\nF 1 E 8\nA 3 A 3\n", "line 1: \"x2\" is not a count"),
        ("bishop", "2\nF 1 E\nA 3 A 3\n", "line 2, case 1 of 2: the line has 3 values"),
    ];
    for (puzzle, text, words) in faults {
        let reply = server.post(&format!("/judge/{puzzle}"), text).await;
        assert_says(&reply.problem(400, "invalid_text"), words);
    }
}

#[tokio::test]
async fn cases_without_a_count_have_the_same_limit() {
    let server = Server::with(&[("GRIDHOP_MAX_BATCH", "2")]).await;
    assert_eq!(server.post("/judge/knight", "a1 b3\n".repeat(2)).await.text, "1\n1\n");
    let reply = server.post("/judge/knight", "a1 b3\n".repeat(3)).await;
    assert_eq!(reply.problem(422, "limit_exceeded")["limit"]["setting"], "GRIDHOP_MAX_BATCH");
    // Its rows are not a count of cases.
    assert_eq!(server.post("/judge/climb", "3 1\n3\n0\n1\n").await.text, "2\n");
}

#[tokio::test]
async fn a_right_output_is_accepted_whatever_its_spacing_and_case() {
    let server = Server::start().await;
    let accepted = |cases: u32| {
        json!({
            "accepted": true, "case": null, "detail": null, "passed": cases, "total": cases,
            "case_input": null, "case_request": null,
        })
    };
    for (path, input, output) in SAMPLES {
        let loose = format!("\u{feff}\n{}", output.replace(' ', " \t").replace('\n', " \r\n\r\n"));
        for output in [output, output.trim_end(), &output.to_lowercase(), &loose] {
            let request = json!({"input": input, "output": output});
            assert_eq!(
                server.ask(&format!("{path}/check"), &request).await,
                accepted(3),
                "{output}"
            );
        }
    }
    for output in ["2 F 1 B 5 E 8", "2 f 1 b 5 e 8", "4 F 1 H 3 D 7 A 4 E 8"] {
        let request = json!({"input": "1\nF 1 E 8\n", "output": output});
        assert_eq!(server.ask("/judge/bishop/check", &request).await, accepted(1), "{output}");
    }
}

#[tokio::test]
async fn a_wrong_output_gets_its_first_wrong_case_and_the_cause() {
    let server = Server::start().await;
    let (bishop, knight) = ("f1 e8\na1 a2\n", "b1 g6\nd4 d5\n");
    for (puzzle, input, output, case, words) in [
        ("bishop", bishop, "2 F 1 H 3 E 8", 1, "a bishop cannot go from H 3 to E 8"),
        ("bishop", bishop, "3 F 1 F 1 B 5 E 8", 1, "cannot go from F 1 to F 1"),
        ("bishop", bishop, "3 F 1 B 5 E 8", 1, "count of moves is 3, but its squares make 2"),
        ("bishop", bishop, "1 B 5 E 8", 1, "starts on B 5"),
        ("bishop", bishop, "1 F 1 B 5", 1, "ends on B 5"),
        ("bishop", bishop, "5 F 1 E 2 D 3 C 4 B 5 E 8", 1, "more than 4 moves"),
        ("bishop", bishop, "2 F 1 I 4 E 8", 1, "from a to h"),
        ("bishop", "a1 a3", "2 A 1 @ 2 A 3", 1, "left the board at @ 2"),
        ("bishop", "a1 c1", "2 A 1 B 0 C 1", 1, "left the board at B 0"),
        ("bishop", "a1 e1", "2 A 1 C -1 E 1", 1, "left the board at C -1"),
        ("bishop", "a1 b2", "1A1B2", 1, "each letter and number apart"),
        ("bishop", "a1 b2", "1 A1 B2", 1, "each letter and number apart"),
        ("bishop", "a1 b2", "1 A 1 B2", 1, "each letter and number apart"),
        ("bishop", "a1 a1", "0A 1", 1, "each letter and number apart"),
        ("climb", "1\n1 3\n2 0 3\n", "#1-1", 1, "should be \"#1 -1\""),
        ("knight", "1\n3 0 0 1 1", "- 1", 1, "should be \"-1\""),
        ("bishop", bishop, "2", 1, "the moves and their squares"),
        ("bishop", bishop, "IMPOSSIBLE", 1, "there is a route"),
        ("bishop", bishop, "2 F 1 B 5 E 8\n1 A 1 A 2", 2, "should be \"Impossible\""),
        ("knight", knight, "4\n2\n", 2, "the line is \"2\", but it should be \"3\""),
        ("knight", knight, "4 3\n", 1, "should be \"4\""),
        ("knight", knight, "4\n", 2, "ends before this case"),
        ("knight", knight, "", 1, "ends before this case"),
        ("knight", knight, "4\n3\n\n3\n", 3, "left over"),
        ("climb", "1\n1 2\n2 3\n", "#10", 1, "should be \"#1 0\""),
        ("climb", "1 2\n2 3\n", "#1 0", 1, "should be \"0\""),
    ] {
        let request = json!({"input": input, "output": output});
        let verdict = server.ask(&format!("/judge/{puzzle}/check"), &request).await;
        assert_eq!(json!([verdict["accepted"], verdict["case"]]), json!([false, case]), "{output}");
        assert_says(&verdict, words);
    }
}

#[tokio::test]
async fn a_bad_request_to_check_is_an_error_and_no_verdict() {
    let server = Server::start().await;
    for (request, status, code, pointer) in [
        (json!({"input": "2\nb1 g6\nd4 d9\n", "output": "5\n"}), 400, "invalid_text", "/input"),
        (json!({"input": "", "output": ""}), 400, "invalid_text", "/input"),
        (json!({"input": "b1 g6", "output": null}), 422, "missing_field", "/output"),
        (json!({"input": "b1 g6", "output": 4}), 422, "invalid_value", "/output"),
        (json!({"inptu": "b1 g6"}), 422, "unknown_field", "/inptu"),
    ] {
        let reply = server.post("/judge/knight/check", request.to_string()).await;
        assert_eq!(reply.problem(status, code)["pointer"], pointer);
    }
}

#[tokio::test]
async fn a_verdict_counts_every_case_and_gives_the_first_wrong_one() {
    let server = Server::start().await;
    let [bishop, knight, climb] = SAMPLES.map(|(_, input, _)| input);
    let wall = "Level 2\n2 2\n0 3\n1 1\n";
    #[rustfmt::skip]
    let verdicts = [
        ("bishop", bishop, "2 C 1 E 3 A 7\n1 D 4 D 5\n0 H 8", json!([2, 3, "1\nD 4 D 5\n", {"from": "d4", "to": "d5"}])),
        ("knight", knight, "5\n-1\n1", json!([1, 3, "1\n8\n0 0\n7 7\n", {"size": 8, "from": [0, 0], "to": [7, 7]}])),
        ("climb", climb, "#1 2", json!([1, 3, "1\n1 2\n2 3\n", {"grid": ["23"]}])),
        ("climb", wall, "0", json!([0, 1, wall, {"grid": ["03", "21"]}])),
        ("knight", knight, "6\n-1\n3\n3", json!([3, 3, null, null])),
    ];
    for (puzzle, input, output, expected) in verdicts {
        let request = json!({"input": input, "output": output});
        let verdict = server.ask(&format!("/judge/{puzzle}/check"), &request).await;
        let fields = ["passed", "total", "case_input", "case_request"].map(|key| &verdict[key]);
        assert_eq!((&verdict["accepted"], json!(fields)), (&json!(false), expected));
        if let Some(input) = verdict["case_input"].as_str() {
            let solved = server.post(&format!("/judge/{puzzle}"), input.to_owned()).await;
            let drawn = verdict["case_request"].to_string();
            let drawn = server.post(&format!("/draw/{puzzle}"), drawn).await;
            assert_eq!((solved.status, solved.text.lines().count(), drawn.status), (200, 1, 200));
        }
    }
}

#[tokio::test]
async fn a_wrong_wall_that_no_response_holds_still_gets_its_verdict() {
    let server = Server::with(&[("GRIDHOP_MAX_OUTPUT_CELLS", "2")]).await;
    let request = json!({"input": "1\n1 3\n2 1 3\n", "output": "#1 1"});
    let verdict = server.ask("/judge/climb/check", &request).await;
    assert_eq!(json!([verdict["case"], verdict["case_input"]]), json!([1, null]));
}

async fn generated(server: &Server, puzzle: &str, request: Value) -> String {
    let reply = server.post(&format!("/judge/{puzzle}/generate"), request.to_string()).await;
    assert_eq!(reply.headers["content-type"], "text/plain; charset=utf-8", "{}", reply.text);
    reply.text
}

#[tokio::test]
async fn a_generated_input_is_read_whole_and_depends_on_its_seed() {
    let server = Server::start().await;
    for (puzzle, most) in [("bishop", 4096), ("knight", 10_000), ("climb", 10_000)] {
        for (cases, count) in [(None, 20), (Some(1), 1), (Some(2), 2), (Some(most), most)] {
            let input = generated(&server, puzzle, json!({"cases": cases})).await;
            assert_eq!(input.lines().next(), Some(count.to_string().as_str()));
            let output = server.post(&format!("/judge/{puzzle}"), input.clone()).await.text;
            let request = json!({"input": input, "output": output});
            let verdict = server.ask(&format!("/judge/{puzzle}/check"), &request).await;
            assert_eq!(json!([verdict["accepted"], verdict["passed"]]), json!([true, count]));
        }
        let mut inputs = HashSet::new();
        for seed in [0, 1, 2, 0, 1, 2] {
            inputs.insert(generated(&server, puzzle, json!({"seed": seed})).await);
        }
        assert_eq!(inputs.len(), 3);
    }
}

#[tokio::test]
async fn a_generated_input_keeps_to_the_limits() {
    let limits = [("GRIDHOP_MAX_BATCH", "5"), ("GRIDHOP_MAX_OUTPUT_CELLS", "2000")];
    let server = Server::with(&limits).await;
    assert!(generated(&server, "knight", json!({})).await.starts_with("5\n"));
    for (puzzle, cases, code, setting) in [
        ("knight", 0, "invalid_value", None),
        ("bishop", 4097, "invalid_value", None),
        ("bishop", 6, "limit_exceeded", Some("GRIDHOP_MAX_BATCH")),
        ("climb", 5, "limit_exceeded", Some("GRIDHOP_MAX_OUTPUT_CELLS")),
    ] {
        let request = json!({"cases": cases}).to_string();
        let reply = server.post(&format!("/judge/{puzzle}/generate"), request).await;
        let problem = reply.problem(422, code);
        assert_eq!(problem["pointer"], "/cases");
        assert_eq!(problem["limit"]["setting"].as_str(), setting);
    }
}
