//! From a [`Question`] to its answer, in the shape that goes on the wire.

mod check;
mod fault;
mod map;
mod quota;
mod solve;
mod squares;

use serde::Serialize;

pub use self::check::{BoardCheck, ClimbCheck};
pub use self::fault::Player;
pub use self::map::MapAnswer;
pub use self::quota::OutputQuota;
pub use self::solve::{BoardAnswer, ClimbAnswer, Reason};
pub use self::squares::Path;
use super::request::{Ascent, Question};
use crate::server::{Halt, Job};

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Answer {
    Board(BoardAnswer),
    Climb(ClimbAnswer),
    Map(MapAnswer),
    BoardCheck(BoardCheck),
    ClimbCheck(ClimbCheck),
}

impl Answer {
    pub fn to(question: &Question, quota: &mut OutputQuota, job: &Job) -> Result<Self, Halt> {
        Ok(match question {
            Question::Trip(trip) => Self::Board(BoardAnswer::new(trip, quota, job)?),
            Question::BoardMap(board, piece, from) => {
                quota.claim(board.size().area(), job)?;
                Self::Map(board.map(*piece, *from, job.stop())?.into())
            }
            Question::TripCheck(trip, path) => {
                Self::BoardCheck(BoardCheck::new(trip, path, quota, job)?)
            }
            &Question::Ascent(Ascent { ref wall, max_jump, wanted }) => {
                Self::Climb(ClimbAnswer::new(wall, max_jump, wanted, quota, job)?)
            }
            Question::WallMap(wall) => {
                quota.claim(wall.size().area(), job)?;
                Self::Map(wall.map(job.stop())?.into())
            }
            Question::AscentCheck(ascent, path) => {
                Self::ClimbCheck(ClimbCheck::new(ascent, path, quota, job)?)
            }
        })
    }
}
