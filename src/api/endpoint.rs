//! An endpoint as data: its path, its handler and its part of the OpenAPI document.

use bytes::Bytes;
use serde_json::{Value, json};

use super::answer::caption::capitalized;
use super::context::Context;
use super::question::{About, DrawTarget, Drawable, Question};
use super::request::{Fields, ObjectReader};
use super::{encoding, json, schema};
use crate::config::Limits;
use crate::problem::Problem;
use crate::puzzle::Stop;
use crate::server::ResponseWriter;

pub const JSON: &str = "application/json";
pub const SVG: &str = "image/svg+xml";
pub const TEXT: &str = "text/plain; charset=utf-8";

pub struct Endpoint {
    pub path: String,
    /// The keys of its request. Empty for an endpoint that takes a judge's text.
    pub fields: Vec<&'static str>,
    pub handler: Handler,
    pub describe: Box<dyn Fn() -> EndpointSpec + Send + Sync>,
}

pub enum Handler {
    Answer(AnswerHandler),
    Picture(PictureHandler),
    Batch,
}

/// Turns a body into an answer, on the blocking pool.
pub struct AnswerHandler {
    pub content_type: &'static str,
    pub write: Box<Write>,
}

type Write =
    dyn Fn(Bytes, &Context<'_>, &mut ResponseWriter<'_>) -> Result<(), Problem> + Send + Sync;

/// Turns a body into a picture, on the blocking pool.
pub struct PictureHandler {
    /// Whether the picture takes `show=puzzle`.
    pub can_hide_answer: bool,
    pub draw: fn(Bytes, &Context<'_>, DrawTarget<'_>) -> Result<(), Problem>,
}

/// An endpoint's part of the OpenAPI document. `request` and `answer` are keyed by media type.
pub struct EndpointSpec {
    pub about: About,
    pub request: Value,
    pub answer: Value,
}

impl Endpoint {
    /// `key` is the path with `_` for `/`.
    pub fn question<Q: Question>(key: &'static str) -> Self {
        let write = |body, context: &Context<'_>, output: &mut ResponseWriter<'_>| {
            output.json(&read::<Q>(body, context)?.answer(context)?)
        };
        Self {
            path: format!("/{}", key.replace('_', "/")),
            fields: Q::keys(),
            handler: Handler::Answer(AnswerHandler { content_type: JSON, write: Box::new(write) }),
            describe: Box::new(move || {
                let name: String = key.split('_').map(|word| capitalized(word.into())).collect();
                let mut spec = EndpointSpec::of_json(&(name + "Request"), Q::about(), Q::answer);
                for refused in Q::refused_alone() {
                    schema::forbid(&mut spec.request[JSON]["schema"], refused);
                }
                spec
            }),
        }
    }

    pub fn picture<Q: Drawable>(key: &'static str) -> Self {
        let Self { path, fields, describe, .. } = Self::question::<Q>(key);
        let draw = |body, context: &Context<'_>, target: DrawTarget<'_>| {
            read::<Q>(body, context)?.draw(context, target)
        };
        Self {
            path: format!("/draw{path}"),
            fields,
            handler: Handler::Picture(PictureHandler { can_hide_answer: Q::CAN_HIDE_ANSWER, draw }),
            describe: Box::new(move || {
                let EndpointSpec { about, request, .. } = describe();
                let about = About {
                    tag: "Pictures",
                    summary: format!("A picture of what {path} answers"),
                    ..about
                };
                // A generated Python client reads no image as text.
                EndpointSpec {
                    about,
                    request,
                    answer: json!({SVG: schema::bytes(), "text/plain": schema::text()}),
                }
            }),
        }
    }

    pub fn takes_json(&self) -> bool {
        !self.fields.is_empty()
    }

    pub fn answers_json(&self) -> bool {
        matches!(
            self.handler,
            Handler::Answer(AnswerHandler { content_type: JSON, .. }) | Handler::Batch
        )
    }

    pub fn is_picture(&self) -> bool {
        matches!(self.handler, Handler::Picture(_))
    }
}

impl EndpointSpec {
    /// The example is shown with its real answer, so that it cannot go stale.
    pub fn of_json<F: Fields, A: serde::Serialize + utoipa::ToSchema>(
        request_name: &str,
        about: About,
        answer: impl Fn(F, &Context<'_>) -> Result<A, Problem>,
    ) -> Self {
        let limits = Limits::with_flags(&[]);
        let context = Context::new(&limits, Stop::never());
        let answer = read(about.example.to_string().into(), &context)
            .and_then(|request| answer(request, &context));
        Self {
            request: json!({JSON: {"schema": schema::named(request_name, "", F::schema()), "example": about.example}}),
            answer: json!({JSON: {"schema": schema::of_answer::<A>(), "example": answer.ok()}}),
            about,
        }
    }
}

/// Parses a whole body. Takes `body` by value, so that its memory is freed before a search begins.
#[expect(clippy::needless_pass_by_value, reason = "dropping the body is the point")]
pub fn read<F: Fields>(body: Bytes, context: &Context<'_>) -> Result<F, Problem> {
    json::parse(&encoding::decode_json(&body)?, ObjectReader::UNNAMED, context)?
}
