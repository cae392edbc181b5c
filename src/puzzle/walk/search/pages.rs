//! What a search knows of each square, in memory that is taken only where the search goes.
//!
//! A page holds the squares of one tile, so a frontier lies in few cache lines whichever way it runs.

use foldhash::{HashMap, HashMapExt};

use crate::puzzle::grid::tile::{Tile, Tiling};
use crate::puzzle::square::Square;
use crate::puzzle::walk::gait::StepIndex;

pub const PAGE_SQUARES: usize = 64;

/// Whether a node is unseen, open or closed, and the walker's step between the node and its parent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct NodeState(u8);

impl NodeState {
    pub const UNSEEN: Self = Self(0);
    /// Open, and with no parent.
    pub const ORIGIN: Self = Self(Self::CLOSED - 1);
    /// A blocked square counts as closed, so that no step to it is taken.
    pub const BLOCKED: Self = Self(u8::MAX - 1);
    const CLOSED: u8 = 0x80;

    pub const fn reached_by(step: StepIndex) -> Self {
        Self(step + 1)
    }

    pub const fn closed(self) -> Self {
        Self(self.0 | Self::CLOSED)
    }

    pub const fn is_closed(self) -> bool {
        self.0 >= Self::CLOSED
    }

    pub const fn is_open(self) -> bool {
        self.0.cast_signed() > 0
    }

    pub const fn is_origin(self) -> bool {
        self.closed().0 == Self::ORIGIN.closed().0
    }

    /// `None` if the node has no parent.
    pub fn step(self) -> Option<StepIndex> {
        (self.0 & !Self::CLOSED)
            .checked_sub(1)
            .filter(|_| !self.is_origin() && self != Self::BLOCKED)
    }
}

/// A square's page and its slot in that page, in four bytes.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeId(u32);

impl NodeId {
    #[inline]
    pub const fn new(page: u32, slot: usize) -> Self {
        Self(page * PAGE_SQUARES as u32 + slot as u32)
    }

    #[inline]
    pub const fn page(self) -> u32 {
        self.0 / PAGE_SQUARES as u32
    }

    #[inline]
    pub const fn slot(self) -> usize {
        self.0 as usize % PAGE_SQUARES
    }

    /// Below [`Pages::node_count`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

pub struct Page<T> {
    pub tile: Tile,
    pub states: [NodeState; PAGE_SQUARES],
    /// What the best way so far to each square takes: its price, or for jump points its steps.
    pub g: [u64; PAGE_SQUARES],
    pub extra: T,
}

pub struct Pages<T> {
    pub tiling: Tiling,
    /// Each page's index in `list`, by [`Tile::key`].
    indexes: HashMap<u64, u32>,
    /// Boxed, so that growing the list never needs room for all the pages twice.
    list: Vec<Box<Page<T>>>,
    /// The memory taken since the search last reset this. The search reports it as work.
    pub new_bytes: u64,
}

impl<T: Default> Pages<T> {
    pub fn new(tiling: Tiling) -> Self {
        Self { tiling, indexes: HashMap::new(), list: Vec::new(), new_bytes: 0 }
    }

    pub fn len(&self) -> usize {
        self.list.len()
    }

    pub fn node_count(&self) -> usize {
        self.list.len() * PAGE_SQUARES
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
    pub fn state(&self, node: NodeId) -> NodeState {
        self.page(node).states[node.slot()]
    }

    #[inline]
    pub fn g(&self, node: NodeId) -> u64 {
        self.page(node).g[node.slot()]
    }

    #[inline]
    pub fn square(&self, node: NodeId) -> Square {
        self.tiling.square(self.page(node).tile, node.slot() as u32)
    }

    /// The node of `square`, if its page exists.
    #[inline]
    pub fn find(&self, square: Square) -> Option<NodeId> {
        let (tile, slot) = self.tiling.locate(square);
        Some(NodeId::new(*self.indexes.get(&tile.key())?, slot))
    }

    /// The node of `square`. A new page is first shown to `prepare`.
    #[inline]
    pub fn find_or_add(&mut self, square: Square, prepare: impl FnOnce(&mut Page<T>)) -> NodeId {
        self.find(square).unwrap_or_else(|| self.add(square, prepare))
    }

    #[cold]
    fn add(&mut self, square: Square, prepare: impl FnOnce(&mut Page<T>)) -> NodeId {
        /// Enough for a near walk.
        const FIRST_PAGES: usize = 28;
        /// A page's entries in the list and the map, which grow by doubling.
        const ENTRY_BYTES: u64 = 80;

        if self.list.is_empty() {
            self.list.reserve(FIRST_PAGES);
            self.indexes.reserve(FIRST_PAGES);
        }
        self.new_bytes += size_of::<Page<T>>() as u64 + ENTRY_BYTES;
        let ((tile, slot), index) = (self.tiling.locate(square), self.list.len() as u32);
        let page = Page { tile, states: [NodeState::UNSEEN; _], g: [0; _], extra: T::default() };
        prepare(self.list.push_mut(Box::new(page)));
        self.indexes.insert(tile.key(), index);
        NodeId::new(index, slot)
    }
}
