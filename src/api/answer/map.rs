//! The answers of the map endpoints. Every field is serialized straight from the solver's [`Map`],
//! so the `()` fields exist only for the schema.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::{Pair, SerializeIter};
use crate::puzzle::{Cost, FlowField, Map, Measure, Square};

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

/// The cost of a walk to or from every square at once.
#[derive(Debug, ToSchema)]
#[expect(dead_code, reason = "all of it is written from the map")]
pub struct WalkMapAnswer {
    /// Row by row: the least cost; `null` with no route.
    #[schema(value_type = Vec<Vec<Option<f64>>>)]
    map: WalkMap,
    /// The greatest value in `map`.
    #[schema(value_type = f64)]
    max: (),
    /// The squares that hold `max`, row by row.
    #[schema(value_type = Vec<Pair>)]
    farthest: (),
    /// With `include_next`, row by row: the next square of a cheapest walk to a goal; `null` on a goal and
    /// with no route.
    #[schema(required, value_type = Option<Vec<Vec<Option<Pair>>>>)]
    next: (),
}

/// What a [`WalkMapAnswer`] is written from.
#[derive(Debug)]
pub enum WalkMap {
    Costs(Map<Cost>),
    WithNext(FlowField),
}

impl WalkMap {
    pub fn into_costs(self) -> Map<Cost> {
        match self {
            Self::Costs(map) => map,
            Self::WithNext(field) => field.into_costs(),
        }
    }
}

impl From<Map> for MapAnswer {
    fn from(map: Map) -> Self {
        Self { map, max: (), farthest: () }
    }
}

impl From<WalkMap> for WalkMapAnswer {
    fn from(map: WalkMap) -> Self {
        Self { map, max: (), farthest: (), next: () }
    }
}

impl Serialize for MapAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write(&self.map, serializer)?.end()
    }
}

impl Serialize for WalkMapAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (map, field) = match &self.map {
            WalkMap::Costs(map) => (map, None),
            WalkMap::WithNext(field) => (field.costs(), Some(field)),
        };
        let next = field.map(|field| {
            let entry = move |row, col| field.next(Square::new(row, col)).map(Pair::from);
            let row =
                move |row| SerializeIter((0..map.size().cols()).map(move |col| entry(row, col)));
            SerializeIter((0..map.size().rows()).map(row))
        });
        let mut answer = write(map, serializer)?;
        answer.serialize_field("next", &next)?;
        answer.end()
    }
}

/// Writes the fields that every map has.
fn write<S: Serializer>(
    map: &Map<impl Measure + Serialize>,
    serializer: S,
) -> Result<S::SerializeStruct, S::Error> {
    let mut answer = serializer.serialize_struct("MapAnswer", 3)?;
    answer.serialize_field("map", &SerializeIter(map.rows().map(SerializeIter)))?;
    answer.serialize_field("max", &map.max())?;
    answer.serialize_field("farthest", &SerializeIter(map.farthest().map(Pair::from)))?;
    Ok(answer)
}
