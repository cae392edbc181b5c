//! The questions that the service answers, one to a file, and the table of them.

mod climb;
mod climb_check;
mod climb_ease;
mod climb_generate;
mod climb_map;
mod route;
mod route_check;
mod route_generate;
mod route_map;
mod route_range;
mod route_table;
mod walk;
mod walk_check;
mod walk_map;
mod walk_range;
mod walk_table;

use serde::Serialize;
use serde::de::MapAccess;

use super::context::Context;
use super::endpoint::Endpoint;
use super::fields::piece::{AnyPiece, Bishop, Knight};
use super::json::{JsonPath, Reader};
use super::question::Question;
use super::request::ObjectReader;
use crate::problem::Problem;
use crate::server::Output;

/// Makes the endpoints and the keys of a batch from the table. A key is a path with `_` for `/`.
macro_rules! questions {
    ($($key:literal: $request:ty $(, with $picture:ident)?;)+) => {
        pub const KEYS: &[&str] = &[$($key),+];

        pub fn endpoints() -> Vec<Endpoint> {
            vec![$(Endpoint::question::<$request>($key), $(Endpoint::$picture::<$request>($key),)?)+]
        }

        /// Reads the value of one of the [`KEYS`] from `object`. `None` if it is `null`.
        pub fn read<'de, A: MapAccess<'de>>(key: &str, object: &mut A, at: &JsonPath<'_>) -> Result<Option<AnyQuestion>, A::Error> {
            Ok(match key {
                $($key => ObjectReader::<$request>::UNNAMED.member(object, at)?.map(any_question),)+
                _ => None,
            })
        }
    };
}

questions! {
    "bishop": route::RouteRequest<Bishop>, with picture;
    "knight": route::RouteRequest<Knight>, with picture;
    "climb": climb::ClimbRequest, with picture;
    "route": route::RouteRequest<AnyPiece>, with picture;
    "bishop_map": route_map::RouteMapRequest<Bishop>, with picture;
    "knight_map": route_map::RouteMapRequest<Knight>, with picture;
    "climb_map": climb_map::ClimbMapRequest, with picture;
    "route_map": route_map::RouteMapRequest<AnyPiece>, with picture;
    "bishop_check": route_check::RouteCheckRequest<Bishop>, with picture;
    "knight_check": route_check::RouteCheckRequest<Knight>, with picture;
    "climb_check": climb_check::ClimbCheckRequest, with picture;
    "route_check": route_check::RouteCheckRequest<AnyPiece>, with picture;
    "route_range": route_range::RouteRangeRequest, with picture;
    "route_table": route_table::RouteTableRequest;
    "climb_ease": climb_ease::ClimbEaseRequest, with picture;
    "route_generate": route_generate::RouteGenerateRequest;
    "climb_generate": climb_generate::ClimbGenerateRequest;
    "walk": walk::WalkRequest, with picture;
    "walk_range": walk_range::WalkRangeRequest, with picture;
    "walk_map": walk_map::WalkMapRequest, with picture;
    "walk_table": walk_table::WalkTableRequest;
    "walk_check": walk_check::WalkCheckRequest, with picture;
}

/// Any of the questions, read and ready to be answered.
pub type AnyQuestion = Box<dyn FnOnce(&Context<'_>) -> Result<Box<dyn AnyAnswer>, Problem>>;

pub trait AnyAnswer: Send {
    fn write(&self, output: &mut Output<'_>) -> Result<(), Problem>;
}

impl<T: Serialize + Send> AnyAnswer for T {
    fn write(&self, output: &mut Output<'_>) -> Result<(), Problem> {
        output.json(self)
    }
}

fn any_question<Q: Question>(request: Result<Q, Problem>) -> AnyQuestion {
    Box::new(|context| Ok(Box::new(request?.answer(context)?)))
}
