//! The wall as a graph: for each foothold, where its steps and jumps end.
//!
//! The wall is held column by column, so the nearest foothold above or below is the nearest set
//! bit. One bit scan finds it, and a long gap is crossed 64 rows at a time.

use crate::puzzle::check::FaultKind;
use crate::puzzle::error::Error;
use crate::puzzle::grid::bits::{BitSet, Slot};
use crate::puzzle::grid::flat::BitGrid;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

#[derive(Clone, Debug)]
pub struct Footholds {
    grid: BitGrid,
    /// The footholds and the separators. A jump with no foothold ahead ends on a separator, which
    /// is not free, and so cannot run on into the next column.
    landings: BitSet,
}

impl Footholds {
    pub fn new(by_row: &BitGrid, stop: &Stop) -> Result<Self, Error> {
        let grid = by_row.to_columns(stop)?;
        let mut landings = grid.free.clone();
        for separator in grid.layout.separators() {
            landings.insert(separator);
        }
        Ok(Self { grid, landings })
    }

    pub fn grid(&self) -> &BitGrid {
        &self.grid
    }

    /// The slots left and right of `from`. The caller must check that they are footholds.
    pub fn steps(&self, from: Slot) -> [Slot; 2] {
        let stride = self.grid.layout.stride();
        [from.wrapping_sub(stride), from + stride]
    }

    /// Where the jumps up and down from `from` end, and their heights. The caller must check that
    /// the slots are footholds.
    pub fn jumps(&self, from: Slot) -> [(Slot, u32); 2] {
        let (above, below) = (self.landings.last_before(from), self.landings.next_after(from));
        [(above, from.wrapping_sub(above)), (below, below - from)]
    }

    /// Judges a move between two footholds.
    pub fn judge_move(&self, from: Square, to: Square, max_jump: u32) -> Option<FaultKind> {
        let layout = self.grid.layout;
        let (start, end) = (layout.slot(from), layout.slot(to));
        if self.steps(start).contains(&end) {
            return None;
        }
        if from.col != to.col || from == to {
            return Some(FaultKind::IllegalMove);
        }
        let [up, down] = self.jumps(start);
        match if to.row < from.row { up } else { down } {
            (landing, _) if landing != end => Some(FaultKind::Obstructed(layout.square(landing))),
            (_, height) => (height > max_jump).then_some(FaultKind::JumpTooHigh(height)),
        }
    }
}
