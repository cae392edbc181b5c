//! The answers of the map endpoints. Every field is serialized straight from the solver's [`Map`],
//! so the `()` fields exist only for the schema.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::{Pair, SerializeIter};
use crate::puzzle::{Cost, Map, Measure};

/// The answer for every square at once.
#[derive(Debug, ToSchema)]
#[expect(dead_code, reason = "all of it is written from the map")]
pub struct MapAnswer {
    /// Row by row: the fewest moves, or on a wall the least difficulty; `null` with no route.
    #[schema(value_type = Vec<Vec<Option<u32>>>)]
    map: Map,
    /// The greatest value in `map`.
    #[schema(value_type = u32)]
    max: (),
    /// The squares that hold `max`, row by row.
    #[schema(value_type = Vec<Pair>)]
    farthest: (),
}

/// The cost of a walk to every square at once.
#[derive(Debug, ToSchema)]
#[expect(dead_code, reason = "all of it is written from the map")]
pub struct WalkMapAnswer {
    /// Row by row: the least cost; `null` with no route.
    #[schema(value_type = Vec<Vec<Option<f64>>>)]
    map: Map<Cost>,
    /// The greatest value in `map`.
    #[schema(value_type = f64)]
    max: (),
    /// The squares that hold `max`, row by row.
    #[schema(value_type = Vec<Pair>)]
    farthest: (),
}

impl From<Map> for MapAnswer {
    fn from(map: Map) -> Self {
        Self { map, max: (), farthest: () }
    }
}

impl From<Map<Cost>> for WalkMapAnswer {
    fn from(map: Map<Cost>) -> Self {
        Self { map, max: (), farthest: () }
    }
}

impl Serialize for MapAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write(&self.map, serializer)
    }
}

impl Serialize for WalkMapAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write(&self.map, serializer)
    }
}

fn write<S: Serializer>(
    map: &Map<impl Measure + Serialize>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut answer = serializer.serialize_struct("MapAnswer", 3)?;
    answer.serialize_field("map", &SerializeIter(map.rows().map(SerializeIter)))?;
    answer.serialize_field("max", &map.max())?;
    answer.serialize_field("farthest", &SerializeIter(map.farthest().map(Pair::from)))?;
    answer.end()
}
