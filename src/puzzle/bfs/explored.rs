//! What a search knows about the tiles that it has touched.
//!
//! **Idea.** A tile gets its state when it is first touched, in a hash map, so the size of a board
//! costs nothing. Once the search has done as much work as it would take to read the whole board, it
//! does that, and goes on in a plain array.
//!
//! A square's depth is kept in place of a parent, one word for each binary digit. If every move can
//! be undone, the depths of neighbours differ by at most one, and the last two digits are enough to
//! tell which is nearer. A one-way piece keeps them all.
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

/// The work of making a hash map, of adding a tile to it, and of finding one there.
const MAP_WORK: u64 = 600;
const TOUCH_WORK: u64 = 60;
const LOOKUP_WORK: u64 = 10;

/// Each time that a hash map gains this many tiles, less of it is in the processor's cache, and its
/// work goes up by as much again, to at most four times.
const CACHED_TILES: usize = 16_384;

/// The work of reading a tile into the array, and of using one there.
const READ_WORK: u64 = 30;
const INDEX_WORK: u64 = 6;

/// The end of a route that a search sets out from.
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
    /// The squares where a move can end that are in none of its finished layers.
    pub unseen: u64,
    /// Those of them that are in the layer that it is working on.
    pub pending: u64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct State {
    pub access: Access,
    from_start: TileVisits,
    from_goal: TileVisits,
    /// For each of the two lowest binary digits, the squares whose depth has it.
    low_digits: [u64; 2],
}

impl State {
    fn new(access: Access) -> Self {
        let sight = TileVisits { unseen: access.land, pending: 0 };
        Self { access, from_start: sight, from_goal: sight, low_digits: [0; 2] }
    }

    #[inline]
    pub fn sight(&mut self, end: End) -> &mut TileVisits {
        if end == End::Start { &mut self.from_start } else { &mut self.from_goal }
    }

    /// Puts unseen squares in the layer at `depth` from `end`. The other end must not have seen them.
    #[inline]
    pub fn see(&mut self, bits: u64, end: End, depth: u32) {
        self.sight(end).unseen ^= bits;
        for (digit, squares) in self.low_digits.iter_mut().enumerate() {
            *squares |= bits & all_if_set(depth, digit);
        }
    }

    /// The squares of the finished layers from `end`.
    #[inline]
    pub fn seen(&self, end: End) -> u64 {
        let sight = if end == End::Start { &self.from_start } else { &self.from_goal };
        self.access.land ^ sight.unseen
    }
}

#[derive(Debug)]
pub struct Explored {
    pub keys: TileIds,
    /// The squares that a move can start from even if a slide cannot cross them: all or none.
    pub always_leavable: u64,
    states: TileMap<State>,
    /// The other digits of the depths, lowest first, if they are kept.
    high_digits: Vec<TileMap<u64>>,
    keeps_high_digits: bool,
    max_tiles: u64,
    /// The work since it was last reported, and the work until the array takes over.
    unreported_work: u64,
    work_until_array: u64,
}

impl Explored {
    /// For a search that will not be retraced.
    pub fn new(surface: &dyn Passability, moves: &Moves, meter: &Meter<'_>) -> Result<Self, Error> {
        let keys = TileIds::new(surface.tiling(), moves);
        let max_squares = meter.max_squares();
        let (max_tiles, array_work) = if keys.tiling.size().area() <= max_squares {
            (u64::MAX, keys.end() * READ_WORK)
        } else {
            (max_squares / 64, u64::MAX)
        };
        let is_small = array_work <= MAP_WORK;
        Ok(Self {
            keys,
            always_leavable: if surface.has_captures() { 0 } else { u64::MAX },
            states: if is_small {
                TileMap::Array(read_all(&keys, surface, meter)?)
            } else {
                TileMap::hashed()
            },
            high_digits: Vec::new(),
            keeps_high_digits: false,
            max_tiles,
            unreported_work: if is_small { 0 } else { MAP_WORK },
            work_until_array: array_work,
        })
    }

    /// For a search whose routes will be retraced.
    pub fn with_depths(
        surface: &dyn Passability,
        moves: &Moves,
        meter: &Meter<'_>,
    ) -> Result<Self, Error> {
        Ok(Self { keeps_high_digits: !moves.is_reversible(), ..Self::new(surface, moves, meter)? })
    }

    /// Shows `visit` each of `items` with the state of its tile, which is touched if it is new.
    /// An item that is off the board is skipped, or has a state with no squares.
    #[inline(always)]
    pub fn touch_each<T>(
        &mut self,
        items: impl ExactSizeIterator<Item = T>,
        key: impl Fn(&T) -> TileId,
        surface: &dyn Passability,
        mut visit: impl FnMut(T, &mut State),
    ) {
        let count = items.len() as u64;
        match &mut self.states {
            TileMap::Array(states) => {
                let states = states.as_mut_slice();
                for item in items {
                    if let Some(state) = states.get_mut(tile_map::index(key(&item))) {
                        visit(item, state);
                    }
                }
                self.unreported_work += count * INDEX_WORK;
            }
            TileMap::Hashed(states) => {
                let known = states.len();
                for item in items {
                    if let Some(state) = touch(states, key(&item), &self.keys, surface) {
                        visit(item, state);
                    }
                }
                let work = count * LOOKUP_WORK + (states.len() - known) as u64 * TOUCH_WORK;
                self.unreported_work += work * (1 + known / CACHED_TILES).min(4) as u64;
            }
        }
    }

