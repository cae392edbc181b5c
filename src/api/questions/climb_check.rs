//! `/climb/check`: the verdict on a player's path up a wall, and a hint.

use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::climb::{AscentFields, Climb, ClimbAnswer, EXAMPLE_WALL, WallFinding};
use super::{About, Drawable, Question};
use crate::api::answer::{Fault, Finding, OutputQuota, Player, caption};
use crate::api::context::{Context, Failure};
use crate::api::fields::options::{Hint, IncludeClosest};
use crate::api::fields::squares::SquareReader;
use crate::api::fields::{field, fields};
use crate::api::notation::{GivenSquares, LocatedSquares};
use crate::picture::Scene;
use crate::puzzle::Jump;

field! {
    /// The footholds to judge, from the start on. It may stop short of the goal.
    required "path": ClimbedPath(GivenSquares) = SquareReader::ON_WALL.list().not_empty(), such as "[[2, 0], [2, 1]]"
}

fields! {
    pub struct ClimbCheckFields { ascent: AscentFields, path: ClimbedPath, hint: Hint }
}

pub struct ClimbCheck {
    climb: Climb,
    path: LocatedSquares,
    wants_hint: bool,
}

/// The verdict on a path up a wall.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = ClimbCheck)]
pub struct ClimbVerdict {
    /// It begins at the start, and every move is allowed.
    legal: bool,
    /// It is legal and ends at the goal.
    complete: bool,
    /// It is complete and no harder than the wall's difficulty.
    optimal: bool,
    /// The moves of the given path.
    moves: u32,
    /// The highest jump of the given path, if that is legal.
    #[schema(required)]
    path_difficulty: Option<u32>,
    #[schema(required)]
    fault: Option<Fault>,
    best: ClimbAnswer,
    /// With `hint` and a legal path: the easiest way on from its last foothold.
    #[schema(required)]
    rest: Option<ClimbAnswer>,
    /// With `hint` and a legal path: whether it can still end as optimal.
    #[schema(required)]
    on_track: Option<bool>,
}

impl Question for ClimbCheck {
    type Fields = ClimbCheckFields;
    type Answer = ClimbVerdict;

    fn about() -> About {
        About {
            tag: "Checks",
            summary: "Whether a climb is legal, complete and optimal".into(),
            example: json!({"grid": EXAMPLE_WALL, "path": [[2, 0], [2, 1]], "hint": true}),
        }
    }

    fn check(fields: ClimbCheckFields, context: &Context<'_>) -> Result<Self, Failure> {
        let climb = fields.ascent.check(IncludeClosest::default(), context)?;
        let path = fields.path.value()?.locate(climb.wall.size());
        Ok(Self { climb, path, wants_hint: fields.hint.value() == Some(true) })
    }

    fn answer(
        &self,
        quota: &mut OutputQuota,
        context: &Context<'_>,
    ) -> Result<ClimbVerdict, Failure> {
        let (Climb { wall, wanted, .. }, stop) = (&self.climb, context.stop);
        let (max_jump, path) =
            (self.climb.max_jump.unwrap_or(u32::MAX), self.path.squares.as_slice());
        let fault = wall.check(max_jump, path, stop)?;
        let best = WallFinding::search(wall, None, *wanted, stop)?;
        let hint_start = path.last().filter(|_| self.wants_hint && fault.is_none());
        let later_wall = hint_start.map(|&last| wall.starting_at(last)).transpose()?;
        let rest = later_wall
            .as_ref()
            .map(|wall| WallFinding::search(wall, None, *wanted, stop))
            .transpose()?;
        let (best, rest) = best.answer_with(rest, quota, stop)?;

        let path_difficulty = fault.is_none().then(|| Jump::crux(path).map_or(0, Jump::height));
        let complete = fault.is_none() && path.last().copied() == wall.goal();
        // A climber can always go back, so only a jump that was too high spoils a climb.
        let is_unspoilt = |least: u32| least <= max_jump && path_difficulty <= Some(least);
        Ok(ClimbVerdict {
            legal: fault.is_none(),
            complete,
            optimal: complete && path_difficulty == best.difficulty,
            moves: path.len().saturating_sub(1) as u32,
            path_difficulty,
            fault: fault
                .map(|fault| Fault::new(fault, Player::Climber { wall, max_jump }, &self.path)),
            on_track: rest.as_ref().map(|_| best.difficulty.is_some_and(is_unspoilt)),
            best,
            rest,
        })
    }
}

impl Drawable for ClimbCheck {
    fn scene<'a>(&'a self, verdict: &'a ClimbVerdict) -> Scene<'a> {
        let fault = verdict.fault.as_ref();
        let words = caption::verdict(fault, verdict.moves, verdict.complete, verdict.optimal);
        let difficulty = verdict.path_difficulty.map(|height| format!(", highest jump {height}"));
        Scene {
            overlay: Fault::overlay(fault, &self.path.squares),
            caption: words + &difficulty.unwrap_or_default(),
            ..self.climb.wall_scene("")
        }
    }
}
