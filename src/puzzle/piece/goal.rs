//! Where a route has to go.

use std::slice;

use crate::puzzle::square::Square;

/// Where a route has to go.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// To this square.
    To(Square),
    /// To the nearest of these. Any that is blocked is left out.
    Any(Vec<Square>),
    /// To every one of some squares, in any order. Starting on one counts, and crossing it does not.
    Visit {
        /// At most [`Goal::MAX_VISITS`] different squares.
        squares: Vec<Square>,
        /// Where the route must then end, if anywhere.
        end: Option<Square>,
    },
}

impl Goal {
    /// The most squares that a route can be asked to visit.
    pub const MAX_VISITS: usize = 16;

    /// The squares that a route may end on, or `None` if it may end anywhere.
    pub fn ends(&self) -> Option<&[Square]> {
        match self {
            Self::To(square) => Some(slice::from_ref(square)),
            Self::Any(squares) => Some(squares),
            Self::Visit { end, .. } => end.as_ref().map(slice::from_ref),
        }
    }

    /// The squares that a route must stop on.
    pub fn visits(&self) -> &[Square] {
        match self {
            Self::Visit { squares, .. } => squares,
            Self::To(_) | Self::Any(_) => &[],
        }
    }

    /// Whether `path` has stopped on all that it must, and ends where it may.
    pub fn is_met_by(&self, path: &[Square]) -> bool {
        path.last().is_some_and(|last| self.ends().is_none_or(|ends| ends.contains(last)))
            && self.visits().iter().all(|square| path.contains(square))
    }

    /// The goal that remains once `path` has been played.
    #[must_use]
    pub fn after(&self, path: &[Square]) -> Self {
        let mut rest = self.clone();
        if let Self::Visit { squares, .. } = &mut rest {
            squares.retain(|square| !path.contains(square));
        }
        rest
    }
}

impl From<Square> for Goal {
    fn from(square: Square) -> Self {
        Self::To(square)
    }
}
