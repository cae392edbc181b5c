//! How large the grid is drawn, and where its squares fall.

use super::canvas::Point;
use crate::puzzle::{HexLayout, Size, Square};

const LARGEST_SQUARE: f64 = 56.0;
/// A square of this size holds a number with ease.
const ROOMY_SQUARE: f64 = 26.0;
/// Squares shrink to keep the grid's side within this, but not below [`ROOMY_SQUARE`].
const USUAL_SIDE: f64 = 720.0;
const LONGEST_SIDE: f64 = 1200.0;
/// Small squares are stretched until the grid is about this thick, so that a thin strip is visible.
const STRETCHED_SIDE: f64 = 96.0;
const PAST_THE_EDGE: f64 = 16.0;
/// Smaller hexes and barriers are drawn as plain dots.
pub const SMALLEST_SHAPE: f64 = 4.0;

/// The distance between two rows of hexes, in hexes: √3 / 2.
const HEX_PITCH: f64 = 0.866_025_403_784_438_6;

/// Maps squares to pixels, measured from the grid's top left corner.
pub struct Layout {
    pub size: Size,
    pub hex: Option<HexLayout>,
    /// The distance from one column to the next, and from one row to the next.
    pub square: Point,
    /// The grid's width and height, in those distances.
    span: Point,
}

impl Layout {
    pub fn new(size: Size, hex: Option<HexLayout>) -> Self {
        let (rows, cols) = (f64::from(size.rows()), f64::from(size.cols()));
        // A hex's tips reach a sixth of a line beyond its own line, on either side.
        let (span, aspect) = match hex {
            None => (Point::new(cols, rows), Point::new(1.0, 1.0)),
            Some(layout) if layout.has_columns() => {
                (Point::new(cols + 1.0 / 3.0, rows + 0.5), Point::new(HEX_PITCH, 1.0))
            }
            Some(layout) => {
                let shifts = if layout == HexLayout::Axial { rows - 1.0 } else { 1.0 };
                (Point::new(cols + shifts / 2.0, rows + 1.0 / 3.0), Point::new(1.0, HEX_PITCH))
            }
        };
        let longest = (span.x * aspect.x).max(span.y * aspect.y);
        let even =
            (USUAL_SIDE / longest).clamp(ROOMY_SQUARE, LARGEST_SQUARE).min(LONGEST_SIDE / longest);
        let square_side = |squares: f64| {
            let stretched = (STRETCHED_SIDE / squares).min(ROOMY_SQUARE);
            let pixels = if even < ROOMY_SQUARE / 2.0 { even.max(stretched) } else { even };
            // Whole pixels keep the pattern behind the squares in step with them.
            if pixels < 1.0 { pixels } else { pixels.floor() }
        };
        let square = Point::new(square_side(span.x) * aspect.x, square_side(span.y) * aspect.y);
        Self { size, hex, square, span }
    }

    pub fn width(&self) -> f64 {
        self.square.x * self.span.x
    }

    pub fn height(&self) -> f64 {
        self.square.y * self.span.y
    }

    /// The shorter side of a square.
    pub fn pitch(&self) -> f64 {
        self.square.x.min(self.square.y)
    }

    /// A square off the board, however far, is placed just past the edge. A coordinate that is
    /// negative as an `i32` is placed past the top or left edge.
    pub fn center(&self, square: Square) -> Point {
        let nearest_row = square.row.cast_signed().max(0).cast_unsigned().min(self.size.rows() - 1);
        let shift =
            |layout: HexLayout| f64::from(layout.shift(Square::new(nearest_row, square.col))) / 2.0;
        let inset = match self.hex {
            None => Point::new(0.5, 0.5),
            Some(layout) if layout.has_columns() => Point::new(2.0 / 3.0, 0.5 + shift(layout)),
            Some(layout) => Point::new(0.5 + shift(layout), 2.0 / 3.0),
        };
        let along =
            |index: u32, count: u32, inset: f64, side: f64, end: f64| match index.cast_signed() {
                ..0 => -PAST_THE_EDGE,
                _ if index >= count => end + PAST_THE_EDGE,
                _ => (f64::from(index) + inset) * side,
            };
        Point::new(
            along(square.col, self.size.cols(), inset.x, self.square.x, self.width()),
            along(square.row, self.size.rows(), inset.y, self.square.y, self.height()),
        )
    }

    /// A hex's six corners from its centre, if hexes are large enough to be drawn as such.
    pub fn hexagon(&self) -> Option<[Point; 6]> {
        const THIRD: f64 = 1.0 / 3.0;
        const CORNERS: [(f64, f64); 6] = [
            (0.0, -2.0 * THIRD),
            (0.5, -THIRD),
            (0.5, THIRD),
            (0.0, 2.0 * THIRD),
            (-0.5, THIRD),
            (-0.5, -THIRD),
        ];
        let layout = self.hex.filter(|_| self.pitch() >= SMALLEST_SHAPE)?;
        Some(CORNERS.map(|(along, across)| {
            let (x, y) = if layout.has_columns() { (across, along) } else { (along, across) };
            Point::new(x * self.square.x, y * self.square.y)
        }))
    }
}
