//! What a search knows about the tiles that it has touched.
//!
//! **Idea.** A tile gets its state when it is first touched, so the size of a board costs nothing.
//! A hash map finds that state until the search has touched a fair share of the board, and from then
//! on a plain array does.
//!
//! A square's depth is kept in place of a parent, one word for each binary digit. If every move can
//! be undone, the depths of neighbours differ by at most one, and the last two digits are enough to
//! tell which is nearer. A one-way piece keeps them all.
//!
//! **Cost.** About a byte a square, or four for a one-way piece.

use foldhash::HashMap;

use super::terrain::{Access, Terrain};
use crate::puzzle::error::Error;
use crate::puzzle::moves::Moves;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;
use crate::puzzle::tile::{Patch, Tile, Tiling};

/// The array takes over once it has at most this many entries for each tile that is touched.
const ARRAY_RATIO: u64 = 64;

/// The work of making a tile's state.
const TOUCH_WORK: u64 = 40;

/// Where a tile's state is. Slot 0 stands for every tile that is off the board.
pub type Slot = u32;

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
pub struct Marks {
    /// The squares of its finished layers.
    pub seen: u64,
    /// The squares of the layer that it is working on.
    pub pending: u64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct State {
    pub access: Access,
    from_start: Marks,
    from_goal: Marks,
}

impl State {
    #[inline]
    pub fn marks(&mut self, end: End) -> &mut Marks {
        if end == End::Start { &mut self.from_start } else { &mut self.from_goal }
    }

    #[inline]
    pub fn seen(&self, end: End) -> u64 {
        if end == End::Start { self.from_start.seen } else { self.from_goal.seen }
    }
}

#[derive(Debug)]
pub struct Explored {
    pub tiling: Tiling,
    /// Each touched tile's slot: in the map at first, and in the array, row by row, once that exists.
    slot_map: HashMap<u64, Slot>,
    slot_array: Vec<Slot>,
    states: Vec<State>,
    /// `depth_digits` words for each slot.
    depths: Vec<u64>,
    depth_digits: usize,
    /// All ones if a square that cannot be crossed can still be left.
    never_captures: u64,
    max_tiles: u64,
    /// How many of the states have been counted as work.
    paid_states: usize,
}

impl Explored {
    /// For a search that will not be retraced.
    pub fn new(terrain: &dyn Terrain, stop: &Stop) -> Self {
        Self::with_digits(terrain, 0, stop)
    }

    /// For a search whose routes will be retraced.
    pub fn with_depths(terrain: &dyn Terrain, moves: &Moves, stop: &Stop) -> Self {
        let deepest = terrain.tiling().size().area().min(stop.limits().squares).max(2);
        let digits = if moves.is_reversible() { 2 } else { deepest.ilog2() as usize + 1 };
        Self::with_digits(terrain, digits, stop)
    }

    fn with_digits(terrain: &dyn Terrain, depth_digits: usize, stop: &Stop) -> Self {
        let (tiling, max_squares) = (terrain.tiling(), stop.limits().squares);
        let is_within_limit = tiling.size().area() <= max_squares;
        let mut explored = Self {
            tiling,
            slot_map: HashMap::default(),
            slot_array: Vec::new(),
            states: Vec::new(),
            depths: Vec::new(),
            depth_digits,
            never_captures: if terrain.has_captures() { 0 } else { u64::MAX },
            max_tiles: if is_within_limit { tiling.tile_count() } else { max_squares / 64 },
            paid_states: 0,
        };
        explored.add(Access::default());
        explored
    }

    /// The slot of `tile`, which is touched if it is new.
    #[inline]
    pub fn touch(&mut self, tile: Tile, terrain: &dyn Terrain) -> Slot {
        match self.slot_in_array(tile) {
            0 => self.touch_slowly(tile, terrain),
            slot => slot,
        }
    }

    #[inline(never)]
    fn touch_slowly(&mut self, tile: Tile, terrain: &dyn Terrain) -> Slot {
        let known = self.slot_in_map(tile);
        if known != 0 || !self.tiling.contains(tile) {
            return known;
        }
        let slot = self.add(terrain.access(tile));
        let index = self.array_index(tile);
        match self.slot_array.get_mut(index) {
            Some(entry) => *entry = slot,
            None => drop(self.slot_map.insert(tile.key(), slot)),
        }
        slot
    }

