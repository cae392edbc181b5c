//! Routes across an open board, from a formula for the distance.
//!
//! With the exact distance at hand, a route needs no search: move to any square whose distance from
//! the goal is one less, until the distance is 0.

mod bishop;
mod king;
mod knight;
mod rook;

use super::named::Piece;
use crate::puzzle::moves::Moves;
use crate::puzzle::route::Route;
use crate::puzzle::square::{Size, Square};

/// The work of finding one square of a route.
const SQUARE_WORK: u64 = 15;

type Squares = Box<dyn Iterator<Item = Square> + Send>;

/// How one piece crosses an open board that is no taller than wide.
#[derive(Clone, Copy)]
pub(super) struct Formula {
    distance: fn(Size, Square, Square) -> Option<u32>,
    /// The squares of a shortest route. The two ends must have a route.
    squares: fn(Size, Square, Square) -> Squares,
}

impl Formula {
    /// `None` for a piece that has no formula, and is searched for instead.
    pub fn of(moves: &Moves) -> Option<Self> {
        let new = |distance, squares| Some(Self { distance, squares });
        match Piece::named_with(moves)? {
            Piece::Bishop => new(bishop::distance, bishop::squares),
            Piece::KNIGHT => new(knight::distance, knight::squares),
            Piece::King => new(king::distance, king::squares),
            Piece::Rook => new(rook::distance, rook::squares),
            Piece::Queen => new(rook::queen_distance, rook::queen_squares),
            Piece::Leaper(_) => None,
        }
    }

    /// `None` if there is no route.
    pub fn distance(self, size: Size, from: Square, to: Square) -> Option<u32> {
        let (size, mirror) = to_landscape(size);
        (self.distance)(size, mirror(from), mirror(to))
    }

    /// `None` if there is no route.
    pub fn route(self, size: Size, from: Square, to: Square) -> Option<Route<'static>> {
        let moves = self.distance(size, from, to)?;
        Some(Route::new(moves.into(), move |stop| {
            let (size, mirror) = to_landscape(size);
            let mut path = Vec::with_capacity(moves as usize + 1);
            for square in (self.squares)(size, mirror(from), mirror(to)) {
                stop.spend(SQUARE_WORK)?;
                path.push(mirror(square));
            }
            Ok(path)
        }))
    }
}

/// Transposes a tall board, and returns a function that does the same to its squares.
fn to_landscape(size: Size) -> (Size, impl Fn(Square) -> Square) {
    let is_tall = size.rows() > size.cols();
    let mirror = move |square: Square| if is_tall { square.transposed() } else { square };
    (if is_tall { size.transposed() } else { size }, mirror)
}
