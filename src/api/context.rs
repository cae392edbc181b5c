//! The context of a question: its limits, and whatever its batch or its query supplies.

use std::sync::Arc;

use super::quota::OutputQuota;
use crate::config::{self, Limits};
use crate::problem::{Code, Problem};
use crate::puzzle::{Board, HexLayout, Size, Square, Stop, Terrain};

pub struct Context<'a> {
    pub stop: &'a Stop,
    pub limits: &'a Limits,
    pub quota: OutputQuota,
    /// A batch's `board`.
    pub shared_board: Option<&'a Arc<Board>>,
    /// A batch's `terrain`.
    pub shared_terrain: Option<&'a GivenTerrain>,
    /// Whether the answer is wanted as a picture.
    pub is_drawn: bool,
}

/// A terrain, with facts about its text that are needed once its costs and gait are known.
#[derive(Clone, Debug)]
pub struct GivenTerrain {
    pub terrain: Terrain,
    /// Whether the grid is a Moving AI map, whose walks go eight ways by default.
    pub is_octile: bool,
    pub hex: Option<HexLayout>,
    /// The first empty cell among numbers, which was read as 0.
    pub first_empty: Option<Square>,
    /// For each space, comma or the like that occurs in every row of characters: its first square.
    pub separators: Vec<Square>,
}

impl<'a> Context<'a> {
    pub fn new(limits: &'a Limits, stop: &'a Stop) -> Self {
        let quota = OutputQuota::new(limits.max_output_cells, 0);
        Self { stop, limits, quota, shared_board: None, shared_terrain: None, is_drawn: false }
    }

    /// Ensures that a grid of `size` may be searched whole.
    pub fn ensure_searchable(&self, size: Size) -> Result<(), Problem> {
        ensure_within(size, "a search", config::MAX_CELLS, self.limits.max_cells)
    }

    /// Claims the quota for a map of `size`. `pointer` is the field that gave the size.
    pub fn claim_map(&self, size: Size, pointer: &str) -> Result<(), Problem> {
        let fit =
            ensure_within(size, "a map", config::MAX_OUTPUT_CELLS, self.limits.max_output_cells);
        fit.and(self.ensure_searchable(size)).map_err(|problem| problem.at(pointer))?;
        self.quota.claim(size.area(), "the map", "use a smaller grid")
    }

    /// Claims the quota for the grid of a new puzzle.
    pub fn claim_new_grid(&self, size: Size) -> Result<(), Problem> {
        let claim = || self.quota.claim(size.area(), "the puzzle", "ask for a smaller one");
        self.ensure_searchable(size).and_then(|()| claim()).map_err(|problem| problem.at("/size"))
    }

    /// Ensures that a picture of `size` may be drawn, if one is wanted.
    pub fn ensure_drawable(&self, size: Size) -> Result<(), Problem> {
        let max = if self.is_drawn { self.limits.max_output_cells } else { u64::MAX };
        ensure_within(size, "a picture", config::MAX_OUTPUT_CELLS, max)
    }
}

fn ensure_within(size: Size, what: &str, setting: &'static str, max: u64) -> Result<(), Problem> {
    let area = size.area();
    if area <= max {
        return Ok(());
    }
    let detail =
        format!("{size} is {area} squares, but {what} takes at most {max}; use a smaller one");
    Err(Problem::new(Code::LimitExceeded, detail).limit(setting, max, Some(area)))
}
