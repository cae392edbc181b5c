//! The questions that the service answers, one to a file.
//!
//! The router, the keys of a batch and the OpenAPI document are all made from [`list`].

mod climb;
mod climb_check;
mod climb_generate;
mod climb_map;
mod route;
mod route_check;
mod route_generate;
mod route_map;
mod route_range;
mod route_table;

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::answer::OutputQuota;
use super::context::{Context, Failure};
use super::fields::Fields;
use super::fields::piece::{AnyPiece, Bishop, Knight};
use crate::picture::Scene;
use crate::server::Halt;

/// Shows `visitor` every question under its key, which is its path with `_` for `/`.
pub fn list(visitor: &mut impl Visitor) {
    visitor.drawable::<route::Route<Bishop>>("bishop");
    visitor.drawable::<route::Route<Knight>>("knight");
    visitor.drawable::<climb::Climb>("climb");
    visitor.drawable::<route::Route<AnyPiece>>("route");
    visitor.drawable::<route_map::RouteMap<Bishop>>("bishop_map");
    visitor.drawable::<route_map::RouteMap<Knight>>("knight_map");
    visitor.drawable::<climb_map::ClimbMap>("climb_map");
    visitor.drawable::<route_map::RouteMap<AnyPiece>>("route_map");
    visitor.drawable::<route_check::RouteCheck<Bishop>>("bishop_check");
    visitor.drawable::<route_check::RouteCheck<Knight>>("knight_check");
    visitor.drawable::<climb_check::ClimbCheck>("climb_check");
    visitor.drawable::<route_check::RouteCheck<AnyPiece>>("route_check");
    visitor.question::<route_range::RouteRange>("route_range");
    visitor.question::<route_table::RouteTable>("route_table");
    visitor.question::<route_generate::RouteGenerate>("route_generate");
    visitor.question::<climb_generate::ClimbGenerate>("climb_generate");
}

/// A request that has been checked, so that the solvers take it as it is.
pub trait Question: Sized + 'static {
    type Fields: Fields;
    type Answer: Serialize + ToSchema + Send + 'static;

    fn about() -> About;

    /// Compares the fields with each other and with the limits.
    fn check(fields: Self::Fields, context: &Context<'_>) -> Result<Self, Failure>;

    fn answer(
        &self,
        quota: &mut OutputQuota,
        context: &Context<'_>,
    ) -> Result<Self::Answer, Failure>;
}

/// A question that has a picture.
pub trait Drawable: Question {
    /// The picture for `?show=puzzle`, if the question has one.
    const PUZZLE: Option<fn(&Self) -> Scene<'_>> = None;

    fn scene<'a>(&'a self, answer: &'a Self::Answer) -> Scene<'a>;
}

/// What the OpenAPI document says of a question.
pub struct About {
    pub tag: &'static str,
    pub summary: String,
    /// A request. The document shows it with the answer that it gets.
    pub example: Value,
}

/// Does something with each question of [`list`].
pub trait Visitor {
    fn question<Q: Question>(&mut self, key: &'static str);

    fn drawable<Q: Drawable>(&mut self, key: &'static str) {
        self.question::<Q>(key);
    }
}

/// Checks and answers a request. A route, a batch's entry and an example all come through here.
pub fn ask<Q: Question>(
    fields: Q::Fields,
    quota: &mut OutputQuota,
    context: &Context<'_>,
) -> Result<Q::Answer, Halt> {
    let answer = Q::check(fields, context).and_then(|question| question.answer(quota, context));
    answer.map_err(|failure| context.explain(failure))
}

/// `knight_map` as `/knight/map`.
pub fn path(key: &str) -> String {
    format!("/{}", key.replace('_', "/"))
}

pub fn picture_path(key: &str) -> String {
    format!("/draw{}", path(key))
}
