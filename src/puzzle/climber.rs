//! A climber as a piece, so that the one search finds its routes too.
//!
//! **Idea.** A climber steps left or right, and slides up or down. A slide crosses air, cannot end
//! there, and is stopped by the first foothold. Air in a gap that is too high to jump is an obstacle.
//!
//! **Cost.** Finding those gaps takes a pass over the wall's bits for each doubling of the height.

use super::bits::Bits;
use super::error::Error;
use super::grid::Grid;
use super::moves::Moves;
use super::search::terrain::{Access, Terrain};
use super::stop::Stop;
use super::tile::{Tile, Tiling};

const WALKS: Moves = Moves::from_sorted(&[(0, -1), (0, 1)], &[]);
const WALKS_AND_JUMPS: Moves = Moves::from_sorted(&[(0, -1), (0, 1)], &[(-1, 0), (1, 0)]);

pub(super) struct Climber<'a> {
    pub moves: Moves,
    /// The footholds, by row.
    grid: &'a Grid,
    tiling: Tiling,
    /// The air that is part of a gap too high to jump.
    high_gaps: Bits,
}

impl<'a> Climber<'a> {
    pub fn new(grid: &'a Grid, max_jump: u32, stop: &Stop) -> Result<Self, Error> {
        let (layout, size) = (grid.layout, grid.layout.size());
        let mut high_gaps = Bits::default();
        // A jump of `max_jump` rows crosses one less of air.
        if (1..size.rows()).contains(&max_jump) {
            let lengths = std::iter::successors(Some(1_u32), |length| Some(length * 2));
            let growths = lengths
                .map_while(|length| max_jump.checked_sub(length).map(|left| left.min(length)));
            // Keep the top square of each run of `max_jump` squares of air, then put the rest back.
            high_gaps = grid.free.complement(layout.len());
            for pass in [Bits::erode, Bits::dilate] {
                for rows in growths.clone() {
                    stop.spend(size.area() / 32)?;
                    pass(&mut high_gaps, rows * layout.stride());
                }
            }
        }
        let moves = if max_jump == 0 { WALKS } else { WALKS_AND_JUMPS };
        Ok(Self { moves, grid, tiling: Tiling::new(size), high_gaps })
    }
}

impl Terrain for Climber<'_> {
    fn tiling(&self) -> Tiling {
        self.tiling
    }

    fn access(&self, tile: Tile) -> Access {
        let read = |bits| self.grid.read_tile(bits, &self.tiling, tile);
        let (footholds, (rows, cols)) = (read(&self.grid.free), self.tiling.extent(tile));
        let air = self.tiling.rectangle(0..rows, 0..cols) & !footholds;
        Access { stop: footholds, pass: air & !read(&self.high_gaps) }
    }

    fn has_captures(&self) -> bool {
        false
    }
}
