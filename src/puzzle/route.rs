//! A shortest route across a board.

use super::error::Error;
use super::open::OpenRoute;
use super::square::Square;
use super::stop::Stop;

/// A shortest route across a board.
///
/// On an open board its squares are worked out only when asked for, as there can be a billion.
#[derive(Clone, Debug)]
pub struct Route(Kind);

#[derive(Clone, Debug)]
enum Kind {
    Open(OpenRoute),
    Found(Vec<Square>),
}

impl Route {
    pub(super) fn open(route: OpenRoute) -> Self {
        Self(Kind::Open(route))
    }

    pub(super) fn found(path: Vec<Square>) -> Self {
        Self(Kind::Found(path))
    }

    /// The number of moves: 0 if the route starts on its goal.
    pub fn moves(&self) -> u32 {
        match &self.0 {
            Kind::Open(route) => route.moves(),
            Kind::Found(path) => path.len().saturating_sub(1) as u32,
        }
    }

    /// Every square where the piece stands, both ends included. Each takes 8 bytes.
    ///
    /// # Errors
    ///
    /// [`Error::Stopped`].
    pub fn into_path(self, stop: &Stop) -> Result<Vec<Square>, Error> {
        match self.0 {
            Kind::Open(route) => route.path(stop),
            Kind::Found(path) => Ok(path),
        }
    }
}
