//! The marks that stand on a square.

use std::io;

use super::canvas::{Canvas, Point, text_width};
use super::chessman;
use super::palette::{CRUX, FAULT, GOAL, INK, PAPER, ROUTE, STAR, START};
use crate::picture::digits;
use crate::puzzle::Chessman;

const FIVE_POINTS: &str = "M50-6L68 29L107 35L79 63L85 102L50 84L15 102L21 63L-7 35L32 29z";
const CROSS: &str = "M50 41L66 25L75 34L59 50L75 66L66 75L50 59L34 75L25 66L41 50L25 34L34 25z";

/// Badges differ in shape or letter, so that no meaning depends on colour alone.
#[derive(Clone, Copy, PartialEq)]
pub enum Badge {
    /// With the piece that starts there.
    Start(Option<Chessman>),
    Goal,
    Move(u32),
    /// With the move that collects it.
    Star(Option<u32>),
    Closest,
    TurnEnd,
    Fault,
    Chessman(Chessman),
}

impl Badge {
    /// The least height at which a label can be read.
    pub const SMALLEST: f64 = 19.0;

    /// A long number makes its badge wider than it is high.
    pub fn extent(self, height: f64) -> Point {
        let characters = if let Self::Move(number) = self { digits(number) } else { 1 };
        let padded = text_width(characters as usize, font(height)) + height / 3.0;
        Point::new(if characters > 2 { padded } else { height }, height)
    }

    pub fn draw(self, canvas: &mut Canvas<'_>, middle: Point, height: f64) -> io::Result<()> {
        let extent = self.extent(height);
        let round = height / 2.0;
        let mut plate = |radius, fill, stroke| canvas.rect(middle, extent, radius, fill, stroke);
        match self {
            Self::Start(None) => {
                plate(round, START, PAPER)?;
                canvas.text(middle, font(height), PAPER, "S")
            }
            Self::Start(Some(start_piece)) => {
                plate(round, START, PAPER)?;
                let raised = Point::new(middle.x, middle.y - height / 30.0);
                chessman::draw(canvas, start_piece, raised, height * 0.84)
            }
            Self::Goal => {
                plate(height / 8.0, GOAL, PAPER)?;
                canvas.text(middle, font(height), PAPER, "G")
            }
            Self::Move(number) => {
                plate(round, PAPER, ROUTE)?;
                canvas.text(middle, font(height), ROUTE, &number.to_string())
            }
            Self::Closest => {
                plate(round, ROUTE, PAPER)?;
                canvas.text(middle, font(height), PAPER, "C")
            }
            Self::TurnEnd => {
                plate(round, CRUX, PAPER)?;
                canvas.text(middle, font(height), INK, "T")
            }
            Self::Fault => {
                plate(round, FAULT, PAPER)?;
                canvas.shape(CROSS, middle, height, PAPER, "none")
            }
            Self::Star(number) => {
                let raised = Point::new(middle.x, middle.y - height / 30.0);
                canvas.shape(FIVE_POINTS, raised, height, STAR, INK)?;
                let Some(number) = number else { return Ok(()) };
                let fitting = height * 0.6 / text_width(digits(number) as usize, 1.0);
                canvas.text(middle, fitting.min(height * 0.44), INK, &number.to_string())
            }
            Self::Chessman(chessman) => chessman::draw(canvas, chessman, middle, height),
        }
    }
}

fn font(height: f64) -> f64 {
    height * 0.58
}
