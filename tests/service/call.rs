//! `gridhop call`.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::AsyncWriteExt;
use tokio::process::Child;

use crate::harness::{BINARY, Server, command, eventually, example_body, example_json, posts};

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

/// A new folder with these files, which is removed when it is dropped.
fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    for (name, text) in files {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    folder
}

#[tokio::test]
async fn it_prints_what_the_service_sends() {
    let server = Server::start().await;
    let spec = server.spec().await;
    let examples =
        posts(&spec).into_iter().map(|(route, operation)| (route, example_body(operation)));
    let others = [
        ("/bishop", r#"{"from": "a1", "to": "a2"}"#),
        ("/knight/map", r#"{"size": 400, "from": "a1"}"#),
        ("/climb", "\u{feff}\n {\"grid\": [\"23\"]}"),
        ("/judge/knight", "b1 g6\nd4 d5\n"),
    ];
    for (route, body) in examples.chain(others.map(|(route, body)| (route, body.to_owned()))) {
        let reply = server.post(route, body.clone()).await;
        let is_json = reply.headers["content-type"] == "application/json";
        let expected = reply.text + if is_json { "\n" } else { "" };
        for arguments in [&[route][..], &[&route[1..], "-"]] {
            let Outcome { code, output, errors } = call(arguments, &body).await;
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
async fn any_grid_is_a_file_and_with_adds_the_other_fields() {
    let server = Server::start().await;
    let mut grids = 0;
    for (route, operation) in posts(&server.spec().await) {
        let Some(mut fields) = example_json(operation).cloned() else { continue };
        let Some(grid) = fields.as_object_mut().unwrap().remove("grid") else { continue };
        let rows: Vec<String> = serde_json::from_value(grid).unwrap();
        let Outcome { output, errors, .. } =
            call(&[route, "--with", &fields.to_string()], rows.join("\n")).await;
        let expected = server.post(route, example_body(operation)).await.text;
        assert_eq!(output.trim_end(), expected.trim_end(), "{route}: {errors}");
        grids += 1;
    }
    assert!(grids > 0, "no example has a grid");
}

#[tokio::test]
async fn with_adds_to_rows_a_json_grid_a_request_or_nothing() {
    let server = Server::start().await;
    let wall = json!({"grid": WALL, "max_jump": 1});
    let board = json!({"grid": ["...", "..#"], "from": "a1", "to": "c2"});
    let check = json!({"grid": WALL, "path": [[2, 0]]});
    let jump = r#"{"max_jump": 1}"#;
    let ends = r#" {"from": "a1", "to": "c2"} "#;
    for (endpoint, file, with, request) in [
        ("/climb", WALL, jump, &wall),
        ("/climb", &format!("[Level 3]\n{WALL}"), jump, &wall),
        ("/climb", "[[0,0,1,3],\n [0,0,0,0], [2,1,1,0]]\n", jump, &wall),
        ("/climb", r#"{"grid": ["0013", "0000", "2110"]} "#, jump, &wall),
        ("/climb", &wall.to_string(), "{ }", &wall),
        ("/climb", "{ }", &wall.to_string(), &wall),
        ("/climb", "", &wall.to_string(), &wall),
        ("/climb/check", WALL, r#"{"path": [[2, 0]]}"#, &check),
        ("/knight", "...\n..#\n", ends, &board),
        ("/knight", "\u{feff}[ \"...\", \"..#\" ]", ends, &board),
    ] {
        let Outcome { output, errors, .. } = call(&[endpoint, "--with", with], file).await;
        assert_eq!(output, server.ask(endpoint, request).await.to_string() + "\n", "{errors}");
    }
}

#[tokio::test]
async fn an_option_that_does_not_fit_is_refused() {
    let request = r#"{"grid": ["23"], "max_jump": 2}"#;
    for (arguments, code, words) in [
        (&["climb", "--with", r#"{"max_jump": 1}"#][..], 1, "max_jump is given twice"),
        (&["climb", "--with", "[1]"], 2, "must be a JSON object"),
        (&["judge/climb", "--with", "{}"], 1, "takes text"),
        (&["climb", "--input", "Cargo.toml"], 1, "--input is for a check"),
        (&["judge/climb/check", "--input", "-"], 1, "both the input and an output"),
        (&["judge/climb/check", "--input", "missing"], 1, "missing: the file cannot be read"),
        (&["judge/climb/check", "--input", "Cargo.toml"], 1, "Cargo.toml: input, line "),
        (&["climb?max_jump=1"], 1, "--with adds fields"),
        (&[""], 1, "there is no endpoint \"\""),
        (&["docs/"], 1, "there is no endpoint \"docs/\""),
        (&["docs"], 1, "there is no endpoint \"docs\""),
    ] {
        let outcome = call(arguments, request).await;
        assert_eq!(outcome.code, Some(code), "{arguments:?}");
        assert!(outcome.errors.contains(words), "{}", outcome.errors);
        assert!(!outcome.errors.contains("ignored") && !outcome.output.contains("<html"));
    }
}

#[tokio::test]
async fn a_query_that_has_no_effect_gets_a_warning() {
    let Outcome { code, output, errors } = call(&["climb?format=ascii"], WALL).await;
    assert_eq!((code, output), (Some(0), call(&["climb"], WALL).await.output));
    assert!(errors.starts_with("/climb: only a picture takes a query"), "{errors}");
    assert_eq!(call(&["draw/climb?format=ascii"], WALL).await.errors, "");
}

#[tokio::test]
async fn each_output_is_judged_under_its_name() {
    let files = [("in", "b1 g6\nd4 d5\n"), ("a", "\u{feff}4\r\n3"), ("b", "{\n3"), ("c", "")];
    let folder = folder(&files);
    let missing = "\u{1b}[2J\n\u{9b}\"d";
    let arguments =
        ["judge/knight/check", "--input", "in", "--with-filename", "a", "b", "c", missing];
    let Outcome { code, output, errors } = finish(start(&arguments, &[], folder.path()), "").await;
    let marks = output.lines().map(|line| {
        let line: Value = line.parse().unwrap();
        json!([line["file"], line["answer"]["passed"], line["answer"]["code"]])
    });
    let expected =
        json!([["a", 2, null], ["b", 1, null], ["c", 0, null], [missing, null, "unreadable_file"]]);
    assert_eq!((code, marks.collect::<Value>()), (Some(1), expected));
    assert!(errors.starts_with(r#"\u001b[2J\u000a\u009b"d: the file cannot be read"#), "{errors}");
    assert!(!output.contains(['\u{1b}', '\u{9b}']));
}

#[tokio::test]
async fn the_limit_is_on_the_file_as_it_is() {
    let wall = "0\t3\n2\t1\n";
    assert_eq!(call(&["climb", "--max-body-bytes", "8"], wall).await.code, Some(0));
    let refusal: Value =
        call(&["climb", "--max-body-bytes", "7"], wall).await.output.parse().unwrap();
    assert_eq!(json!([refusal["code"], refusal["limit"]["max"]]), json!(["body_too_large", 7]));
}

#[tokio::test]
async fn a_bad_file_is_named_and_the_others_are_answered() {
    let files = [("good.csv", WALL), ("short.csv", "0,0,3\n2,1\n"), ("empty.csv", "")];
    let folder = folder(&files);
    let arguments = ["climb", "short.csv", "missing.csv", "empty.csv", "good.csv"];
    let Outcome { code, output, errors } = finish(start(&arguments, &[], folder.path()), "").await;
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

/// The commands under a heading of the manual.
fn commands_under(heading: &str) -> Vec<&'static str> {
    let (_, section) = include_str!("../../docs/command-line.md").split_once(heading).unwrap();
    let (_, block) = section.split_once("```sh\n").unwrap();
    block.lines().take_while(|&line| line != "```").collect()
}

/// Runs a pipeline through the shell, but does the work of `jq .key` itself, as jq may be missing.
async fn run_in(folder: &Path, pipeline: &str) {
    let mut piped = String::new();
    for stage in pipeline.split(" | ") {
        if let Some(key) = stage.strip_prefix("jq .") {
            piped = piped.parse::<Value>().unwrap()[key].to_string();
            continue;
        }
        let mut shell = tokio::process::Command::new("/bin/sh");
        shell.args(["-c", stage]).env_clear().env("PATH", Path::new(BINARY).parent().unwrap());
        shell
            .current_dir(folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let Outcome { code, output, errors } = finish(shell.spawn().unwrap(), piped).await;
        assert_eq!((code, errors.as_str()), (Some(0), ""), "{stage}");
        piped = output;
    }
}

/// Each line's file, and one field of its answer.
fn labelled(file: &Path, key: &str) -> Value {
    let lines = fs::read_to_string(file).unwrap();
    let lines = lines.lines().map(|line| line.parse::<Value>().unwrap());
    lines.map(|line| json!([line["file"], line["answer"][key]])).collect()
}

#[tokio::test]
async fn the_manuals_commands_mark_homework() {
    let [make, mark, draw] = commands_under("## Marking homework")[..] else { panic!() };
    let homework = folder(&[]);
    let (folder, outputs) = (homework.path(), homework.path().join("outputs"));
    fs::create_dir(&outputs).unwrap();
    run_in(folder, make).await;
    let right = finish(start(&["judge/climb", "input.txt"], &[], folder), "").await.output;
    fs::write(outputs.join("a.out"), &right).unwrap();
    fs::write(outputs.join("b.out"), right.replace("#1 0\n", "#1 1\n")).unwrap();
    run_in(folder, mark).await;
    let marks = labelled(&folder.join("marks.jsonl"), "passed");
    assert_eq!(marks, json!([["outputs/a.out", 20], ["outputs/b.out", 19]]));
    run_in(folder, draw).await;
    let picture = fs::read_to_string(folder.join("b.svg")).unwrap();
    let either_way = [call(&["draw/climb"], "213").await, call(&["draw/climb"], "312").await];
    assert!(picture.contains("<svg") && either_way.iter().any(|it| it.output == picture));
}

#[tokio::test]
async fn the_manuals_commands_ease_a_spreadsheets_wall() {
    let sheet = "Level 3,,,\r\n,,,\r\n,,1,3\r\n,,,\r\n2,1,1,\r\n";
    let design = folder(&[("levels/1.csv", "2,3"), ("levels/3.csv", sheet)]);
    let folder = design.path();
    for command in commands_under("## Designing levels") {
        run_in(folder, command).await;
    }
    let ratings = labelled(&folder.join("ratings.jsonl"), "difficulty");
    assert_eq!(ratings, json!([["levels/1.csv", 0], ["levels/3.csv", 2]]));
    let eased: Value = fs::read_to_string(folder.join("eased.json")).unwrap().parse().unwrap();
    assert_eq!(eased["add"], json!([[1, 2]]));
    assert!(fs::read_to_string(folder.join("eased.svg")).unwrap().contains("<svg"));
}

#[tokio::test]
async fn help_shows_examples() {
    assert!(call(&["--help"], "").await.output.contains("gridhop call judge/knight input.txt"));
}
