//! The squares that the search for a map or a range sets out from.

use super::walker::{TravelFields, locate_start};
use crate::api::context::Context;
use crate::api::fields::goal::GoalFields;
use crate::api::fields::squares::{SquareField, SquareReader, locate_each};
use crate::api::notation::{GivenSquare, GivenSquares};
use crate::api::request::{Rule, optional, request};
use crate::picture::{Backdrop, Scene};
use crate::problem::Problem;
use crate::puzzle::{Gait, Square, Terrain};

request! {
    pub struct StartFields {
        /// Where the walker starts.
        from: Option<GivenSquare> = optional(SquareReader::ON_BOARD),
        /// In place of `from`: each square has the least that any of these starts gives. Blocked ones are
        /// left out.
        from_any: Option<GivenSquares> = optional(SquareReader::ON_BOARD.list().not_empty()),
    }
    Rule::NotBoth("from_any", "from", "one list holds all the starts");
}

/// A terrain with either starts or goals on it.
pub struct Origins {
    pub terrain: Terrain,
    pub gait: Gait,
    pub starts: Vec<Square>,
    pub goals: Vec<Square>,
}

impl Origins {
    pub fn new(
        starts: StartFields,
        goals: Option<GoalFields>,
        travel: TravelFields,
        context: &Context<'_>,
    ) -> Result<Self, Problem> {
        let (terrain, gait) = travel.into_parts(context)?;
        let size = terrain.size();
        let on_board = |field: SquareField, given| field.on_board(given, size);
        let starts = match (starts.from, starts.from_any) {
            (Some(from), _) => vec![locate_start(from, &terrain)?],
            (_, Some(list)) => locate_each("from_any", list, size, context.stop, on_board)?,
            (None, None) => Vec::new(),
        };
        let goals = goals.map(|goals| goals.into_squares(size, context.stop, on_board));
        Ok(Self { terrain, gait, starts, goals: goals.transpose()?.unwrap_or_default() })
    }

    /// The terrain under a caption such as "Walk from [0, 0]", and then `rest`.
    pub fn scene(&self, rest: &str) -> Scene<'_> {
        let subject = match (&self.starts[..], &self.goals[..]) {
            ([start], _) => format!("from {start}"),
            ([], [goal]) => format!("to {goal}"),
            ([], _) => "to the cheapest goal".into(),
            _ => "from the cheapest start".into(),
        };
        let backdrop = Backdrop::of_terrain(&self.terrain, self.gait.hex_layout());
        Scene {
            goals: &self.goals,
            ..Scene::with_starts(backdrop, &self.starts, format!("Walk {subject}{rest}"))
        }
    }
}
