//! The handlers of the questions and of their pictures. Each checks the query, receives the body,
//! and hands both to the blocking pool.

use axum::extract::Request;
use axum::http::{HeaderValue, header};
use axum::response::Response;
use bytes::Bytes;

use super::context::Context;
use super::endpoint::{AnswerHandler, Endpoint, PictureHandler, SVG, TEXT};
use super::query::{self, PictureQuery, URL_ENCODING};
use super::question::DrawTarget;
use crate::picture::Format;
use crate::problem::{Code, Problem};
use crate::server::{Job, Runner};

/// A picture depends on nothing but its URL and the release.
const CACHED_FOR_A_DAY: HeaderValue = HeaderValue::from_static("public, max-age=86400");

pub async fn answer(
    endpoint: &Endpoint,
    answerer: &'static AnswerHandler,
    mut runner: Runner,
    request: Request,
) -> Result<Response, Problem> {
    query::pairs(&request, endpoint)?;
    let malformed = if endpoint.takes_json() { Code::InvalidJson } else { Code::InvalidText };
    let upload = runner.receive(request, malformed).await?;
    let work = |body, job: &Job| {
        let context = Context::new(job.limits(), job.stop());
        job.respond(answerer.content_type, |output| (answerer.write)(body, &context, output))
    };
    runner.run(upload, work).await
}

pub async fn picture(
    endpoint: &Endpoint,
    painter: &'static PictureHandler,
    mut runner: Runner,
    request: Request,
) -> Result<Response, Problem> {
    let PictureQuery { format, hides_answer, request_in_url } =
        PictureQuery::read(&request, endpoint, painter.can_hide_answer)?;
    let work = move |body, job: &Job| {
        let context = Context { is_drawn: true, ..Context::new(job.limits(), job.stop()) };
        job.respond(if format == Format::Svg { SVG } else { TEXT }, |output| {
            (painter.draw)(
                body,
                &context,
                DrawTarget { format, hides_answer, output, stop: job.stop() },
            )
        })
    };
    let Some(text) = request_in_url else {
        let upload = runner.receive(request, Code::InvalidJson).await?;
        return runner.run(upload, work).await;
    };
    let mut response = runner.run(Bytes::from(text), work).await.map_err(explain_url_encoding)?;
    response.headers_mut().insert(header::CACHE_CONTROL, CACHED_FOR_A_DAY);
    Ok(response)
}

fn explain_url_encoding(problem: Problem) -> Problem {
    if problem.code() != Code::InvalidJson {
        return problem;
    }
    problem.reword(|detail| format!("{detail}. In a URL, request is {URL_ENCODING}"))
}
