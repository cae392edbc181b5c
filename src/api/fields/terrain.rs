//! The fields that describe a terrain.

use super::board::{Mark, Markable, SquareLists, invalid_grid};
use super::chart::{ChartReader, GRID_EXAMPLE, NOT_NUMBERS, SEPARATORS};
use super::costs::{Costs, CostsReader};
use super::values::Flag;
use crate::api::context::{Context, GivenTerrain};
use crate::api::request::{missing, optional, request};
use crate::problem::{Code, Problem, quoted};
use crate::puzzle::{self, Size, Square, Terrain};

request! {
    pub struct TerrainFields {
        /// Rows of characters or of whole numbers, Tiled's CSV, or a map in the Moving AI format. It is
        /// required, unless a batch's `terrain` has it.
        grid: Option<GivenTerrain> = optional(ChartReader),
        /// What it costs to step onto each cell, or `null` if that is blocked. The key `other` covers
        /// every cell that has no cost. Unless they are here, `.` costs 1 and `#` is blocked.
        costs: Option<Costs> = optional(CostsReader),
        /// Whether a digit or a number that has no key in `costs` costs itself. The default is false.
        numbers_are_costs: Option<bool> = optional(Flag),
        lists: SquareLists,
    }
}

impl Markable for Terrain {
    const MARKS: [Mark<Self>; 3] = [Self::block, Self::avoid, Self::occupy];

    fn size(&self) -> Size {
        self.size()
    }
}

impl TerrainFields {
    /// Some of its cells may have no cost.
    pub fn into_terrain(self, context: &Context<'_>) -> Result<GivenTerrain, Problem> {
        let given = self.grid.or_else(|| context.shared_terrain.cloned());
        let mut given = given.ok_or_else(|| missing("grid", GRID_EXAMPLE))?;
        let size = given.terrain.size();
        let fit = context.ensure_drawable(size).and_then(|()| context.ensure_searchable(size));
        fit.map_err(|problem| problem.at("/grid"))?;

        if let Some(numbers_are_costs) = self.numbers_are_costs {
            given.terrain.set_numbers_are_costs(numbers_are_costs);
        }
        for (cell, cost) in self.costs.into_iter().flatten() {
            let outcome = match cell {
                Some(cell) => given.terrain.set_cost(cell, cost),
                None => given.terrain.set_other_cost(cost),
            };
            outcome.map_err(|_| Problem::internal())?;
            // The key `other` settles an empty cell, unless that would cost itself.
            let settled = cell.or((self.numbers_are_costs != Some(true)).then(|| 0.into()));
            given.doubtful_cell.take_if(|&mut square| given.terrain.cell(square) == settled);
        }
        Ok(GivenTerrain { terrain: self.lists.added_to(given.terrain, context.stop)?, ..given })
    }

    /// A terrain that can be walked on: each of its cells has a cost.
    pub fn into_priced_terrain(self, context: &Context<'_>) -> Result<GivenTerrain, Problem> {
        let given = self.into_terrain(context)?;
        if let Some(square) = given.doubtful_cell {
            if given.terrain.cell(square) != Some(0.into()) {
                return Err(unknown_terrain(&given.terrain, square));
            }
            return Err(invalid_grid(format_args!(
                "the cell at {square} is empty; fill it in, or give empty cells a cost under the key \"0\" in costs"
            )));
        }
        match given.terrain.ensure_priced(context.stop) {
            Err(puzzle::Error::UnknownTerrain(square)) => {
                Err(unknown_terrain(&given.terrain, square))
            }
            outcome => Ok(outcome.map(|()| given)?),
        }
    }
}

fn unknown_terrain(terrain: &Terrain, square: Square) -> Problem {
    const OTHER: &str = ", or give all such cells a cost under \"other\"";

    let cell = terrain.cell(square);
    let key = cell.map(|cell| cell.to_string()).unwrap_or_default();
    let advice = match cell.and_then(puzzle::Cell::number) {
        _ if key.starts_with(SEPARATORS) => format!(". {NOT_NUMBERS}"),
        Some(0..=1_000_000) => {
            format!("{OTHER}, or set numbers_are_costs if each number is its own cost")
        }
        _ => OTHER.to_owned(),
    };
    let key = quoted(&key);
    let detail = format!(
        "the cell {key} at {square} has no cost; add it to costs, as in {{{key}: 2}} or {{{key}: null}} for a \
         blocked one{advice}"
    );
    Problem::new(Code::UnknownTerrain, detail).at("/costs")
}
