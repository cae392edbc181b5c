//! `/climb/generate`: a new wall of a given difficulty.

use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::climb::{ClimbAnswer, WallFinding};
use super::{About, Question};
use crate::api::answer::{Finding, OutputQuota};
use crate::api::context::{Context, Failure};
use crate::api::fields::options::{Seed, Wanted};
use crate::api::fields::values::{Count, SizeReader};
use crate::api::fields::{field, fields};
use crate::problem::{Code, Problem};
use crate::puzzle::{Maze, Size, Wall};

const DEFAULT_SIZE: Size = Size::new(12, 16).expect("both sides are in range");

field! {
    /// The highest jump that the easiest route needs.
    required "difficulty": Difficulty(u32) = Count(1..=i64::MAX), such as "3"
}

field! {
    /// The side, or `[rows, cols]`. The default is `[12, 16]`.
    optional "size": WallSize(Size) = SizeReader { max_side: Maze::MAX_SIDE }
}

fields! {
    pub struct ClimbGenerateFields { difficulty: Difficulty, size: WallSize, seed: Seed }
}

pub struct ClimbGenerate {
    difficulty: u32,
    size: Size,
    seed: u64,
}

/// A new wall, and its solution.
#[derive(Debug, Serialize, ToSchema)]
pub struct GeneratedWall {
    puzzle: WallPuzzle,
    answer: ClimbAnswer,
}

/// A request for `/climb`.
#[derive(Debug, Serialize, ToSchema)]
pub struct WallPuzzle {
    /// One string a row, of 0 (air), 1 (foothold), 2 (the start) and 3 (the goal).
    grid: Vec<String>,
}

impl Question for ClimbGenerate {
    type Fields = ClimbGenerateFields;
    type Answer = GeneratedWall;

    fn about() -> About {
        About {
            tag: "New puzzles",
            summary: "A new wall of a given difficulty".into(),
            example: json!({"difficulty": 2, "size": [6, 8], "seed": 1}),
        }
    }

    fn check(fields: ClimbGenerateFields, context: &Context<'_>) -> Result<Self, Failure> {
        let (difficulty, size) =
            (fields.difficulty.value()?, fields.size.value().unwrap_or(DEFAULT_SIZE));
        context.ensure_searchable(size).map_err(|problem| problem.at("/size"))?;
        Ok(Self { difficulty, size, seed: fields.seed.or_default() })
    }

    fn answer(
        &self,
        quota: &mut OutputQuota,
        context: &Context<'_>,
    ) -> Result<GeneratedWall, Failure> {
        let &Self { difficulty, size, seed } = self;
        let wall = Wall::generate(size, difficulty, seed, context.stop)?.ok_or_else(|| {
            let detail = format!(
                "no {size} wall of that difficulty was found; ask for a lower difficulty or a larger size"
            );
            Problem::new(Code::NoPuzzleFound, detail).at("/difficulty")
        })?;
        let wanted = Wanted { path: true, count: false, closest: false };
        let answer =
            WallFinding::search(&wall, None, wanted, context.stop)?.answer(quota, context.stop)?;
        Ok(GeneratedWall { puzzle: WallPuzzle { grid: wall.rows() }, answer })
    }
}
