//! The fields that describe a board.

use std::fmt::Display;
use std::sync::Arc;

use crate::api::context::Context;
use crate::api::fields::squares::{SquareReader, locate_each};
use crate::api::fields::values::SizeReader;
use crate::api::grid::bits::GridReader;
use crate::api::notation::GivenSquares;
use crate::api::request::{Rule, optional, request};
use crate::problem::{Code, Problem};
use crate::puzzle::{self, Alphabet, Board, Rows, Size, Square, Stop};

request! {
    pub struct BoardFields {
        /// The side, or `[rows, cols]`. The default is 8.
        size: Option<Size> = optional(SizeReader { max_side: Size::MAX_SIDE }),
        /// In place of `size`: one string a row, with `.` for a free square and `#` for a blocked one.
        /// It may also be one string with line breaks.
        grid: Option<Box<Rows>> = optional(GridReader(Alphabet::Board)),
        lists: SquareLists,
    }
    Rule::NotBoth("size", "grid", "a grid has a size of its own");
}

request! {
    pub struct SquareLists {
        /// More squares that can be neither crossed nor stopped on.
        blocked: Option<GivenSquares> = optional(SquareReader::ON_BOARD.list()),
        /// Squares that can be crossed but not stopped on, such as attacked ones or an ally's.
        avoid: Option<GivenSquares> = optional(SquareReader::ON_BOARD.list()),
        /// Squares that can be captured, which ends the route, but not crossed, such as an enemy's. The
        /// start is never one of them.
        occupied: Option<GivenSquares> = optional(SquareReader::ON_BOARD.list()),
    }
}

impl BoardFields {
    /// The pointer to whatever gives the board its size.
    pub fn size_pointer(&self) -> &'static str {
        if self.grid.is_some() { "/grid" } else { "/size" }
    }

    pub fn into_board(self, context: &Context<'_>) -> Result<Board, Problem> {
        let pointer = self.size_pointer();
        let board = match (self.grid, self.size, context.shared_board) {
            (Some(rows), ..) => Board::from_read(*rows).map_err(invalid_grid)?,
            (_, None, Some(shared)) => Board::on_top_of(Arc::clone(shared)),
            (_, size, _) => Board::open(size.unwrap_or(Size::CHESS)),
        };
        if pointer == "/grid" && !board.is_open() {
            context.ensure_searchable(board.size()).map_err(|problem| problem.at(pointer))?;
        }
        context.ensure_drawable(board.size()).map_err(|problem| problem.at(pointer))?;
        self.lists.added_to(board, context.stop)
    }
}

pub type Mark<T> = fn(&mut T, Square) -> Result<(), puzzle::Error>;

/// A board or a terrain, whose squares the three lists mark.
pub trait Markable: Sized {
    /// For `blocked`, `avoid` and `occupied`.
    const MARKS: [Mark<Self>; 3];

    fn size(&self) -> Size;
}

impl Markable for Board {
    const MARKS: [Mark<Self>; 3] = [Self::block, Self::avoid, Self::occupy];

    fn size(&self) -> Size {
        self.size()
    }
}

impl SquareLists {
    pub fn added_to<M: Markable>(self, mut ground: M, stop: &Stop) -> Result<M, Problem> {
        let size = ground.size();
        let lists = [("blocked", self.blocked), ("avoid", self.avoid), ("occupied", self.occupied)];
        for ((key, list), mark) in lists.into_iter().zip(M::MARKS) {
            let Some(list) = list else { continue };
            locate_each(key, list, size, stop, |field, given| {
                Ok(mark(&mut ground, field.on_board(given, size)?)?)
            })?;
        }
        Ok(ground)
    }
}

pub fn invalid_grid(reason: impl Display) -> Problem {
    Problem::new(Code::InvalidGrid, reason.to_string()).at("/grid")
}
