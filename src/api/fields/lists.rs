//! The `blocked`, `avoid` and `occupied` lists, which apply to a board or a terrain.

use super::squares::{SquareReader, locate_each};
use crate::api::notation::GivenSquares;
use crate::api::request::{optional, request};
use crate::problem::Problem;
use crate::puzzle::{self, Size, Square, Stop};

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

pub type Mark<T> = fn(&mut T, Square) -> Result<(), puzzle::Error>;

/// A board or a terrain, whose squares the three lists mark.
pub trait Markable: Sized {
    /// For `blocked`, `avoid` and `occupied`.
    const MARKS: [Mark<Self>; 3];

    fn size(&self) -> Size;
}

impl SquareLists {
    pub fn apply_to<M: Markable>(self, mut target: M, stop: &Stop) -> Result<M, Problem> {
        let size = target.size();
        let lists = [("blocked", self.blocked), ("avoid", self.avoid), ("occupied", self.occupied)];
        for ((key, list), mark) in lists.into_iter().zip(M::MARKS) {
            let Some(list) = list else { continue };
            locate_each(key, list, size, stop, |field, given| {
                Ok(mark(&mut target, field.on_board(given, size)?)?)
            })?;
        }
        Ok(target)
    }
}
