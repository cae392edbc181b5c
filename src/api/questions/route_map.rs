//! `/route/map`, `/bishop/map` and `/knight/map`: a piece's fewest moves to every square.

use std::marker::PhantomData;

use serde_json::json;

use super::{About, Drawable, Question};
use crate::api::answer::{MapAnswer, OutputQuota, caption};
use crate::api::context::{Context, Failure};
use crate::api::fields::fields;
use crate::api::fields::piece::PieceChoice;
use crate::api::fields::setup::{Setup, SetupFields, Start};
use crate::picture::{Overlay, Scene};

fields! {
    pub struct RouteMapFields<P> { from: Start, setup: SetupFields<P> }
}

pub struct RouteMap<P>(Setup, PhantomData<P>);

impl<P: PieceChoice> Question for RouteMap<P> {
    type Fields = RouteMapFields<P>;
    type Answer = MapAnswer;

    fn about() -> About {
        About {
            tag: "Maps",
            summary: format!("The fewest moves of {} to every square", P::NOUN),
            example: P::example(json!({"grid": ["...", "...", "..#"], "from": [0, 0]})),
        }
    }

    fn check(fields: RouteMapFields<P>, context: &Context<'_>) -> Result<Self, Failure> {
        let pointer = fields.setup.board.size_pointer();
        let setup = fields.setup.check(fields.from.value()?, context)?;
        context.ensure_mappable(setup.board.size()).map_err(|problem| problem.at(pointer))?;
        Ok(Self(setup, PhantomData))
    }

    fn answer(&self, quota: &mut OutputQuota, context: &Context<'_>) -> Result<MapAnswer, Failure> {
        quota.claim(self.0.board.size().area(), "the map", "use a smaller board")?;
        Ok(self.0.mover()?.map(context.stop)?.into())
    }
}

impl<P: PieceChoice> Drawable for RouteMap<P> {
    fn scene<'a>(&'a self, answer: &'a MapAnswer) -> Scene<'a> {
        let scene = caption::board_scene(&self.0, ": fewest moves to each square");
        Scene { overlay: Overlay::Map(answer.map()), ..scene }
    }
}
