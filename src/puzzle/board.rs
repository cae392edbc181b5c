//! A board: its size, and what is on each square.

use std::sync::Arc;

use foldhash::HashMap;

use super::error::Error;
use super::grid::Grid;
use super::rows::{Alphabet, GridError, Rows};
use super::square::{Size, Square};
use super::tile::{Patch, Tile, Tiling};

/// A rectangle of squares, each of them free or of one of these kinds:
///
/// | a square that is | can be slid across | can be stopped on | can be left again |
/// |---|---|---|---|
/// | [blocked](Self::block) | no | no | |
/// | [avoided](Self::avoid) | yes | no | |
/// | [occupied](Self::occupy) | no | yes | no: a capture ends the route |
///
/// A board takes memory only for the squares that are listed, whatever its size. To ask about it,
/// [place](Self::place) a piece on it.
#[derive(Clone, Debug)]
pub struct Board {
    tiling: Tiling,
    /// The free squares of a board that was read from rows and has obstacles among them.
    grid: Option<Grid>,
    blocked: SquareSet,
    avoided: SquareSet,
    occupied: SquareSet,
    /// A board whose squares count too.
    beneath: Option<Arc<Self>>,
}

/// The squares of one tile that are of each kind. One square can be of several.
#[derive(Clone, Copy, Default)]
pub(super) struct Contents {
    pub blocked: u64,
    pub avoided: u64,
    pub occupied: u64,
}

#[expect(clippy::missing_errors_doc, reason = "each says how it fails")]
impl Board {
    /// A board whose squares are all free.
    pub fn open(size: Size) -> Self {
        let [blocked, avoided, occupied] = <[SquareSet; 3]>::default();
        Self { tiling: Tiling::new(size), grid: None, blocked, avoided, occupied, beneath: None }
    }

    /// Reads one string a row: `.` is free and `#` is blocked. Fails on any other rows.
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, GridError> {
        Self::from_read(Rows::read(Alphabet::Board, rows)?)
    }

    pub(crate) fn from_read(rows: Rows) -> Result<Self, GridError> {
        let grid = rows.into_grid()?;
        let size = grid.layout.size();
        Ok(Self { grid: (grid.free.count() < size.area()).then_some(grid), ..Self::open(size) })
    }

    /// A board that starts out the same as `shared`, without a copy of it.
    pub fn on_top_of(shared: Arc<Self>) -> Self {
        let size = shared.size();
        Self { beneath: Some(shared), ..Self::open(size) }
    }

    /// Puts an obstacle on `square`, whatever else it is. Fails if it is off the board.
    pub fn block(&mut self, square: Square) -> Result<(), Error> {
        self.patch(square).map(|patch| self.blocked.insert(patch))
    }

    /// Forbids a move to end on `square`, as if it were attacked. Fails if it is off the board.
    pub fn avoid(&mut self, square: Square) -> Result<(), Error> {
        self.patch(square).map(|patch| self.avoided.insert(patch))
    }

    /// Puts something to capture on `square`. Fails if it is off the board.
    pub fn occupy(&mut self, square: Square) -> Result<(), Error> {
        self.patch(square).map(|patch| self.occupied.insert(patch))
    }

    /// The board's sides.
    pub fn size(&self) -> Size {
        self.tiling.size()
    }

    /// Whether no square is blocked, avoided or occupied.
    pub fn is_open(&self) -> bool {
        self.grid.is_none()
            && [&self.blocked, &self.avoided, &self.occupied].iter().all(|set| set.0.is_empty())
            && self.beneath.as_deref().is_none_or(Self::is_open)
    }

    /// Whether `square` is on the board and not blocked. It may be avoided or occupied.
    pub fn is_free(&self, square: Square) -> bool {
        self.size().contains(square)
            && self.grid.as_ref().is_none_or(|grid| grid.is_free(square))
            && !self.blocked.contains(&self.tiling, square)
            && self.beneath.as_deref().is_none_or(|beneath| beneath.is_free(square))
    }

    /// Whether `square` is one to avoid.
    pub fn is_avoided(&self, square: Square) -> bool {
        self.layers().any(|board| board.avoided.contains(&self.tiling, square))
    }

    /// Whether `square` holds something to capture.
    pub fn is_occupied(&self, square: Square) -> bool {
        self.layers().any(|board| board.occupied.contains(&self.tiling, square))
    }

    pub(super) fn require_free(&self, square: Square) -> Result<(), Error> {
        self.patch(square)?;
        if self.is_free(square) { Ok(()) } else { Err(Error::Blocked(square)) }
    }

    pub(super) fn tiling(&self) -> &Tiling {
        &self.tiling
    }

    /// Squares past the board's edge count as blocked.
    pub(super) fn contents(&self, tile: Tile) -> Contents {
        let (rows, cols) = self.tiling.extent(tile);
        let outside = !self.tiling.rectangle(0..rows, 0..cols);
        let mut contents = Contents { blocked: outside, ..Contents::default() };
        for board in self.layers() {
            if let Some(grid) = &board.grid {
                contents.blocked |= !grid.read_tile(&grid.free, &self.tiling, tile);
            }
            contents.blocked |= board.blocked.within(tile);
            contents.avoided |= board.avoided.within(tile);
            contents.occupied |= board.occupied.within(tile);
        }
        contents
    }

    fn layers(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |board| board.beneath.as_deref())
    }

    fn patch(&self, square: Square) -> Result<Patch, Error> {
        let patch = self.size().contains(square).then(|| self.tiling.patch(square));
        patch.ok_or(Error::OffBoard(square))
    }
}

/// Squares, under the key of their tile.
#[derive(Clone, Debug, Default)]
struct SquareSet(HashMap<u64, u64>);

impl SquareSet {
    fn insert(&mut self, patch: Patch) {
        *self.0.entry(patch.tile.key()).or_default() |= patch.bits;
    }

    fn within(&self, tile: Tile) -> u64 {
        if self.0.is_empty() { 0 } else { self.0.get(&tile.key()).copied().unwrap_or(0) }
    }

    fn contains(&self, tiling: &Tiling, square: Square) -> bool {
        let patch = tiling.patch(square);
        self.within(patch.tile) & patch.bits != 0
    }
}
