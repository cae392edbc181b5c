//! `/route/table`: the fewest moves from each of some squares to each of others.

use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::board::BoardFields;
use super::moves::{AnyPiece, GivenPiece, PIECE_EXAMPLE, PieceChoice, PieceReader};
use crate::api::answer::Table;
use crate::api::context::Context;
use crate::api::fields::table::TableFields;
use crate::api::question::{About, Question};
use crate::api::request::{request, required};
use crate::problem::Problem;

request! {
    pub struct RouteTableRequest {
        /// A piece's name, or its moves.
        piece: GivenPiece = required(PieceReader, PIECE_EXAMPLE),
        ends: TableFields,
        board: BoardFields,
    }
}

/// The fewest moves from each source to each target.
#[derive(Debug, Serialize, ToSchema)]
pub struct TableAnswer {
    /// A row for each source and a column for each target; `null` with no route.
    #[schema(value_type = Vec<Vec<Option<u32>>>)]
    table: Table<u32>,
}

impl Question for RouteTableRequest {
    type Answer = TableAnswer;

    fn about() -> About {
        About {
            tag: "Ranges and tables",
            summary: "The fewest moves from each of some squares to each of others".into(),
            description: format!(
                "{}\n\n\
                 `table` has a row for each of `sources` and a column for each of `targets`. An entry is \
                 the `moves` that `/route` gives for those two squares, and `null` if there is no route or \
                 either is blocked.",
                AnyPiece::RULES
            ),
            example: json!({"piece": "knight", "size": 3, "sources": [[0, 0], [1, 1]], "targets": [[2, 2], [0, 0]]}),
        }
    }

    fn answer(self, context: &Context<'_>) -> Result<TableAnswer, Problem> {
        let board = self.board.into_board(context)?;
        let table = self.ends.fill(board.size(), context, |sources, targets| {
            Ok(board.table(self.piece.moves, sources, targets, context.stop)?)
        })?;
        Ok(TableAnswer { table })
    }
}
