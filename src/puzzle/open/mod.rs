//! Routes across a board with nothing blocked, from a formula for the distance.
//!
//! With the exact distance at hand, a route needs no search: step to any square that is one move
//! nearer, until there is none to go.

mod bishop;
pub(super) mod knight;

use super::route::Route;
use super::square::{Size, Square};

/// The pieces whose distance has a formula.
#[derive(Clone, Copy, Debug)]
pub(super) enum Formula {
    Bishop,
    Knight,
}

/// `None` if there is no route.
pub(super) fn route(
    formula: Formula,
    size: Size,
    from: Square,
    to: Square,
) -> Option<Route<'static>> {
    // The formulas take a board that is no taller than wide, so a tall one is mirrored in its
    // diagonal, and the squares with it.
    let is_tall = size.rows() > size.cols();
    let mirror = move |square: Square| if is_tall { square.transposed() } else { square };
    let (size, from, to) =
        (if is_tall { size.transposed() } else { size }, mirror(from), mirror(to));
    Some(match formula {
        Formula::Bishop => {
            walked(bishop::distance(size, from, to)?, bishop::walk(size, from, to).map(mirror))
        }
        Formula::Knight => {
            walked(knight::distance(size, from, to)?, knight::walk(size, from, to).map(mirror))
        }
    })
}

fn walked(moves: u32, walk: impl Iterator<Item = Square> + Send + 'static) -> Route<'static> {
    Route::new(moves, move |stop| {
        let mut path = Vec::with_capacity(moves as usize + 1);
        for square in walk {
            stop.spend(20)?;
            path.push(square);
        }
        Ok(path)
    })
}
