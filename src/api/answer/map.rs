//! The answer of the map routes, written straight from the solver's map.

use std::sync::Arc;

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::squares::Pair;
use crate::puzzle::Map;

/// The answer for every square at once.
#[derive(Debug, Serialize, ToSchema)]
pub struct MapAnswer {
    /// Row by row: the fewest moves, or on a wall the least difficulty; `null` with no route.
    #[schema(value_type = Vec<Vec<Option<u32>>>)]
    map: Values,
    /// The greatest value in `map`.
    max: u32,
    /// The squares that hold `max`, row by row.
    #[schema(value_type = Vec<Pair>)]
    farthest: Farthest,
}

impl MapAnswer {
    pub fn map(&self) -> &Map {
        &self.map.0
    }
}

impl From<Map> for MapAnswer {
    fn from(map: Map) -> Self {
        let map = Arc::new(map);
        Self { max: map.max(), farthest: Farthest(Arc::clone(&map)), map: Values(map) }
    }
}

#[derive(Debug)]
struct Values(Arc<Map>);

impl Serialize for Values {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.rows().map(Row))
    }
}

struct Row<I>(I);

impl<I: Iterator<Item = Option<u32>> + Clone> Serialize for Row<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

#[derive(Debug)]
struct Farthest(Arc<Map>);

impl Serialize for Farthest {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.farthest().map(Pair::from))
    }
}
