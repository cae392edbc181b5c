//! The visited set of a search, and each visited square's depth, kept tile by tile.
//!
//! **Idea.** A tile's state is made in a hash map when the search first touches the tile, so the
//! size of a board costs nothing. Once the search has done as much work as loading the whole board
//! would take, it loads the board into an array, which is quicker to index.
//!
//! A square has a depth in place of a parent. Depths are stored as *bit planes*: plane `i` is the
//! bitboard of the squares whose depth has bit `i` set. If every move is reversible, the depths of
//! neighbours differ by at most one, so two planes (the depth modulo 4) tell which neighbour is
//! nearer. A one-way piece needs every plane.
//!
//! **Cost.** A byte a square, or up to four for a one-way piece on a very long route.

use std::collections::hash_map::Entry;
use std::mem;

use foldhash::HashMap;

use super::meter::Meter;
use super::passability::{Access, Passability};
use super::tile_id::{NumberedMask, TileId, TileIds};
use super::tile_map::{self, TileMap};
use crate::puzzle::error::Error;
use crate::puzzle::grid::tile::{Tile, TileMask};
use crate::puzzle::moves::Moves;
use crate::puzzle::square::Square;

/// The work of making a hash map, of inserting a tile, and of looking a tile up.
const HASH_MAP_WORK: u64 = 600;
const TOUCH_WORK: u64 = 60;
const LOOKUP_WORK: u64 = 10;

/// A larger hash map misses the processor's cache more often, so its work is multiplied by
/// `1 + tiles / CACHED_TILES`, up to 4.
const CACHED_TILES: usize = 16_384;

/// The work of loading a tile into the array, and of indexing the array.
const READ_WORK: u64 = 30;
const INDEX_WORK: u64 = 6;

/// Where a search sets out from: the start for the forward search, the goals for the backward
/// search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Start,
    Goal,
}

impl End {
    pub fn other(self) -> Self {
        if self == Self::Start { Self::Goal } else { Self::Start }
    }
}

/// What the search from one end has found in a tile.
#[derive(Clone, Copy, Debug, Default)]
pub struct TileVisits {
    /// The landable squares that are in no finished layer.
    pub unvisited: u64,
    /// The unvisited squares that the unfinished layer has reached.
    pub pending: u64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct TileState {
    pub access: Access,
    forward: TileVisits,
    backward: TileVisits,
    /// Bit planes 0 and 1 of the depths. The forward and the backward search share them.
    low_planes: [u64; 2],
}

impl TileState {
    fn new(access: Access) -> Self {
        let visits = TileVisits { unvisited: access.landable, pending: 0 };
        Self { access, forward: visits, backward: visits, low_planes: [0; 2] }
    }

    #[inline]
    pub fn visits(&mut self, end: End) -> &mut TileVisits {
        if end == End::Start { &mut self.forward } else { &mut self.backward }
    }

    /// Marks `bits` as visited at `depth` from `end`. They must be unvisited from both ends.
    #[inline]
    pub fn mark_visited(&mut self, bits: u64, end: End, depth: u32) {
        self.visits(end).unvisited ^= bits;
        for (plane, squares) in self.low_planes.iter_mut().enumerate() {
            *squares |= bits & broadcast_bit(depth, plane);
        }
    }

