//! `/climb`: the least difficulty of a wall, and a route up it.

use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::fields::WallFields;
use crate::api::answer::{Pair, Path, Reason, caption};
use crate::api::context::Context;
use crate::api::fields::Includes;
use crate::api::fields::values::{Flag, Integer};
use crate::api::question::{About, DrawTarget, Drawable, Question};
use crate::api::request::{defaulted, optional, request};
use crate::picture::Scene;
use crate::problem::Problem;
use crate::puzzle::{Jump, Wall};

pub const RULES: &str = "A wall is rows of 0 (air), 1 (a foothold), 2 (the start) and 3 (the goal). A climber \
    steps to the foothold directly left or right, or jumps straight up or down to the nearest foothold in the \
    column. A jump's height is the difference in rows.";

pub const EXAMPLE_WALL: [&str; 3] = ["0013", "0000", "2110"];

request! {
    pub struct ClimbRequest {
        wall: WallFields,
        climb: ClimbOptions,
        /// Whether to fill `closest` when there is no route. The default is false.
        include_closest: bool = defaulted(Flag, false),
    }
}

request! {
    pub struct ClimbOptions {
        /// The highest jump that this climber can make. The default is as high as it takes.
        max_jump: Option<u32> = optional(Integer::at_least(0)),
        includes: Includes,
    }
}

/// A wall's difficulty, and a route up it.
#[derive(Debug, Serialize, ToSchema)]
pub struct ClimbAnswer {
    /// Whether there is a route within `max_jump`.
    reachable: bool,
    /// The least, over all routes, of the highest jump. It does not depend on `max_jump`.
    #[schema(required)]
    pub difficulty: Option<u32>,
    /// The fewest moves within `max_jump`; each step and each jump is one.
    #[schema(required)]
    moves: Option<u32>,
    /// Every foothold of a route with that many moves, both ends included.
    #[schema(required, value_type = Option<Vec<Pair>>)]
    path: Option<Path>,
    #[schema(required)]
    crux: Option<Crux>,
    /// With `count_routes`: how many routes within `max_jump` have the fewest moves, in decimal.
    #[schema(required, pattern = "^[0-9]+$")]
    route_count: Option<String>,
    #[schema(required)]
    reason: Option<Reason>,
    #[schema(required)]
    closest: Option<ClimbClosest>,
}

/// The first of the highest jumps on the path.
#[derive(Debug, Serialize, ToSchema)]
pub struct Crux {
    from: Pair,
    to: Pair,
    /// The difference in rows.
    height: u32,
}

/// With `include_closest` and no route: a shortest route to where the climber gets stuck.
#[derive(Debug, Serialize, ToSchema)]
pub struct ClimbClosest {
    moves: u32,
    #[schema(value_type = Vec<Pair>)]
    path: Path,
}

impl Question for ClimbRequest {
    type Answer = ClimbAnswer;

    fn about() -> About {
        About {
            tag: "Solve",
            summary: "The least difficulty of a wall, and a route".into(),
            description: format!(
                "{RULES}\n\n`difficulty` is the least, over all routes, of the highest jump. `path` is a route with \
                 the fewest moves that needs no higher jump, or none over `max_jump` if that is given, and \
                 `crux` is its highest jump. With no route, `reachable` is false and `reason` says why."
            ),
            example: json!({"grid": EXAMPLE_WALL}),
        }
    }

    fn answer(self, context: &Context<'_>) -> Result<ClimbAnswer, Problem> {
        self.climb.solve(&self.wall.into_wall_with_goal(context)?, self.include_closest, context)
    }
}

impl Drawable for ClimbRequest {
    const CAN_HIDE_ANSWER: bool = true;

    fn draw(self, context: &Context<'_>, target: DrawTarget<'_>) -> Result<(), Problem> {
        let wall = self.wall.into_wall_with_goal(context)?;
        let limit = self.climb.max_jump.map(|height| format!(" with jumps up to {height}"));
        let title = format!("Climb{}", limit.unwrap_or_default());
        if target.hides_answer {
            return target.draw(&Scene::of_wall(&wall, title));
        }
        target.draw(&self.climb.solve(&wall, self.include_closest, context)?.scene(&wall, &title))
    }
}

impl ClimbOptions {
    /// The options of a request that has only its `grid`.
    pub const DEFAULT: Self =
        Self { max_jump: None, includes: Includes { include_path: true, count_routes: false } };

    pub fn solve(
        &self,
        wall: &Wall,
        include_closest: bool,
        context: &Context<'_>,
    ) -> Result<ClimbAnswer, Problem> {
        let stop = context.stop;
        let include_path = self.includes.include_path || context.is_drawn;
        let difficulty = wall.difficulty(stop)?;
        let reach = match (difficulty, self.max_jump) {
            (None, _) => Err(Reason::NoRoute),
            (Some(needed), Some(max_jump)) if max_jump < needed => Err(Reason::JumpTooShort),
            (Some(needed), max_jump) => Ok(max_jump.unwrap_or(needed)),
        };
        let (route, count) = match reach {
            Ok(reach) if self.includes.count_routes => wall.counted_route(reach, stop)?.unzip(),
            Ok(reach) if include_path => (wall.route(reach, stop)?, None),
            _ => (None, None),
        };
        let path =
            route.filter(|_| include_path).map(|route| Path::trace(route, context)).transpose()?;
        let crux = path.as_ref().and_then(|path| Jump::crux(&path.0));
        let mut closest = None;
        if include_closest && reach.is_err() {
            let path =
                Path::trace(wall.closest(self.max_jump.unwrap_or(u32::MAX), stop)?, context)?;
            closest = Some(ClimbClosest { moves: path.moves(), path });
        }
        Ok(ClimbAnswer {
            reachable: reach.is_ok(),
            difficulty,
            moves: path.as_ref().map(Path::moves),
            path,
            crux: crux.map(|jump| Crux {
                from: jump.from.into(),
                to: jump.to.into(),
                height: jump.height(),
            }),
            route_count: self.includes.count_routes.then(|| count.unwrap_or_default().to_string()),
            reason: reach.err(),
            closest,
        })
    }
}

impl ClimbAnswer {
    pub fn scene<'a>(&'a self, wall: &'a Wall, title: &str) -> Scene<'a> {
        let difficulty = self.difficulty.map(|least| format!("difficulty {least}, "));
        let outcome =
            caption::outcome(self.moves.map(u64::from), self.route_count.as_deref(), self.reason);
        let caption = format!("{title}: {}{outcome}", difficulty.unwrap_or_default());
        let overlay = Path::overlay(self.path.as_ref(), self.closest.as_ref().map(|it| &it.path));
        Scene { overlay, ..Scene::of_wall(wall, caption) }
    }
}
