//! `/climb/generate`: a new wall of a given difficulty.

use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::climb::{ClimbAnswer, ClimbOptions};
use crate::api::context::Context;
use crate::api::fields::SeedField;
use crate::api::fields::values::{Integer, SizeReader};
use crate::api::question::{About, Question};
use crate::api::request::{defaulted, request, required};
use crate::problem::{Code, Problem};
use crate::puzzle::{Maze, Size, Wall};

const DEFAULT_SIZE: Size = Size::new(12, 16).expect("both sides are in range");

request! {
    pub struct ClimbGenerateRequest {
        /// The highest jump that the easiest route needs.
        difficulty: u32 = required(Integer::at_least(1), "3"),
        /// The side, or `[rows, cols]`. The default is `[12, 16]`.
        size: Size = defaulted(SizeReader { max_side: Maze::MAX_SIDE }, DEFAULT_SIZE),
        seeded: SeedField,
    }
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

impl Question for ClimbGenerateRequest {
    type Answer = GeneratedWall;

    fn about() -> About {
        About {
            tag: "New puzzles",
            summary: "A new wall of a given difficulty".into(),
            description: "Makes a wall whose easiest route needs a jump of exactly `difficulty` rows, with its \
                start in the bottom row and its goal in the top one. `puzzle` is a request for `/climb`, and \
                `answer` is what that returns. The same `seed` gives the same wall."
                .into(),
            example: json!({"difficulty": 2, "size": [6, 8], "seed": 1}),
        }
    }

    fn answer(self, context: &Context<'_>) -> Result<GeneratedWall, Problem> {
        let Self { difficulty, size, seeded } = self;
        context.claim_new_grid(size)?;
        let wall = Wall::generate(size, difficulty, seeded.seed, context.stop)?.ok_or_else(|| {
            let detail = format!(
                "no {size} wall of that difficulty was found; ask for a lower difficulty or a larger size"
            );
            Problem::new(Code::NoPuzzleFound, detail).at("/difficulty")
        })?;
        let answer = ClimbOptions::DEFAULT.solve(&wall, false, context)?;
        Ok(GeneratedWall { puzzle: WallPuzzle { grid: wall.rows() }, answer })
    }
}
