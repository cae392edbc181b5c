//! `/climb/map`: the least difficulty to every foothold.

use serde_json::json;

use super::climb::EXAMPLE_WALL;
use super::{About, Drawable, Question};
use crate::api::answer::{MapAnswer, OutputQuota};
use crate::api::context::{Context, Failure};
use crate::api::fields::wall::WallGrid;
use crate::picture::{Overlay, Scene, Terrain};
use crate::puzzle::Wall;

pub struct ClimbMap(Wall);

impl Question for ClimbMap {
    type Fields = WallGrid;
    type Answer = MapAnswer;

    fn about() -> About {
        About {
            tag: "Maps",
            summary: "The least difficulty to every foothold".into(),
            example: json!({"grid": EXAMPLE_WALL}),
        }
    }

    fn check(grid: WallGrid, context: &Context<'_>) -> Result<Self, Failure> {
        Ok(Self(grid.check(context, Context::ensure_mappable)?))
    }

    fn answer(&self, quota: &mut OutputQuota, context: &Context<'_>) -> Result<MapAnswer, Failure> {
        quota.claim(self.0.size().area(), "the map", "use a smaller wall")?;
        Ok(self.0.map(context.stop)?.into())
    }
}

impl Drawable for ClimbMap {
    fn scene<'a>(&'a self, answer: &'a MapAnswer) -> Scene<'a> {
        let caption = "Climb: least difficulty to each foothold".to_owned();
        let scene = Scene::new(Terrain::Wall(&self.0), self.0.start(), caption);
        Scene { goals: self.0.goals(), overlay: Overlay::Map(answer.map()), ..scene }
    }
}
