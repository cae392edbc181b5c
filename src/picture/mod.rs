//! Pictures of a puzzle and its answer, as SVG or as text for a terminal.
//!
//! A caller describes a [`Scene`]: a [`Backdrop`] with an [`Overlay`]. [`draw`] turns it into a
//! [`View`], which [`svg`] or [`ascii`] renders. Both formats share [`coordinates`],
//! [`legend_text`] and [`values`].

mod ascii;
mod backdrop;
mod coordinates;
mod legend_text;
mod svg;
#[cfg(test)]
mod tests;
mod values;
mod view;

use std::io::{self, Write};

pub use self::backdrop::Backdrop;
pub use self::values::Values;
use self::view::View;
use crate::puzzle::{Piece, Position, Square, Stop, Wall};

/// How a picture is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// SVG 1.1 that needs no script, style sheet or particular font.
    Svg,
    /// Lines of text that line up in a terminal.
    Ascii,
}

/// The answer that a picture shows.
#[derive(Clone, Copy, Debug)]
pub enum Overlay<'a> {
    /// The puzzle alone.
    Nothing,
    /// The squares of a route, both ends included. It may come back to a square.
    Route(&'a [Square]),
    /// For a goal that has no route, the route that gets nearest.
    Closest(&'a [Square]),
    /// What a player did.
    Played {
        /// It may start anywhere, and the square at fault may be off the board.
        path: &'a [Square],
        /// The index in `path` of its first fault. Nothing after that is drawn.
        fault: Option<usize>,
    },
    /// A map or a range.
    Values(&'a Values),
}

/// Everything in one picture.
pub struct Scene<'a> {
    /// The board, wall or terrain.
    pub backdrop: Backdrop<'a>,
    /// Where the route or the map starts, if that is one square.
    pub start: Option<Square>,
    /// The starts of a map or a range that has several.
    pub starts: &'a [Square],
    /// What stands on the start. It is drawn if it is a chess piece.
    pub piece: Option<Piece>,
    /// Where a route may end. They may repeat, be blocked or be the start.
    pub goals: &'a [Square],
    /// Where a route must stop on its way.
    pub stars: &'a [Square],
    /// Where a walker's budget runs out.
    pub turn_end: Option<Square>,
    /// The chessmen to draw, except the one on the start.
    pub position: Option<&'a Position>,
    /// The answer, if it is to be shown.
    pub overlay: Overlay<'a>,
    /// One line of plain text above the picture.
    pub caption: String,
}

impl<'a> Scene<'a> {
    /// A scene with nothing on its backdrop but the start.
    pub fn new(backdrop: Backdrop<'a>, start: Square, caption: String) -> Self {
        Self { start: Some(start), ..Self::with_starts(backdrop, &[], caption) }
    }

    /// The same with any number of starts.
    pub fn with_starts(backdrop: Backdrop<'a>, starts: &'a [Square], caption: String) -> Self {
        let (start, starts) =
            if let &[start] = starts { (Some(start), &[][..]) } else { (None, starts) };
        let overlay = Overlay::Nothing;
        Self {
            backdrop,
            start,
            starts,
            piece: None,
            goals: &[],
            stars: &[],
            turn_end: None,
            position: None,
            overlay,
            caption,
        }
    }

    /// A wall with its start and its goal.
    pub fn of_wall(wall: &'a Wall, caption: String) -> Self {
        Self { goals: wall.goals(), ..Self::new(Backdrop::of_wall(wall), wall.start(), caption) }
    }
}

/// Streams a picture of `scene` into `out`, in many small writes.
///
/// The same scene gives the same bytes. If `stop` is raised, the drawing ends early and leaves an
/// incomplete picture in `out`.
///
/// # Errors
///
/// The first error of `out`, which ends the drawing.
pub fn draw(scene: &Scene<'_>, format: Format, out: &mut dyn Write, stop: &Stop) -> io::Result<()> {
    let Ok(view) = View::of(scene, stop) else { return Ok(()) };
    match format {
        Format::Svg => svg::draw(&view, out),
        Format::Ascii => ascii::draw(&view, out),
    }
}

/// Splits `items` into lines no wider than `room`. An item that is wider has a line to itself.
fn wrap<T>(
    items: impl IntoIterator<Item = T>,
    room: f64,
    width: impl Fn(&T) -> f64,
) -> Vec<Vec<T>> {
    let mut lines = Vec::<Vec<T>>::new();
    let mut used = 0.0;
    for item in items {
        used += width(&item);
        if let Some(line) = lines.last_mut().filter(|_| used <= room) {
            line.push(item);
        } else {
            used = width(&item);
            lines.push(vec![item]);
        }
    }
    lines
}

fn digits(number: u32) -> u32 {
    number.checked_ilog10().map_or(1, |log| log + 1)
}

/// The first of 1, 2, 5, 10, 20, 50… that is at least `least`, capped at a billion.
fn nice_step(least: f64) -> u32 {
    (0..9)
        .flat_map(|power| [1, 2, 5].map(|lead| lead * 10_u32.pow(power)))
        .find(|&step| f64::from(step) >= least)
        .unwrap_or(1_000_000_000)
}
