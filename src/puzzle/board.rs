//! A board, and the questions that can be asked of a piece on it.

use std::borrow::Cow;

use num_bigint::BigUint;

use super::check::{self, Fault};
use super::error::Error;
use super::grid::Grid;
use super::map::Map;
use super::open::{self, Formula};
use super::pieces::{Bishop, Leap, Leaper};
use super::route::Route;
use super::rows::{Alphabet, GridError, Rows};
use super::search::{a_star, breadth_first, count};
use super::square::{Size, Square};
use super::stop::Stop;

/// What moves on a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Piece {
    /// Slides any distance along a diagonal, and cannot pass a blocked square.
    Bishop,
    /// Jumps over anything in its way.
    Leaper(Leap),
}

impl Piece {
    /// The leaper of chess.
    pub const KNIGHT: Self = Self::Leaper(Leap::KNIGHT);

    /// Whether the piece keeps to one colour and the two squares differ in colour.
    pub fn parted_by_color(self, from: Square, to: Square) -> bool {
        let keeps_color = match self {
            Self::Bishop => true,
            Self::Leaper(leap) => leap.keeps_color(),
        };
        keeps_color && !from.same_color(to)
    }
}

/// A rectangle of free and blocked squares.
///
/// Its questions fail with [`Error::OffBoard`] or [`Error::Blocked`] for a bad `from` or `to`,
/// with [`Error::TooLarge`] if they need a search that the board is too large for, and with
/// [`Error::Stopped`].
#[derive(Clone, Debug)]
pub struct Board {
    size: Size,
    /// `None` while nothing is blocked, so that an open board of any size takes no memory.
    obstacles: Option<Grid>,
}

#[expect(clippy::missing_errors_doc, reason = "the type's documentation lists them once")]
impl Board {
    /// A board with nothing blocked.
    pub fn open(size: Size) -> Self {
        Self { size, obstacles: None }
    }

    /// Reads one string a row: `.` is free and `#` is blocked.
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, GridError> {
        Self::from_read(Rows::read(Alphabet::Board, rows)?)
    }

    pub(crate) fn from_read(rows: Rows) -> Result<Self, GridError> {
        let grid = rows.into_grid()?;
        let size = grid.layout.size();
        Ok(Self { size, obstacles: (grid.free.count() < size.area()).then_some(grid) })
    }

    /// Puts an obstacle on `square`.
    pub fn block(&mut self, square: Square) -> Result<(), Error> {
        if !self.size.contains(square) {
            return Err(Error::OffBoard(square));
        }
        let grid = match &mut self.obstacles {
            Some(grid) => grid,
            none => none.insert(Grid::open(self.size)?),
        };
        grid.free.take(grid.layout.cell(square));
        Ok(())
    }

    /// The board's sides.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether nothing is blocked.
    pub fn is_open(&self) -> bool {
        self.obstacles.is_none()
    }

    /// Whether `square` is on the board and not blocked.
    pub fn is_free(&self, square: Square) -> bool {
        self.obstacles.as_ref().map_or(self.size.contains(square), |grid| grid.is_free(square))
    }

    /// A route with the fewest moves, or `None` if there is no route.
    ///
    /// A bishop or a knight on an open board takes constant time and memory. Anything else is a
    /// search, linear in the board's area.
    pub fn route(
        &self,
        piece: Piece,
        from: Square,
        to: Square,
        stop: &Stop,
    ) -> Result<Option<Route<'_>>, Error> {
        self.require_free(&[from, to])?;
        if piece.parted_by_color(from, to) {
            return Ok(None);
        }
        if let Some(formula) = self.formula(piece) {
            return Ok(open::route(formula, self.size, from, to));
        }
        let grid = self.grid()?;
        let trail = match piece {
            Piece::Bishop => breadth_first::search(&Bishop(&grid), from, to, stop),
            Piece::KNIGHT => a_star::search(&grid, from, to, stop),
            Piece::Leaper(leap) => breadth_first::search(&Leaper::new(&grid, leap), from, to, stop),
        };
        let Some(trail) = trail? else { return Ok(None) };
        Ok(Some(Route::new(trail.moves, move |stop| match piece {
            Piece::Bishop => trail.path(&Bishop(&grid), stop),
            Piece::Leaper(leap) => trail.path(&Leaper::new(&grid, leap), stop),
        })))
    }

    /// The fewest moves from `from` to every square.
    pub fn map(&self, piece: Piece, from: Square, stop: &Stop) -> Result<Map, Error> {
        self.require_free(&[from])?;
        let grid = &*self.grid()?;
        match piece {
            Piece::Bishop => breadth_first::map(&Bishop(grid), from, stop),
            Piece::Leaper(leap) => breadth_first::map(&Leaper::new(grid, leap), from, stop),
        }
    }

    /// How many different routes have the fewest moves: 0 if there is no route.
    pub fn count_routes(
        &self,
        piece: Piece,
        from: Square,
        to: Square,
        stop: &Stop,
    ) -> Result<BigUint, Error> {
        self.require_free(&[from, to])?;
        let grid = &*self.grid()?;
        match piece {
            Piece::Bishop => count::routes(&Bishop(grid), from, to, stop),
            Piece::Leaper(leap) => count::routes(&Leaper::new(grid, leap), from, to, stop),
        }
    }

    /// The first fault in `path` as a game that starts on `from`, or `None` if it is legal.
    pub fn check(
        &self,
        piece: Piece,
        from: Square,
        path: &[Square],
        stop: &Stop,
    ) -> Result<Option<Fault>, Error> {
        self.require_free(&[from])?;
        let judge_move = |from, to| match piece {
            Piece::Bishop => Bishop::judge_move(self.obstacles.as_ref(), from, to),
            Piece::Leaper(leap) => leap.judge_move(from, to),
        };
        check::first_fault(path, from, self.size, |square| self.is_free(square), judge_move, stop)
    }

    /// Whether [`Board::route`] has to search.
    pub(crate) fn needs_search(&self, piece: Piece) -> bool {
        self.formula(piece).is_none()
    }

    fn formula(&self, piece: Piece) -> Option<Formula> {
        match piece {
            Piece::Bishop if self.is_open() => Some(Formula::Bishop),
            Piece::KNIGHT if self.is_open() => Some(Formula::Knight),
            _ => None,
        }
    }

    fn require_free(&self, squares: &[Square]) -> Result<(), Error> {
        match squares.iter().find(|&&square| !self.is_free(square)) {
            None => Ok(()),
            Some(&square) if self.size.contains(square) => Err(Error::Blocked(square)),
            Some(&square) => Err(Error::OffBoard(square)),
        }
    }

    fn grid(&self) -> Result<Cow<'_, Grid>, Error> {
        match &self.obstacles {
            Some(grid) => Ok(Cow::Borrowed(grid)),
            None => Grid::open(self.size).map(Cow::Owned),
        }
    }
}
