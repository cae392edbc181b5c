//! `/walk/map`: the cost of a walk to every square.

use serde_json::json;

use super::route::RULES;
use super::walker::{WalkerFields, WalkerSetup};
use crate::api::answer::WalkMapAnswer;
use crate::api::context::Context;
use crate::api::question::{About, DrawTarget, Drawable, Question};
use crate::api::request::request;
use crate::picture::{Overlay, Scene};
use crate::problem::Problem;
use crate::puzzle::{Cost, Map};

request! {
    pub struct WalkMapRequest { walker: WalkerFields, }
}

impl WalkMapRequest {
    fn solve(self, context: &Context<'_>) -> Result<(WalkerSetup, Map<Cost>), Problem> {
        let setup = self.walker.into_setup(context)?;
        context.claim_map(setup.terrain.size(), "/grid")?;
        let map = setup.walker(context.stop)?.map(context.stop)?;
        Ok((setup, map))
    }
}

impl Question for WalkMapRequest {
    type Answer = WalkMapAnswer;

    fn about() -> About {
        About {
            tag: "Walks",
            summary: "The least cost to every square".into(),
            description: format!(
                "{RULES}\n\n`map` has the `cost` that `/walk` gives from `from` to each square, row by row, and \
                 `null` where there is no route. `farthest` lists the squares that cost the most."
            ),
            example: json!({"grid": [".~.", "..#"], "costs": {"~": 9}, "from": [0, 0]}),
        }
    }

    fn answer(self, context: &Context<'_>) -> Result<WalkMapAnswer, Problem> {
        Ok(self.solve(context)?.1.into())
    }
}

impl Drawable for WalkMapRequest {
    fn draw(self, context: &Context<'_>, target: DrawTarget<'_>) -> Result<(), Problem> {
        let (setup, map) = self.solve(context)?;
        target.draw(&Scene {
            overlay: Overlay::Values(&map.into()),
            ..setup.scene(": least cost to each square")
        })
    }
}
