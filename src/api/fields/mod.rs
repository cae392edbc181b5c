//! The fields that several requests share, and the readers of their values.
//!
//! [`goal`], [`lists`] and [`table`] are groups of fields. [`values`], [`squares`] and [`offsets`]
//! are readers.

pub mod goal;
pub mod lists;
pub mod offsets;
pub mod squares;
pub mod table;
pub mod values;

use self::values::{Flag, Integer};
use super::request::{defaulted, request};

request! {
    /// The optional parts of an answer.
    pub struct Includes {
        /// Whether to return the route itself. The default is true.
        include_path: bool = defaulted(Flag, true),
        /// Whether to fill `route_count`. The default is false.
        count_routes: bool = defaulted(Flag, false),
    }
}

request! {
    pub struct SeedField {
        /// The same seed gives the same result, within one release. The default is 0.
        seed: u64 = defaulted(Integer::between(0, (1 << 53) - 1), 0),
    }
}
