//! Solves a case, and writes its line of output.

use std::fmt::{self, Display};

use super::cases::Case;
use crate::problem::Problem;
use crate::puzzle::{Board, Piece, Size, Square, Stop};

/// The work of a case that needs no search, with its line of output.
const CASE_WORK: u64 = 500;

pub const IMPOSSIBLE: &str = "Impossible";

/// Displays as its line of output. `None` means that there is no route.
pub enum Solution {
    Route(Option<Vec<Square>>),
    Number { case: Option<u64>, value: Option<u64> },
}

impl Case {
    pub fn solve(&self, stop: &Stop) -> Result<Solution, Problem> {
        stop.spend(CASE_WORK)?;
        Ok(match *self {
            Self::Bishop { from, to } => {
                let board = Board::open(Size::CHESS);
                let route = board.route(Piece::Bishop, from, to, stop)?;
                Solution::Route(route.map(|route| route.into_path(stop)).transpose()?)
            }
            Self::Knight { size, from, to } => {
                let board = Board::open(size);
                let route = board.route(Piece::KNIGHT, from, to, stop)?;
                Solution::Number { case: None, value: route.map(|route| route.moves()) }
            }
            Self::Climb { number, ref wall } => {
                let value = if wall.goal().is_some() { wall.difficulty(stop)? } else { Some(0) };
                Solution::Number { case: number, value: value.map(u64::from) }
            }
        })
    }
}

impl Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Route(None) => f.write_str(IMPOSSIBLE),
            Self::Route(Some(path)) => {
                write!(f, "{}", path.len() - 1)?;
                path.iter().try_for_each(|&square| write!(f, " {}", name(square)))
            }
            Self::Number { case, value } => {
                if let Some(case) = case {
                    write!(f, "#{case} ")?;
                }
                write!(f, "{}", value.map_or(-1, u64::cast_signed))
            }
        }
    }
}

/// A chessboard's square as the bishop's judge writes it: `F 1`.
pub fn name(square: Square) -> impl Display {
    let (file, rank) = (Size::file(square.col).to_ascii_uppercase(), Size::CHESS.rank(square.row));
    fmt::from_fn(move |f| write!(f, "{file} {rank}"))
}
