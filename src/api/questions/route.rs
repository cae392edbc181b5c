//! `/route`, `/bishop` and `/knight`: a piece's fewest moves to its goal.

use std::marker::PhantomData;

use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::{About, Drawable, Question};
use crate::api::answer::{Finding, Names, OutputQuota, Pair, Path, Reason, Routes, caption};
use crate::api::context::{Context, Failure};
use crate::api::fields::fields;
use crate::api::fields::goal::GoalFields;
use crate::api::fields::options::{IncludeClosest, Wanted, WantedFields};
use crate::api::fields::piece::PieceChoice;
use crate::api::fields::setup::{Setup, SetupFields, Start};
use crate::api::notation::GivenSquare;
use crate::picture::{Overlay, Scene};
use crate::puzzle::{self, BigUint, Goal, Mover, Size, Stop};

fields! {
    pub struct TripFields<P> { from: Start, goal: GoalFields, setup: SetupFields<P>, wanted: WantedFields }
}

fields! {
    pub struct RouteFields<P> { trip: TripFields<P>, include_closest: IncludeClosest }
}

/// A piece with somewhere to go.
pub struct Trip {
    pub setup: Setup,
    pub goal: Goal,
    pub wanted: Wanted,
}

pub struct Route<P>(Trip, PhantomData<P>);

/// A piece's shortest route.
#[derive(Debug, Serialize, ToSchema)]
pub struct BoardAnswer {
    /// Whether there is a route.
    reachable: bool,
    /// The fewest moves.
    #[schema(required)]
    pub moves: Option<u64>,
    /// Every square where the piece stands, both ends included.
    #[schema(required, value_type = Option<Vec<Pair>>)]
    path: Option<Path>,
    /// `path` as lower-case names, on a board of at most 26 columns.
    #[schema(required, value_type = Option<Vec<String>>)]
    squares: Option<Names>,
    /// With `count_routes`: how many shortest routes there are, in decimal.
    #[schema(required, pattern = "^[0-9]+$")]
    route_count: Option<String>,
    #[schema(required)]
    reason: Option<Reason>,
    #[schema(required)]
    closest: Option<BoardClosest>,
}

/// With `include_closest` and no route: a shortest route to the reachable square nearest the goal.
#[derive(Debug, Serialize, ToSchema)]
pub struct BoardClosest {
    moves: u32,
    #[schema(value_type = Vec<Pair>)]
    path: Path,
    /// `path` as lower-case names, on a board of at most 26 columns.
    #[schema(required, value_type = Option<Vec<String>>)]
    squares: Option<Names>,
}

impl<P: PieceChoice> Question for Route<P> {
    type Fields = RouteFields<P>;
    type Answer = BoardAnswer;

    fn about() -> About {
        About {
            tag: "Solve",
            summary: format!("The fewest moves of {}, and a route", P::NOUN),
            example: P::example(
                json!({"from": "f1", "to": "e8", "blocked": ["f8"], "count_routes": true}),
            ),
        }
    }

    fn check(fields: RouteFields<P>, context: &Context<'_>) -> Result<Self, Failure> {
        Ok(Self(fields.trip.check(fields.include_closest, context)?, PhantomData))
    }

    fn answer(
        &self,
        quota: &mut OutputQuota,
        context: &Context<'_>,
    ) -> Result<BoardAnswer, Failure> {
        self.0.answer(quota, context.stop)
    }
}

impl<P: PieceChoice> Drawable for Route<P> {
    const PUZZLE: Option<fn(&Self) -> Scene<'_>> = Some(|route| route.0.scene(""));

    fn scene<'a>(&'a self, answer: &'a BoardAnswer) -> Scene<'a> {
        let outcome = caption::outcome(answer.moves, answer.route_count.as_deref(), answer.reason);
        let overlay = match (&answer.path, &answer.closest) {
            (Some(path), _) => Overlay::Route(&path.0),
            (None, Some(closest)) => Overlay::Closest(&closest.path.0),
            (None, None) => Overlay::Nothing,
        };
        Scene { overlay, ..self.0.scene(&format!(": {outcome}")) }
    }
}

impl<P: PieceChoice> TripFields<P> {
    pub fn check(self, closest: IncludeClosest, context: &Context<'_>) -> Result<Trip, Failure> {
        let wanted = self.wanted.check(closest, context);
        let (from, goal) = (self.from.value()?, self.goal.choose(wanted)?);
        let setup = self.setup.check(from, context)?;
        Ok(Trip { goal: goal.check(&setup, wanted, context.stop)?, setup, wanted })
    }
}

impl Trip {
    pub fn answer(&self, quota: &mut OutputQuota, stop: &Stop) -> Result<BoardAnswer, Failure> {
        BoardFinding::search(&self.setup.mover()?, &self.goal, self.wanted, stop)?
            .answer(quota, stop)
    }

    /// The board and its goals, under a caption that ends with `outcome`.
    pub fn scene(&self, outcome: &str) -> Scene<'_> {
        let (goals, stars) = (self.goal.ends().unwrap_or_default(), self.goal.visits());
        let by = match stars.len() {
            0 => String::new(),
            count => format!(", collecting {}", caption::counted(count as u64, "star")),
        };
        let to = match *goals {
            [] => String::new(),
            [goal] => format!(" to {}", GivenSquare::label(goal, self.setup.board.size())),
            _ => " to the nearest goal".into(),
        };
        Scene { goals, stars, ..caption::board_scene(&self.setup, &format!("{to}{by}{outcome}")) }
    }
}

pub struct BoardFinding<'a> {
    size: Size,
    moves: Result<u64, Reason>,
    count: Option<BigUint>,
    routes: Routes<'a>,
}

impl<'a> BoardFinding<'a> {
    pub fn search(
        mover: &Mover<'a>,
        goal: &Goal,
        wanted: Wanted,
        stop: &Stop,
    ) -> Result<Self, puzzle::Error> {
        let (route, count) = match *goal {
            // Only a request for the closest square may have a blocked goal.
            Goal::To(to) if !mover.board().is_free(to) => (None, None),
            _ if wanted.count => {
                mover.counted_route(goal.ends().unwrap_or_default(), stop)?.unzip()
            }
            _ => (mover.route(goal, stop)?, None),
        };
        let closest = match *goal {
            Goal::To(to) if wanted.closest && route.is_none() => Some(mover.closest(to, stop)?),
            _ => None,
        };
        let reason = || {
            if mover.is_parted_by_color(goal) { Reason::OppositeColors } else { Reason::NoRoute }
        };
        Ok(Self {
            size: mover.board().size(),
            moves: route.as_ref().map(puzzle::Route::exact_moves).ok_or_else(reason),
            count: wanted.count.then(|| count.unwrap_or_default()),
            routes: Routes { shortest: route.filter(|_| wanted.path), closest },
        })
    }
}

impl Finding for BoardFinding<'_> {
    type Answer = BoardAnswer;

    fn routes(&self) -> &Routes<'_> {
        &self.routes
    }

    fn trace(self, stop: &Stop) -> Result<BoardAnswer, puzzle::Error> {
        let (path, closest) = self.routes.trace(stop)?;
        Ok(BoardAnswer {
            reachable: self.moves.is_ok(),
            moves: self.moves.ok(),
            squares: path.as_ref().and_then(|path| path.names(self.size)),
            path,
            route_count: self.count.map(|count| count.to_string()),
            reason: self.moves.err(),
            closest: closest.map(|path| BoardClosest {
                moves: path.moves(),
                squares: path.names(self.size),
                path,
            }),
        })
    }
}
