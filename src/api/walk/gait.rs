//! The fields that say how a walker steps.

use std::f64::consts::SQRT_2;

use serde::de;
use serde_json::{Value, json};

use crate::api::fields::offsets::OffsetsReader;
use crate::api::fields::values::Number;
use crate::api::json::{JsonPath, Reader};
use crate::api::request::{Rule, optional, request};
use crate::api::schema;
use crate::problem::{Code, Problem};
use crate::puzzle::{CutCorners, Gait, Offset};

const STEPS_CONFLICT: &str = "steps says all there is to say about the walker's moves";

request! {
    pub struct GaitFields {
        /// 4, or 8 with the diagonals. The default is 4, and 8 for a map in the Moving AI format.
        directions: Option<u8> = optional(DirectionsReader),
        /// With 8 directions: what a diagonal step multiplies its square's cost by. The default is √2.
        diagonal_cost: Option<f64> = optional(Number(1.0..=2.0)),
        /// With 8 directions: how many of the two squares that a diagonal step passes between may be
        /// blocked. The default is `never`.
        cut_corners: Option<CutCorners> = optional(CutCornersReader),
        /// In place of those three: moves of `[rows, cols]` that jump over anything, exactly as given.
        steps: Option<Vec<Offset>> = optional(OffsetsReader::SOME_STEPS),
    }
    Rule::NotBoth("steps", "directions", STEPS_CONFLICT);
    Rule::NotBoth("steps", "diagonal_cost", STEPS_CONFLICT);
    Rule::NotBoth("steps", "cut_corners", STEPS_CONFLICT);
}

impl GaitFields {
    pub fn into_gait(self, is_octile: bool) -> Result<Gait, Problem> {
        let gait = if let Some(steps) = self.steps {
            Gait::from_steps(steps)
        } else if self.directions.map_or(is_octile, |directions| directions == 8) {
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

struct DirectionsReader;

impl Reader for DirectionsReader {
    type Value = u8;

    fn expected(&self) -> String {
        "4 or 8; for other moves, such as a hex map's, give steps".into()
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

struct CutCornersReader;

impl CutCornersReader {
    const NAMES: [(&str, CutCorners); 3] =
        [("never", CutCorners::Never), ("one", CutCorners::One), ("always", CutCorners::Always)];
}

impl Reader for CutCornersReader {
    type Value = CutCorners;

    fn expected(&self) -> String {
        r#""never", "one" or "always""#.into()
    }

    fn text<E: de::Error>(self, typed: &str, at: &JsonPath<'_>) -> Result<CutCorners, E> {
        let found =
            Self::NAMES.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(typed.trim()));
        found.map(|(_, rule)| rule).ok_or_else(|| self.refuse_text(typed, at))
    }

    fn schema(&self) -> Value {
        let names = json!({"type": "string", "enum": Self::NAMES.map(|(name, _)| name)});
        schema::named(
            "CutCorners",
            "Neither of the two squares may be blocked, one may, or both.",
            names,
        )
    }
}
