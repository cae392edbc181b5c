//! The pages of a search. Each has its own copy of its cells and knows the pages around it, so a
//! step to a neighbour takes no look at the terrain, no test for its edge and no hashing.

use std::hint::select_unpredictable;

use super::pages::{NodeId, NodeState, PAGE_SQUARES, Page, Pages};
use crate::puzzle::cost::BLOCKED;
use crate::puzzle::square::Square;
use crate::puzzle::walk::cell_grid::Kind;
use crate::puzzle::walk::cost_view::CostView;
use crate::puzzle::walk::gait::COMPASS;

const UNLINKED: u32 = u32::MAX;

/// A page's index among the three by three whose middle it is.
const OWN_LINK: usize = 4;

/// For each base-2 logarithm of a tile's width, each place and each step of the [`COMPASS`]: the
/// link that the step follows, and the place where it lands.
static HOPS: [[[(u8, u8); 8]; PAGE_SQUARES]; 7] = {
    let mut hops = [[[(0, 0); 8]; PAGE_SQUARES]; 7];
    let mut index = 0;
    while index < 7 * PAGE_SQUARES * 8 {
        let (log, place, step) = (index / (PAGE_SQUARES * 8), index / 8 % PAGE_SQUARES, index % 8);
        let (height, width) = (PAGE_SQUARES >> log, 1 << log);
        // Counted from the corner of the three by three.
        let row = (height + place / width).wrapping_add_signed(COMPASS[step].0 as isize);
        let col = (width + place % width).wrapping_add_signed(COMPASS[step].1 as isize);
        let link = row / height * 3 + col / width;
        hops[log][place][step] = (link as u8, (row % height * width + col % width) as u8);
        index += 1;
    }
    hops
};

pub struct Linked {
    pub kinds: [Kind; PAGE_SQUARES],
    /// The numbers of the pages around, row by row.
    links: [u32; 9],
}

// The allocator's next size is a sixth larger.
const _: () = assert!(size_of::<Page<Linked>>() <= 768);

impl Default for Linked {
    fn default() -> Self {
        Self { kinds: [0; _], links: [UNLINKED; _] }
    }
}

impl Pages<Linked> {
    #[inline]
    pub fn node(&mut self, square: Square, costs: &CostView<'_>) -> NodeId {
        self.open(square, |page| fill(page, costs))
    }

    /// The nodes that the first steps of the [`COMPASS`] lead to. One that is outside the terrain is
    /// marked as blocked.
    #[expect(clippy::inline_always, reason = "its nodes can then stay in registers")]
    #[inline(always)]
    pub fn around<const STEPS: usize>(
        &mut self,
        from: NodeId,
        costs: &CostView<'_>,
    ) -> [NodeId; STEPS] {
        let hops = &HOPS[self.tiling.width().trailing_zeros() as usize][from.place()];
        loop {
            let links = &self.page(from).more.links;
            let pages: [_; STEPS] = std::array::from_fn(|step| links[usize::from(hops[step].0)]);
            if pages.iter().fold(0, |all, page| all | page) != UNLINKED {
                return std::array::from_fn(|step| NodeId::new(pages[step], hops[step].1.into()));
            }
            self.link(from, &hops[..STEPS], costs);
        }
    }

    #[cold]
    fn link(&mut self, from: NodeId, hops: &[(u8, u8)], costs: &CostView<'_>) {
        self.page_mut(from).more.links[OWN_LINK] = from.page();
        for (&(link, _), offset) in hops.iter().zip(COMPASS) {
            if self.page(from).more.links[usize::from(link)] == UNLINKED {
                let square = self.square(from).shifted(offset);
                let is_outside = !self.tiling.contains(self.tiling.locate(square).0);
                let node = self.node(if is_outside { OUTSIDE } else { square }, costs);
                self.page_mut(from).more.links[usize::from(link)] = node.page();
                self.page_mut(node).more.links[2 * OWN_LINK - usize::from(link)] = from.page();
            }
        }
    }
}

/// Its page stands for all the tiles outside the terrain.
const OUTSIDE: Square = Square::new(u32::MAX, u32::MAX);

fn fill(page: &mut Page<Linked>, costs: &CostView<'_>) {
    let tiling = costs.marks.tiling();
    if !tiling.contains(page.tile) {
        page.progress.fill(NodeState::BLOCKED);
        return;
    }
    let corner = tiling.corner(page.tile);
    let cols = tiling.width().min(costs.size.cols() - corner.col) as usize;
    let lines = page.more.kinds.chunks_exact_mut(tiling.width() as usize);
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
    for (place, (progress, &kind)) in page.progress.iter_mut().zip(&page.more.kinds).enumerate() {
        let is_shut = u64::from(prices[usize::from(kind)] == BLOCKED) | shut >> place & 1 == 1;
        *progress = select_unpredictable(is_shut, NodeState::BLOCKED, NodeState::UNSEEN);
    }
}
