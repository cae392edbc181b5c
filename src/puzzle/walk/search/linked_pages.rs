//! The pages of A*. Each has a copy of its cells and links to the eight pages around it, so a step to a
//! neighbour needs no look at the terrain, no test for the terrain's edge and no hashing.

use std::hint::select_unpredictable;

use super::pages::{NodeId, NodeState, PAGE_SQUARES, Page, Pages};
use crate::puzzle::cost::BLOCKED;
use crate::puzzle::square::Square;
use crate::puzzle::walk::cell_grid::Kind;
use crate::puzzle::walk::cost_view::CostView;
use crate::puzzle::walk::gait::COMPASS;

const UNLINKED: u32 = u32::MAX;

/// A page's links are a 3×3 table, row by row, with the page itself in the middle.
const OWN_LINK: usize = 4;

/// `NEIGHBORS[log2(tile width)][slot][step]` is the link that a [`COMPASS`] step follows, and the slot
/// where the step lands.
static NEIGHBORS: [[[(u8, u8); 8]; PAGE_SQUARES]; 7] = {
    let mut neighbors = [[[(0, 0); 8]; PAGE_SQUARES]; 7];
    let mut index = 0;
    while index < 7 * PAGE_SQUARES * 8 {
        let (log, slot, step) = (index / (PAGE_SQUARES * 8), index / 8 % PAGE_SQUARES, index % 8);
        let (height, width) = (PAGE_SQUARES >> log, 1 << log);
        // Counted from the top left of the 3×3 pages.
        let row = (height + slot / width).wrapping_add_signed(COMPASS[step].0 as isize);
        let col = (width + slot % width).wrapping_add_signed(COMPASS[step].1 as isize);
        let link = row / height * 3 + col / width;
        neighbors[log][slot][step] = (link as u8, (row % height * width + col % width) as u8);
        index += 1;
    }
    neighbors
};

pub struct Linked {
    pub kinds: [Kind; PAGE_SQUARES],
    links: [u32; 9],
}

// The allocator's next size class is a sixth larger.
const _: () = assert!(size_of::<Page<Linked>>() <= 768);

impl Default for Linked {
    fn default() -> Self {
        Self { kinds: [0; _], links: [UNLINKED; _] }
    }
}

impl Pages<Linked> {
    #[inline]
    pub fn node(&mut self, square: Square, costs: &CostView<'_>) -> NodeId {
        self.find_or_add(square, |page| fill(page, costs))
    }

    /// The nodes that the first `STEPS` of the [`COMPASS`] lead to. A node outside the terrain is blocked.
    #[expect(clippy::inline_always, reason = "its nodes can then stay in registers")]
    #[inline(always)]
    pub fn neighbors<const STEPS: usize>(
        &mut self,
        from: NodeId,
        costs: &CostView<'_>,
    ) -> [NodeId; STEPS] {
        let neighbors = &NEIGHBORS[self.tiling.width().trailing_zeros() as usize][from.slot()];
        loop {
            let links = &self.page(from).extra.links;
            let pages: [_; STEPS] =
                std::array::from_fn(|step| links[usize::from(neighbors[step].0)]);
            if pages.iter().fold(0, |all, page| all | page) != UNLINKED {
                return std::array::from_fn(|step| {
                    NodeId::new(pages[step], neighbors[step].1.into())
                });
            }
            self.link(from, &neighbors[..STEPS], costs);
        }
    }

    #[cold]
    fn link(&mut self, from: NodeId, neighbors: &[(u8, u8)], costs: &CostView<'_>) {
        self.page_mut(from).extra.links[OWN_LINK] = from.page();
        for (&(link, _), offset) in neighbors.iter().zip(COMPASS) {
            if self.page(from).extra.links[usize::from(link)] == UNLINKED {
                let square = self.square(from).shifted(offset);
                let is_outside = !self.tiling.contains(self.tiling.locate(square).0);
                let node = self.node(if is_outside { OUTSIDE } else { square }, costs);
                self.page_mut(from).extra.links[usize::from(link)] = node.page();
                self.page_mut(node).extra.links[2 * OWN_LINK - usize::from(link)] = from.page();
            }
        }
    }
}

/// This square's page stands for every tile outside the terrain.
const OUTSIDE: Square = Square::new(u32::MAX, u32::MAX);

fn fill(page: &mut Page<Linked>, costs: &CostView<'_>) {
    let tiling = costs.marks.tiling();
    if !tiling.contains(page.tile) {
        page.states.fill(NodeState::BLOCKED);
        return;
    }
    let corner = tiling.top_left(page.tile);
    let cols = tiling.width().min(costs.size.cols() - corner.col) as usize;
    let lines = page.extra.kinds.chunks_exact_mut(tiling.width() as usize);
    for (line, row) in lines.zip(corner.row..costs.size.rows()) {
        let first = costs.size.index(Square::new(row, corner.col));
        line[..cols].copy_from_slice(&costs.kinds[first..][..cols]);
    }
    let listed = if costs.has_listed_blocks { costs.marks.contents(page.tile).blocked } else { 0 };
    let shut = listed | !tiling.on_board(page.tile);
    if shut == 0 && !costs.prices.has_blocked_kind {
        return;
    }
    let prices = &costs.prices.by_kind[..];
    for (slot, (state, &kind)) in page.states.iter_mut().zip(&page.extra.kinds).enumerate() {
        let is_shut = u64::from(prices[usize::from(kind)] == BLOCKED) | shut >> slot & 1 == 1;
        *state = select_unpredictable(is_shut, NodeState::BLOCKED, NodeState::UNSEEN);
    }
}
