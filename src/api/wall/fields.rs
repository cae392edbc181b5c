//! The field that describes a wall.

use crate::api::context::Context;
use crate::api::grid::bits::BitGridReader;
use crate::api::grid::invalid_grid;
use crate::api::request::{request, required};
use crate::problem::Problem;
use crate::puzzle::{Alphabet, BitGridBuilder, Wall};

pub const NO_GOAL: &str = "the wall has no goal; mark one foothold with 3";

request! {
    pub struct WallFields {
        /// Rows of 0 (air), 1 (foothold), 2 (the one start) and 3 (the one goal, which a map can do
        /// without). Strings are the quick form. It may also be one string with line breaks.
        grid: Box<BitGridBuilder> = required(BitGridReader(Alphabet::Wall), r#"["013", "210"]"#),
    }
}

impl WallFields {
    pub fn into_wall(self, context: &Context<'_>) -> Result<Wall, Problem> {
        let size = self.grid.size().map_err(invalid_grid)?;
        let fit = context.ensure_drawable(size).and_then(|()| context.ensure_searchable(size));
        fit.map_err(|problem| problem.at("/grid"))?;
        Wall::from_builder(*self.grid).map_err(invalid_grid)
    }

    pub fn into_wall_with_goal(self, context: &Context<'_>) -> Result<Wall, Problem> {
        let wall = self.into_wall(context)?;
        wall.goal().ok_or_else(|| invalid_grid(NO_GOAL))?;
        Ok(wall)
    }
}
