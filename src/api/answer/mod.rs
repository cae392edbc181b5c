//! The parts that several questions' answers have in common.

pub mod caption;
mod fault;
mod finding;
mod map;
mod quota;
mod squares;

use serde::Serialize;
use utoipa::ToSchema;

pub use self::fault::{Fault, Player};
pub use self::finding::{Finding, Routes};
pub use self::map::MapAnswer;
pub use self::quota::OutputQuota;
pub use self::squares::{Names, Pair, Pairs, Path};

/// Why there is no route. A release may add values.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    NoRoute,
    OppositeColors,
    JumpTooShort,
}
