//! `/judge/…`.

use serde_json::json;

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
    ] {
        assert_eq!(server.post(&format!("/judge/{puzzle}"), text).await.text, output, "{text:?}");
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
    let accepted = json!({"accepted": true, "case": null, "detail": null});
    for (path, input, output) in SAMPLES {
        let loose = format!("\u{feff}\n{}", output.replace(' ', " \t").replace('\n', " \r\n\r\n"));
        for output in [output, output.trim_end(), &output.to_lowercase(), &loose] {
            let request = json!({"input": input, "output": output});
            assert_eq!(server.ask(&format!("{path}/check"), &request).await, accepted, "{output}");
        }
    }
    for output in ["2 F 1 B 5 E 8", "2 f1 b5 e8", "4 F 1 H 3 D 7 A 4 E 8"] {
        let request = json!({"input": "1\nF 1 E 8\n", "output": output});
        assert_eq!(server.ask("/judge/bishop/check", &request).await, accepted, "{output}");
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
