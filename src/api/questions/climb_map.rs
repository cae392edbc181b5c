//! `/climb/map`: the least difficulty to every foothold.

use serde_json::json;

use super::climb::EXAMPLE_WALL;
use super::{About, Drawable, Question};
use crate::api::answer::{MapAnswer, OutputQuota};
use crate::api::context::{Context, Failure};
use crate::api::fields::wall::WallGrid;
use crate::picture::{Overlay, Scene, Terrain};
use crate::puzzle::{Square, Wall};

pub struct ClimbMap {
    wall: Wall,
    goal: Option<Square>,
}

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
        let wall = grid.check(context, |context, size| context.ensure_mappable(size))?;
        Ok(Self { goal: wall.goal(), wall })
    }

    fn answer(&self, quota: &mut OutputQuota, context: &Context<'_>) -> Result<MapAnswer, Failure> {
        quota.claim(self.wall.size().area(), "the map", "use a smaller wall")?;
        Ok(self.wall.map(context.stop)?.into())
    }
}

impl Drawable for ClimbMap {
    fn scene<'a>(&'a self, answer: &'a MapAnswer) -> Scene<'a> {
        let caption = "Climb: least difficulty to each foothold".to_owned();
        let scene = Scene::new(Terrain::Wall(&self.wall), self.wall.start(), caption);
        Scene { goals: self.goal.as_slice(), overlay: Overlay::Map(answer.map()), ..scene }
    }
}
