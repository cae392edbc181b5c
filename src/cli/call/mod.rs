//! `gridhop call`: answers files with the service's own router, in this process. [`request`] makes
//! each file into a body, and [`mod@print`] writes the response.

mod print;
mod request;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use axum::Router;
use axum::extract::Request;
use axum::http::{Method, Uri};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use tower::ServiceExt;

use self::print::ErrorResponse;
use self::request::{Members, STANDARD_INPUT, Template};
use crate::api::{self, Endpoint, READ_ONLY, encoding};
use crate::config::{Config, Limits};
use crate::problem::{Problem, quoted};
use crate::server::{self, Service};

/// The largest value of `--timeout-ms`: 49 days.
pub const NO_DEADLINE_MS: u32 = u32::MAX;

pub const EXAMPLES: &str = r#"Examples:
  gridhop call climb levels/*.csv                     one line of JSON for each wall
  gridhop call "draw/climb?format=ascii" level.csv    a wall and its route, as text
  gridhop call judge/knight input.txt                 the output for a judge's input
  gridhop call knight request.json                    any endpoint, with its request in a file
  gridhop call climb/ease level.csv --with '{"max_jump": 2}'
  gridhop call judge/knight/check --input input.txt --with-filename outputs/*

gridhop call takes the service's limits, but has no deadline unless one is set."#;

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The endpoint, with any query; its leading slash is optional
    endpoint: String,

    /// Each is one request's body, or its grid; with none, or for -, standard input is read
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Add this object's fields to each request
    #[arg(long, value_name = "JSON", value_parser = Members::parse)]
    with: Option<Members>,

    /// On a judge's check: judge each FILE as an output for this input
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,

    /// Print each JSON answer or error as {"file": NAME, "answer": ...}
    #[arg(long)]
    with_filename: bool,
}

/// The exit code tells whether every file was answered. `Err` is a failure of the whole command.
pub fn run(arguments: &Arguments, config: &Config) -> io::Result<ExitCode> {
    let uri = format!("/{}", arguments.endpoint.trim_start_matches('/')).parse();
    // `request::read` applies the limit to each file, before it is wrapped in JSON.
    let limits = Limits { max_body_bytes: usize::MAX, ..config.limits };
    let call = Call {
        arguments,
        uri: uri.map_err(|_| no_endpoint(&arguments.endpoint))?,
        app: server::app(api::router(), &Service::new(limits), &config.cors_origins),
        max_file_bytes: config.limits.max_body_bytes,
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
    let mut code = ExitCode::SUCCESS;
    match runtime.block_on(call.answer_all(&mut code)) {
        // A broken pipe means that the reader has seen enough, as `head` has.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error),
        _ => Ok(code),
    }
}

fn no_endpoint(name: &str) -> io::Error {
    let name = quoted(name);
    io::Error::other(format!("there is no endpoint {name}; name one such as climb or judge/knight"))
}

struct Call<'a> {
    arguments: &'a Arguments,
    app: Router,
    uri: Uri,
    max_file_bytes: usize,
}

impl Call<'_> {
    async fn answer_all(&self, code: &mut ExitCode) -> io::Result<()> {
        let Arguments { files, with, with_filename, .. } = self.arguments;
        let Some(endpoint) = api::ENDPOINTS.iter().find(|it| it.path == self.uri.path()) else {
            return self.answer_without_request().await;
        };
        let template = self.template(endpoint).await?;
        self.warn_of_ignored_options(endpoint).await?;

        let standard_input = [PathBuf::from(STANDARD_INPUT)];
        for file in if files.is_empty() { &standard_input[..] } else { files } {
            let contents = if files.is_empty() && with.is_some() && template.input.is_none() {
                self.read_if_piped()
            } else {
                request::read(file, self.max_file_bytes)
            };
            let response = self.post(contents.and_then(|bytes| template.body(bytes))).await;
            let label = with_filename.then_some(file.as_path());
            if response.status().is_success() {
                print::answer(response, label).await?;
                continue;
            }
            *code = ExitCode::FAILURE;
            let refusal = ErrorResponse::of(response).await?;
            print::error_line(&refusal.blame(file));
            if endpoint.answers_json() {
                print::answer(refusal.into_response(), label).await?;
            }
        }
        Ok(())
    }

    /// Standard input, or `{}` if that is a terminal or empty, as `--with` may be the whole
    /// request.
    fn read_if_piped(&self) -> Result<Vec<u8>, Problem> {
        let mut bytes = Vec::new();
        if !io::stdin().is_terminal() {
            bytes = request::read(Path::new(STANDARD_INPUT), self.max_file_bytes)?;
        }
        Ok(if bytes.trim_ascii().is_empty() { b"{}".into() } else { bytes })
    }

    async fn answer_without_request(&self) -> io::Result<()> {
        let response = self.send(Method::GET, Bytes::new()).await;
        if READ_ONLY.contains(&self.uri.path()) {
            return print::answer(response, None).await;
        }
        // The router's 404 suggests an endpoint. Any other response, such as a web page, is no use
        // here.
        let refusal = ErrorResponse::of(response).await?;
        Err(if refusal.has_code("not_found") {
            io::Error::other(refusal.cause())
        } else {
            no_endpoint(&self.arguments.endpoint)
        })
    }

    /// Builds the template. Refuses a bad option or `--input` once, before waiting on standard
    /// input.
    async fn template(&self, endpoint: &'static Endpoint) -> io::Result<Template> {
        let Arguments { files, with, input, .. } = self.arguments;
        let path = &endpoint.path;
        let refuse = |reason: String| Err(io::Error::other(reason));
        if with.is_some() && !endpoint.takes_json() {
            return refuse(format!("--with adds fields to JSON, but {path} takes text"));
        }
        let mut template =
            Template { endpoint, added: with.clone().unwrap_or_default(), input: None };
        let Some(input) = input else { return Ok(template) };
        if !endpoint.fields.contains(&"input") {
            return refuse(format!(
                "--input is for a check such as judge/knight/check, not {path}"
            ));
        }
        let is_standard = |file: &PathBuf| file == STANDARD_INPUT;
        if is_standard(input) && (files.is_empty() || files.iter().any(is_standard)) {
            return refuse("standard input cannot be both the input and an output".into());
        }
        let trial = request::read(input, self.max_file_bytes).and_then(|bytes| {
            template.input = Some(encoding::decode(&bytes)?.0.into_owned());
            template.body(Vec::new())
        });
        let response = self.post(trial).await;
        if !response.status().is_success() {
            return refuse(ErrorResponse::of(response).await?.blame(input));
        }
        Ok(template)
    }

    async fn warn_of_ignored_options(&self, endpoint: &Endpoint) -> io::Result<()> {
        let path = &endpoint.path;
        if self.arguments.with_filename && !endpoint.answers_json() {
            print::error_line(&format!(
                "{path}: the answer is no JSON, so --with-filename is ignored"
            ));
        }
        if self.uri.query().is_some() && !endpoint.is_picture() {
            let trial = ErrorResponse::of(self.post(Ok(Bytes::new())).await).await?;
            if !trial.has_code("invalid_query") {
                print::error_line(&format!(
                    "{path}: only a picture takes a query, so this one is ignored"
                ));
            }
        }
        Ok(())
    }

    async fn post(&self, body: Result<Bytes, Problem>) -> Response {
        match body {
            Ok(body) => self.send(Method::POST, body).await,
            Err(problem) => problem.into_response(),
        }
    }

    async fn send(&self, method: Method, body: Bytes) -> Response {
        let mut request = Request::new(axum::body::Body::from(body));
        *request.method_mut() = method;
        *request.uri_mut() = self.uri.clone();
        let Ok(response) = self.app.clone().oneshot(request).await;
        response
    }
}
