//! The fields that describe a board.

use std::fmt::Display;
use std::sync::Arc;

use super::grid::GridReader;
use super::squares::{SquareReader, check_each};
use super::values::SizeReader;
use super::{conflict, field, fields};
use crate::api::context::{Context, Failure};
use crate::api::notation::GivenSquares;
use crate::problem::{Code, Problem};
use crate::puzzle::{self, Alphabet, Board, Rows, Size, Square};

field! {
    /// The side, or `[rows, cols]`. The default is 8.
    optional "size": BoardSize(Size) = SizeReader { max_side: Size::MAX_SIDE }
}

field! {
    /// In place of `size`: one string a row, with `.` for a free square and `#` for a blocked one.
    /// It may also be one string with line breaks.
    optional "grid": BoardGrid(Rows) = GridReader(Alphabet::Board)
}

field! {
    /// More squares that can be neither crossed nor stopped on.
    optional "blocked": Blocked(GivenSquares) = SquareReader::ON_BOARD.list()
}

field! {
    /// Squares that can be slid across but not stopped on, such as attacked ones.
    optional "avoid": Avoid(GivenSquares) = SquareReader::ON_BOARD.list()
}

field! {
    /// Squares that stop a slide and can be captured, which ends the route. The one that the piece
    /// starts on is free for it.
    optional "occupied": Occupied(GivenSquares) = SquareReader::ON_BOARD.list()
}

fields! {
    pub struct BoardFields {
        size: BoardSize,
        grid: BoardGrid,
        blocked: Blocked,
        avoid: Avoid,
        occupied: Occupied,
    }
}

impl BoardFields {
    /// The pointer to whatever gives the board its size.
    pub fn size_pointer(&self) -> &'static str {
        if self.grid.0.is_some() { "/grid" } else { "/size" }
    }

    /// `from_fen` is the board of the request's `fen`, if it has one.
    pub fn check(self, from_fen: Option<Board>, context: &Context<'_>) -> Result<Board, Failure> {
        let pointer = self.size_pointer();
        let mut board = match (from_fen, self.size.value(), self.grid.value()) {
            (_, Some(_), Some(_)) => {
                return Err(conflict("size", "grid", "a grid has a size of its own").into());
            }
            (Some(board), None, None) => board,
            (Some(_), ..) => {
                return Err(conflict("fen", &pointer[1..], "a FEN is a board of its own").into());
            }
            (None, None, Some(rows)) => from_grid(rows, context)?,
            (None, Some(size), None) => Board::open(size),
            (None, None, None) => match context.shared_board {
                Some(shared) => Board::on_top_of(Arc::clone(shared)),
                None => Board::open(Size::CHESS),
            },
        };
        let size = board.size();
        context.ensure_drawable(size).map_err(|problem| problem.at(pointer))?;

        let mut add =
            |key, list: Option<_>, mark: fn(&mut Board, Square) -> Result<(), puzzle::Error>| {
                check_each(key, list.unwrap_or_default(), size, context.stop, |field, given| {
                    mark(&mut board, field.on_board(given, size)?).map_err(Failure::from)
                })
            };
        add("blocked", self.blocked.value(), Board::block)?;
        add("avoid", self.avoid.value(), Board::avoid)?;
        add("occupied", self.occupied.value(), Board::occupy)?;
        Ok(board)
    }
}

fn from_grid(rows: Rows, context: &Context<'_>) -> Result<Board, Problem> {
    let board = Board::from_read(rows).map_err(invalid_grid)?;
    if !board.is_open() {
        context.ensure_searchable(board.size()).map_err(|problem| problem.at("/grid"))?;
    }
    Ok(board)
}

pub fn invalid_grid(reason: impl Display) -> Problem {
    Problem::new(Code::InvalidGrid, reason.to_string()).at("/grid")
}
