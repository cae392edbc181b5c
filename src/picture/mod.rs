//! Pictures of a route or a map, as SVG or as text for a terminal.

mod ascii;
mod coordinates;
mod svg;
#[cfg(test)]
mod tests;

use std::io::{self, Write};

use crate::puzzle::{Board, Jump, Map, Piece, Position, Size, Square, Wall};

/// How a picture is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// SVG 1.1 that needs no script, style sheet or particular font.
    Svg,
    /// Lines of text that line up in a terminal.
    Ascii,
}

/// What a picture is drawn on.
#[derive(Clone, Copy, Debug)]
pub enum Terrain<'a> {
    /// A board and its obstacles.
    Board(&'a Board),
    /// A wall and its footholds.
    Wall(&'a Wall),
}

impl Terrain<'_> {
    pub fn size(self) -> Size {
        match self {
            Self::Board(board) => board.size(),
            Self::Wall(wall) => wall.size(),
        }
    }

    /// Whether `square` holds something to draw: an obstacle, or a foothold.
    fn is_solid(self, square: Square) -> bool {
        match self {
            Self::Board(board) => !board.is_free(square),
            Self::Wall(wall) => wall.is_foothold(square),
        }
    }

    fn is_bare(self) -> bool {
        matches!(self, Self::Board(board) if board.is_open())
    }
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
        /// The place in `path` of its first fault. Nothing after that is drawn.
        fault: Option<usize>,
    },
    /// A value for every square.
    Map(&'a Map),
}

/// Everything in one picture.
#[derive(Clone, Debug)]
pub struct Scene<'a> {
    /// The board or wall.
    pub terrain: Terrain<'a>,
    /// Where the route or the map starts.
    pub start: Square,
    /// What stands on the start. It is drawn if it is a chess piece.
    pub piece: Option<Piece>,
    /// Where a route may end. They may repeat, be blocked or be the start.
    pub goals: &'a [Square],
    /// Where a route must stop on its way.
    pub stars: &'a [Square],
    /// The chessmen to draw, but for the one on the start.
    pub position: Option<&'a Position>,
    /// The answer, if it is to be shown.
    pub overlay: Overlay<'a>,
    /// One line of plain text above the picture.
    pub caption: String,
}

impl<'a> Scene<'a> {
    /// A scene with nothing on its terrain but the start.
    pub fn new(terrain: Terrain<'a>, start: Square, caption: String) -> Self {
        let overlay = Overlay::Nothing;
        Self {
            terrain,
            start,
            piece: None,
            goals: &[],
            stars: &[],
            position: None,
            overlay,
            caption,
        }
    }

    fn goal(&self) -> Option<Square> {
        self.goals.first().copied()
    }

    fn path(&self) -> &[Square] {
        match self.overlay {
            Overlay::Route(path) | Overlay::Closest(path) | Overlay::Played { path, .. } => path,
            Overlay::Nothing | Overlay::Map(_) => &[],
        }
    }

    fn moves(&self) -> u32 {
        self.path().len().saturating_sub(1) as u32
    }

    fn map(&self) -> Option<&Map> {
        match self.overlay {
            Overlay::Map(map) => Some(map),
            _ => None,
        }
    }

    fn crux(&self) -> Option<Jump> {
        match self.terrain {
            Terrain::Board(_) => None,
            Terrain::Wall(_) => Jump::crux(self.path()),
        }
    }

    /// The caption without the characters that would break a line, a terminal or XML.
    fn printable_caption(&self) -> String {
        let unprintable = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
        self.caption.replace(unprintable, " ").trim().to_owned()
    }

    /// The key's words for the goal, with the number that its mark hides.
    fn goal_meaning(&self, goal: Square) -> String {
        match (self.map().map(|map| map.get(goal)), self.moves()) {
            (Some(Some(value)), _) => format!("goal ({value})"),
            (Some(None), _) => "goal (unreachable)".to_owned(),
            (None, 0) => "goal".to_owned(),
            (None, moves) => format!("goal (move {moves})"),
        }
    }

    /// The key's words for a solid square that the overlay leaves alone.
    fn solid_meaning(&self) -> &'static str {
        match (self.terrain, self.map()) {
            (Terrain::Board(_), _) => "blocked",
            (Terrain::Wall(_), None) => "foothold",
            (Terrain::Wall(_), Some(_)) => "unreachable",
        }
    }

    /// The key's words for any other square that the overlay leaves alone.
    fn empty_meaning(&self) -> &'static str {
        match (self.terrain, self.map()) {
            (Terrain::Board(_), None) => "free",
            (Terrain::Board(_), Some(_)) => "unreachable",
            (Terrain::Wall(_), _) => "air",
        }
    }

    /// The key's words for the overlay's numbers.
    fn number_meaning(&self) -> &'static str {
        match (self.terrain, self.map()) {
            (_, None) => "move number",
            (Terrain::Board(_), Some(_)) => "moves",
            (Terrain::Wall(_), Some(_)) => "difficulty",
        }
    }
}

/// Streams a picture of `scene` into `out`, in many small writes.
///
/// The same scene gives the same bytes, and no memory is held in proportion to the board.
///
/// # Errors
///
/// The first error of `out`, which ends the drawing.
pub fn draw(scene: &Scene<'_>, format: Format, out: &mut impl Write) -> io::Result<()> {
    match format {
        Format::Svg => svg::draw(scene, out),
        Format::Ascii => ascii::draw(scene, out),
    }
}

fn digits(number: u32) -> u32 {
    number.checked_ilog10().map_or(1, |log| log + 1)
}

/// The first of 1, 2, 5, 10, 20, 50… that is at least `least`, or else the last that fits.
fn round_step(least: f64) -> u32 {
    (0..9)
        .flat_map(|power| [1, 2, 5].map(|lead| lead * 10_u32.pow(power)))
        .find(|&step| f64::from(step) >= least)
        .unwrap_or(1_000_000_000)
}
