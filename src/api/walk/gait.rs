//! The fields that say how a walker steps.

use std::f64::consts::SQRT_2;

use serde::de;
use serde_json::{Value, json};

use crate::api::context::GivenTerrain;
use crate::api::fields::offsets::OffsetsReader;
use crate::api::fields::values::{Choice, Number};
use crate::api::json::{JsonPath, Reader};
use crate::api::request::{Fields, Rule, conflict, optional, request};
use crate::problem::{Code, Problem};
use crate::puzzle::{CutCorners, Gait, Offset};

const STEPS_CONFLICT: &str = "steps says all there is to say about the walker's moves";
const HEX_CONFLICT: &str = "a walker on hexes steps to their six neighbours";

request! {
    pub struct GaitFields {
        /// 4, or 8 with the diagonals. The default is 4, and 8 for a map in the Moving AI format.
        directions: Option<u8> = optional(DirectionsReader),
        /// With 8 directions: what a diagonal step multiplies its square's cost by. The default is √2.
        diagonal_cost: Option<f64> = optional(Number(1.0..=2.0)),
        /// With 8 directions: how many of the two squares that a diagonal step passes between may be
        /// blocked. The default is `never`.
        cut_corners: Option<CutCorners> = optional(CUT_CORNERS),
        /// In place of those three: moves of `[rows, cols]` that jump over anything, exactly as given.
        steps: Option<Vec<Offset>> = optional(OffsetsReader::SOME_STEPS),
    }
    Rule::NotBoth("steps", "directions", STEPS_CONFLICT);
    Rule::NotBoth("steps", "diagonal_cost", STEPS_CONFLICT);
    Rule::NotBoth("steps", "cut_corners", STEPS_CONFLICT);
    Rule::NotBoth("hex", "directions", HEX_CONFLICT);
    Rule::NotBoth("hex", "diagonal_cost", HEX_CONFLICT);
    Rule::NotBoth("hex", "cut_corners", HEX_CONFLICT);
    Rule::NotBoth("hex", "steps", HEX_CONFLICT);
    Rule::Described(|| diagonals_with(&json!({"required": ["directions"], "properties": {"directions": {"const": 4}}})));
}

impl GaitFields {
    pub fn into_gait(self, terrain: &GivenTerrain) -> Result<Gait, Problem> {
        let given = [
            self.directions.is_some(),
            self.diagonal_cost.is_some(),
            self.cut_corners.is_some(),
            self.steps.is_some(),
        ];
        let gait = if let Some(layout) = terrain.hex {
            // The rules cannot see a `hex` that comes from a batch's terrain.
            if let Some((key, _)) =
                Self::keys().into_iter().zip(given).find(|&(_, is_given)| is_given)
            {
                return Err(conflict("hex", key, HEX_CONFLICT));
            }
            Some(Gait::hex(layout))
        } else if let Some(steps) = self.steps {
            Gait::from_steps(steps)
        } else if self.directions.map_or(terrain.is_octile, |directions| directions == 8) {
            Gait::eight_ways(
                self.diagonal_cost.unwrap_or(SQRT_2),
                self.cut_corners.unwrap_or_default(),
            )
        } else if let Some(key) =
            self.diagonal_cost.map(|_| "diagonal_cost").or(self.cut_corners.map(|_| "cut_corners"))
        {
            let detail = format!(
                "{key} is given, but with 4 directions there is no diagonal step; set directions to 8"
            );
            return Err(Problem::new(Code::ConflictingFields, detail).at(&format!("/{key}")));
        } else {
            Some(Gait::four_ways())
        };
        gait.ok_or_else(Problem::internal)
    }
}

/// The schema of the requests that have a field for diagonal steps and also fit `other`.
pub fn diagonals_with(other: &Value) -> Value {
    let has =
        |key: &str| json!({"required": [key], "properties": {key: {"not": {"type": "null"}}}});
    json!({"allOf": [other], "anyOf": (["diagonal_cost", "cut_corners"].map(has))})
}

struct DirectionsReader;

impl Reader for DirectionsReader {
    type Value = u8;

    fn expected(&self) -> String {
        "4 or 8; for a map of hexes give hex, and for other moves give steps".into()
    }

    fn integer<E: de::Error>(self, value: i64, at: &JsonPath<'_>) -> Result<u8, E> {
        match u8::try_from(value) {
            Ok(directions @ (4 | 8)) => Ok(directions),
            _ => Err(self.refuse_integer(value, at)),
        }
    }

    fn schema(&self) -> Value {
        json!({"type": "integer", "minimum": 4, "maximum": 8, "multipleOf": 4})
    }
}

const CUT_CORNERS: Choice<CutCorners> = Choice {
    schema_name: "CutCorners",
    about: "Neither of the two squares may be blocked, one may, or both.",
    names: &[
        ("never", CutCorners::Never),
        ("one", CutCorners::One),
        ("always", CutCorners::Always),
    ],
};
