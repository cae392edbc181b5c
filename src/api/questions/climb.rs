//! `/climb`: the least difficulty of a wall, and a route up it.

use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::{About, Drawable, Question};
use crate::api::answer::{Finding, OutputQuota, Pair, Path, Reason, Routes, caption};
use crate::api::context::{Context, Failure};
use crate::api::fields::board::invalid_grid;
use crate::api::fields::fields;
use crate::api::fields::options::{IncludeClosest, Wanted, WantedFields};
use crate::api::fields::wall::{MaxJump, NO_GOAL, WallGrid};
use crate::picture::{Overlay, Scene, Terrain};
use crate::puzzle::{self, BigUint, Jump, Stop, Wall};

pub const EXAMPLE_WALL: [&str; 3] = ["0013", "0000", "2110"];

fields! {
    pub struct AscentFields { grid: WallGrid, max_jump: MaxJump, wanted: WantedFields }
}

fields! {
    pub struct ClimbFields { ascent: AscentFields, include_closest: IncludeClosest }
}

/// A climber on a wall that has a goal.
pub struct Climb {
    pub wall: Wall,
    pub max_jump: Option<u32>,
    pub wanted: Wanted,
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

impl Question for Climb {
    type Fields = ClimbFields;
    type Answer = ClimbAnswer;

    fn about() -> About {
        About {
            tag: "Solve",
            summary: "The least difficulty of a wall, and a route".into(),
            example: json!({"grid": EXAMPLE_WALL}),
        }
    }

    fn check(fields: ClimbFields, context: &Context<'_>) -> Result<Self, Failure> {
        fields.ascent.check(fields.include_closest, context)
    }

    fn answer(
        &self,
        quota: &mut OutputQuota,
        context: &Context<'_>,
    ) -> Result<ClimbAnswer, Failure> {
        WallFinding::search(&self.wall, self.max_jump, self.wanted, context.stop)?
            .answer(quota, context.stop)
    }
}

impl Drawable for Climb {
    const PUZZLE: Option<fn(&Self) -> Scene<'_>> = Some(|climb| climb.wall_scene(""));

    fn scene<'a>(&'a self, answer: &'a ClimbAnswer) -> Scene<'a> {
        let difficulty = answer.difficulty.map(|least| format!("difficulty {least}, "));
        let moves = answer.moves.map(u64::from);
        let outcome = caption::outcome(moves, answer.route_count.as_deref(), answer.reason);
        let overlay = match (&answer.path, &answer.closest) {
            (Some(path), _) => Overlay::Route(&path.0),
            (None, Some(closest)) => Overlay::Closest(&closest.path.0),
            (None, None) => Overlay::Nothing,
        };
        Scene {
            overlay,
            ..self.wall_scene(&format!(": {}{outcome}", difficulty.unwrap_or_default()))
        }
    }
}

impl AscentFields {
    pub fn check(self, closest: IncludeClosest, context: &Context<'_>) -> Result<Climb, Failure> {
        let wall = self.grid.check(context, Context::ensure_searchable)?;
        wall.goal().ok_or_else(|| invalid_grid(NO_GOAL))?;
        Ok(Climb {
            wall,
            max_jump: self.max_jump.value(),
            wanted: self.wanted.check(closest, context),
        })
    }
}

impl Climb {
    /// The wall and its goal, under a caption that ends with `outcome`.
    pub fn wall_scene(&self, outcome: &str) -> Scene<'_> {
        let limit = self.max_jump.map(|height| format!(" with jumps up to {height}"));
        let caption = format!("Climb{}{outcome}", limit.unwrap_or_default());
        let scene = Scene::new(Terrain::Wall(&self.wall), self.wall.start(), caption);
        Scene { goals: self.wall.goals(), ..scene }
    }
}

pub struct WallFinding<'a> {
    difficulty: Option<u32>,
    reason: Option<Reason>,
    count: Option<BigUint>,
    routes: Routes<'a>,
}

impl<'a> WallFinding<'a> {
    pub fn search(
        wall: &'a Wall,
        max_jump: Option<u32>,
        wanted: Wanted,
        stop: &Stop,
    ) -> Result<Self, puzzle::Error> {
        let difficulty = wall.difficulty(stop)?;
        let reach = match (difficulty, max_jump) {
            (None, _) => Err(Reason::NoRoute),
            (Some(needed), Some(max_jump)) if max_jump < needed => Err(Reason::JumpTooShort),
            (Some(needed), _) => Ok(max_jump.unwrap_or(needed)),
        };
        let (route, count) = match reach {
            Ok(reach) if wanted.count => wall.counted_route(reach, stop)?.unzip(),
            Ok(reach) if wanted.path => (wall.route(reach, stop)?, None),
            _ => (None, None),
        };
        let is_stuck = wanted.closest && reach.is_err();
        let closest =
            is_stuck.then(|| wall.closest(max_jump.unwrap_or(u32::MAX), stop)).transpose()?;
        Ok(Self {
            difficulty,
            reason: reach.err(),
            count: wanted.count.then(|| count.unwrap_or_default()),
            routes: Routes { shortest: route.filter(|_| wanted.path), closest },
        })
    }
}

impl Finding for WallFinding<'_> {
    type Answer = ClimbAnswer;

    fn routes(&self) -> &Routes<'_> {
        &self.routes
    }

    fn trace(self, stop: &Stop) -> Result<ClimbAnswer, puzzle::Error> {
        let (path, closest) = self.routes.trace(stop)?;
        let crux = path.as_ref().and_then(|path| Jump::crux(&path.0));
        Ok(ClimbAnswer {
            reachable: self.reason.is_none(),
            difficulty: self.difficulty,
            moves: path.as_ref().map(Path::moves),
            path,
            crux: crux.map(|jump| Crux {
                from: jump.from.into(),
                to: jump.to.into(),
                height: jump.height(),
            }),
            route_count: self.count.map(|count| count.to_string()),
            reason: self.reason,
            closest: closest.map(|path| ClimbClosest { moves: path.moves(), path }),
        })
    }
}
