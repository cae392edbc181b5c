//! The steps between neighbouring squares that are barred.

use super::gait::COMPASS;
use crate::puzzle::grid::square_sets::SquareSets;
use crate::puzzle::grid::tile::{Tile, TileMask, Tiling};
use crate::puzzle::square::Square;

/// The index of the set of squares that are on or next to both ends of some barred step. No step from or to
/// any other square depends on a barrier, even as the side of a diagonal.
const NEAR: usize = COMPASS.len();

/// For each step of the [`COMPASS`] the squares from which that step is barred, and then [`NEAR`].
#[derive(Clone, Debug)]
pub struct Barriers {
    tiling: Tiling,
    sets: SquareSets<{ NEAR + 1 }>,
}

impl Barriers {
    pub fn new(tiling: Tiling) -> Self {
        Self { tiling, sets: SquareSets::default() }
    }

    /// Bars the step between two squares of the terrain, and tells whether they are neighbours.
    pub fn insert(&mut self, from: Square, to: Square) -> bool {
        let Some(step) = compass_step(from, to) else { return false };
        self.sets.insert(step, self.tiling.mask(from));
        let around = COMPASS.iter().map(|&offset| from.shifted(offset)).chain([from]);
        for square in around.filter(|it| matches!(it.abs_diff(to), (0..=1, 0..=1))) {
            if self.tiling.size().contains(square) {
                self.sets.insert(NEAR, self.tiling.mask(square));
            }
        }
        true
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.sets.is_empty()
    }

    pub fn contains(&self, from: Square, to: Square) -> bool {
        compass_step(from, to).is_some_and(|step| self.sets.contains(step, self.tiling.mask(from)))
    }

    #[inline]
    pub fn is_near(&self, square: Square) -> bool {
        !self.is_empty() && self.sets.contains(NEAR, self.tiling.mask(square))
    }

    /// About how many tiles have a square that [is near](Self::is_near) a barrier.
    pub fn near_tiles(&self) -> usize {
        self.sets.len(NEAR)
    }

    /// Calls `visit` with the squares that are near a barrier, in each tile from `first` to `last`.
    pub fn near_between(&self, first: Tile, last: Tile, visit: impl FnMut(TileMask)) {
        self.sets.masks_between(NEAR, first, last, visit);
    }

    #[cfg(feature = "service")]
    pub fn heap_bytes(&self) -> usize {
        self.sets.heap_bytes()
    }
}

fn compass_step(from: Square, to: Square) -> Option<usize> {
    COMPASS.iter().position(|&offset| from.shifted(offset) == to)
}
