//! `gridhop call`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;
use tokio::process::Child;

use crate::harness::{Server, command, eventually};

const WALL: &str = "0,0,1,3\r\n0,0,0,0\r\n2,1,1,0\r\n";

struct Outcome {
    code: Option<i32>,
    output: String,
    errors: String,
}

fn start(arguments: &[&str], settings: &[(&str, &str)], folder: &Path) -> Child {
    let mut command = command(settings);
    command.arg("call").args(arguments).current_dir(folder);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

async fn finish(mut child: Child, input: impl AsRef<[u8]>) -> Outcome {
    // The command need not read its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref()).await;
    let ended = eventually("the command", child.wait_with_output()).await.unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { code: ended.status.code(), output: text(ended.stdout), errors: text(ended.stderr) }
}

async fn call(arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    finish(start(arguments, &[], Path::new(".")), input).await
}

fn folder(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(&folder).unwrap();
    for (name, text) in files {
        fs::write(folder.join(name), text).unwrap();
    }
    folder
}

#[tokio::test]
async fn it_prints_what_the_service_sends() {
    let server = Server::start().await;
    for (route, body, line_end) in [
        ("/bishop", r#"{"from": "a1", "to": "a2"}"#, "\n"),
        ("/knight/map", r#"{"size": 400, "from": "a1"}"#, "\n"),
        ("/climb", "\u{feff}\n {\"grid\": [\"23\"]}", "\n"),
        ("/batch", r#"{"requests": [{"climb": {"grid": "23"}}, {}]}"#, "\n"),
        ("/judge/knight/check", r#"{"input": "b1 g6", "output": "5"}"#, "\n"),
        ("/judge/knight", "b1 g6\nd4 d5\n", ""),
        ("/draw/knight", r#"{"from": "a1", "to": "h8"}"#, ""),
    ] {
        let expected = server.post(route, body).await.text + line_end;
        for arguments in [&[route][..], &[&route[1..], "-"]] {
            let Outcome { code, output, errors } = call(arguments, body).await;
            assert_eq!((code, &output, errors.as_str()), (Some(0), &expected, ""), "{route}");
        }
    }
    assert_eq!(call(&["health"], "").await.output, server.get("/health").await.text + "\n");
}

#[tokio::test]
async fn a_walls_file_is_its_rows() {
    let server = Server::start().await;
    let request = json!({"grid": ["0013", "0000", "2110"]}).to_string();
    let utf16 = format!("\u{feff}{WALL}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files: [Vec<u8>; 3] = [WALL.into(), format!("\u{feff}{WALL}").into(), utf16];
    for route in ["/climb", "/climb/map", "/draw/climb?format=ascii", "/draw/climb/map"] {
        let expected = server.post(route, request.clone()).await.text;
        for file in &files {
            assert_eq!(call(&[route], file).await.output.trim_end(), expected.trim_end());
        }
    }
}

#[tokio::test]
async fn a_query_that_has_no_effect_gets_a_warning() {
    let Outcome { code, output, errors } = call(&["climb?max_jump=1"], WALL).await;
    assert_eq!((code, output), (Some(0), call(&["climb"], WALL).await.output));
    assert!(errors.starts_with("/climb?max_jump=1: only a picture takes a query"), "{errors}");
    assert_eq!(call(&["draw/climb?format=ascii"], WALL).await.errors, "");
}

#[tokio::test]
async fn a_bad_file_is_named_and_the_others_are_answered() {
    let files = [("good.csv", WALL), ("short.csv", "0,0,3\n2,1\n"), ("empty.csv", "")];
    let folder = folder("bad-files", &files);
    let arguments = ["climb", "short.csv", "missing.csv", "empty.csv", "good.csv"];
    let Outcome { code, output, errors } = finish(start(&arguments, &[], &folder), "").await;
    let lines: Vec<Value> = output.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((code, lines.len()), (Some(1), 4));
    assert_eq!(json!([lines[0]["code"], lines[3]["difficulty"]]), json!(["invalid_grid", 2]));
    let errors: Vec<_> = errors.lines().collect();
    assert!(errors[0].starts_with("short.csv: line 2 has 2 cells, but line 1 has 3"), "{errors:?}");
    assert!(errors[1].starts_with("missing.csv: the file cannot be read"), "{errors:?}");
    assert_eq!(errors[2..], ["empty.csv: the file is empty"]);
}

#[tokio::test]
async fn text_and_pictures_have_no_error_among_them() {
    for route in ["judge/climb", "draw/climb"] {
        let Outcome { code, output, errors } = call(&[route], "1\n1 2\n2 4\n").await;
        assert_eq!((code, output.as_str()), (Some(1), ""));
        assert!(errors.starts_with("standard input: line "), "{errors}");
    }
}

#[tokio::test]
async fn a_wrong_route_is_refused_before_any_input_is_read() {
    let mut child = start(&["clim"], &[], Path::new("."));
    let _still_open = child.stdin.take();
    let ended = eventually("the refusal", child.wait_with_output()).await.unwrap();
    assert_eq!(ended.status.code(), Some(1));
    assert!(String::from_utf8(ended.stderr).unwrap().contains("did you mean /climb?"));
}

#[tokio::test]
async fn the_limits_are_the_settings() {
    let slow = r#"{"size": 1500, "leap": [0, 1], "from": [0, 0], "to": [1499, 1499], "count_routes": true}"#;
    for (route, body, variable, flag, value) in [
        ("climb", WALL, "GRIDHOP_MAX_CELLS", "--max-cells", "11"),
        ("climb", WALL, "GRIDHOP_MAX_BODY_BYTES", "--max-body-bytes", "9"),
        ("knight", slow, "GRIDHOP_TIMEOUT_MS", "--timeout-ms", "1"),
    ] {
        let by_variable = start(&[route], &[(variable, value)], Path::new("."));
        for outcome in [finish(by_variable, body).await, call(&[route, flag, value], body).await] {
            assert_eq!(outcome.code, Some(1));
            assert!(outcome.errors.contains(variable), "{}", outcome.errors);
        }
    }
}

#[tokio::test]
async fn a_closed_output_ends_it_quietly() {
    let mut child = start(&["knight/map"], &[], Path::new("."));
    drop(child.stdout.take());
    let Outcome { code, errors, .. } = finish(child, r#"{"size": 400, "from": "a1"}"#).await;
    assert_eq!((code, errors.as_str()), (Some(0), ""));
}

#[tokio::test]
async fn help_shows_examples() {
    assert!(call(&["--help"], "").await.output.contains("gridhop call judge/knight input.txt"));
}
