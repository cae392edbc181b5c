//! The fields that several requests have, and the readers of their values.

pub mod goal;
pub mod lists;
pub mod offsets;
pub mod squares;
pub mod table;
pub mod values;

use self::values::{Flag, Whole};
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
    pub struct Seeded {
        /// The same seed gives the same result, within one release. The default is 0.
        seed: u64 = defaulted(Whole::between(0, (1 << 53) - 1), 0),
    }
}
