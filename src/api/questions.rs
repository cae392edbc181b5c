//! The table of the questions that the service answers.

use serde::Serialize;
use serde::de::MapAccess;

use super::context::Context;
use super::endpoint::Endpoint;
use super::json::{JsonPath, Reader};
use super::piece::moves::{AnyPiece, Bishop, Knight};
use super::question::Question;
use super::request::ObjectReader;
use super::{piece, walk, wall};
use crate::problem::Problem;
use crate::server::ResponseWriter;

/// Makes the endpoints and a batch's keys from the table below. A key is a path with `_` for `/`.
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
    "bishop": piece::route::RouteRequest<Bishop>, with picture;
    "knight": piece::route::RouteRequest<Knight>, with picture;
    "climb": wall::climb::ClimbRequest, with picture;
    "route": piece::route::RouteRequest<AnyPiece>, with picture;
    "bishop_map": piece::map::RouteMapRequest<Bishop>, with picture;
    "knight_map": piece::map::RouteMapRequest<Knight>, with picture;
    "climb_map": wall::map::ClimbMapRequest, with picture;
    "route_map": piece::map::RouteMapRequest<AnyPiece>, with picture;
    "bishop_check": piece::check::RouteCheckRequest<Bishop>, with picture;
    "knight_check": piece::check::RouteCheckRequest<Knight>, with picture;
    "climb_check": wall::check::ClimbCheckRequest, with picture;
    "route_check": piece::check::RouteCheckRequest<AnyPiece>, with picture;
    "route_range": piece::range::RouteRangeRequest, with picture;
    "route_table": piece::table::RouteTableRequest;
    "climb_ease": wall::ease::ClimbEaseRequest, with picture;
    "route_generate": piece::generate::RouteGenerateRequest;
    "climb_generate": wall::generate::ClimbGenerateRequest;
    "walk": walk::route::WalkRequest, with picture;
    "walk_range": walk::range::WalkRangeRequest, with picture;
    "walk_map": walk::map::WalkMapRequest, with picture;
    "walk_table": walk::table::WalkTableRequest;
    "walk_check": walk::check::WalkCheckRequest, with picture;
}

/// Any of the questions, read and ready to be answered.
pub type AnyQuestion = Box<dyn FnOnce(&Context<'_>) -> Result<Box<dyn AnyAnswer>, Problem>>;

pub trait AnyAnswer: Send {
    fn write(&self, output: &mut ResponseWriter<'_>) -> Result<(), Problem>;
}

impl<T: Serialize + Send> AnyAnswer for T {
    fn write(&self, output: &mut ResponseWriter<'_>) -> Result<(), Problem> {
        output.json(self)
    }
}

fn any_question<Q: Question>(request: Result<Q, Problem>) -> AnyQuestion {
    Box::new(|context| Ok(Box::new(request?.answer(context)?)))
}
