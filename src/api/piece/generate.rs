//! `/route/generate`: a new puzzle that takes a piece exactly so many moves.

use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;
use utoipa::openapi::Ref;

use super::moves::{GivenPiece, PIECE_EXAMPLE, PieceReader};
use super::route::{BoardAnswer, PiecePuzzle};
use super::setup::PieceSetup;
use crate::api::answer::Pair;
use crate::api::context::Context;
use crate::api::fields::values::{Integer, SizeReader};
use crate::api::fields::{Includes, SeedField};
use crate::api::grid::invalid_grid;
use crate::api::question::{About, Question};
use crate::api::request::{defaulted, request, required};
use crate::problem::{Code, Problem};
use crate::puzzle::{Board, Maze, Size};

request! {
    pub struct RouteGenerateRequest {
        /// A piece's name, or its moves.
        piece: GivenPiece = required(PieceReader, PIECE_EXAMPLE),
        /// How many moves the one shortest route takes.
        moves: u32 = required(Integer::at_least(1), "6"),
        /// The side, or `[rows, cols]`. The default is 8.
        size: Size = defaulted(SizeReader { max_side: Maze::MAX_SIDE }, Size::CHESS),
        seeded: SeedField,
    }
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

impl Question for RouteGenerateRequest {
    type Answer = GeneratedBoard;

    fn about() -> About {
        About {
            tag: "New puzzles",
            summary: "A new board that takes a piece so many moves, by one route only".into(),
            description: "Places obstacles so that the piece has exactly one shortest route, of exactly `moves` \
                moves. `puzzle` is a request for `/route`, and `answer` is what that returns. The same `seed` \
                gives the same board."
                .into(),
            example: json!({"piece": "rook", "moves": 5, "seed": 1}),
        }
    }

    fn answer(self, context: &Context<'_>) -> Result<GeneratedBoard, Problem> {
        let Self { piece, moves, size, seeded } = self;
        context.claim_new_grid(size)?;
        let maze = Maze::generate(piece.moves.clone(), size, moves, seeded.seed, context.stop)?;
        let Maze { rows, from, to } = maze.ok_or_else(|| {
            let detail = format!(
                "no {size} puzzle with that many moves was found for this piece; ask for fewer moves or a larger size"
            );
            Problem::new(Code::NoPuzzleFound, detail).at("/moves")
        })?;
        let board = Board::from_rows(&rows).map_err(invalid_grid)?;
        let setup = PieceSetup {
            board,
            moves: piece.moves.clone(),
            from,
            position: None,
            avoids_attacks: false,
        };
        let includes = Includes { include_path: true, count_routes: true };
        Ok(GeneratedBoard {
            answer: PiecePuzzle { setup, goal: to.into(), includes, include_closest: false }
                .solve(context)?,
            puzzle: BoardPuzzle { piece, grid: rows, from: from.into(), to: to.into() },
        })
    }
}
