//! A rook's distance on an open board: one move for each axis on which the ends differ. A queen's
//! is the same, unless the ends share a diagonal.

use super::Squares;
use crate::puzzle::square::{Size, Square};

#[expect(clippy::unnecessary_wraps, reason = "every formula has the same type")]
pub fn distance(_: Size, from: Square, to: Square) -> Option<u32> {
    Some(u32::from(from.row != to.row) + u32::from(from.col != to.col))
}

pub fn squares(_: Size, from: Square, to: Square) -> Squares {
    path_via(Square::new(from.row, to.col), from, to)
}

pub fn queen_distance(size: Size, from: Square, to: Square) -> Option<u32> {
    if share_diagonal(from, to) { Some(1) } else { distance(size, from, to) }
}

/// Along a diagonal and then straight on, which has the least Euclidean length.
pub fn queen_squares(_: Size, from: Square, to: Square) -> Squares {
    let (rows, cols) = from.offset_to(to);
    let diagonal = rows.unsigned_abs().min(cols.unsigned_abs());
    path_via(from.slid((rows.signum(), cols.signum()), diagonal), from, to)
}

fn path_via(turn: Square, from: Square, to: Square) -> Squares {
    let mut path = vec![from, turn, to];
    path.dedup();
    Box::new(path.into_iter())
}

fn share_diagonal(from: Square, to: Square) -> bool {
    let (rows, cols) = from.abs_diff(to);
    rows == cols && from != to
}
