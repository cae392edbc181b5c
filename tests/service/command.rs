//! Flags, variables and `gridhop healthcheck`.

use std::collections::BTreeSet;

use crate::harness::{Server, command};

/// The exit code, standard output and standard error.
async fn run(arguments: &[&str], settings: &[(&str, &str)]) -> (Option<i32>, String, String) {
    let output = command(settings).args(arguments).output().await.unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[tokio::test]
async fn version_names_the_release() {
    let expected = format!("gridhop {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(run(&["--version"], &[]).await, (Some(0), expected, String::new()));
}

#[tokio::test]
async fn the_manual_and_help_list_the_same_settings() {
    let (_, help, _) = run(&["--help"], &[]).await;
    let manual = include_str!("../../docs/settings.md");
    let words = help.split(|symbol: char| symbol.is_whitespace() || symbol == '=');
    let is_variable = |word: &&str| word.starts_with("GRIDHOP_");
    let in_help: BTreeSet<_> = words.filter(is_variable).collect();
    let first_cells = manual.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next());
    assert!(!in_help.is_empty(), "{help}");
    assert_eq!(in_help, first_cells.filter(is_variable).collect());
}

#[tokio::test]
async fn a_flag_wins_over_its_variable() {
    let mut both = command(&[("GRIDHOP_MAX_BATCH", "5"), ("GRIDHOP_MAX_CELLS", " 1,000\r")]);
    both.args(["--max-batch", "1"]);
    let server = Server::from(both).await;
    let batch = server.post("/batch", r#"{"requests": [1, 2]}"#).await;
    assert_eq!(batch.json()["limit"]["max"], 1);
    let map = server.post("/knight/map", r#"{"size": 40, "from": "a1"}"#).await;
    assert_eq!(map.json()["limit"]["max"], 1000);
}

#[tokio::test]
async fn the_limits_follow_from_the_memory_unless_they_are_given() {
    let first_line = async |memory: u64, more: &[(&str, &str)]| {
        let memory = (memory << 20).to_string();
        let server =
            Server::with(&[&[("GRIDHOP_MEMORY_BYTES", memory.as_str())], more].concat()).await;
        server.first_line
    };
    let full = "max_body_bytes=33554432 max_cells=16777216 max_output_cells=2500000 \
        max_count_bytes=67108864 max_buffered_bytes=268435456 max_connections=4096";
    assert!(first_line(1024, &[]).await.contains(full));
    assert!(first_line(65_536, &[]).await.contains(full));
    let small = first_line(256, &[("GRIDHOP_WORKERS", "3"), ("GRIDHOP_MAX_CELLS", "77")]).await;
    let chosen = "memory_bytes=268435456 workers=3 max_body_bytes=8388608 max_cells=77 ";
    assert!(small.contains(chosen) && small.contains("max_connections=256"), "{small}");
}

#[tokio::test]
async fn a_command_reads_only_the_variables_that_it_needs() {
    let server = Server::start().await;
    let port = server.port.to_string();
    let bad = [("PORT", ""), ("GRIDHOP_LOG_FORMAT", "xml")];
    assert_eq!(run(&["healthcheck", "--port", &port], &bad).await.0, Some(0));
    assert_eq!(run(&["call", "health"], &bad).await.0, Some(0));
    let bad = [("GRIDHOP_MAX_CELLS", "x"), ("GRIDHOP_MEMORY_BYTES", "x")];
    let flags = ["call", "health", "--max-cells", "9", "--memory-bytes", "99999999"];
    assert_eq!(run(&flags, &bad).await.0, Some(0));
    assert_eq!(run(&flags[..4], &bad).await.0, Some(1));
}

#[tokio::test]
async fn a_bad_value_or_a_busy_port_stops_the_start_with_one_line() {
    let server = Server::start().await;
    for (variable, value) in [
        ("GRIDHOP_WORKERS", "0"),
        ("GRIDHOP_MAX_CELLS", "1,5"),
        ("GRIDHOP_TIMEOUT_MS", "10s"),
        ("GRIDHOP_HOST", "every\nwhere"),
        ("GRIDHOP_LOG_FORMAT", "xml"),
        ("GRIDHOP_CORS_ORIGINS", "example.com"),
        ("GRIDHOP_CORS_ORIGINS", "*,https://example.com"),
        ("PORT", "65536"),
        ("PORT", ""),
        ("PORT", &server.port.to_string()),
    ] {
        let (code, _, error) = run(&[], &[(variable, value)]).await;
        assert_eq!((code, error.lines().count()), (Some(1), 1), "{error}");
        assert!(error.contains(variable), "{error}");
    }
}

#[tokio::test]
async fn healthcheck_follows_the_server() {
    let mut server = Server::start().await;
    let port = server.port.to_string();
    let as_in_the_image = [("PORT", port.as_str()), ("GRIDHOP_HOST", "0.0.0.0")];
    assert_eq!(run(&["healthcheck"], &as_in_the_image).await.0, Some(0));
    assert_eq!(run(&["healthcheck", "--port", &port], &[]).await.0, Some(0));

    server.signal("TERM").await;
    server.exit().await;
    let (code, _, error) = run(&["healthcheck"], &as_in_the_image).await;
    assert_eq!(code, Some(1));
    assert!(error.contains("not healthy"), "{error}");
}
