//! A king's distance on an open board, which is the Chebyshev distance: a move gains at most one on
//! each axis, and can gain one on both.

use std::iter::successors;

use super::Squares;
use crate::puzzle::square::{Size, Square};

#[expect(clippy::unnecessary_wraps, reason = "every formula has the same type")]
pub fn distance(_: Size, from: Square, to: Square) -> Option<u32> {
    let (rows, cols) = from.abs_diff(to);
    Some(rows.max(cols))
}

pub fn squares(_: Size, from: Square, to: Square) -> Squares {
    Box::new(successors(Some(from), move |&at| {
        let (rows, cols) = at.offset_to(to);
        (at != to).then(|| at.shifted((rows.signum(), cols.signum())))
    }))
}
