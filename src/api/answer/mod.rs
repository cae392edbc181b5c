//! The parts that several questions' answers have in common.

pub mod caption;
mod map;
mod squares;
mod table;
mod verdict;

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use crate::puzzle::Cost;

pub use self::map::{MapAnswer, WalkMap, WalkMapAnswer};
pub use self::squares::{Names, Pair, Path};
pub use self::table::Table;
pub use self::verdict::{FaultyMove, Verdict};

/// Why there is no route. A release may add values.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    NoRoute,
    OppositeColors,
    JumpTooShort,
}

/// A whole cost is written without a fraction.
impl Serialize for Cost {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let whole = self.get() as i64;
        if (whole as f64) < self.get() {
            serializer.serialize_f64(self.get())
        } else {
            serializer.serialize_i64(whole)
        }
    }
}

/// Serializes an iterator as a list, without collecting it.
pub struct SerializeIter<I>(pub I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for SerializeIter<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}
