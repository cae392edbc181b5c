//! `/draw/…`: a question, answered with a picture.

use axum::extract::Query;
use axum::http::{HeaderValue, Uri, header};
use axum::response::Response;
use bytes::Bytes;

use super::answer::OutputQuota;
use super::context::Context;
use super::fields;
use super::media::{SVG, TEXT};
use super::questions::Drawable;
use crate::picture::{self, Format, Scene};
use crate::problem::{Code, Problem, quoted};
use crate::server::{Halt, Job, Runner, Upload};

/// A picture depends on nothing but its URL and the release.
const CACHED_FOR_A_DAY: HeaderValue = HeaderValue::from_static("public, max-age=86400");

const URL_ENCODING: &str = "the JSON, URL-encoded as encodeURIComponent does it";

pub async fn from_body<Q: Drawable>(
    uri: Uri,
    mut runner: Runner,
    upload: Upload,
) -> Result<Response, Problem> {
    let (view, None) = read_query::<Q>(&uri)? else {
        return Err(invalid_query(
            "the query has request, but only a GET takes it there; send it as the body",
        ));
    };
    runner.run(upload, move |body, job| view.draw(body, job)).await
}

pub async fn from_url<Q: Drawable>(uri: Uri, mut runner: Runner) -> Result<Response, Problem> {
    let (view, Some(request)) = read_query::<Q>(&uri)? else {
        return Err(invalid_query(format!(
            "request is missing; add ?request= with {URL_ENCODING}, or use POST"
        )));
    };
    let drawn = runner.run(Bytes::from(request), move |body, job| view.draw(body, job)).await;
    let mut response = drawn.map_err(|problem| match problem.code() {
        Code::InvalidJson => {
            problem.reword(|detail| format!("{detail}. In a URL, request is {URL_ENCODING}"))
        }
        _ => problem,
    })?;
    response.headers_mut().insert(header::CACHE_CONTROL, CACHED_FOR_A_DAY);
    Ok(response)
}

/// What the query asks to be shown of a question, and how.
struct View<Q> {
    format: Format,
    /// The scene without the answer, if that is what is wanted.
    puzzle: Option<fn(&Q) -> Scene<'_>>,
}

impl<Q> Clone for View<Q> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<Q: Drawable> View<Q> {
    fn draw(&self, body: Bytes, job: &Job) -> Result<Response, Halt> {
        let mut context = Context::of(job);
        context.is_drawn = true;
        let explain = |failure| context.explain(failure);
        let question = Q::check(fields::read(body, job.stop())?, &context).map_err(explain)?;
        let answer;
        let scene = if let Some(puzzle) = self.puzzle {
            puzzle(&question)
        } else {
            let quota = &mut OutputQuota::new(context.max_output_cells);
            answer = question.answer(quota, &context).map_err(explain)?;
            question.scene(&answer)
        };
        // A large board can make a small picture, so its bytes alone do not show the work.
        job.stop().spend(4 * scene.terrain.size().area())?;
        let content_type = if self.format == Format::Svg { SVG } else { TEXT };
        job.reply(content_type, |output| Ok(picture::draw(&scene, self.format, output)?))
    }
}

/// The view, and the query's `request` if it has one.
fn read_query<Q: Drawable>(uri: &Uri) -> Result<(View<Q>, Option<String>), Problem> {
    let pairs = Query::<Vec<(String, String)>>::try_from_uri(uri).map(|query| query.0);
    let (mut format, mut puzzle, mut request) = (None, None, None);
    for (key, value) in pairs.map_err(|error| invalid_query(error.body_text()))? {
        let refuse = |reason: &str| {
            Err(invalid_query(format!(
                "the query has {}, but {reason}",
                quoted(&format!("{key}={value}"))
            )))
        };
        let is_unwanted = match (key.as_str(), value.to_ascii_lowercase().as_str()) {
            ("format", "svg") => format.replace(Format::Svg).is_some(),
            ("format", "ascii") => format.replace(Format::Ascii).is_some(),
            ("show", _) if Q::PUZZLE.is_none() => return refuse("a map or a check takes no show"),
            ("show", "answer") => puzzle.replace(None).is_some(),
            ("show", "puzzle") => puzzle.replace(Q::PUZZLE).is_some(),
            ("request", _) => request.replace(value.clone()).is_some(),
            _ => true,
        };
        if is_unwanted {
            return refuse(
                "it takes only format=svg or format=ascii, show=answer or show=puzzle, and with GET request=<JSON>, each at most once",
            );
        }
    }
    Ok((View { format: format.unwrap_or(Format::Svg), puzzle: puzzle.flatten() }, request))
}

fn invalid_query(detail: impl Into<String>) -> Problem {
    Problem::new(Code::InvalidQuery, detail)
}
