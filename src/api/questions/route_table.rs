//! `/route/table`: the fewest moves from each of some squares to each of others.

use serde::{Serialize, Serializer};
use serde_json::json;
use utoipa::ToSchema;

use crate::api::context::Context;
use crate::api::fields::board::BoardFields;
use crate::api::fields::piece::{GivenPiece, PIECE_EXAMPLE, PieceReader};
use crate::api::fields::squares::{SquareReader, locate_each};
use crate::api::notation::GivenSquares;
use crate::api::question::{About, Question};
use crate::api::request::{optional, request, required};
use crate::problem::Problem;

request! {
    pub struct RouteTableRequest {
        /// A piece's name, or its moves.
        piece: GivenPiece = required(PieceReader, PIECE_EXAMPLE),
        /// The squares that the piece starts from: one row of the table each.
        sources: GivenSquares = required(SquareReader::ON_BOARD.list(), r#"["a1", "e4"]"#),
        /// The squares that it goes to: one column each. The default is `sources`.
        targets: Option<GivenSquares> = optional(SquareReader::ON_BOARD.list()),
        board: BoardFields,
    }
}

/// The fewest moves from each source to each target.
#[derive(Debug, Serialize, ToSchema)]
pub struct TableAnswer {
    /// A row for each source and a column for each target; `null` with no route.
    #[schema(value_type = Vec<Vec<Option<u32>>>)]
    table: Table,
}

/// One list for all rows, as there can be millions of short ones.
#[derive(Debug)]
struct Table {
    entries: Vec<Option<u32>>,
    rows: usize,
    cols: usize,
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer
            .collect_seq((0..self.rows).map(|row| &self.entries[row * self.cols..][..self.cols]))
    }
}

impl Question for RouteTableRequest {
    type Answer = TableAnswer;

    fn about() -> About {
        About {
            tag: "Ranges and tables",
            summary: "The fewest moves from each of some squares to each of others".into(),
            description: "`table` has a row for each of `sources` and a column for each of `targets`. An entry is \
                the `moves` that `/route` gives for those two squares, and `null` if there is no route or \
                either is blocked."
                .into(),
            example: json!({"piece": "knight", "size": 3, "sources": [[0, 0], [1, 1]], "targets": [[2, 2], [0, 0]]}),
        }
    }

    fn answer(self, context: &Context<'_>) -> Result<TableAnswer, Problem> {
        let board = self.board.into_board(context)?;
        let locate = |key, list| {
            locate_each(key, list, board.size(), context.stop, |field, given| {
                field.free(given, &board)
            })
        };
        let sources = locate("sources", self.sources)?;
        let targets = self.targets.map(|list| locate("targets", list)).transpose()?;
        let targets = targets.as_ref().unwrap_or(&sources);
        let (rows, cols) = (sources.len(), targets.len());
        context.quota.claim(
            rows as u64 * cols.max(1) as u64,
            "the table",
            "send fewer sources at a time",
        )?;
        let mut entries = Vec::with_capacity(rows * cols);
        for &source in sources.iter().filter(|_| cols > 0) {
            entries.extend(
                board.place(self.piece.moves.clone(), source)?.distances(targets, context.stop)?,
            );
        }
        Ok(TableAnswer { table: Table { entries, rows, cols } })
    }
}
