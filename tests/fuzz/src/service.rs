//! Sends requests to the service in this process, and checks what holds for every response.

use std::sync::LazyLock;

use gridhop::fuzzing::App;
use serde_json::Value;

/// Small limits keep each run short, and put the limits themselves within the fuzzer's reach.
static APP: LazyLock<App> = LazyLock::new(|| {
    App::new(&[
        "--workers=2",
        "--max-cells=20000",
        "--max-output-cells=5000",
        "--max-count-bytes=100000",
        "--max-batch=20",
        "--timeout-ms=250",
    ])
});

/// The body of a 200, or the code of an error.
pub type Outcome<T> = Result<T, String>;

pub fn send(method: &str, uri: &str, body: &[u8]) -> Outcome<Vec<u8>> {
    let (status, response) = APP.send(method, uri, body);
    if status == 200 {
        return Ok(response);
    }
    let problem = parse(&response);
    assert_eq!(problem["status"], status, "{uri}: {problem}");
    Err(code(&problem))
}

pub fn ask(path: &str, request: &Value) -> Outcome<Value> {
    send("POST", path, request.to_string().as_bytes()).map(|answer| parse(&answer))
}

/// Asks what an earlier answer shows to be valid, so that only a limit may refuse it.
pub fn follow_up(path: &str, request: &Value) -> Option<Value> {
    let check = |code: &String| assert!(is_a_limit(code), "{path} says {code} to {request}");
    ask(path, request).inspect_err(check).ok()
}

/// Asserts that two ways to ask one thing end alike, unless a limit stopped either.
pub fn assert_alike<T: PartialEq + std::fmt::Debug>(one: &Outcome<T>, other: &Outcome<T>) {
    let is_stopped = |outcome: &Outcome<T>| outcome.as_ref().is_err_and(|code| is_a_limit(code));
    assert!(is_stopped(one) || is_stopped(other) || one == other, "{one:?} is not {other:?}");
}

/// The code of a problem, which must have a detail and must not be the service's own fault.
pub fn code(problem: &Value) -> String {
    assert!(problem["detail"].as_str().is_some_and(|detail| !detail.is_empty()), "{problem}");
    assert!(problem["status"] != 500 && problem["code"] != "internal", "{problem}");
    problem["code"].as_str().expect("a problem has a code").to_owned()
}

pub fn parse(response: &[u8]) -> Value {
    serde_json::from_slice(response).expect("the response is JSON")
}

pub fn is_a_limit(code: &str) -> bool {
    matches!(code, "limit_exceeded" | "deadline_exceeded")
}
