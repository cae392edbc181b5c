//! The fields that describe a terrain.

use super::barriers::BarrierFields;
use super::costs::{Costs, CostsReader};
use crate::api::context::{Context, GivenTerrain};
use crate::api::fields::lists::{Mark, Markable, SquareLists};
use crate::api::fields::values::{Choice, Flag};
use crate::api::grid::invalid_grid;
use crate::api::grid::terrain::{GRID_EXAMPLE, TerrainReader};
use crate::api::request::{Rule, missing, optional, request};
use crate::problem::{Code, Problem, quoted};
use crate::puzzle::{self, Cell, Cost, CostRule, HexLayout, Size, Square, Terrain};

const HEX: Choice<HexLayout> = Choice {
    schema_name: "HexLayout",
    about: "Odd or even rows (`r`) are shifted right, or columns (`q`) down. With `axial`, each row lies half a hex right of the one above.",
    names: &[
        ("odd-r", HexLayout::OddR),
        ("even-r", HexLayout::EvenR),
        ("odd-q", HexLayout::OddQ),
        ("even-q", HexLayout::EvenQ),
        ("axial", HexLayout::Axial),
    ],
};

request! {
    pub struct TerrainFields {
        /// Rows of characters or of numbers, Tiled's CSV, or a map in the Moving AI format. It is
        /// required, unless a batch's `terrain` has it.
        grid: Option<GivenTerrain> = optional(TerrainReader),
        /// What it costs to step onto each cell, or `null` if that is blocked. The key `other` covers
        /// every cell that has no cost. Unless they are here, `.` costs 1 and `#` is blocked.
        costs: Option<Costs> = optional(CostsReader),
        /// Whether a digit or a number that has no key in `costs` costs itself. The default is false.
        numbers_are_costs: Option<bool> = optional(Flag),
        /// Says that the squares are hexes, and which of the grid's rows or columns are shifted.
        hex: Option<HexLayout> = optional(HEX),
        lists: SquareLists,
        barriers: BarrierFields,
    }
}

request! {
    /// A batch's `terrain`.
    pub struct SharedTerrain { fields: TerrainFields, }
    Rule::AnyOf(&["grid"], GRID_EXAMPLE);
}

impl Markable for Terrain {
    const MARKS: [Mark<Self>; 3] = [Self::block, Self::avoid, Self::occupy];

    fn size(&self) -> Size {
        self.size()
    }
}

impl TerrainFields {
    /// The terrain with its costs and lists applied. Some cells may still have no cost.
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
        }
        if self.hex.zip(given.hex).is_some_and(|(own, shared)| own != shared) {
            let detail = "hex differs from that of the batch's terrain; leave it out, or give the entry a grid of its own";
            return Err(Problem::new(Code::ConflictingFields, detail).at("/hex"));
        }
        given.hex = given.hex.or(self.hex);
        self.barriers.apply_to(&mut given.terrain, given.hex, context.stop)?;
        Ok(GivenTerrain { terrain: self.lists.apply_to(given.terrain, context.stop)?, ..given })
    }

    /// A terrain that can be walked on: each of its cells has a cost.
    pub fn into_priced_terrain(self, context: &Context<'_>) -> Result<GivenTerrain, Problem> {
        let given = self.into_terrain(context)?;
        let rule = |square| given.terrain.cost_rule(square);
        if let Some(&square) = given.separators.iter().find(|&&it| rule(it) != Some(CostRule::Own))
        {
            return Err(unknown_terrain(&given.terrain, square, |key| {
                format!(
                    "is in every row, so it may be a separator or padding, and \"other\" does not cover it; remove it, or if it is \
                 terrain add it to costs, as in {{{key}: 1}}. Rows are numbers only if the first is two or more, \
                 with a point before any decimals"
                )
            }));
        }
        // An empty cell was read as 0, so under `numbers_are_costs` it would silently be free.
        if let Some(square) = given.first_empty
            && matches!(rule(square), None | Some(CostRule::Number))
        {
            return Err(invalid_grid(format_args!(
                "the cell at {square} is empty; fill it in, or give empty cells a cost under the key \"0\" in costs"
            )));
        }
        match given.terrain.ensure_priced(context.stop) {
            Err(puzzle::Error::UnknownTerrain(square)) => {
                Err(unknown_terrain(&given.terrain, square, |key| {
                    advice(given.terrain.cell(square), key)
                }))
            }
            outcome => Ok(outcome.map(|()| given)?),
        }
    }
}

/// `predicate` completes the sentence about the cell on `square`, given its key in quotes.
fn unknown_terrain(
    terrain: &Terrain,
    square: Square,
    predicate: impl Fn(&str) -> String,
) -> Problem {
    let key = quoted(&terrain.cell(square).map(|cell| cell.to_string()).unwrap_or_default());
    let detail = format!("the cell {key} at {square} {}", predicate(&key));
    Problem::new(Code::UnknownTerrain, detail).at("/costs")
}

fn advice(cell: Option<Cell>, key: &str) -> String {
    // A small negative number, such as -1, looks like a flipped tile with an implausibly large id.
    let tile = cell.and_then(Cell::plain_tile).and_then(Cell::number).filter(|&id| id < 1 << 24);
    let more = match (tile, cell.and_then(Cell::value)) {
        (Some(tile), _) => {
            &format!(". It is tile {tile} flipped, so the key \"{tile}\" covers it too")
        }
        (_, Some(0.0..=Cost::MAX_FOR_A_SQUARE)) => {
            ", or set numbers_are_costs if each number is its own cost"
        }
        _ => "",
    };
    format!(
        "has no cost; add it to costs, as in {{{key}: 2}} or {{{key}: null}} for a blocked one, or give all such \
         cells a cost under \"other\"{more}"
    )
}
