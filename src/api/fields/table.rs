//! The fields that give a table its rows and columns.

use super::squares::{SquareReader, locate_each};
use crate::api::answer::Table;
use crate::api::context::Context;
use crate::api::notation::GivenSquares;
use crate::api::request::{optional, request, required};
use crate::problem::Problem;
use crate::puzzle::{Size, Square};

request! {
    pub struct TableFields {
        /// The squares to start from: one row of the table each.
        sources: GivenSquares = required(SquareReader::ON_BOARD.list(), r#"["a1", "e4"]"#),
        /// The squares to go to: one column each. The default is `sources`.
        targets: Option<GivenSquares> = optional(SquareReader::ON_BOARD.list()),
    }
}

impl TableFields {
    /// Claims the table from the quota, then calls `solve` for its entries in row-major order.
    pub fn fill<V>(
        self,
        size: Size,
        context: &Context<'_>,
        solve: impl FnOnce(&[Square], &[Square]) -> Result<Vec<Option<V>>, Problem>,
    ) -> Result<Table<V>, Problem> {
        let locate = |key, list| {
            locate_each(key, list, size, context.stop, |field, given| field.on_board(given, size))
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
        Ok(Table { entries: solve(&sources, targets)?, rows, cols })
    }
}