    fn add(&mut self, access: Access) -> Slot {
        if self.states.len() == self.states.capacity() {
            self.grow();
        }
        self.states.push(State { access, ..State::default() });
        self.depths.resize(self.states.len() * self.depth_digits, 0);
        (self.states.len() - 1) as Slot
    }

    #[cold]
    fn grow(&mut self) {
        let (tile_count, mut more) = (self.tiling.tile_count(), self.states.len().max(64));
        if self.slot_array.is_empty() && tile_count <= ARRAY_RATIO * more as u64 {
            self.slot_array = vec![0; tile_count as usize];
            for (key, slot) in std::mem::take(&mut self.slot_map) {
                let index = self.array_index(Tile::from_key(key));
                self.slot_array[index] = slot;
            }
            // The last growth: doubling would at worst take twice the memory, and copy it all.
            more = (self.max_tiles as usize + 1).saturating_sub(self.states.len());
        } else if self.slot_array.is_empty() {
            self.slot_map.reserve(more);
        }
        self.states.reserve_exact(more);
        self.depths.reserve_exact(more * self.depth_digits);
    }

    /// Past the array's end for a tile that is off the board.
    #[inline]
    fn array_index(&self, tile: Tile) -> usize {
        let index = u64::from(tile.row) * u64::from(self.tiling.cols) + u64::from(tile.col);
        usize::try_from(index).ok().filter(|_| tile.col < self.tiling.cols).unwrap_or(usize::MAX)
    }

    #[inline]
    fn slot_in_array(&self, tile: Tile) -> Slot {
        self.slot_array.get(self.array_index(tile)).copied().unwrap_or(0)
    }

    #[inline]
    fn slot_in_map(&self, tile: Tile) -> Slot {
        self.slot_map.get(&tile.key()).copied().unwrap_or(0)
    }

    /// The slot of a tile without touching it. An untouched tile looks like one off the board.
    #[inline]
    fn peek(&self, tile: Tile) -> Slot {
        if self.slot_array.is_empty() { self.slot_in_map(tile) } else { self.slot_in_array(tile) }
    }

    #[inline]
    pub fn state(&mut self, slot: Slot) -> &mut State {
        &mut self.states[slot as usize]
    }

    /// The squares of a slot that a move can start from.
    #[inline]
    pub fn leavable(&self, slot: Slot) -> u64 {
        self.states[slot as usize].access.pass | self.never_captures
    }

    /// Marks `bits` as seen from `end` at `depth`. No square may be recorded twice.
    #[inline]
    pub fn record(&mut self, slot: Slot, bits: u64, end: End, depth: u32) {
        self.state(slot).marks(end).seen |= bits;
        let words = &mut self.depths[slot as usize * self.depth_digits..][..self.depth_digits];
        let mut digits = depth;
        for word in words {
            *word |= bits & u64::from(digits & 1).wrapping_neg();
            digits >>= 1;
        }
    }

    /// Those squares of `patch` that a route can use at `depth` from `end`. They must be one move
    /// from a square at the next depth, as only some digits of a depth may be kept.
    #[inline]
    pub fn at_depth(&self, patch: Patch, end: End, depth: u32) -> u64 {
        let slot = self.peek(patch.tile);
        let mut bits = patch.bits & self.states[slot as usize].seen(end);
        if bits == 0 {
            return 0;
        }
        let mut digits = depth;
        for word in &self.depths[slot as usize * self.depth_digits..][..self.depth_digits] {
            bits &= word ^ u64::from(!digits & 1).wrapping_neg();
            digits >>= 1;
        }
        if end == End::Start { bits & self.leavable(slot) } else { bits }
    }

    /// Whether a slide can cross `square`. It is false in a tile that no move has touched.
    #[inline]
    pub fn is_crossable(&self, square: Square) -> bool {
        let Patch { tile, bits } = self.tiling.patch(square);
        self.states[self.peek(tile) as usize].access.pass & bits != 0
    }

    /// Reports `work` and that of the tiles touched since the last call, and returns their sum.
    /// Fails if the search has outgrown its limit.
    #[inline]
    pub fn spend(&mut self, work: u64, stop: &Stop) -> Result<u64, Error> {
        let touched =
            self.states.len() - std::mem::replace(&mut self.paid_states, self.states.len());
        if self.states.len() as u64 > self.max_tiles + 1 {
            return Err(Error::TooLarge(self.tiling.size()));
        }
        let work = work + TOUCH_WORK * touched as u64;
        stop.spend(work).map(|()| work)
    }
}
