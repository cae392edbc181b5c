//! A knight's distance on an open board that is no taller than wide, in closed form.
//!
//! **Idea.** A move covers at most 2 along one axis and 3 along both together, and changes colour.
//! So the distance is at least `max(rows / 2, cols / 2, (rows + cols) / 3)`, rounded up to the
//! parity of `rows + cols`. That bound is the distance, except for a short list of near pairs where
//! the knight lacks the room.
//!
//! **Why it is right.** A far pair meets the bound, as a strip 3 wide is room enough to head
//! straight for the goal. The list of near pairs comes from a comparison with breadth-first search,
//! and the tests repeat that comparison on every small board and on long strips.
//!
//! **Cost.** Constant time for the distance and for each square of the route; no memory.

use std::iter::successors;

use super::Squares;
use crate::puzzle::square::{Offset, Size, Square};

/// A knight's moves, in clockwise order.
const LEAPS_BY_ANGLE: [(i32, i32); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// The distance on a board without edges. Every move changes it by exactly one.
fn unbounded_distance(from: Square, to: Square) -> u32 {
    let (rows, cols) = from.abs_diff(to);
    let long = rows.max(cols);
    let sum = rows + cols;
    match (long, sum) {
        (1, 1) => 3,
        (2, 4) => 4,
        _ => {
            let lower_bound = long.div_ceil(2).max(sum.div_ceil(3));
            lower_bound + ((lower_bound ^ sum) & 1)
        }
    }
}

pub fn distance(size: Size, from: Square, to: Square) -> Option<u32> {
    let (rows, cols) = from.abs_diff(to);
    match size.rows() {
        _ if from == to => Some(0),
        1 => None,
        // Every move goes two along and to the other row.
        2 => (cols % 2 == 0 && cols / 2 % 2 == rows).then_some(cols / 2),
        _ if rows.max(cols) > 3 => Some(unbounded_distance(from, to)),
        _ => near_distance(size, from, to),
    }
}

/// The distance between different squares at most 3 apart, on a board at least 3×3.
fn near_distance(size: Size, from: Square, to: Square) -> Option<u32> {
    let (height, width) = (size.rows(), size.cols());
    let is_corner = |square: Square| {
        [0, height - 1].contains(&square.row) && [0, width - 1].contains(&square.col)
    };
    let is_inner = |square: Square| {
        (1..height - 1).contains(&square.row) && (1..width - 1).contains(&square.col)
    };
    let ends = [from, to];
    Some(match from.abs_diff(to) {
        // No move leaves the centre of a 3×3 board.
        _ if width == 3 && ends.into_iter().any(is_inner) => return None,
        // The two central squares of a 3×4 board.
        (0, 1) if (height, width) == (3, 4) && ends.into_iter().all(is_inner) => 5,
        // A corner and its diagonal neighbour.
        (1, 1) if ends.into_iter().any(is_corner) => 4,
        // Two apart along the middle of a strip 3 wide.
        (0, 2) if height == 3 && from.row == 1 => 4,
        (2, 0) if width == 3 && from.col == 1 => 4,
        // The corners at both ends of a side 4 long.
        (0, 3) | (3, 0) if ends.into_iter().all(is_corner) => 5,
        _ => unbounded_distance(from, to),
    })
}

pub fn squares(size: Size, from: Square, to: Square) -> Squares {
    let mut moves_left = distance(size, from, to).unwrap_or(0);
    Box::new(successors(Some(from), move |&at| {
        moves_left = moves_left.checked_sub(1)?;
        // The leap that points most nearly at the goal nearly always helps, and looks direct.
        let first = leap_towards(at.offset_to(to));
        let mut leaps = (first..first + 8).map(|index| at.shifted(LEAPS_BY_ANGLE[index % 8]));
        leaps.find(|&next| size.contains(next) && distance(size, next, to) == Some(moves_left))
    }))
}

/// The index in [`LEAPS_BY_ANGLE`] of the leap that points most nearly along the offset.
fn leap_towards((rows, cols): Offset) -> usize {
    let is_steep = rows.abs() > cols.abs();
    match (rows >= 0, cols >= 0) {
        (true, true) => usize::from(is_steep),
        (true, false) => 3 - usize::from(is_steep),
        (false, false) => 4 + usize::from(is_steep),
        (false, true) => 7 - usize::from(is_steep),
    }
}
