//! A leaper: the knight and its kin, which jump a fixed shape over anything in the way.

use std::fmt;

use super::Mover;
use crate::puzzle::bits::Cell;
use crate::puzzle::check::FaultKind;
use crate::puzzle::grid::Grid;
use crate::puzzle::square::{Size, Square};

/// The shape of a leaper's move: so far along one axis and so far along the other, either way round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leap {
    short: u32,
    long: u32,
}

impl Leap {
    /// One and two.
    pub const KNIGHT: Self = Self { short: 1, long: 2 };

    /// `None` if both are 0, or one is more than [`Size::MAX_SIDE`].
    pub fn new(a: u32, b: u32) -> Option<Self> {
        let (short, long) = (a.min(b), a.max(b));
        (1..=Size::MAX_SIDE).contains(&long).then_some(Self { short, long })
    }

    pub(in crate::puzzle) fn keeps_color(self) -> bool {
        (self.short + self.long).is_multiple_of(2)
    }

    pub(in crate::puzzle) fn judge_move(self, from: Square, to: Square) -> Result<(), FaultKind> {
        let (rows, cols) = from.gap(to);
        if Self::new(rows, cols) == Some(self) { Ok(()) } else { Err(FaultKind::IllegalMove) }
    }

    /// Each different move once: a leap that is straight or diagonal has four, not eight.
    fn offsets(self) -> Vec<(i32, i32)> {
        let (a, b) = (self.short.cast_signed(), self.long.cast_signed());
        let mut offsets =
            vec![(a, b), (a, -b), (-a, b), (-a, -b), (b, a), (b, -a), (-b, a), (-b, -a)];
        offsets.sort_unstable();
        offsets.dedup();
        offsets
    }
}

impl fmt::Display for Leap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.short, self.long)
    }
}

pub struct Leaper<'a> {
    grid: &'a Grid,
    offsets: Vec<(i32, i32)>,
}

impl<'a> Leaper<'a> {
    pub(in crate::puzzle) fn new(grid: &'a Grid, leap: Leap) -> Self {
        Self { grid, offsets: leap.offsets() }
    }
}

impl Mover for Leaper<'_> {
    fn grid(&self) -> &Grid {
        self.grid
    }

    fn moves(&self, from: Cell, mut visit: impl FnMut(Cell)) {
        let layout = self.grid.layout;
        let from = layout.square(from);
        for &offset in &self.offsets {
            let to = from.shifted(offset);
            if layout.size().contains(to) {
                visit(layout.cell(to));
            }
        }
    }
}
