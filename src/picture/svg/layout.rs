//! How large the grid is drawn, and where its squares fall.

use super::canvas::Point;
use crate::puzzle::{Size, Square};

const LARGEST_SQUARE: f64 = 56.0;
/// A square of this size holds a number with ease.
const ROOMY_SQUARE: f64 = 26.0;
/// Squares shrink to keep the grid's side within this, but not below [`ROOMY_SQUARE`].
const USUAL_SIDE: f64 = 720.0;
const LONGEST_SIDE: f64 = 1200.0;
/// Small squares are stretched until the grid is about this thick, so that a thin strip is visible.
const STRETCHED_SIDE: f64 = 96.0;
const PAST_THE_EDGE: f64 = 16.0;

/// Maps squares to pixels, measured from the grid's top left corner.
pub struct Layout {
    pub size: Size,
    /// The width and the height of one square.
    pub square: Point,
}

impl Layout {
    pub fn new(size: Size) -> Self {
        let longest = f64::from(size.rows().max(size.cols()));
        let even =
            (USUAL_SIDE / longest).clamp(ROOMY_SQUARE, LARGEST_SQUARE).min(LONGEST_SIDE / longest);
        let square_side = |squares: u32| {
            let stretched = (STRETCHED_SIDE / f64::from(squares)).min(ROOMY_SQUARE);
            let pixels = if even < ROOMY_SQUARE / 2.0 { even.max(stretched) } else { even };
            // Whole pixels keep the pattern behind the squares in step with them.
            if pixels < 1.0 { pixels } else { pixels.floor() }
        };
        Self { size, square: Point::new(square_side(size.cols()), square_side(size.rows())) }
    }

    pub fn width(&self) -> f64 {
        self.square.x * f64::from(self.size.cols())
    }

    pub fn height(&self) -> f64 {
        self.square.y * f64::from(self.size.rows())
    }

    /// The shorter side of a square.
    pub fn pitch(&self) -> f64 {
        self.square.x.min(self.square.y)
    }

    /// A square off the board, however far, is placed just past the edge. A coordinate that is
    /// negative as an `i32` is placed past the top or left edge.
    pub fn center(&self, square: Square) -> Point {
        let along = |index: u32, count: u32, side: f64| match index.cast_signed() {
            ..0 => -PAST_THE_EDGE,
            _ if index >= count => f64::from(count) * side + PAST_THE_EDGE,
            _ => (f64::from(index) + 0.5) * side,
        };
        Point::new(
            along(square.col, self.size.cols(), self.square.x),
            along(square.row, self.size.rows(), self.square.y),
        )
    }
}
