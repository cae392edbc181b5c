//! The fields that put a walker on a terrain.

use serde_json::{Value, json};

use super::gait::{GaitFields, diagonals_with};
use super::terrain::TerrainFields;
use crate::api::context::Context;
use crate::api::fields::squares::{SquareField, SquareReader};
use crate::api::notation::GivenSquare;
use crate::api::request::{request, required};
use crate::picture::{Backdrop, Scene};
use crate::problem::Problem;
use crate::puzzle::{self, Gait, Square, Stop, Terrain, Walker};

request! {
    pub struct TravelFields {
        terrain: TerrainFields,
        gait: GaitFields,
    }
}

impl TravelFields {
    /// The schemas of the requests that only a batch's `terrain` could complete: one with no grid, and one
    /// whose diagonals would need the 8 directions of a Moving AI map.
    pub fn refused_alone() -> Vec<Value> {
        let header = json!({"type": "string", "pattern": r"type\s*octile"});
        let other_grid = json!({"not": {"anyOf": [header, {"type": "array", "contains": header}]}});
        let four_ways = json!({"properties": {"directions": {"type": "null"}, "grid": other_grid}});
        vec![json!({"properties": {"grid": {"type": "null"}}}), diagonals_with(&four_ways)]
    }

    pub fn into_parts(self, context: &Context<'_>) -> Result<(Terrain, Gait), Problem> {
        let given = self.terrain.into_priced_terrain(context)?;
        let gait = self.gait.into_gait(&given)?;
        Ok((given.terrain, gait))
    }
}

request! {
    pub struct WalkerFields {
        /// Where the walker starts.
        from: GivenSquare = required(SquareReader::ON_BOARD, "[0, 0]"),
        travel: TravelFields,
    }
}

/// A walker on its terrain. Its start is not blocked.
pub struct WalkerSetup {
    pub terrain: Terrain,
    pub gait: Gait,
    pub from: Square,
}

impl WalkerFields {
    pub fn into_setup(self, context: &Context<'_>) -> Result<WalkerSetup, Problem> {
        let (terrain, gait) = self.travel.into_parts(context)?;
        Ok(WalkerSetup { from: locate_start(self.from, &terrain)?, terrain, gait })
    }
}

/// The square in `from`, which must not be blocked.
pub fn locate_start(given: GivenSquare, terrain: &Terrain) -> Result<Square, Problem> {
    let field = SquareField::single("from");
    let square = field.on_board(given, terrain.size())?;
    terrain.cost(square).map(|_| square).ok_or_else(|| field.unusable(given, "blocked"))
}

impl WalkerSetup {
    pub fn walker(&self, stop: &Stop) -> Result<Walker<'_>, puzzle::Error> {
        self.terrain.place(&self.gait, self.from, stop)
    }

    /// The walker on its terrain, under a caption of "Walk from [0, 0]" and then `rest`.
    pub fn scene(&self, rest: &str) -> Scene<'_> {
        Scene::new(
            Backdrop::of_terrain(&self.terrain, self.gait.hex_layout()),
            self.from,
            format!("Walk from {}{rest}", self.from),
        )
    }
}
