//! Starts the binary and talks to it. Tests wait for signs, such as a log line or a metric, and
//! never for a length of time.

use std::process::{ExitStatus, Stdio};
use std::time::Duration;

use reqwest::header::HeaderMap;
use reqwest::{Body, Client, Method, RequestBuilder};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::net::TcpStream;
use tokio::process::{Child, ChildStdout, Command};

pub const BINARY: &str = env!("CARGO_BIN_EXE_gridhop");

/// Settings under which [`endless`] is admitted, and only a test can end it.
pub const ROOMY: [(&str, &str); 4] = [
    ("GRIDHOP_MAX_COUNT_BYTES", "1000000000"),
    ("GRIDHOP_MAX_CELLS", "100000000"),
    ("GRIDHOP_MAX_OUTPUT_CELLS", "100000000"),
    ("GRIDHOP_TIMEOUT_MS", "600000"),
];

/// A request to `/knight` to count the routes along a board of 8 rows. The count has a digit for
/// every few columns, so the work grows with their square whatever the search.
pub fn long_count(cols: u32) -> Value {
    let (size, to) = ([8, cols], [0, cols - 1]);
    json!({"size": size, "from": [0, 0], "to": to, "count_routes": true, "include_path": false})
}

/// A request to `/knight` that takes many minutes.
pub fn endless() -> Value {
    long_count(4_000_001)
}

/// A request to `/knight` that needs a worker, but only for a moment.
pub fn large() -> Value {
    long_count(2 * LARGE_MOVES + 1)
}

/// The `moves` in the answer to [`large`].
pub const LARGE_MOVES: u32 = 40_000;

/// A request to `/knight/map` for the medium lane: writing its answer is a few milliseconds' work.
pub fn medium() -> Value {
    json!({"size": 300, "from": "a1"})
}

/// The body that [`Server::stall_an_upload`] announces and does not send.
pub const STALLED_BODY: &str = r#"{"from": "a1", "to": "h8"}"#;

/// Fails a test that would otherwise hang.
pub async fn eventually<T>(what: &str, future: impl Future<Output = T>) -> T {
    let outcome = tokio::time::timeout(Duration::from_mins(1), future).await;
    outcome.unwrap_or_else(|_| panic!("gave up waiting for {what}"))
}

pub fn command(settings: &[(&str, &str)]) -> Command {
    let mut command = Command::new(BINARY);
    // A slow machine must not turn an answer into a missed deadline.
    command.env_clear().env("PORT", "0").env("GRIDHOP_TIMEOUT_MS", "60000");
    // Nor may a small one lower the limits.
    command.env("GRIDHOP_MEMORY_BYTES", "8589934592");
    command.envs(settings.iter().copied()).kill_on_drop(true);
    command
}

pub struct Server {
    process: Child,
    log: Option<Lines<BufReader<ChildStdout>>>,
    client: Client,
    pub port: u16,
    pub first_line: String,
}

impl Server {
    pub async fn start() -> Self {
        Self::with(&[]).await
    }

    pub async fn with(settings: &[(&str, &str)]) -> Self {
        Self::from(command(settings)).await
    }

    pub async fn from(command: Command) -> Self {
        let mut server = Self::spawn(command, 0);
        let line = server.log_line("listening on").await;
        let (_, port) = line.split_once("http://127.0.0.1:").unwrap();
        server.port = port.split('"').next().unwrap().parse().unwrap();
        server.first_line = line;
        server
    }

    /// For settings under which the log may not name the port. It has answered `/health` once.
    pub async fn silent(settings: &[(&str, &str)]) -> Self {
        // Below the ports that the system hands out, so that no other test takes it meanwhile.
        let is_free = |&port: &u16| std::net::TcpListener::bind(("127.0.0.1", port)).is_ok();
        let port = std::iter::repeat_with(|| fastrand::u16(20_000..32_000)).find(is_free).unwrap();
        let mut command = command(settings);
        command.env("PORT", port.to_string());
        let server = Self::spawn(command, port);
        let poll = async {
            while server.request(Method::GET, "/health").send().await.is_err() {
                tokio::time::sleep(Duration::from_millis(2)).await;
            }
        };
        eventually("the start", poll).await;
        server
    }

    fn spawn(mut command: Command, port: u16) -> Self {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let log = Some(BufReader::new(process.stdout.take().unwrap()).lines());
        let client = Client::builder().no_proxy().build().unwrap();
        Self { process, log, client, port, first_line: String::new() }
    }

    /// The next line of the log that contains `text`.
    pub async fn log_line(&mut self, text: &str) -> String {
        loop {
            let line = eventually(text, self.log.as_mut().unwrap().next_line()).await.unwrap();
            let line = line.unwrap_or_else(|| panic!("the log ended without {text:?}"));
            if line.contains(text) {
                return line;
            }
        }
    }

    /// All that is logged from here until the exit.
    pub async fn rest_of_log(&mut self) -> String {
        let mut log = self.log.take().unwrap().into_inner();
        let mut rest = String::new();
        eventually("the end of the log", log.read_to_string(&mut rest)).await.unwrap();
        rest
    }

    pub fn close_log(&mut self) {
        self.log = None;
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.client.request(method, format!("http://127.0.0.1:{}{path}", self.port))
    }

    pub async fn get(&self, path: &str) -> Reply {
        send(self.request(Method::GET, path)).await
    }

    pub async fn post(&self, path: &str, body: impl Into<Body>) -> Reply {
        send(self.request(Method::POST, path).body(body)).await
    }

    /// The answer to a request that must succeed.
    pub async fn ask(&self, path: &str, body: &Value) -> Value {
        let reply = self.post(path, body.to_string()).await;
        assert_eq!(reply.status, 200, "{}", reply.text);
        assert_eq!(reply.headers["content-type"], "application/json");
        reply.json()
    }

