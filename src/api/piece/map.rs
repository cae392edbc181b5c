//! `/route/map`, `/bishop/map` and `/knight/map`: a piece's fewest moves to every square.

use serde_json::json;

use super::moves::PieceChoice;
use super::setup::{PieceFields, PieceSetup};
use crate::api::answer::MapAnswer;
use crate::api::context::Context;
use crate::api::question::{About, DrawTarget, Drawable, Question};
use crate::api::request::request;
use crate::picture::{Overlay, Scene, Values};
use crate::problem::Problem;
use crate::puzzle::Map;

request! {
    pub struct RouteMapRequest<P> { setup: PieceFields<P>, }
}

impl<P: PieceChoice> RouteMapRequest<P> {
    fn solve(self, context: &Context<'_>) -> Result<(PieceSetup, Map), Problem> {
        let pointer = self.setup.board.size_pointer();
        let setup = self.setup.into_setup(context)?;
        context.claim_map(setup.board.size(), pointer)?;
        let map = setup.mover()?.map(context.stop)?;
        Ok((setup, map))
    }
}

impl<P: PieceChoice> Question for RouteMapRequest<P> {
    type Answer = MapAnswer;

    fn about() -> About {
        About {
            tag: "Maps",
            summary: format!("The fewest moves of {} to every square", P::NOUN),
            description: format!(
                "{}\n\n`map` has the fewest moves from `from` to each square, row by row, and `null` where there is \
                 no route. `farthest` lists the squares that take the most.",
                P::RULES
            ),
            example: P::example(json!({"grid": ["...", "...", "..#"], "from": [0, 0]})),
        }
    }

    fn answer(self, context: &Context<'_>) -> Result<MapAnswer, Problem> {
        Ok(self.solve(context)?.1.into())
    }
}

impl<P: PieceChoice> Drawable for RouteMapRequest<P> {
    fn draw(self, context: &Context<'_>, target: DrawTarget<'_>) -> Result<(), Problem> {
        let (setup, map) = self.solve(context)?;
        let values = Values::from(map);
        target.draw(&Scene {
            overlay: Overlay::Values(&values),
            ..setup.scene(": fewest moves to each square")
        })
    }
}