    /// Completes the depth of squares that have just been seen.
    #[inline]
    pub fn record(
        &mut self,
        patches: &(impl ExactSizeIterator<Item = NumberedMask> + Clone),
        depth: u32,
    ) {
        let mut digits = if self.keeps_high_digits { depth >> 2 } else { 0 };
        while digits != 0 {
            let digit = digits.trailing_zeros() as usize;
            if digit >= self.high_digits.len() {
                self.add_digits(digit + 1);
            }
            self.high_digits[digit].insert_all(patches.clone());
            self.unreported_work += patches.len() as u64 * LOOKUP_WORK;
            digits &= digits - 1;
        }
    }

    #[cold]
    fn add_digits(&mut self, count: usize) {
        if matches!(self.states, TileMap::Array(_)) {
            self.unreported_work += self.keys.end() * size_of::<u64>() as u64;
        }
        self.high_digits.resize_with(count, || match self.states {
            TileMap::Hashed(_) => TileMap::hashed(),
            TileMap::Array(_) => TileMap::Array(vec![0; self.keys.end() as usize]),
        });
    }

    /// Those squares of `patch` that a route can use at `depth` from `end`. They must be one move
    /// from a square at the next depth, as only some digits of a depth may be kept.
    #[inline(always)]
    pub fn at_depth(&self, patch: TileMask, end: End, depth: u32) -> u64 {
        let Some((key, state)) = self.peek(patch.tile) else { return 0 };
        let leavable = if end == End::Start { self.always_leavable } else { u64::MAX };
        let mut bits = patch.bits & state.seen(end) & (state.access.pass | leavable);
        for (digit, squares) in state.low_digits.iter().enumerate() {
            bits &= !(squares ^ all_if_set(depth, digit));
        }
        if bits != 0 {
            for (digit, table) in (2..).zip(&self.high_digits) {
                bits &= !(table.get(key).unwrap_or(&0) ^ all_if_set(depth, digit));
            }
        }
        bits
    }

    /// The squares of `tile` that a slide can cross. There may be none if no move has touched it.
    #[inline(always)]
    pub fn crossable(&self, tile: Tile) -> u64 {
        self.peek(tile).map_or(0, |(_, state)| state.access.pass)
    }

    #[inline]
    pub fn is_crossable(&self, square: Square) -> bool {
        let TileMask { tile, bits } = self.keys.tiling.patch(square);
        self.crossable(tile) & bits != 0
    }

    #[inline(always)]
    fn peek(&self, tile: Tile) -> Option<(TileId, &State)> {
        let key = self.keys.tiling.contains(tile).then(|| self.keys.key(tile))?;
        Some((key, self.states.get(key)?))
    }

    /// Reports `work` and this one's own since the last call, and returns their sum. Fails if the
    /// search has outgrown its limit.
    #[inline]
    pub fn spend(
        &mut self,
        work: u64,
        surface: &dyn Passability,
        meter: &Meter<'_>,
    ) -> Result<u64, Error> {
        let work = work + mem::take(&mut self.unreported_work);
        meter.spend(work)?;
        if let TileMap::Hashed(states) = &self.states {
            if states.len() as u64 > self.max_tiles {
                return Err(Error::TooLarge(self.keys.tiling.size()));
            }
            self.work_until_array = self.work_until_array.saturating_sub(work);
            if self.work_until_array == 0 {
                self.move_to_arrays(surface, meter)?;
            }
        }
        Ok(work)
    }

    #[cold]
    fn move_to_arrays(
        &mut self,
        surface: &dyn Passability,
        meter: &Meter<'_>,
    ) -> Result<(), Error> {
        self.states.move_into(read_all(&self.keys, surface, meter)?);
        for table in &mut self.high_digits {
            meter.spend(self.keys.end() * size_of::<u64>() as u64)?;
            table.move_into(vec![0; self.keys.end() as usize]);
        }
        Ok(())
    }
}

#[inline]
fn all_if_set(depth: u32, digit: usize) -> u64 {
    u64::from(depth >> digit & 1).wrapping_neg()
}

/// `None` off the board.
#[inline(always)]
fn touch<'a>(
    states: &'a mut HashMap<TileId, State>,
    key: TileId,
    keys: &TileIds,
    surface: &dyn Passability,
) -> Option<&'a mut State> {
    match states.entry(key) {
        Entry::Occupied(known) => Some(known.into_mut()),
        Entry::Vacant(new) => Some(new.insert(read(keys.tile(key), keys, surface)?)),
    }
}

#[inline]
fn read(tile: Tile, keys: &TileIds, surface: &dyn Passability) -> Option<State> {
    keys.tiling.contains(tile).then(|| State::new(surface.access(tile)))
}

fn read_all(
    keys: &TileIds,
    surface: &dyn Passability,
    meter: &Meter<'_>,
) -> Result<Vec<State>, Error> {
    let mut states = Vec::with_capacity(keys.end() as usize);
    for first in (0..keys.end()).step_by(1024) {
        let some = first..keys.end().min(first + 1024);
        // Fresh memory costs about a unit a byte, which is more than the reading.
        meter.spend((some.end - first) * size_of::<State>() as u64)?;
        states.extend(some.map(|key| read(keys.tile(key), keys, surface).unwrap_or_default()));
    }
    Ok(states)
}
