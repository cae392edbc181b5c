//! A route with the fewest moves.

use std::fmt;

use super::error::Error;
use super::square::Square;
use super::stop::Stop;

type Tracer<'a> = Box<dyn FnOnce(&Stop) -> Result<Vec<Square>, Error> + Send + 'a>;

/// A route with the fewest moves, across the board or wall that it borrows.
///
/// Its length is known. Its squares are worked out only when asked for, as there can be a billion.
pub struct Route<'a> {
    moves: u64,
    trace: Tracer<'a>,
}

impl<'a> Route<'a> {
    pub(super) fn new(
        moves: u64,
        trace: impl FnOnce(&Stop) -> Result<Vec<Square>, Error> + Send + 'a,
    ) -> Self {
        Self { moves, trace: Box::new(trace) }
    }

    /// A route whose squares are known. `path` must not be empty.
    pub(super) fn along(path: Vec<Square>) -> Self {
        Self::new(path.len() as u64 - 1, |stop| stop.ensure_running().map(|()| path))
    }

    /// The number of moves: 0 if the route starts on its goal.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// Every square where the piece stands, both ends included. Each takes 8 bytes.
    ///
    /// # Errors
    ///
    /// [`Error::Stopped`].
    pub fn into_path(self, stop: &Stop) -> Result<Vec<Square>, Error> {
        (self.trace)(stop)
    }
}

impl fmt::Debug for Route<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Route").field("moves", &self.moves).finish_non_exhaustive()
    }
}
