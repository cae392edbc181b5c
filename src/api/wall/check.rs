//! `/climb/check`: the verdict on a player's path up a wall, and a hint.

use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::climb::{ClimbAnswer, ClimbOptions, EXAMPLE_WALL, RULES};
use super::fields::WallFields;
use crate::api::answer::{FaultyMove, Verdict};
use crate::api::context::Context;
use crate::api::fields::squares::SquareReader;
use crate::api::fields::values::Flag;
use crate::api::notation::{GivenSquares, LocatedSquares};
use crate::api::question::{About, DrawTarget, Drawable, Question};
use crate::api::request::{defaulted, request, required};
use crate::picture::Scene;
use crate::problem::Problem;
use crate::puzzle::{FaultKind, Jump, Wall};

request! {
    pub struct ClimbCheckRequest {
        wall: WallFields,
        climb: ClimbOptions,
        /// The footholds to judge, from the start on. It may stop short of the goal.
        path: GivenSquares = required(SquareReader::ON_WALL.list().not_empty(), "[[2, 0], [2, 1]]"),
        /// Whether to fill `rest` and `on_track`. The default is false.
        hint: bool = defaulted(Flag, false),
    }
}

/// The verdict on a path up a wall. It is optimal if it is no harder than the wall.
#[derive(Debug, Serialize, ToSchema)]
pub struct ClimbCheck {
    #[serde(flatten)]
    #[schema(inline)]
    verdict: Verdict,
    /// The highest jump of the given path, if that is legal.
    #[schema(required)]
    path_difficulty: Option<u32>,
    best: ClimbAnswer,
    /// With `hint` and a legal path: the easiest way on from its last foothold.
    #[schema(required)]
    rest: Option<ClimbAnswer>,
    /// With `hint` and a legal path: whether it can still end as optimal.
    #[schema(required)]
    on_track: Option<bool>,
}

impl Question for ClimbCheckRequest {
    type Answer = ClimbCheck;

    fn about() -> About {
        About {
            tag: "Checks",
            summary: "Whether a climb is legal, complete and optimal".into(),
            description: format!(
                "{RULES}\n\nJudges a player's `path`. It is `legal` if every move is allowed, `complete` if it also \
                 ends on the goal, and `optimal` if its highest jump is no higher than the wall needs. `fault` \
                 names the first bad square, and `best` is what `/climb` answers. With `hint`, `rest` is the \
                 easiest way on."
            ),
            example: json!({"grid": EXAMPLE_WALL, "path": [[2, 0], [2, 1]], "hint": true}),
        }
    }

    fn answer(self, context: &Context<'_>) -> Result<ClimbCheck, Problem> {
        let wall = self.wall.into_wall_with_goal(context)?;
        check(&wall, self.climb, &self.path.locate(wall.size()), self.hint, context)
    }
}

impl Drawable for ClimbCheckRequest {
    fn draw(self, context: &Context<'_>, target: DrawTarget<'_>) -> Result<(), Problem> {
        let wall = self.wall.into_wall_with_goal(context)?;
        let path = self.path.locate(wall.size());
        let ClimbCheck { verdict, path_difficulty, .. } =
            check(&wall, self.climb, &path, false, context)?;
        let more =
            path_difficulty.map(|height| format!(", highest jump {height}")).unwrap_or_default();
        target.draw(&verdict.scene(Scene::of_wall(&wall, String::new()), &path.squares, &more))
    }
}

fn check(
    wall: &Wall,
    mut climb: ClimbOptions,
    path: &LocatedSquares,
    hint: bool,
    context: &Context<'_>,
) -> Result<ClimbCheck, Problem> {
    // `max_jump` binds only the player. `best` is the wall's easiest route regardless.
    let max_jump = climb.max_jump.take().unwrap_or(u32::MAX);
    let best = climb.solve(wall, false, context)?;
    let fault = wall.check(max_jump, &path.squares, context.stop)?;
    let mut verdict =
        Verdict::new(fault, path, wall.start(), "wall", |faulty| explain(faulty, max_jump));
    let path_difficulty = verdict.legal.then(|| Jump::crux(&path.squares).map_or(0, Jump::height));
    verdict.complete = verdict.legal && path.squares.last().copied() == wall.goal();
    verdict.optimal = verdict.complete && path_difficulty == best.difficulty;

    let mut rest = None;
    if hint
        && verdict.legal
        && let Some(&last) = path.squares.last()
    {
        rest = Some(climb.solve(&wall.starting_at(last)?, false, context)?);
    }
    // A climber can always go back, so only a jump that was too high spoils a climb.
    let is_unspoilt = |least: u32| least <= max_jump && path_difficulty <= Some(least);
    let on_track = rest.as_ref().map(|_| best.difficulty.is_some_and(is_unspoilt));
    Ok(ClimbCheck { verdict, path_difficulty, best, rest, on_track })
}

fn explain(faulty: &FaultyMove, max_jump: u32) -> String {
    let FaultyMove { from, to, .. } = faulty;
    match faulty.kind {
        FaultKind::Blocked => format!("{to} is air"),
        FaultKind::JumpTooHigh(height) => format!(
            "the jump from {from} to {to} is {height} high, and this climber jumps at most {max_jump}"
        ),
        FaultKind::Obstructed(square) => {
            faulty.cannot("climber", &format!("the foothold {square} is in the way"))
        }
        _ => faulty
            .cannot("climber", "it steps one square left or right, or jumps straight up or down"),
    }
}
