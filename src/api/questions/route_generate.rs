//! `/route/generate`: a new puzzle that takes a piece exactly so many moves.

use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;
use utoipa::openapi::Ref;

use super::route::{BoardAnswer, Trip};
use super::{About, Question};
use crate::api::answer::{OutputQuota, Pair};
use crate::api::context::{Context, Failure};
use crate::api::fields::board::invalid_grid;
use crate::api::fields::options::{Seed, Wanted};
use crate::api::fields::piece::{GivenPiece, RequiredPiece};
use crate::api::fields::setup::Setup;
use crate::api::fields::values::{Count, SizeReader};
use crate::api::fields::{field, fields};
use crate::problem::{Code, Problem};
use crate::puzzle::{Board, Maze, Size};

field! {
    /// How many moves the one shortest route takes.
    required "moves": RouteLength(u32) = Count(1..=i64::MAX), such as "6"
}

field! {
    /// The side, or `[rows, cols]`. The default is 8.
    optional "size": MazeSize(Size) = SizeReader { max_side: Maze::MAX_SIDE }
}

fields! {
    pub struct RouteGenerateFields { piece: RequiredPiece, moves: RouteLength, size: MazeSize, seed: Seed }
}

pub struct RouteGenerate {
    piece: GivenPiece,
    moves: u32,
    size: Size,
    seed: u64,
}

/// A new puzzle on a board, and its solution.
#[derive(Debug, Serialize, ToSchema)]
pub struct GeneratedBoard {
    puzzle: BoardPuzzle,
    answer: BoardAnswer,
}

/// A request for `/route`.
#[derive(Debug, Serialize, ToSchema)]
pub struct BoardPuzzle {
    #[schema(schema_with = piece_schema, required)]
    piece: GivenPiece,
    /// One string a row, with `.` for a free square and `#` for a blocked one.
    grid: Vec<String>,
    from: Pair,
    to: Pair,
}

fn piece_schema() -> Ref {
    Ref::from_schema_name("Piece")
}

impl Question for RouteGenerate {
    type Fields = RouteGenerateFields;
    type Answer = GeneratedBoard;

    fn about() -> About {
        About {
            tag: "New puzzles",
            summary: "A new board that takes a piece so many moves, by one route only".into(),
            example: json!({"piece": "rook", "moves": 5, "seed": 1}),
        }
    }

    fn check(fields: RouteGenerateFields, context: &Context<'_>) -> Result<Self, Failure> {
        let (piece, moves) = (fields.piece.value()?, fields.moves.value()?);
        let size = fields.size.value().unwrap_or(Size::CHESS);
        context.ensure_searchable(size).map_err(|problem| problem.at("/size"))?;
        Ok(Self { piece, moves, size, seed: fields.seed.or_default() })
    }

    fn answer(
        &self,
        quota: &mut OutputQuota,
        context: &Context<'_>,
    ) -> Result<GeneratedBoard, Failure> {
        let &Self { ref piece, moves, size, seed } = self;
        let maze = Maze::generate(piece.moves.clone(), size, moves, seed, context.stop)?;
        let Maze { rows, from, to } = maze.ok_or_else(|| {
            let detail = format!(
                "no {size} puzzle with that many moves was found for this piece; ask for fewer moves or a larger size"
            );
            Problem::new(Code::NoPuzzleFound, detail).at("/moves")
        })?;
        let board = Board::from_rows(&rows).map_err(invalid_grid)?;
        let setup = Setup {
            board,
            moves: piece.moves.clone(),
            from,
            position: None,
            avoids_attacks: false,
        };
        let wanted = Wanted { path: true, count: true, closest: false };
        Ok(GeneratedBoard {
            answer: Trip { setup, goal: to.into(), wanted }.answer(quota, context.stop)?,
            puzzle: BoardPuzzle {
                piece: piece.clone(),
                grid: rows,
                from: from.into(),
                to: to.into(),
            },
        })
    }
}
