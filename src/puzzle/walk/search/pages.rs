//! What a search knows of each square, in memory that is taken only where the search goes.
//!
//! A page holds one tile, so a search's front lies in few cache lines whichever way it runs.

use foldhash::{HashMap, HashMapExt};

use crate::puzzle::grid::tile::{Tile, Tiling};
use crate::puzzle::square::{Size, Square};
use crate::puzzle::walk::gait::StepIndex;

pub const PAGE_SQUARES: usize = 64;

/// How far a search has got with a square, and the step by which it came there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct NodeState(u8);

impl NodeState {
    pub const UNSEEN: Self = Self(0);
    /// The search starts there.
    pub const ORIGIN: Self = Self(Self::CLOSED - 1);
    /// It counts as closed, as no way to it is of any use.
    pub const BLOCKED: Self = Self(u8::MAX - 1);
    const CLOSED: u8 = 0x80;

    pub const fn reached_by(step: StepIndex) -> Self {
        Self(step + 1)
    }

    /// The same, once no cheaper way to the square can be found.
    pub const fn closed(self) -> Self {
        Self(self.0 | Self::CLOSED)
    }

    pub const fn is_closed(self) -> bool {
        self.0 >= Self::CLOSED
    }

    /// `None` for an origin.
    pub fn step(self) -> Option<StepIndex> {
        (self.0 & !Self::CLOSED).checked_sub(1).filter(|_| self.closed() != Self::ORIGIN.closed())
    }
}

/// Where a square is kept, in four bytes: the number of its page, and its place there.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeId(pub u32);

impl NodeId {
    #[inline]
    pub const fn new(page: u32, place: usize) -> Self {
        Self(page * PAGE_SQUARES as u32 + place as u32)
    }

    #[inline]
    pub const fn page(self) -> u32 {
        self.0 / PAGE_SQUARES as u32
    }

    #[inline]
    pub const fn place(self) -> usize {
        self.0 as usize % PAGE_SQUARES
    }
}

pub struct Page<T> {
    pub tile: Tile,
    pub progress: [NodeState; PAGE_SQUARES],
    /// What the best way so far to each square has taken: its price, or for jump points its steps.
    pub paid: [u64; PAGE_SQUARES],
    /// Whatever else the search keeps.
    pub more: T,
}

pub struct Pages<T> {
    pub tiling: Tiling,
    /// By [`Tile::key`].
    numbers: HashMap<u64, u32>,
    /// In boxes, so that a longer list never needs room for all of them twice.
    list: Vec<Box<Page<T>>>,
    /// The memory taken since this was last reset, which the search reports as work.
    pub new_bytes: u64,
}

impl<T: Default> Pages<T> {
    pub fn new(size: Size) -> Self {
        // Enough for a near walk.
        const PAGES: usize = 28;
        Self {
            tiling: Tiling::new(size),
            numbers: HashMap::with_capacity(PAGES),
            list: Vec::with_capacity(PAGES),
            new_bytes: 0,
        }
    }

    #[inline]
    pub fn page(&self, node: NodeId) -> &Page<T> {
        &self.list[node.page() as usize]
    }

    #[inline]
    pub fn page_mut(&mut self, node: NodeId) -> &mut Page<T> {
        &mut self.list[node.page() as usize]
    }

    #[inline]
    pub fn square(&self, node: NodeId) -> Square {
        self.tiling.square(self.page(node).tile, node.place() as u32)
    }

    #[inline]
    pub fn get(&self, square: Square) -> (NodeState, u64) {
        let (tile, place) = self.tiling.locate(square);
        let page = self.numbers.get(&tile.key()).map(|&number| &self.list[number as usize]);
        page.map_or((NodeState::UNSEEN, 0), |page| (page.progress[place], page.paid[place]))
    }

    /// The node of `square`. If its page is new, that is first shown to `prepare`.
    #[inline]
    pub fn open(&mut self, square: Square, prepare: impl FnOnce(&mut Page<T>)) -> NodeId {
        let (tile, place) = self.tiling.locate(square);
        let known = self.numbers.get(&tile.key()).copied();
        NodeId::new(known.unwrap_or_else(|| self.add(tile, prepare)), place)
    }

    #[cold]
    fn add(&mut self, tile: Tile, prepare: impl FnOnce(&mut Page<T>)) -> u32 {
        // With its entries in the list and the map, which grow by doubling.
        self.new_bytes += size_of::<Page<T>>() as u64 + 80;
        let number = self.list.len() as u32;
        let page =
            Page { tile, progress: [NodeState::UNSEEN; _], paid: [0; _], more: T::default() };
        prepare(self.list.push_mut(Box::new(page)));
        self.numbers.insert(tile.key(), number);
        number
    }
}
