//! What a search remembers in order to retrace its steps: each cell's depth, modulo 3.
//!
//! **Idea.** Keep no parent for a cell. To go back, look among its neighbours for one that is a
//! move nearer the start.
//!
//! **Why it is right.** Moves are reversible, so the depths of neighbours differ by at most one,
//! and three remainders tell nearer, level and farther apart.
//!
//! **Cost.** Three bits a cell, in place of the four bytes of a parent.

use std::hint::cold_path;

use crate::puzzle::bits::{Bits, Cell};
use crate::puzzle::error::Error;
use crate::puzzle::grid::Layout;
use crate::puzzle::pieces::Mover;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

pub struct Depths([Bits; 3]);

impl Depths {
    pub fn new(layout: Layout) -> Self {
        Self(std::array::from_fn(|_| Bits::empty(layout.len())))
    }

    /// `depth` must be the fewest moves to `cell`, and some neighbour must be recorded one less.
    pub fn record(&mut self, cell: Cell, depth: u32) {
        self.0[depth as usize % 3].insert(cell);
    }

    /// Among the neighbours of a cell one deeper, these are the ones at `depth`.
    pub fn at(&self, depth: u32) -> &Bits {
        &self.0[depth as usize % 3]
    }
}

/// What a search that has reached its goal leaves behind.
pub struct Trail {
    pub(super) depths: Depths,
    pub(super) goal: Cell,
    pub moves: u32,
}

impl Trail {
    /// A shortest route from the start to the goal, for the `mover` that was searched for.
    pub fn path(&self, mover: &impl Mover, stop: &Stop) -> Result<Vec<Square>, Error> {
        let layout = mover.grid().layout;
        let mut at = self.goal;
        let mut path = vec![layout.square(at); self.moves as usize + 1];
        for depth in (0..self.moves).rev() {
            stop.spend(20)?;
            let nearer = self.depths.at(depth);
            mover.moves(at, |cell| {
                if nearer.contains(cell) {
                    // Keeps this a branch, which a long straight route predicts well.
                    cold_path();
                    at = cell;
                }
            });
            path[depth as usize] = layout.square(at);
        }
        Ok(path)
    }
}
