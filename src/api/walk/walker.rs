//! The fields that put a walker on a terrain.

use super::gait::GaitFields;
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
    pub fn into_parts(self, context: &Context<'_>) -> Result<(Terrain, Gait), Problem> {
        let given = self.terrain.into_priced_terrain(context)?;
        Ok((given.terrain, self.gait.into_gait(given.is_octile)?))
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
        let field = SquareField::single("from");
        let from = field.on_board(self.from, terrain.size())?;
        terrain.cost(from).ok_or_else(|| field.unusable(self.from, "blocked"))?;
        Ok(WalkerSetup { terrain, gait, from })
    }
}

impl WalkerSetup {
    pub fn walker(&self, stop: &Stop) -> Result<Walker<'_>, puzzle::Error> {
        self.terrain.place(&self.gait, self.from, stop)
    }

    /// The walker on its terrain, under a caption of "Walk from [0, 0]" and then `rest`.
    pub fn scene(&self, rest: &str) -> Scene<'_> {
        Scene::new(
            Backdrop::of_terrain(&self.terrain),
            self.from,
            format!("Walk from {}{rest}", self.from),
        )
    }
}
