//! How large the grid is drawn, and where its squares fall.

use super::canvas::Point;
use crate::puzzle::{Size, Square};

const LARGEST_SQUARE: f64 = 56.0;
/// A square of this size holds a number with ease.
const ROOMY_SQUARE: f64 = 26.0;
/// Squares shrink to keep to this side for as long as they stay roomy.
const USUAL_SIDE: f64 = 720.0;
const LONGEST_SIDE: f64 = 1200.0;
/// Small squares are stretched towards this side, so that a thin strip stays visible.
const STRETCHED_SIDE: f64 = 96.0;

/// Pixels from the grid's top left corner.
pub struct Frame {
    pub size: Size,
    /// The width and the height of one square.
    pub square: Point,
}

impl Frame {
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

    pub fn center(&self, square: Square) -> Point {
        Point::new(
            (f64::from(square.col) + 0.5) * self.square.x,
            (f64::from(square.row) + 0.5) * self.square.y,
        )
    }
}
