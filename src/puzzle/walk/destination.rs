//! Where a walk has to end.

use crate::puzzle::square::Square;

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
    /// land on one of the `goals`. That step must cut no forbidden corner and cross no barrier. The step is
    /// not taken, so the goal may be blocked.
    pub fn next_to(goals: impl Into<Vec<Square>>) -> Self {
        Self { is_beside: true, ..Self::on(goals) }
    }

    /// The goals, row by row.
    pub fn goals(&self) -> &[Square] {
        &self.goals
    }
}
