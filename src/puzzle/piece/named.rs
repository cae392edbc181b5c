//! The pieces that have a name, and the leapers.

use std::fmt;

use crate::puzzle::moves::Moves;
use crate::puzzle::square::{Offset, Size, Square};

const STRAIGHT: &[Offset] = &[(-1, 0), (0, -1), (0, 1), (1, 0)];
const DIAGONAL: &[Offset] = &[(-1, -1), (-1, 1), (1, -1), (1, 1)];
const AROUND: &[Offset] = &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
const LEAPS: &[Offset] = &[(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// A piece that has a name, or a leaper. For any other, see [`Moves`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Piece {
    /// Slides any distance along a diagonal.
    Bishop,
    /// Jumps over anything in its way.
    Leaper(Leap),
    /// Steps to any of the eight squares around it.
    King,
    /// Slides along a row, a column or a diagonal.
    Queen,
    /// Slides along a row or a column.
    Rook,
}

/// Each piece that has a name, with its steps and its slides.
static NAMED: &[(&str, Piece, Moves)] = &[
    ("king", Piece::King, Moves::from_sorted(AROUND, &[])),
    ("queen", Piece::Queen, Moves::from_sorted(&[], AROUND)),
    ("rook", Piece::Rook, Moves::from_sorted(&[], STRAIGHT)),
    ("bishop", Piece::Bishop, Moves::from_sorted(&[], DIAGONAL)),
    ("knight", Piece::KNIGHT, Moves::from_sorted(LEAPS, &[])),
];

impl Piece {
    /// The leaper of chess.
    pub const KNIGHT: Self = Self::Leaper(Leap::KNIGHT);

    /// The piece called `king`, `queen`, `rook`, `bishop` or `knight`, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        NAMED.iter().find(|(known, ..)| known.eq_ignore_ascii_case(name)).map(|named| named.1)
    }

    /// Whether the piece keeps to one colour and the two squares differ in colour.
    pub fn parted_by_color(self, from: Square, to: Square) -> bool {
        Moves::from(self).keeps_color() && !from.same_color(to)
    }

    #[cfg(feature = "service")]
    pub(crate) fn names() -> impl Iterator<Item = &'static str> + Clone {
        NAMED.iter().map(|(name, ..)| *name)
    }

    /// The named piece that has exactly these moves.
    pub(crate) fn named_with(moves: &Moves) -> Option<Self> {
        NAMED.iter().find(|(.., known)| known == moves).map(|named| named.1)
    }

    /// The named piece or the leaper that has exactly these moves.
    #[cfg(feature = "service")]
    pub(crate) fn with(moves: &Moves) -> Option<Self> {
        Self::named_with(moves).or_else(|| {
            let &(rows, cols) = moves.steps().first()?;
            let leaper = Self::Leaper(Leap::new(rows.unsigned_abs(), cols.unsigned_abs())?);
            (Moves::from(leaper) == *moves).then_some(leaper)
        })
    }

    fn entry(self) -> Option<&'static (&'static str, Self, Moves)> {
        NAMED.iter().find(|(_, piece, _)| *piece == self)
    }
}

impl From<Piece> for Moves {
    fn from(piece: Piece) -> Self {
        match (piece.entry(), piece) {
            (Some((.., moves)), _) => moves.clone(),
            (None, Piece::Leaper(leap)) => Self::from_valid(leap.steps(), []),
            (None, _) => unreachable!("every piece but a leaper is in NAMED"),
        }
    }
}

/// Its name, such as `rook` or `[1, 3] leaper`.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.entry(), self) {
            (None, Self::Leaper(leap)) => write!(f, "{leap} leaper"),
            (entry, _) => f.write_str(entry.map_or("piece", |(name, ..)| name)),
        }
    }
}

/// The shape of a leaper's move: so far along one axis and so far along the other, either way round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leap {
    short: u32,
    long: u32,
}

impl Leap {
    /// One and two.
    pub const KNIGHT: Self = Self { short: 1, long: 2 };

    /// `None` if both are 0, or one is more than [`Size::MAX_SIDE`].
    pub fn new(a: u32, b: u32) -> Option<Self> {
        let (short, long) = (a.min(b), a.max(b));
        (1..=Size::MAX_SIDE).contains(&long).then_some(Self { short, long })
    }

    /// The shorter leg, and the longer.
    #[cfg(feature = "service")]
    pub(crate) fn legs(self) -> (u32, u32) {
        (self.short, self.long)
    }

    /// The leap in every direction. One that is straight or diagonal has each step twice.
    pub(crate) fn steps(self) -> [Offset; 8] {
        let (a, b) = (self.short.cast_signed(), self.long.cast_signed());
        [(a, b), (a, -b), (-a, b), (-a, -b), (b, a), (b, -a), (-b, a), (-b, -a)]
    }
}

impl fmt::Display for Leap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.short, self.long)
    }
}
