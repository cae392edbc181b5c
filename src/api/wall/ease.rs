//! `/climb/ease`: the fewest footholds that make a wall easy enough.

use serde::{Serialize, Serializer};
use serde_json::json;
use utoipa::ToSchema;

use super::climb::{ClimbAnswer, ClimbOptions, RULES};
use super::fields::WallFields;
use crate::api::answer::{Pair, Path, caption};
use crate::api::context::Context;
use crate::api::fields::values::Integer;
use crate::api::question::{About, DrawTarget, Drawable, Question};
use crate::api::request::{request, required};
use crate::picture::{Backdrop, Scene};
use crate::problem::Problem;
use crate::puzzle::{Eased, Wall};

/// A cell of the new wall is one byte of output, so it counts for less quota than a listed square.
const CELLS_PER_SQUARE: u64 = 2;

request! {
    pub struct ClimbEaseRequest {
        wall: WallFields,
        /// The difficulty to bring the wall down to.
        max_jump: u32 = required(Integer::at_least(0), "2"),
    }
}

/// A wall made easy enough. `add`, `grid` and `eased` are `null` only if `max_jump` is 0 and the ends
/// are in different rows.
#[derive(Debug, Serialize, ToSchema)]
pub struct EaseAnswer {
    /// The difficulty of the wall as it was given; `null` if it has no route.
    #[schema(required)]
    difficulty: Option<u32>,
    /// The fewest squares of air to turn into footholds, row by row.
    #[schema(required, value_type = Option<Vec<Pair>>)]
    add: Option<Path>,
    /// The wall with those footholds, one string a row.
    #[schema(required, value_type = Option<Vec<String>>)]
    grid: Option<WallRows>,
    /// What `/climb` says of `grid`.
    #[schema(required)]
    eased: Option<ClimbAnswer>,
}

#[derive(Debug)]
struct WallRows(Wall);

impl Serialize for WallRows {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.lines(&[]))
    }
}

impl Question for ClimbEaseRequest {
    type Answer = EaseAnswer;

    fn about() -> About {
        About {
            tag: "Solve",
            summary: "The fewest footholds that make a wall easy enough".into(),
            description: format!(
                "{RULES}\n\n\
                 Finds the fewest squares of air that, as footholds, let a climber reach the goal \
                 with no jump over `max_jump`. They come back in `add`, which is empty if the wall is that \
                 easy already. `grid` is the wall with them, and `eased` is what `/climb` says of it."
            ),
            example: json!({"grid": ["30", "00", "11", "01", "21"], "max_jump": 1}),
        }
    }

    fn answer(self, context: &Context<'_>) -> Result<EaseAnswer, Problem> {
        ease(&self.wall.into_wall_with_goal(context)?, self.max_jump, context)
    }
}

impl Drawable for ClimbEaseRequest {
    fn draw(self, context: &Context<'_>, target: DrawTarget<'_>) -> Result<(), Problem> {
        let wall = self.wall.into_wall_with_goal(context)?;
        let answer = ease(&wall, self.max_jump, context)?;
        let (Some(Path(added)), Some(WallRows(wall)), Some(eased)) =
            (&answer.add, &answer.grid, &answer.eased)
        else {
            let caption = "Climb: the ends are in different rows, so every route has a jump";
            return target.draw(&Scene::of_wall(&wall, caption.into()));
        };
        let title =
            format!("Climb with {} added", caption::counted(added.len() as u64, "foothold"));
        target.draw(&Scene {
            backdrop: Backdrop::of_eased_wall(wall, added),
            ..eased.scene(wall, &title)
        })
    }
}

fn ease(wall: &Wall, max_jump: u32, context: &Context<'_>) -> Result<EaseAnswer, Problem> {
    let claim = |squares, product| context.quota.claim(squares, product, "use a smaller wall");
    claim(wall.size().area() / CELLS_PER_SQUARE, "the new wall")
        .map_err(|problem| problem.at("/grid"))?;
    let difficulty = wall.difficulty(context.stop)?;
    let Some(Eased { added, wall, .. }) = wall.ease(max_jump, context.stop)? else {
        return Ok(EaseAnswer { difficulty, add: None, grid: None, eased: None });
    };
    claim(added.len() as u64, "the new wall with its footholds")?;
    let eased = ClimbOptions::DEFAULT.solve(&wall, false, context)?;
    Ok(EaseAnswer {
        difficulty,
        add: Some(Path(added.into())),
        grid: Some(WallRows(wall)),
        eased: Some(eased),
    })
}
