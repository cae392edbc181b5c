//! A board: its size, and what is on each square.

use std::sync::Arc;

use super::parse::{Alphabet, BitGridBuilder, GridError};
use super::square_sets::SquareSets;
use super::tile::{Tile, TileMask, Tiling};
use crate::puzzle::error::Error;
use crate::puzzle::square::{Size, Square};
use crate::puzzle::stop::Stop;

/// A rectangle of squares, each of them plain or of one of these kinds:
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
    /// Each tile's free squares, if the board was read from rows and has obstacles among them.
    free: Option<Arc<Vec<u64>>>,
    /// By [`Mark`].
    listed: SquareSets<3>,
}

/// The lists that a square can be in.
#[derive(Clone, Copy)]
pub enum Mark {
    Blocked,
    Avoided,
    Occupied,
}

/// The squares of one tile that are of each kind. One square can be of several.
#[derive(Clone, Copy, Default)]
pub struct Contents {
    pub blocked: u64,
    pub avoided: u64,
    pub occupied: u64,
}

#[expect(clippy::missing_errors_doc, reason = "each says how it fails")]
impl Board {
    /// A board whose squares are all free.
    pub fn open(size: Size) -> Self {
        Self::tiled(Tiling::new(size))
    }

    pub(crate) fn tiled(tiling: Tiling) -> Self {
        Self { tiling, free: None, listed: SquareSets::default() }
    }

    /// Reads one string a row: `.` is free and `#` is blocked. Fails on any other rows.
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, GridError> {
        Self::from_builder(BitGridBuilder::read(Alphabet::Board, rows)?)
    }

    pub(crate) fn from_builder(builder: BitGridBuilder) -> Result<Self, GridError> {
        let grid = builder.into_grid()?;
        let open = Self::open(grid.layout.size());
        let has_obstacles = grid.free.count() < open.size().area();
        Ok(Self {
            free: has_obstacles.then(|| grid.to_tiles(&grid.free, &open.tiling).into()),
            ..open
        })
    }

    /// A board that starts out the same as `shared`, without a copy of it.
    pub fn on_top_of(shared: Arc<Self>) -> Self {
        Arc::unwrap_or_clone(shared)
    }

    /// Puts an obstacle on `square`, whatever else it is. Fails if it is off the board.
    pub fn block(&mut self, square: Square) -> Result<(), Error> {
        self.mark(Mark::Blocked, square)
    }

    /// Forbids a move to end on `square`, as if it were attacked. Fails if it is off the board.
    pub fn avoid(&mut self, square: Square) -> Result<(), Error> {
        self.mark(Mark::Avoided, square)
    }

    /// Puts something to capture on `square`. Fails if it is off the board.
    pub fn occupy(&mut self, square: Square) -> Result<(), Error> {
        self.mark(Mark::Occupied, square)
    }

    /// The board's sides.
    pub fn size(&self) -> Size {
        self.tiling.size()
    }

    /// Whether no square is blocked, avoided or occupied.
    pub fn is_open(&self) -> bool {
        self.free.is_none() && self.listed.is_empty()
    }

    /// Whether `square` is on the board and not blocked. It may be avoided or occupied.
    pub fn is_free(&self, square: Square) -> bool {
        let TileMask { tile, bits } = self.tiling.mask(square);
        self.size().contains(square) && self.obstacles(tile) & bits == 0
    }

    /// Whether `square` is one to avoid.
    pub fn is_avoided(&self, square: Square) -> bool {
        self.listed.contains(Mark::Avoided as usize, self.tiling.mask(square))
    }

    /// Whether `square` holds something to capture.
    pub fn is_occupied(&self, square: Square) -> bool {
        self.listed.contains(Mark::Occupied as usize, self.tiling.mask(square))
    }

    /// The memory that this board takes.
    #[cfg(feature = "service")]
    pub(crate) fn heap_bytes(&self) -> usize {
        self.free.as_ref().map_or(0, |free| size_of_val(&free[..])) + self.listed.heap_bytes()
    }

    /// The number of masks that hold the blocked and the occupied squares, and those masks. `None`
    /// if some obstacles were read from rows, as no list holds them.
    pub(crate) fn listed_obstacles(&self) -> Option<(usize, impl Iterator<Item = TileMask>)> {
        let sets = [Mark::Blocked, Mark::Occupied].map(|mark| mark as usize);
        let masks = sets.into_iter().flat_map(|set| self.listed.masks(set));
        self.free.is_none().then(|| (sets.map(|set| self.listed.len(set)).iter().sum(), masks))
    }

    /// The sets of listed squares, by [`Mark`].
    pub(crate) fn listed(&self) -> &SquareSets<3> {
        &self.listed
    }

    fn require_on_board(&self, square: Square) -> Result<(), Error> {
        if self.size().contains(square) { Ok(()) } else { Err(Error::OffBoard(square)) }
    }

    pub(crate) fn require_all_on_board(
        &self,
        squares: &[Square],
        stop: &Stop,
    ) -> Result<(), Error> {
        stop.spend(squares.len() as u64)?;
        squares.iter().try_for_each(|&square| self.require_on_board(square))
    }

    pub(crate) fn require_free(&self, square: Square) -> Result<(), Error> {
        self.require_on_board(square)?;
        if self.is_free(square) { Ok(()) } else { Err(Error::Blocked(square)) }
    }

    pub(crate) fn tiling(&self) -> &Tiling {
        &self.tiling
    }

    /// Squares past the board's edge count as blocked.
    #[inline]
    pub(crate) fn contents(&self, tile: Tile) -> Contents {
        Contents {
            blocked: !self.tiling.on_board(tile) | self.obstacles(tile),
            avoided: self.listed.bits_in(Mark::Avoided as usize, tile),
            occupied: self.listed.bits_in(Mark::Occupied as usize, tile),
        }
    }

    #[inline]
    fn obstacles(&self, tile: Tile) -> u64 {
        let parsed = self.free.as_ref().map_or(0, |free| !free[self.tiling.index(tile)]);
        parsed | self.listed.bits_in(Mark::Blocked as usize, tile)
    }

    fn mark(&mut self, mark: Mark, square: Square) -> Result<(), Error> {
        self.require_on_board(square)?;
        self.listed.insert(mark as usize, self.tiling.mask(square));
        Ok(())
    }
}
