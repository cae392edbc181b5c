//! `/climb/map`: the least difficulty to every foothold.

use serde_json::json;

use super::climb::{EXAMPLE_WALL, RULES};
use super::fields::WallFields;
use crate::api::answer::MapAnswer;
use crate::api::context::Context;
use crate::api::question::{About, DrawTarget, Drawable, Question};
use crate::api::request::request;
use crate::picture::{Overlay, Scene, Values};
use crate::problem::Problem;
use crate::puzzle::{Map, Wall};

request! {
    pub struct ClimbMapRequest { wall: WallFields, }
}

impl ClimbMapRequest {
    fn solve(self, context: &Context<'_>) -> Result<(Wall, Map), Problem> {
        let wall = self.wall.into_wall(context)?;
        context.claim_map(wall.size(), "/grid")?;
        let map = wall.map(context.stop)?;
        Ok((wall, map))
    }
}

impl Question for ClimbMapRequest {
    type Answer = MapAnswer;

    fn about() -> About {
        About {
            tag: "Maps",
            summary: "The least difficulty to every foothold".into(),
            description: format!(
                "{RULES}\n\n`map` has, for each foothold, the lowest jump that a climber must be able to make to get \
                 there from the start. Air, and a foothold with no route, are `null`. The wall needs no goal."
            ),
            example: json!({"grid": EXAMPLE_WALL}),
        }
    }

    fn answer(self, context: &Context<'_>) -> Result<MapAnswer, Problem> {
        Ok(self.solve(context)?.1.into())
    }
}

impl Drawable for ClimbMapRequest {
    fn draw(self, context: &Context<'_>, target: DrawTarget<'_>) -> Result<(), Problem> {
        let (wall, map) = self.solve(context)?;
        let caption = "Climb: least difficulty to each foothold".to_owned();
        target.draw(&Scene {
            overlay: Overlay::Values(&Values::from(map)),
            ..Scene::of_wall(&wall, caption)
        })
    }
}
