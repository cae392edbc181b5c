//! Where a walk has to end.

use crate::puzzle::square::{Offset, Square};

/// Some goals, and whether a walk ends on one of them or beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Destination {
    /// Row by row, without repeats.
    goals: Vec<Square>,
    pub(super) is_beside: bool,
}

impl Destination {
    /// On any of the `goals`.
    pub fn on(goals: impl Into<Vec<Square>>) -> Self {
        let mut goals = goals.into();
        goals.sort_unstable();
        goals.dedup();
        goals.shrink_to_fit();
        Self { goals, is_beside: false }
    }

    /// On a square that is neither avoided nor occupied, from which one of the walker's steps would
    /// land on one of the `goals`. That step must cut no forbidden corner. It is not taken, so the goal
    /// may be blocked.
    pub fn next_to(goals: impl Into<Vec<Square>>) -> Self {
        Self { is_beside: true, ..Self::on(goals) }
    }

    /// The goals, row by row.
    pub fn goals(&self) -> &[Square] {
        &self.goals
    }

    /// What lies between an end and its goal, for a walker with these `steps`.
    pub(super) fn last_gaps<'a>(&self, steps: &'a [Offset]) -> &'a [Offset] {
        if self.is_beside { steps } else { &[(0, 0)] }
    }

    /// The goal, if the walk has to end on that one square.
    pub(super) fn only_end(&self) -> Option<Square> {
        self.goals.first().copied().filter(|_| self.goals.len() == 1 && !self.is_beside)
    }
}
