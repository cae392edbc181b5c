//! `gridhop call`: answers files with the service's own router, in this process.

use std::convert::identity;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use axum::Router;
use axum::body::Body;
use axum::extract::Request;
use axum::http::{Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use http_body_util::{BodyExt, Full};
use serde_json::{Value, json};
use tower::ServiceExt;

use crate::api::{self, Endpoint, encoding};
use crate::config::Config;
use crate::problem::{Code, Problem, quoted};
use crate::server::{self, Service};

/// The longest that the setting can be: 49 days.
pub const NO_DEADLINE_MS: u32 = u32::MAX;

pub const EXAMPLES: &str = r#"Examples:
  gridhop call climb levels/*.csv                     one line of JSON for each wall
  gridhop call "draw/climb?format=ascii" level.csv    a wall and its route, as text
  gridhop call judge/knight input.txt                 the output for a judge's input
  gridhop call knight request.json                    any route, with its request in a file

gridhop call takes the service's limits, but has no deadline unless one is set."#;

const STANDARD_INPUT: &str = "-";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The route, with any query; its leading slash is optional
    route: String,

    /// Each is one request's body, or for climb and climb/map a wall's rows; - is standard input
    #[arg(value_name = "FILE", default_value = STANDARD_INPUT)]
    files: Vec<PathBuf>,
}

/// The exit code tells whether every file was answered. An error is about no file in particular.
pub fn run(arguments: &Arguments, config: &Config) -> io::Result<ExitCode> {
    let uri = format!("/{}", arguments.route.trim_start_matches('/')).parse();
    let no_route = |_| io::Error::other(format!("there is no route {}", quoted(&arguments.route)));
    let uri: Uri = uri.map_err(no_route)?;
    let route = Target {
        endpoint: api::ENDPOINTS.iter().find(|endpoint| endpoint.path == uri.path()),
        uri,
        app: server::app(api::router(), &Service::new(config.limits), &config.cors_origins),
        max_body_bytes: config.limits.max_body_bytes,
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
    let mut code = ExitCode::SUCCESS;
    match runtime.block_on(answer_all(&route, &arguments.files, &mut code)) {
        // A broken pipe means that the reader has seen enough, as `head` has.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error),
        _ => Ok(code),
    }
}

async fn answer_all(route: &Target, files: &[PathBuf], code: &mut ExitCode) -> io::Result<()> {
    // An empty request shows a wrong route once, and before standard input is waited for.
    let probe = route.send(Method::POST, Body::empty()).await;
    match probe.status() {
        StatusCode::NOT_FOUND => return Err(io::Error::other(cause(&collect(probe).await?))),
        StatusCode::METHOD_NOT_ALLOWED => {
            return print(route.send(Method::GET, Body::empty()).await).await;
        }
        _ => {}
    }
    if route.ignores_its_query() {
        let warning =
            "only a picture takes a query, so this one is ignored; give fields in a JSON request";
        complain(&route.uri, warning);
    }
    for file in files {
        let response = match route.body(file) {
            Ok(body) => route.send(Method::POST, body).await,
            Err(error) => {
                let detail = format!("the file cannot be read: {error}");
                Problem::new(Code::EmptyBody, detail).into_response()
            }
        };
        if response.status().is_success() {
            print(response).await?;
            continue;
        }
        *code = ExitCode::FAILURE;
        let problem = collect(response).await?;
        let name = if file == STANDARD_INPUT { Path::new("standard input") } else { file };
        complain(name.display(), &cause(&problem));
        if route.answers_json() {
            io::stdout().write_all(&[&problem[..], b"\n"].concat())?;
        }
    }
    Ok(())
}

fn complain(subject: impl Display, words: &str) {
    // There is nowhere to report that standard error is closed.
    let _ = writeln!(io::stderr(), "{subject}: {words}");
}

struct Target {
    app: Router,
    uri: Uri,
    endpoint: Option<&'static Endpoint>,
    max_body_bytes: usize,
}

impl Target {
    fn takes_a_wall(&self) -> bool {
        self.endpoint.is_some_and(|it| {
            it.fields.contains(&"grid")
                && !it.fields.contains(&"size")
                && !it.fields.contains(&"path")
        })
    }

    fn ignores_its_query(&self) -> bool {
        self.uri.query().is_some() && !self.endpoint.is_some_and(Endpoint::is_picture)
    }

    fn answers_json(&self) -> bool {
        self.endpoint.is_some_and(Endpoint::answers_json)
    }

    fn body(&self, file: &Path) -> io::Result<Body> {
        let source: Box<dyn Read> = if file == STANDARD_INPUT {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(file)?)
        };
        let mut bytes = Vec::new();
        source.take(self.max_body_bytes as u64 + 1).read_to_end(&mut bytes)?;
        let bytes = Bytes::from(bytes);
        if bytes.len() > self.max_body_bytes {
            // The rest is unread, so this body must not state a length for the refusal to repeat.
            return Ok(Body::new(Full::new(bytes).map_frame(identity)));
        }
        let request = self.takes_a_wall().then(|| wall_request(&bytes)).flatten();
        Ok(request.map_or(bytes.into(), Body::from))
    }

    async fn send(&self, method: Method, body: Body) -> Response {
        let mut request = Request::new(body);
        (*request.method_mut(), *request.uri_mut()) = (method, self.uri.clone());
        let Ok(response) = self.app.clone().oneshot(request).await;
        response
    }
}

/// The request for a file of rows. `None` for JSON, and for what is no text: the route refuses that.
fn wall_request(file: &Bytes) -> Option<String> {
    let (text, _) = encoding::decode(file).ok()?;
    (!text.trim_start().starts_with('{')).then(|| json!({"grid": text}).to_string())
}

async fn print(response: Response) -> io::Result<()> {
    let kind = response.headers().get(header::CONTENT_TYPE);
    let is_json = kind.is_some_and(|kind| kind == "application/json");
    let mut body = response.into_body();
    let mut output = io::stdout();
    while let Some(frame) = body.frame().await {
        output.write_all(&frame.map_err(io::Error::other)?.into_data().unwrap_or_default())?;
    }
    output.write_all(if is_json { b"\n" } else { b"" })?;
    output.flush()
}

async fn collect(response: Response) -> io::Result<Bytes> {
    Ok(response.into_body().collect().await.map_err(io::Error::other)?.to_bytes())
}

/// A problem's detail, for someone who has given a file and has the settings in hand.
fn cause(problem: &[u8]) -> String {
    let problem: Value = serde_json::from_slice(problem).unwrap_or_default();
    let detail = problem["detail"].as_str().unwrap_or_default();
    match problem["limit"]["setting"].as_str() {
        Some(setting) => format!("{detail} ({setting} sets this limit)"),
        None if detail.starts_with("the body is empty") => "the file is empty".to_owned(),
        None => detail.to_owned(),
    }
}
