//! The fields that describe a board.

use std::sync::Arc;

use crate::api::context::Context;
use crate::api::fields::lists::{Mark, Markable, SquareLists};
use crate::api::fields::values::SizeReader;
use crate::api::grid::bits::BitGridReader;
use crate::api::grid::invalid_grid;
use crate::api::request::{Rule, optional, request};
use crate::problem::Problem;
use crate::puzzle::{Alphabet, BitGridBuilder, Board, Size};

request! {
    pub struct BoardFields {
        /// The side, or `[rows, cols]`. The default is 8.
        size: Option<Size> = optional(SizeReader { max_side: Size::MAX_SIDE }),
        /// In place of `size`: one string a row, with `.` for a free square and `#` for a blocked one.
        /// It may also be one string with line breaks.
        grid: Option<Box<BitGridBuilder>> = optional(BitGridReader(Alphabet::Board)),
        lists: SquareLists,
    }
    Rule::NotBoth("size", "grid", "a grid has a size of its own");
}

impl BoardFields {
    /// The pointer to whatever gives the board its size.
    pub fn size_pointer(&self) -> &'static str {
        if self.grid.is_some() { "/grid" } else { "/size" }
    }

    pub fn into_board(self, context: &Context<'_>) -> Result<Board, Problem> {
        let pointer = self.size_pointer();
        let board = match (self.grid, self.size, context.shared_board) {
            (Some(rows), ..) => Board::from_builder(*rows).map_err(invalid_grid)?,
            (_, None, Some(shared)) => Board::on_top_of(Arc::clone(shared)),
            (_, size, _) => Board::open(size.unwrap_or(Size::CHESS)),
        };
        if pointer == "/grid" && !board.is_open() {
            context.ensure_searchable(board.size()).map_err(|problem| problem.at(pointer))?;
        }
        context.ensure_drawable(board.size()).map_err(|problem| problem.at(pointer))?;
        self.lists.apply_to(board, context.stop)
    }
}

impl Markable for Board {
    const MARKS: [Mark<Self>; 3] = [Self::block, Self::avoid, Self::occupy];

    fn size(&self) -> Size {
        self.size()
    }
}
