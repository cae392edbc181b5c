//! The fields that describe a wall and its climber.

use super::board::invalid_grid;
use super::field;
use super::grid::GridReader;
use super::values::Count;
use crate::api::context::Context;
use crate::problem::Problem;
use crate::puzzle::{Alphabet, Rows, Size, Wall};

pub const NO_GOAL: &str = "the wall has no goal; mark one foothold with 3";

field! {
    /// Rows of 0 (air), 1 (foothold), 2 (the one start) and 3 (the one goal, which a map can do
    /// without). Strings are the quick form. It may also be one string with line breaks.
    required "grid": WallGrid(Rows) = GridReader(Alphabet::Wall), such as r#"["013", "210"]"#
}

field! {
    /// The highest jump that this climber can make. The default is as high as it takes.
    optional "max_jump": MaxJump(u32) = Count(0..=i64::MAX)
}

impl WallGrid {
    /// `ensure_fit` is the limit on its size for this question.
    pub fn check<'a>(
        self,
        context: &Context<'a>,
        ensure_fit: fn(&Context<'a>, Size) -> Result<(), Problem>,
    ) -> Result<Wall, Problem> {
        let rows = self.value()?;
        let size = rows.size().map_err(invalid_grid)?;
        let fit = context.ensure_drawable(size).and_then(|()| ensure_fit(context, size));
        fit.map_err(|problem| problem.at("/grid"))?;
        Wall::from_read(rows).map_err(invalid_grid)
    }
}