    /// The squares of the finished layers from `end`.
    #[inline]
    pub fn visited(&self, end: End) -> u64 {
        let visits = if end == End::Start { &self.forward } else { &self.backward };
        self.access.landable ^ visits.unvisited
    }
}

#[derive(Debug)]
pub struct Explored {
    pub ids: TileIds,
    /// `access.crossable | always_leavable` is the squares that a move can start from. It is 0 on a
    /// board, where landing on an uncrossable square is a capture and ends the route. It is all
    /// ones on a wall, where a foothold cannot be crossed but can be left.
    pub always_leavable: u64,
    states: TileMap<TileState>,
    /// The depths' bit planes from 2 up. Empty unless `keeps_high_planes`.
    high_planes: Vec<TileMap<u64>>,
    keeps_high_planes: bool,
    max_tiles: u64,
    /// The work since the last call of [`Self::spend`].
    unreported_work: u64,
    /// The work that is left before the hash map is replaced by an array.
    work_until_array: u64,
}

impl Explored {
    /// For a search that will not be backtracked, and so needs no depths.
    pub fn new(
        passability: &dyn Passability,
        moves: &Moves,
        meter: &Meter<'_>,
    ) -> Result<Self, Error> {
        let ids = TileIds::new(passability.tiling(), moves);
        let max_squares = meter.max_squares();
        let (max_tiles, array_work) = if ids.tiling.size().area() <= max_squares {
            (u64::MAX, ids.limit() * READ_WORK)
        } else {
            (max_squares / 64, u64::MAX)
        };
        let is_small = array_work <= HASH_MAP_WORK;
        Ok(Self {
            ids,
            always_leavable: if passability.has_captures() { 0 } else { u64::MAX },
            states: if is_small {
                TileMap::Array(read_all(&ids, passability, meter)?)
            } else {
                TileMap::hashed()
            },
            high_planes: Vec::new(),
            keeps_high_planes: false,
            max_tiles,
            unreported_work: if is_small { 0 } else { HASH_MAP_WORK },
            work_until_array: array_work,
        })
    }

    /// For a search whose routes will be found by backtracking.
    pub fn with_depths(
        passability: &dyn Passability,
        moves: &Moves,
        meter: &Meter<'_>,
    ) -> Result<Self, Error> {
        Ok(Self {
            keeps_high_planes: !moves.is_reversible(),
            ..Self::new(passability, moves, meter)?
        })
    }

    /// Calls `on_item` with each of `items` and the state of its tile, which is loaded if it is
    /// new. An item that is off the board is skipped, or gets a state with no squares.
    #[inline(always)]
    pub fn touch_each<T>(
        &mut self,
        items: impl ExactSizeIterator<Item = T>,
        id_of: impl Fn(&T) -> TileId,
        passability: &dyn Passability,
        mut on_item: impl FnMut(T, &mut TileState),
    ) {
        let count = items.len() as u64;
        match &mut self.states {
            TileMap::Array(states) => {
                let states = states.as_mut_slice();
                for item in items {
                    if let Some(state) = states.get_mut(tile_map::index(id_of(&item))) {
                        on_item(item, state);
                    }
                }
                self.unreported_work += count * INDEX_WORK;
            }
            TileMap::Hashed(states) => {
                let known = states.len();
                for item in items {
                    if let Some(state) = touch(states, id_of(&item), &self.ids, passability) {
                        on_item(item, state);
                    }
                }
                let work = count * LOOKUP_WORK + (states.len() - known) as u64 * TOUCH_WORK;
                self.unreported_work += work * (1 + known / CACHED_TILES).min(4) as u64;
            }
        }
    }

    /// Stores the bits of `depth` from 2 up for `masks`, after [`TileState::mark_visited`] has
    /// stored bits 0 and 1.
    #[inline]
    pub fn record_high_planes(
        &mut self,
        masks: &(impl ExactSizeIterator<Item = NumberedMask> + Clone),
        depth: u32,
    ) {
        let mut high_bits = if self.keeps_high_planes { depth >> 2 } else { 0 };
        while high_bits != 0 {
            let plane = high_bits.trailing_zeros() as usize;
            if plane >= self.high_planes.len() {
                self.add_planes(plane + 1);
            }
            self.high_planes[plane].insert_all(masks.clone());
            self.unreported_work += masks.len() as u64 * LOOKUP_WORK;
            high_bits &= high_bits - 1;
        }
    }

    #[cold]
    fn add_planes(&mut self, count: usize) {
        if matches!(self.states, TileMap::Array(_)) {
            self.unreported_work += self.ids.limit() * size_of::<u64>() as u64;
        }
        self.high_planes.resize_with(count, || match self.states {
            TileMap::Hashed(_) => TileMap::hashed(),
            TileMap::Array(_) => TileMap::Array(vec![0; self.ids.limit() as usize]),
        });
    }

