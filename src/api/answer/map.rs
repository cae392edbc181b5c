//! The answer of the maps, written straight from the solver's map.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::{Listed, Pair};
use crate::puzzle::Map;

/// The answer for every square at once.
#[derive(Debug, ToSchema)]
pub struct MapAnswer {
    /// Row by row: the fewest moves, or on a wall the least difficulty; `null` with no route.
    #[schema(value_type = Vec<Vec<Option<u32>>>)]
    map: Map,
    /// The greatest value in `map`.
    max: u32,
    /// The squares that hold `max`, row by row.
    #[schema(value_type = Vec<Pair>)]
    #[expect(dead_code, reason = "it is written from the map")]
    farthest: (),
}

impl From<Map> for MapAnswer {
    fn from(map: Map) -> Self {
        Self { max: map.max(), farthest: (), map }
    }
}

impl Serialize for MapAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut answer = serializer.serialize_struct("MapAnswer", 3)?;
        answer.serialize_field("map", &Listed(self.map.rows().map(Listed)))?;
        answer.serialize_field("max", &self.max)?;
        answer.serialize_field("farthest", &Listed(self.map.farthest().map(Pair::from)))?;
        answer.end()
    }
}
