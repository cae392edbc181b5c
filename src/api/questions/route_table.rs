//! `/route/table`: the fewest moves from each of some squares to each of others.

use serde::{Serialize, Serializer};
use serde_json::json;
use utoipa::ToSchema;

use super::{About, Question};
use crate::api::answer::OutputQuota;
use crate::api::context::{Context, Failure};
use crate::api::fields::board::BoardFields;
use crate::api::fields::piece::RequiredPiece;
use crate::api::fields::squares::{SquareReader, check_each};
use crate::api::fields::{field, fields};
use crate::api::notation::GivenSquares;
use crate::puzzle::{Board, Moves, Square};

field! {
    /// The squares that the piece starts from: one row of the table each.
    required "sources": Sources(GivenSquares) = SquareReader::ON_BOARD.list(), such as r#"["a1", "e4"]"#
}

field! {
    /// The squares that it goes to: one column each. The default is `sources`.
    optional "targets": Targets(GivenSquares) = SquareReader::ON_BOARD.list()
}

fields! {
    pub struct RouteTableFields { piece: RequiredPiece, sources: Sources, targets: Targets, board: BoardFields }
}

pub struct RouteTable {
    board: Board,
    moves: Moves,
    sources: Vec<Square>,
    targets: Option<Vec<Square>>,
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

impl Question for RouteTable {
    type Fields = RouteTableFields;
    type Answer = TableAnswer;

    fn about() -> About {
        About {
            tag: "Ranges and tables",
            summary: "The fewest moves from each of some squares to each of others".into(),
            example: json!({"piece": "knight", "size": 3, "sources": [[0, 0], [1, 1]], "targets": [[2, 2], [0, 0]]}),
        }
    }

    fn check(fields: RouteTableFields, context: &Context<'_>) -> Result<Self, Failure> {
        let (moves, sources) = (fields.piece.value()?.moves, fields.sources.value()?);
        let board = fields.board.check(None, context)?;
        let free = |key, list| {
            check_each(key, list, board.size(), context.stop, |field, given| {
                field.free(given, &board)
            })
        };
        let sources = free("sources", sources)?;
        let targets = fields.targets.value().map(|list| free("targets", list)).transpose()?;
        Ok(Self { board, moves, sources, targets })
    }

    fn answer(
        &self,
        quota: &mut OutputQuota,
        context: &Context<'_>,
    ) -> Result<TableAnswer, Failure> {
        let targets = self.targets.as_ref().unwrap_or(&self.sources);
        let (rows, cols) = (self.sources.len(), targets.len());
        quota.claim(
            rows as u64 * cols.max(1) as u64,
            "the table",
            "send fewer sources at a time",
        )?;
        let mut entries = Vec::with_capacity(rows * cols);
        for &source in self.sources.iter().filter(|_| cols > 0) {
            entries.extend(
                self.board.place(self.moves.clone(), source)?.distances(targets, context.stop)?,
            );
        }
        Ok(TableAnswer { table: Table { entries, rows, cols } })
    }
}
