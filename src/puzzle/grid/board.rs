//! A board: its size, and what is on each square.

use std::sync::Arc;

use foldhash::HashMap;

use super::parse::{Alphabet, BitGridBuilder, GridError};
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
    free: Option<Vec<u64>>,
    blocked: SquareSet,
    avoided: SquareSet,
    occupied: SquareSet,
    /// The shared board that this one overlays. Its blocked, avoided and occupied squares count
    /// too.
    base: Option<Arc<Self>>,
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
        let [blocked, avoided, occupied] = <[SquareSet; 3]>::default();
        Self { tiling: Tiling::new(size), free: None, blocked, avoided, occupied, base: None }
    }

    /// Reads one string a row: `.` is free and `#` is blocked. Fails on any other rows.
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, GridError> {
        Self::from_read(BitGridBuilder::read(Alphabet::Board, rows)?)
    }

    pub(crate) fn from_read(builder: BitGridBuilder) -> Result<Self, GridError> {
        let grid = builder.into_grid()?;
        let open = Self::open(grid.layout.size());
        let has_obstacles = grid.free.count() < open.size().area();
        Ok(Self { free: has_obstacles.then(|| grid.to_tiles(&grid.free, &open.tiling)), ..open })
    }

    /// A board that starts out the same as `shared`, without a copy of it.
    pub fn on_top_of(mut shared: Arc<Self>) -> Self {
        /// Each board in a chain lists more than this many times the tiles of the board on top of
        /// it, or the two are merged. So a chain has logarithmic depth, as the levels of an LSM
        /// tree do.
        const GROWTH: usize = 8;

        while let Some(lower) = &shared.base
            && lower.free.is_none()
            && lower.listed_tiles() <= GROWTH * shared.listed_tiles()
        {
            let mut merged = Self::clone(lower);
            merged.blocked.extend(&shared.blocked);
            merged.avoided.extend(&shared.avoided);
            merged.occupied.extend(&shared.occupied);
            shared = merged.into();
        }
        let size = shared.size();
        Self { base: Some(shared), ..Self::open(size) }
    }

    /// Puts an obstacle on `square`, whatever else it is. Fails if it is off the board.
    pub fn block(&mut self, square: Square) -> Result<(), Error> {
        self.mask(square).map(|mask| self.blocked.insert(mask))
    }

    /// Forbids a move to end on `square`, as if it were attacked. Fails if it is off the board.
    pub fn avoid(&mut self, square: Square) -> Result<(), Error> {
        self.mask(square).map(|mask| self.avoided.insert(mask))
    }

    /// Puts something to capture on `square`. Fails if it is off the board.
    pub fn occupy(&mut self, square: Square) -> Result<(), Error> {
        self.mask(square).map(|mask| self.occupied.insert(mask))
    }

    /// The board's sides.
    pub fn size(&self) -> Size {
        self.tiling.size()
    }

    /// Whether no square is blocked, avoided or occupied.
    pub fn is_open(&self) -> bool {
        self.free.is_none()
            && [&self.blocked, &self.avoided, &self.occupied].iter().all(|set| set.0.is_empty())
            && self.base.as_deref().is_none_or(Self::is_open)
    }

    /// Whether `square` is on the board and not blocked. It may be avoided or occupied.
    pub fn is_free(&self, square: Square) -> bool {
        let TileMask { tile, bits } = self.tiling.patch(square);
        self.size().contains(square)
            && self.self_and_bases().all(|board| board.own_obstacles(tile) & bits == 0)
    }

    /// Whether `square` is one to avoid.
    pub fn is_avoided(&self, square: Square) -> bool {
        self.self_and_bases().any(|board| board.avoided.contains(&self.tiling, square))
    }

    /// Whether `square` holds something to capture.
    pub fn is_occupied(&self, square: Square) -> bool {
        self.self_and_bases().any(|board| board.occupied.contains(&self.tiling, square))
    }

    /// The memory that this board takes, without its base.
    #[cfg(feature = "service")]
    pub(crate) fn heap_bytes(&self) -> usize {
        let sets = [&self.blocked, &self.avoided, &self.occupied].map(SquareSet::heap_bytes);
        self.free.as_deref().map_or(0, size_of_val) + sets.iter().sum::<usize>()
    }

    /// The number of masks that hold the blocked and the occupied squares, and those masks. `None`
    /// if some obstacles were read from rows, as no list holds them.
    pub(crate) fn listed_obstacles(&self) -> Option<(usize, impl Iterator<Item = TileMask>)> {
        let sets = || self.self_and_bases().flat_map(|board| [&board.blocked.0, &board.occupied.0]);
        let masks =
            sets().flatten().map(|(&key, &bits)| TileMask { tile: Tile::from_key(key), bits });
        let is_all_listed = self.self_and_bases().all(|board| board.free.is_none());
        is_all_listed.then(|| (sets().map(HashMap::len).sum(), masks))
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
        let mut contents = Contents { blocked: !self.tiling.on_board(tile), ..Contents::default() };
        for board in self.self_and_bases() {
            contents.blocked |= board.own_obstacles(tile);
            contents.avoided |= board.avoided.bits_in(tile);
            contents.occupied |= board.occupied.bits_in(tile);
        }
        contents
    }

    /// The blocked squares of a tile, without those of the base.
    #[inline]
    fn own_obstacles(&self, tile: Tile) -> u64 {
        let parsed = self.free.as_ref().map_or(0, |free| !free[self.tiling.index(tile)]);
        parsed | self.blocked.bits_in(tile)
    }

    fn listed_tiles(&self) -> usize {
        self.blocked.0.len() + self.avoided.0.len() + self.occupied.0.len()
    }

    fn self_and_bases(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |board| board.base.as_deref())
    }

    fn mask(&self, square: Square) -> Result<TileMask, Error> {
        self.require_on_board(square).map(|()| self.tiling.patch(square))
    }
}

/// A sparse set of squares: a bitboard for each [`Tile::key`].
#[derive(Clone, Debug, Default)]
struct SquareSet(HashMap<u64, u64>);

impl SquareSet {
    fn insert(&mut self, mask: TileMask) {
        *self.0.entry(mask.tile.key()).or_default() |= mask.bits;
    }

    fn extend(&mut self, other: &Self) {
        for (&key, &bits) in &other.0 {
            self.insert(TileMask { tile: Tile::from_key(key), bits });
        }
    }

    /// A hash map keeps an eighth of its room free, and a byte beside each entry.
    #[cfg(feature = "service")]
    fn heap_bytes(&self) -> usize {
        self.0.capacity() * (size_of::<(u64, u64)>() + 1) * 8 / 7
    }

    #[inline]
    fn bits_in(&self, tile: Tile) -> u64 {
        if self.0.is_empty() { 0 } else { self.0.get(&tile.key()).copied().unwrap_or(0) }
    }

    fn contains(&self, tiling: &Tiling, square: Square) -> bool {
        let mask = tiling.patch(square);
        self.bits_in(mask.tile) & mask.bits != 0
    }
}
