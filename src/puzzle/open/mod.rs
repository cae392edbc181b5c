//! Routes across a board with nothing blocked, from a formula for the distance.
//!
//! With the exact distance at hand, a route needs no search: step to any square that is one move
//! nearer, until there is none to go.

mod bishop;
pub(super) mod knight;

use super::error::Error;
use super::square::{Size, Square};
use super::stop::Stop;

/// The pieces whose distance has a formula.
#[derive(Clone, Copy, Debug)]
pub(super) enum Formula {
    Bishop,
    Knight,
}

/// A route whose length is known and whose squares are not yet.
#[derive(Clone, Debug)]
pub(super) struct OpenRoute {
    formula: Formula,
    /// The formulas take a board that is no taller than wide, so a tall one is mirrored in its
    /// diagonal, and the squares with it.
    mirrored: bool,
    size: Size,
    from: Square,
    to: Square,
    moves: u32,
}

impl OpenRoute {
    /// `None` if there is no route.
    pub fn new(formula: Formula, size: Size, from: Square, to: Square) -> Option<Self> {
        let mirrored = size.rows() > size.cols();
        let (size, from, to) = if mirrored {
            (size.transposed(), from.transposed(), to.transposed())
        } else {
            (size, from, to)
        };
        let moves = match formula {
            Formula::Bishop => bishop::distance(size, from, to),
            Formula::Knight => knight::distance(size, from, to),
        }?;
        Some(Self { formula, mirrored, size, from, to, moves })
    }

    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn path(&self, stop: &Stop) -> Result<Vec<Square>, Error> {
        let Self { size, from, to, .. } = *self;
        match self.formula {
            Formula::Bishop => self.collect(bishop::walk(size, from, to), stop),
            Formula::Knight => self.collect(knight::walk(size, from, to), stop),
        }
    }

    fn collect(
        &self,
        walk: impl Iterator<Item = Square>,
        stop: &Stop,
    ) -> Result<Vec<Square>, Error> {
        let mut path = Vec::with_capacity(self.moves as usize + 1);
        for square in walk {
            stop.check()?;
            path.push(if self.mirrored { square.transposed() } else { square });
        }
        Ok(path)
    }
}
