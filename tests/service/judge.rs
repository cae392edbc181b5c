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
        let latin1 = input.bytes().map(|byte| if byte == b' ' { 0xA0 } else { byte });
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
            b"Entr\xE9e 1\n".iter().copied().chain(latin1).collect(),
            utf16,
        ] {
            let shown = String::from_utf8_lossy(&saved).into_owned();
            assert_eq!(server.post(path, saved).await.text, output, "{shown:?}");
        }
    }
    assert_eq!(server.post("/judge/knight", "0\n").await.text, "");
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