    /// The squares of `mask` that a route can use at `depth` from `end`. The answer holds only for
    /// squares one move from a square at `depth + 1`, since depths may be stored modulo 4.
    #[inline(always)]
    pub fn at_depth(&self, mask: TileMask, end: End, depth: u32) -> u64 {
        let Some((id, state)) = self.get(mask.tile) else { return 0 };
        let leavable = if end == End::Start { self.always_leavable } else { u64::MAX };
        let mut bits = mask.bits & state.visited(end) & (state.access.crossable | leavable);
        for (plane, squares) in state.low_planes.iter().enumerate() {
            bits &= !(squares ^ broadcast_bit(depth, plane));
        }
        if bits != 0 {
            for (plane, squares) in (2..).zip(&self.high_planes) {
                bits &= !(squares.get(id).unwrap_or(&0) ^ broadcast_bit(depth, plane));
            }
        }
        bits
    }

    /// The squares of `tile` that a slide can cross. It may be 0 for a tile that no move has
    /// touched.
    #[inline(always)]
    pub fn crossable(&self, tile: Tile) -> u64 {
        self.get(tile).map_or(0, |(_, state)| state.access.crossable)
    }

    #[inline]
    pub fn is_crossable(&self, square: Square) -> bool {
        let TileMask { tile, bits } = self.ids.tiling.mask(square);
        self.crossable(tile) & bits != 0
    }

    #[inline(always)]
    fn get(&self, tile: Tile) -> Option<(TileId, &TileState)> {
        let id = self.ids.tiling.contains(tile).then(|| self.ids.id(tile))?;
        Some((id, self.states.get(id)?))
    }

    /// Reports `work + unreported_work` to `meter`, and returns that sum. Fails if the search has
    /// touched more than `max_tiles`, and switches to arrays when they are due.
    #[inline]
    pub fn spend(
        &mut self,
        work: u64,
        passability: &dyn Passability,
        meter: &Meter<'_>,
    ) -> Result<u64, Error> {
        let work = work + mem::take(&mut self.unreported_work);
        meter.spend(work)?;
        if let TileMap::Hashed(states) = &self.states {
            if states.len() as u64 > self.max_tiles {
                return Err(Error::TooLarge(self.ids.tiling.size()));
            }
            self.work_until_array = self.work_until_array.saturating_sub(work);
            if self.work_until_array == 0 {
                self.move_to_arrays(passability, meter)?;
            }
        }
        Ok(work)
    }

    #[cold]
    fn move_to_arrays(
        &mut self,
        passability: &dyn Passability,
        meter: &Meter<'_>,
    ) -> Result<(), Error> {
        self.states.move_into(read_all(&self.ids, passability, meter)?);
        for squares in &mut self.high_planes {
            meter.spend(self.ids.limit() * size_of::<u64>() as u64)?;
            squares.move_into(vec![0; self.ids.limit() as usize]);
        }
        Ok(())
    }
}

/// All ones if bit `plane` of `depth` is set, and otherwise 0.
#[inline]
fn broadcast_bit(depth: u32, plane: usize) -> u64 {
    u64::from(depth >> plane & 1).wrapping_neg()
}

/// The state of a tile, which is loaded if it is new. `None` off the board.
#[inline(always)]
fn touch<'a>(
    states: &'a mut HashMap<TileId, TileState>,
    id: TileId,
    ids: &TileIds,
    passability: &dyn Passability,
) -> Option<&'a mut TileState> {
    match states.entry(id) {
        Entry::Occupied(known) => Some(known.into_mut()),
        Entry::Vacant(new) => Some(new.insert(read(ids.tile(id), ids, passability)?)),
    }
}

#[inline]
fn read(tile: Tile, ids: &TileIds, passability: &dyn Passability) -> Option<TileState> {
    ids.tiling.contains(tile).then(|| TileState::new(passability.access(tile)))
}

fn read_all(
    ids: &TileIds,
    passability: &dyn Passability,
    meter: &Meter<'_>,
) -> Result<Vec<TileState>, Error> {
    let mut states = Vec::with_capacity(ids.limit() as usize);
    for first in (0..ids.limit()).step_by(1024) {
        let chunk = first..ids.limit().min(first + 1024);
        // Fresh memory costs about a unit of work a byte, which outweighs reading the tiles.
        meter.spend((chunk.end - first) * size_of::<TileState>() as u64)?;
        states.extend(chunk.map(|id| read(ids.tile(id), ids, passability).unwrap_or_default()));
    }
    Ok(states)
}
