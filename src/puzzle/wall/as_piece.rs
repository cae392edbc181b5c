//! A climber as a piece, so that the bitboard search can count routes and find the closest
//! foothold.
//!
//! **Idea.** A climber steps left or right, and slides up or down. A slide crosses air, cannot end
//! in air, and is stopped by the first foothold. Air in a gap that is too high to jump is an
//! obstacle.
//!
//! **Cost.** The high gaps are a morphological opening of the air (an erosion, then a dilation),
//! which takes two passes over the wall's bits for each doubling of `max_jump`.

use crate::puzzle::bfs::passability::{Access, Passability};
use crate::puzzle::error::Error;
use crate::puzzle::grid::bits::BitSet;
use crate::puzzle::grid::flat::BitGrid;
use crate::puzzle::grid::tile::{Tile, Tiling};
use crate::puzzle::moves::Moves;
use crate::puzzle::stop::Stop;

/// The work of gathering the bits of one tile.
const TILE_WORK: u64 = 12;

const STEPS: Moves = Moves::from_sorted(&[(0, -1), (0, 1)], &[]);
const STEPS_AND_JUMPS: Moves = Moves::from_sorted(&[(0, -1), (0, 1)], &[(-1, 0), (1, 0)]);

pub struct Climber {
    pub moves: Moves,
    tiling: Tiling,
    /// Each tile's footholds.
    footholds: Vec<u64>,
    /// Each tile's air that is part of a gap too high to jump.
    high_gaps: Vec<u64>,
}

impl Climber {
    pub fn new(grid: &BitGrid, max_jump: u32, stop: &Stop) -> Result<Self, Error> {
        let layout = grid.layout;
        let size = grid.layout.size();
        let mut high_gaps = BitSet::default();
        // A jump of `max_jump` rows crosses `max_jump - 1` squares of air, so a run of `max_jump`
        // squares of air is too high.
        if (1..size.rows()).contains(&max_jump) {
            let lengths = std::iter::successors(Some(1_u32), |length| Some(length * 2));
            let growths = lengths
                .map_while(|length| max_jump.checked_sub(length).map(|left| left.min(length)));
            // Erosion keeps the top square of each such run, and dilation restores the rest of the
            // run.
            high_gaps = grid.free.complement(layout.len());
            for pass in [BitSet::erode, BitSet::dilate] {
                for rows in growths.clone() {
                    stop.spend(size.area() / 32)?;
                    pass(&mut high_gaps, rows * layout.stride());
                }
            }
        }
        let moves = if max_jump == 0 { STEPS } else { STEPS_AND_JUMPS };
        let tiling = Tiling::new(size);
        let to_tiles = |bits| {
            stop.spend(tiling.tile_count() * TILE_WORK).map(|()| grid.to_tiles(bits, &tiling))
        };
        Ok(Self {
            moves,
            tiling,
            footholds: to_tiles(&grid.free)?,
            high_gaps: to_tiles(&high_gaps)?,
        })
    }
}

impl Passability for Climber {
    fn tiling(&self) -> Tiling {
        self.tiling
    }

    fn access(&self, tile: Tile) -> Access {
        let index = self.tiling.index(tile);
        let air = self.tiling.on_board(tile) & !self.footholds[index];
        Access { landable: self.footholds[index], crossable: air & !self.high_gaps[index] }
    }

    fn has_captures(&self) -> bool {
        false
    }
}
