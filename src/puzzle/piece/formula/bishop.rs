//! A bishop's distance on an open board that is no taller than wide, in closed form.
//!
//! **Idea.** A route of two or more moves zigzags between the top and the bottom edge. Its first
//! move runs to an edge, its last comes from an edge, and each move between covers the full height.
//!
//! **Why it is right.** Among routes with the same number of moves that set out the same way, up or
//! down, the zigzag gets farthest along the board. Turning before an edge reaches every nearer
//! square of the same colour. When the ends differ less in column than in row, two moves suffice:
//! the board is at least as wide as tall, so one of the two intersections of the ends' diagonals is
//! on the board.
//!
//! **Cost.** Constant time for the distance and for each square of the route; no memory.

use std::iter::successors;

use super::Squares;
use crate::puzzle::square::{Size, Square};

pub fn distance(size: Size, from: Square, to: Square) -> Option<u32> {
    let (rows, cols) = from.abs_diff(to);
    let height = size.rows() - 1;
    if rows == cols {
        return Some(rows.min(1));
    }
    if height == 0 || !from.same_color(to) {
        return None;
    }
    // `first` and `last` are the ends' distances from the edge that the bishop sets out for.
    let zigzag = |first: u32, last: u32| {
        let even = 2 + 2 * cols.saturating_sub(first + last).div_ceil(2 * height);
        let odd = 3 + 2 * cols.saturating_sub(first + 2 * height - last).div_ceil(2 * height);
        even.min(odd)
    };
    Some(zigzag(from.row, to.row).min(zigzag(height - from.row, height - to.row)))
}

pub fn squares(size: Size, from: Square, to: Square) -> Squares {
    let mut moves_left = distance(size, from, to).unwrap_or(0);
    Box::new(successors(Some(from), move |&at| {
        moves_left = moves_left.checked_sub(1)?;
        match moves_left {
            0 => Some(to),
            1 => intersection(size, at, to).or_else(|| intersection(size, to, at)),
            _ => edge_ahead(size, at, to, moves_left),
        }
    }))
}

/// Where the falling diagonal through `first` meets the rising one through `second`.
fn intersection(size: Size, first: Square, second: Square) -> Option<Square> {
    let sum = |square: Square| i64::from(square.row) + i64::from(square.col);
    let steps = i32::try_from((sum(second) - sum(first)) / 2).ok()?;
    Some(first.shifted((steps, steps))).filter(|&square| size.contains(square))
}

/// The square on the top or bottom edge that is one slide towards `to`, and `moves_left` moves from
/// `to`.
fn edge_ahead(size: Size, at: Square, to: Square, moves_left: u32) -> Option<Square> {
    let on_edge = |row: u32| {
        let steps = at.row.abs_diff(row);
        Square::new(row, if to.col > at.col { at.col + steps } else { at.col.wrapping_sub(steps) })
    };
    let bottom = size.rows() - 1;
    // From an edge there is only the other one to go to.
    if at.row == 0 || at.row == bottom {
        return Some(on_edge(bottom - at.row));
    }
    [on_edge(0), on_edge(bottom)]
        .into_iter()
        .find(|&next| size.contains(next) && distance(size, next, to) == Some(moves_left))
}
