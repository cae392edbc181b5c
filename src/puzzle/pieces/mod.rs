//! How each piece moves. The searches are written once, against [`Mover`].

mod bishop;
mod climber;
mod leaper;

pub(super) use bishop::Bishop;
pub(super) use climber::{Climber, Footholds};
pub use leaper::Leap;
pub(super) use leaper::Leaper;

use super::bits::Cell;
use super::cells::Cells;
use super::grid::Grid;

/// A piece on a grid. Every move can be made backwards too.
///
/// Only [`Mover::moves`] says what the rules are. The other two methods are the same moves in
/// bulk, which a piece that has many moves from one square can make cheaper.
pub(super) trait Mover {
    fn grid(&self) -> &Grid;

    /// Calls `visit` with every cell one move from `from`. To spare itself a branch it may also
    /// name `from` and cells that are not free, so callers look each one up in a set of their own.
    fn moves(&self, from: Cell, visit: impl FnMut(Cell));

    /// For a search from `start`: a function that takes cells that the search has reached, and
    /// lists those one move from them that have not been listed before.
    fn discoverer(&self, start: Cell) -> impl FnMut(&[Cell], &mut Cells) {
        let mut unreached = self.grid().free.clone();
        unreached.take(start);
        move |reached, found| match *reached {
            // In a corridor a branch is predicted well, and saves waiting for each lookup.
            [from] => self.moves(from, |to| {
                if unreached.contains(to) {
                    found.push_if(to, unreached.take(to));
                }
            }),
            _ => {
                for &from in reached {
                    self.moves(from, |to| found.push_if(to, unreached.take(to)));
                }
            }
        }
    }

    /// Splits the moves out of the `sources`, which are sorted, into groups. In each, every one of
    /// the first cells has a move to every one of the second, loosely as in [`Mover::moves`].
    fn move_groups<E>(
        &self,
        sources: &[Cell],
        mut visit: impl FnMut(&[Cell], &[Cell]) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut targets = Vec::new();
        sources.iter().try_for_each(|&from| {
            targets.clear();
            self.moves(from, |to| targets.push(to));
            visit(&[from], &targets)
        })
    }
}
