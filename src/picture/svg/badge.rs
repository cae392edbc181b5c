//! The labelled marks for the start, the goal and a move.

use std::io;

use super::canvas::{Canvas, Point, text_width};
use super::palette::{GOAL, PAPER, ROUTE, START};
use crate::picture::digits;

/// The two ends differ in shape and letter, so that nothing rests on their colours.
#[derive(Clone, Copy)]
pub enum Badge {
    Start,
    Goal,
    Move(u32),
}

impl Badge {
    /// A long number makes its badge wider than it is high.
    pub fn extent(self, height: f64) -> Point {
        let characters = if let Self::Move(number) = self { digits(number) } else { 1 };
        let padded = text_width(characters as usize, font(height)) + height / 3.0;
        Point::new(if characters > 2 { padded } else { height }, height)
    }

    pub fn draw(self, canvas: &mut Canvas<'_>, middle: Point, height: f64) -> io::Result<()> {
        let (label, radius, fill, stroke, ink) = match self {
            Self::Start => ("S".to_owned(), height / 2.0, START, PAPER, PAPER),
            Self::Goal => ("G".to_owned(), height / 8.0, GOAL, PAPER, PAPER),
            Self::Move(number) => (number.to_string(), height / 2.0, PAPER, ROUTE, ROUTE),
        };
        canvas.rect(middle, self.extent(height), radius, fill, stroke)?;
        canvas.text(middle, font(height), ink, &label)
    }
}

fn font(height: f64) -> f64 {
    height * 0.58
}
