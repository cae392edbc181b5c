//! Rules out, with no search, the goals that plainly have no route. A search for such a goal would
//! have to visit every reachable square.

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
    /// The `goals` that may have a route, row by row and without repeats. All must be on the board.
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

/// The integer lattice that a piece's moves generate: every sum of moves and reversed moves. A
/// bishop's lattice is the squares of one colour, and a `[0, 3]` leaper's is every third square of
/// every third row.
///
/// The basis is triangular, as in Hermite normal form: the lattice is
/// `i * oblique + j * (0, row_period)` for all integers `i` and `j`. With moves of a billion
/// squares, intermediate products need more than 64 bits.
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

    /// Whether the lattice holds every offset.
    fn is_full(&self) -> bool {
        self.oblique.0.abs() == 1 && self.row_period.abs() == 1
    }

    /// Adds a generator. Euclid's algorithm on the row parts of `oblique` and `offset` leaves an
    /// offset within a row, and `row_period` becomes the gcd of itself and that offset's length.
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

/// `number % divisor`, where `number % 0` is `number`.
fn remainder(number: i128, divisor: i128) -> i128 {
    number.checked_rem(divisor).unwrap_or(number)
}
