//! Rules out the goals that plainly have no route. A search for one of those would have to see all
//! that the piece can reach.

use std::mem;

use super::{Mover, SQUARE_WORK};
use crate::puzzle::bfs::meter::Meter;
use crate::puzzle::error::Error;
use crate::puzzle::square::{Offset, Square};

pub(super) struct GoalFilter<'a> {
    mover: &'a Mover<'a>,
    has_captured: bool,
    is_one_way: bool,
    lattice: Lattice,
}

impl<'a> GoalFilter<'a> {
    pub fn new(mover: &'a Mover<'a>, meter: &Meter<'_>) -> Result<Self, Error> {
        meter.spend(SQUARE_WORK * mover.moves.offsets().count() as u64)?;
        Ok(Self {
            mover,
            has_captured: mover.has_captured(),
            is_one_way: !mover.moves.is_reversible(),
            lattice: Lattice::of(mover.moves.offsets()),
        })
    }

    /// False only if there is no route to `goal`, which may be off the board.
    pub fn may_reach(&self, goal: Square) -> bool {
        let &Mover { board, at, ref moves, .. } = self.mover;
        if goal == at {
            return true;
        }
        if self.has_captured || !board.is_free(goal) || board.is_avoided(goal) {
            return false;
        }
        let offset = at.offset_to(goal);
        self.lattice.contains(offset) && !(self.is_one_way && moves.cannot_approach(offset))
    }
}

impl Mover<'_> {
    /// Those of `goals` that may have a route, row by row and each once. They must be on the board.
    pub(super) fn feasible_goals(
        &self,
        goals: &[Square],
        meter: &Meter<'_>,
    ) -> Result<Vec<Square>, Error> {
        let filter = GoalFilter::new(self, meter)?;
        let mut feasible = Vec::new();
        for &goal in goals {
            // Half of this is for the sorting.
            meter.spend(2 * SQUARE_WORK)?;
            feasible.extend(filter.may_reach(goal).then_some(goal));
        }
        feasible.sort_unstable();
        feasible.dedup();
        Ok(feasible)
    }
}

/// Every offset that some moves add up to, if each may be made backwards too. A bishop's is the
/// squares of one colour, and a `[0, 3]` leaper's is every third square of every third row.
///
/// It is the whole multiples of `slanting` plus those of `(0, across)`. With moves of a billion
/// squares, the products on the way need more than 64 bits.
#[derive(Default)]
struct Lattice {
    oblique: (i128, i128),
    row_period: i128,
}

impl Lattice {
    fn of(offsets: impl Iterator<Item = Offset>) -> Self {
        let mut lattice = Self::default();
        for (rows, cols) in offsets {
            if lattice.is_full() {
                break;
            }
            lattice.add((rows.into(), cols.into()));
        }
        lattice
    }

    fn is_full(&self) -> bool {
        self.oblique.0.abs() == 1 && self.row_period.abs() == 1
    }

    /// Euclid's algorithm on the rows leaves an offset along a row, and then again on the columns.
    fn add(&mut self, mut offset: (i128, i128)) {
        let Self { oblique, row_period } = self;
        while offset.0 != 0 {
            let quotient = oblique.0 / offset.0;
            let rest = (oblique.0 - quotient * offset.0, oblique.1 - quotient * offset.1);
            *oblique = mem::replace(&mut offset, rest);
        }
        let mut cols = offset.1;
        while cols != 0 {
            let rest = *row_period % cols;
            *row_period = mem::replace(&mut cols, rest);
        }
        oblique.1 = remainder(oblique.1, *row_period);
    }

    fn contains(&self, (rows, cols): Offset) -> bool {
        if self.is_full() {
            return true;
        }
        let quotient = i128::from(rows).checked_div(self.oblique.0).unwrap_or(0);
        quotient * self.oblique.0 == rows.into()
            && remainder(i128::from(cols) - quotient * self.oblique.1, self.row_period) == 0
    }
}

/// Taking away multiples of 0 leaves `number` as it is.
fn remainder(number: i128, divisor: i128) -> i128 {
    number.checked_rem(divisor).unwrap_or(number)
}
