//! The list that a search keeps its frontier in.

use std::mem;
use std::ops::Deref;

use super::bits::Cell;

/// A list of cells that can be added to without a branch. On an irregular grid, whether a cell is
/// new is close to a coin toss, and mispredicting it would take most of a search's time.
#[derive(Debug, Default)]
pub(super) struct Cells {
    /// Those from `len` on hold nothing of meaning.
    slots: Vec<Cell>,
    len: usize,
}

impl Cells {
    pub fn of(cell: Cell) -> Self {
        Self { slots: vec![cell], len: 1 }
    }

    #[inline]
    pub fn push_if(&mut self, cell: Cell, wanted: bool) {
        match self.slots.get_mut(self.len) {
            Some(slot) => *slot = cell,
            // By value, so that the list's address is not taken and it can stay in registers.
            None => self.slots = extended(mem::take(&mut self.slots), cell),
        }
        self.len += usize::from(wanted);
    }

    /// Moves each cell on by `step`, and keeps those that `enter` then accepts.
    #[inline]
    pub fn advance(&mut self, step: Cell, mut enter: impl FnMut(Cell) -> bool) {
        let mut kept = 0;
        for index in 0..self.len {
            let cell = self.slots[index].wrapping_add(step);
            self.slots[kept] = cell;
            kept += usize::from(enter(cell));
        }
        self.len = kept;
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }
}

#[cold]
#[inline(never)]
fn extended(mut slots: Vec<Cell>, cell: Cell) -> Vec<Cell> {
    slots.resize(slots.len() + 64, cell);
    slots
}

impl Deref for Cells {
    type Target = [Cell];

    fn deref(&self) -> &[Cell] {
        &self.slots[..self.len]
    }
}