    /// The OpenAPI document, which lists every endpoint.
    pub async fn spec(&self) -> Value {
        yaml_serde::from_str(&self.get("/openapi.yaml").await.text).unwrap()
    }

    /// The value of a metric that must exist.
    pub async fn metric(&self, name: &str) -> u64 {
        self.sample(name).await.unwrap_or_else(|| panic!("/metrics has no gridhop_{name}"))
    }

    /// `None` if there is no such sample, as for a route and status that have not yet occurred.
    pub async fn sample(&self, name: &str) -> Option<u64> {
        let report = self.get("/metrics").await.text;
        let prefix = format!("gridhop_{name} ");
        report.lines().find_map(|line| line.strip_prefix(&prefix)).map(|n| n.parse().unwrap())
    }

    /// Waits until a metric exists and `holds`.
    pub async fn until(&self, name: &str, holds: impl Fn(u64) -> bool) {
        let poll = async {
            while !self.sample(name).await.is_some_and(&holds) {
                tokio::time::sleep(Duration::from_millis(2)).await;
            }
        };
        eventually(name, poll).await;
    }

    /// Opens a connection and sends `bytes`, which need not be a whole request. The server may
    /// not have seen it yet, and may take up a later connection first.
    pub async fn open(&self, bytes: impl AsRef<[u8]>) -> TcpStream {
        let mut socket = TcpStream::connect(("127.0.0.1", self.port)).await.unwrap();
        socket.write_all(bytes.as_ref()).await.unwrap();
        socket
    }

    /// Sends a whole request, and leaves its response unread.
    pub async fn begin(&self, path: &str, body: &Value) -> TcpStream {
        let body = body.to_string();
        self.open(head(path, body.len()) + &body).await
    }

    /// Begins a request, and returns once the server is waiting for its [`STALLED_BODY`].
    pub async fn stall_an_upload(&self) -> TcpStream {
        let head =
            head("/knight", STALLED_BODY.len()).replace("Host:", "Expect: 100-continue\r\nHost:");
        let mut client = self.open(head).await;
        read_until(&mut client, "100 Continue").await;
        client
    }

    pub async fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.process.id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().await.unwrap().success());
    }

    pub async fn exit(&mut self) -> ExitStatus {
        eventually("the exit", self.process.wait()).await.unwrap()
    }
}

/// The example in a `content` of the OpenAPI document, as a body.
pub fn example(content: &Value) -> Option<String> {
    let example = content.as_object()?.values().next()?.get("example")?;
    Some(example.as_str().map_or(example.to_string(), str::to_owned))
}

/// Each path of the OpenAPI document that takes a POST, with that operation.
pub fn posts(spec: &Value) -> Vec<(&str, &Value)> {
    let paths = spec["paths"].as_object().unwrap().iter();
    let posts: Vec<_> =
        paths.filter_map(|(path, item)| Some((path.as_str(), item.get("post")?))).collect();
    assert!(!posts.is_empty(), "the spec has no endpoints");
    posts
}

/// An operation's example of a request, as a body.
pub fn example_body(operation: &Value) -> String {
    example(&operation["requestBody"]["content"]).unwrap()
}

/// An operation's example of a request, unless it takes text.
pub fn example_json(operation: &Value) -> Option<&Value> {
    operation.pointer("/requestBody/content/application~1json/example")
}

pub fn head(path: &str, length: usize) -> String {
    format!("POST {path} HTTP/1.1\r\nHost: test\r\nContent-Length: {length}\r\n\r\n")
}

/// Reads until `text` has come, and returns all that did.
pub async fn read_until(socket: &mut TcpStream, text: &str) -> String {
    let mut received = Vec::new();
    while !String::from_utf8_lossy(&received).contains(text) {
        let count = eventually(text, socket.read_buf(&mut received)).await.unwrap();
        assert!(count > 0, "closed before {text:?}: {}", String::from_utf8_lossy(&received));
    }
    String::from_utf8_lossy(&received).into_owned()
}

/// Reads until the server closes the connection.
pub async fn read_to_close(socket: &mut TcpStream) -> String {
    let mut received = Vec::new();
    // A reset closes it too.
    let _ = eventually("the connection to close", socket.read_to_end(&mut received)).await;
    String::from_utf8_lossy(&received).into_owned()
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

pub async fn send(request: RequestBuilder) -> Reply {
    let response = eventually("a response", request.send()).await.unwrap();
    let (status, headers) = (response.status().as_u16(), response.headers().clone());
    Reply { status, headers, text: response.text().await.unwrap() }
}

impl Reply {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap()
    }

    /// Asserts that this is a whole problem with this status and code, and returns it.
    #[track_caller]
    pub fn problem(&self, status: u16, code: &str) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        assert_eq!(self.headers["content-type"], "application/problem+json");
        assert!(self.headers.contains_key("x-request-id"));
        let problem = self.json();
        let keys: Vec<_> = problem.as_object().unwrap().keys().collect();
        assert_eq!(keys, ["title", "status", "code", "detail", "pointer", "limit"]);
        assert_eq!(
            (&problem["status"], &problem["code"]),
            (&json!(status), &json!(code)),
            "{problem}"
        );
        problem
    }
}

#[track_caller]
pub fn assert_says(problem: &Value, words: &str) {
    assert!(problem["detail"].as_str().unwrap().contains(words), "no {words:?} in {problem}");
}

/// An object with the members of both.
pub fn merged(first: &Value, second: &Value) -> Value {
    let members =
        [first, second].into_iter().flat_map(|object| object.as_object().unwrap().clone());
    Value::Object(members.collect())
}
