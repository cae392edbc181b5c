//! What a question must provide.

use std::io::Write;

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::context::Context;
use super::request::Fields;
use crate::picture::{self, Format, Scene};
use crate::problem::Problem;
use crate::puzzle::Stop;

/// A request that can be answered.
pub trait Question: Fields {
    type Answer: Serialize + ToSchema + Send + 'static;

    fn about() -> About;

    /// Schemas of requests that an entry of a batch may be, and that the question's own endpoint refuses.
    fn refused_alone() -> Vec<Value> {
        Vec::new()
    }

    fn answer(self, context: &Context<'_>) -> Result<Self::Answer, Problem>;
}

/// A question that has a picture.
pub trait Drawable: Question {
    /// Whether the picture takes `show=puzzle`. If so, `draw` must obey
    /// [`DrawTarget::hides_answer`].
    const CAN_HIDE_ANSWER: bool = false;

    fn draw(self, context: &Context<'_>, target: DrawTarget<'_>) -> Result<(), Problem>;
}

/// What the OpenAPI document says of an endpoint.
pub struct About {
    pub tag: &'static str,
    pub summary: String,
    /// A few sentences of Markdown: the rules, and what comes back.
    pub description: String,
    /// A request. The document shows it with the answer that it gets.
    pub example: Value,
}

/// Where a picture is drawn, and how.
pub struct DrawTarget<'a> {
    pub format: Format,
    pub hides_answer: bool,
    pub output: &'a mut dyn Write,
    pub stop: &'a Stop,
}

impl DrawTarget<'_> {
    pub fn draw(self, scene: &Scene<'_>) -> Result<(), Problem> {
        picture::draw(scene, self.format, self.output, self.stop)?;
        Ok(self.stop.ensure_running()?)
    }
}
