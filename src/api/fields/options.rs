//! The fields that choose the optional parts of an answer, and the seed of a new puzzle.

use super::values::{Flag, Whole};
use super::{field, fields};
use crate::api::context::Context;

field! {
    /// Whether to return the route itself. The default is true.
    optional "include_path": IncludePath(bool) = Flag
}

field! {
    /// Whether to fill `route_count`. The default is false.
    optional "count_routes": CountRoutes(bool) = Flag
}

field! {
    /// Whether to fill `closest` when there is no route. The default is false.
    optional "include_closest": IncludeClosest(bool) = Flag
}

field! {
    /// Whether to fill `rest` and `on_track`. The default is false.
    optional "hint": Hint(bool) = Flag
}

field! {
    /// The same seed gives the same puzzle, within one release. The default is 0.
    optional "seed": Seed(i64) = Whole(0..=(1 << 53) - 1)
}

fields! {
    pub struct WantedFields { include_path: IncludePath, count_routes: CountRoutes }
}

/// The optional parts of an answer.
#[derive(Clone, Copy, Debug)]
pub struct Wanted {
    pub path: bool,
    pub count: bool,
    pub closest: bool,
}

impl WantedFields {
    /// A picture shows the route whatever `include_path` says.
    pub fn check(self, closest: IncludeClosest, context: &Context<'_>) -> Wanted {
        Wanted {
            path: context.is_drawn || self.include_path.value().unwrap_or(true),
            count: self.count_routes.value().unwrap_or(false),
            closest: closest.value().unwrap_or(false),
        }
    }
}

impl Seed {
    pub fn or_default(self) -> u64 {
        self.value().unwrap_or(0).cast_unsigned()
    }
}
