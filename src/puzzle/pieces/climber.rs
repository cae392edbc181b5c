//! A climber, who walks along rows and jumps along columns.
//!
//! The wall is held column by column, so the nearest foothold above or below is the nearest set
//! bit. One instruction finds it, and a long gap is crossed 64 rows at a time.

use std::hint::select_unpredictable;

use super::Mover;
use crate::puzzle::bits::{Bits, Cell};
use crate::puzzle::check::FaultKind;
use crate::puzzle::error::Error;
use crate::puzzle::grid::Grid;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

#[derive(Clone, Debug)]
pub struct Footholds {
    grid: Grid,
    /// The footholds and the separators. A jump with no foothold ahead ends on a separator, which
    /// is not free, and so cannot run on into the next column.
    landings: Bits,
}

impl Footholds {
    pub(in crate::puzzle) fn new(by_row: &Grid, stop: &Stop) -> Result<Self, Error> {
        let grid = by_row.to_columns(stop)?;
        let mut landings = grid.free.clone();
        for separator in grid.layout.separators() {
            landings.insert(separator);
        }
        Ok(Self { grid, landings })
    }

    pub(in crate::puzzle) fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cells left and right of `from`. Either may not be free.
    pub(in crate::puzzle) fn walks(&self, from: Cell) -> [Cell; 2] {
        let stride = self.grid.layout.stride();
        [from.wrapping_sub(stride), from + stride]
    }

    /// Where the jumps up and down from `from` end, and their heights. Either may not be free.
    pub(in crate::puzzle) fn jumps(&self, from: Cell) -> [(Cell, u32); 2] {
        let (above, below) = (self.landings.last_before(from), self.landings.next_after(from));
        [(above, from.wrapping_sub(above)), (below, below - from)]
    }
}

pub struct Climber<'a> {
    pub footholds: &'a Footholds,
    pub max_jump: u32,
}

impl Climber<'_> {
    /// Judges a move between two footholds.
    pub(in crate::puzzle) fn judge_move(&self, from: Square, to: Square) -> Result<(), FaultKind> {
        let layout = self.grid().layout;
        let (start, end) = (layout.cell(from), layout.cell(to));
        if self.footholds.walks(start).contains(&end) {
            return Ok(());
        }
        if from.col != to.col || from == to {
            return Err(FaultKind::IllegalMove);
        }
        let [up, down] = self.footholds.jumps(start);
        match if to.row < from.row { up } else { down } {
            (landing, _) if landing != end => Err(FaultKind::Obstructed(layout.square(landing))),
            (_, height) if height > self.max_jump => Err(FaultKind::JumpTooHigh(height)),
            _ => Ok(()),
        }
    }
}

impl Mover for Climber<'_> {
    fn grid(&self) -> &Grid {
        &self.footholds.grid
    }

    fn moves(&self, from: Cell, mut visit: impl FnMut(Cell)) {
        for to in self.footholds.walks(from) {
            visit(to);
        }
        for (to, height) in self.footholds.jumps(from) {
            visit(select_unpredictable(height <= self.max_jump, to, from));
        }
    }
}
