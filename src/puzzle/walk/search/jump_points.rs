//! Jump point search (Harabor and Grastien, 2011 and 2014), for eight ways over costs of one cost.
//!
//! **Idea.** Of equally cheap walks, follow only the one that takes its diagonals first. That turns
//! only beside the corner of an obstacle, so A* need queue no other squares, and the straight runs
//! between them are scanned a word at a time.
//!
//! **Why it is right.** Any other turn can be moved to an earlier square at no greater cost. A scan
//! that has gone as far as the goal is distant stops too, which only queues a square more.
//!
//! **Cost.** A word for each 62 squares scanned, and a heap of the corners.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

use super::pages::{NodeId, NodeState, Pages};
use crate::puzzle::error::Error;
use crate::puzzle::square::{Offset, Square};
use crate::puzzle::stop::Stop;
use crate::puzzle::walk::bitmaps::{Bitmaps, SIDE};
use crate::puzzle::walk::cost_view::CostView;
use crate::puzzle::walk::gait::{COMPASS, CutCorners, FRACTION_BITS, Gait, StepIndex};

/// The work of queueing and closing a square, and of scanning a word.
const CORNER_WORK: u64 = 80;
const WORD_WORK: u64 = 4;

/// The length of a straight step. It leaves room for a diagonal's exact ratio, and a little more.
const STRAIGHT: u64 = 1 << 60;

/// A walk's length is kept as its count of straight steps, plus this for each diagonal one.
const ONE_DIAGONAL: u64 = 1 << 32;

/// For each of the three by three squares around one, the bit of the step that leads there.
const STEP_BITS: [u8; 9] = {
    let mut bits = [0; 9];
    let mut step = 0;
    while step < COMPASS.len() {
        bits[place_around(COMPASS[step])] = 1 << step;
        step += 1;
    }
    bits
};

const fn place_around((rows, cols): Offset) -> usize {
    (3 * rows + cols + 4).cast_unsigned() as usize
}

/// The bits of a bitmap's line that are not its rim.
const INNER: u64 = u64::MAX >> 2 << 1;

pub struct JumpPoints<'a> {
    costs: CostView<'a>,
    bitmaps: &'a Bitmaps,
    cut_corners: CutCorners,
    diagonal: u64,
    goal: Square,
    /// How far a scan goes before it stops of itself.
    reach: u32,
    pages: Pages<()>,
    /// Each is a length plus an estimate, and below that a square's node.
    heap: BinaryHeap<Reverse<u128>>,
    pub work: u64,
}

/// Which of the nine squares round one are free.
#[derive(Clone, Copy)]
struct Around(u64);

impl Around {
    const fn is_free(self, (rows, cols): Offset) -> bool {
        self.0 >> (3 * rows + cols + 4) & 1 == 1
    }
}

impl<'a> JumpPoints<'a> {
    /// Neither end may be blocked, and no square occupied.
    pub fn new(
        costs: CostView<'a>,
        bitmaps: &'a Bitmaps,
        gait: &Gait,
        start: Square,
        goal: Square,
    ) -> Self {
        let (rows, cols) = start.gap(goal);
        // At either extreme, this breaks ties for the walk that looks direct.
        let diagonal =
            (gait.diagonal * (STRAIGHT >> FRACTION_BITS)).clamp(STRAIGHT + 1, 2 * STRAIGHT - 1);
        let mut search = Self {
            costs,
            bitmaps,
            cut_corners: gait.cut_corners,
            diagonal,
            goal,
            reach: rows.max(cols).max(SIDE / 2),
            pages: Pages::new(costs.size),
            heap: BinaryHeap::new(),
            work: 0,
        };
        search.offer(start, NodeState::ORIGIN, 0);
        search
    }

    /// Closes one more square, or returns `None` when there is none.
    pub fn close_next(&mut self, stop: &Stop) -> Result<Option<Square>, Error> {
        let (square, progress, counts) = loop {
            let Some(Reverse(entry)) = self.heap.pop() else { return Ok(None) };
            let node = NodeId(entry as u32);
            let square = self.pages.square(node);
            let place = node.place();
            let page = self.pages.page_mut(node);
            let progress = page.progress[place];
            if !progress.is_closed() {
                page.progress[place] = progress.closed();
                break (square, progress, page.paid[place]);
            }
        };
        let known_work = self.work;
        self.work += CORNER_WORK;
        let around = self.around(square);
        let mut ways = progress.step().map_or(u8::MAX, |step| self.ways_on(around, step));
        while ways != 0 && square != self.goal {
            let step = ways.trailing_zeros() as StepIndex;
            ways &= ways - 1;
            let way = COMPASS[usize::from(step)];
            let (run, each) = match step {
                0..4 => (self.scan(square, way), 1),
                _ => (self.scan_diagonally(square, around, way), ONE_DIAGONAL),
            };
            if let Some(run) = run {
                self.offer(
                    square.slid(way, run),
                    NodeState::reached_by(step),
                    counts + each * u64::from(run),
                );
            }
        }
        stop.spend(self.work - known_work + mem::take(&mut self.pages.new_bytes))?;
        Ok(Some(square))
    }

    /// The steps to the goal, once that is closed.
    pub fn steps(&self) -> Vec<StepIndex> {
        let mut at = self.goal;
        let (mut progress, mut counts) = self.pages.get(at);
        let mut steps =
            Vec::with_capacity((counts / ONE_DIAGONAL + counts % ONE_DIAGONAL) as usize);
        while let Some(step) = progress.step() {
            steps.push(step);
            at = at.before(COMPASS[usize::from(step)]);
            counts -= if step < 4 { 1 } else { ONE_DIAGONAL };
            // The run began on a closed square whose own walk is what is left of this one.
            let (there, its_counts) = self.pages.get(at);
            if there.is_closed() && its_counts == counts {
                progress = there;
            }
        }
        steps.reverse();
        steps
    }

    fn offer(&mut self, square: Square, progress: NodeState, counts: u64) {
        let diagonal = u128::from(self.diagonal);
        let length = |counts: u64| {
            u128::from(counts % ONE_DIAGONAL) * u128::from(STRAIGHT)
                + u128::from(counts / ONE_DIAGONAL) * diagonal
        };
        let node = self.pages.open(square, |_| {});
        let place = node.place();
        let page = self.pages.page_mut(node);
        let known = page.progress[place];
        if known == NodeState::UNSEEN
            || !known.is_closed() && length(counts) < length(page.paid[place])
        {
            page.progress[place] = progress;
            page.paid[place] = counts;
            let (rows, cols) = square.gap(self.goal);
            let rest = u64::from(rows.abs_diff(cols)) + u64::from(rows.min(cols)) * ONE_DIAGONAL;
            self.heap.push(Reverse(length(counts + rest) << 32 | u128::from(node.0)));
        }
    }

    /// The steps worth trying after `step`, one bit each.
    fn ways_on(&self, around: Around, step: StepIndex) -> u8 {
        let bit = |offset| STEP_BITS[place_around(offset)];
        let (rows, cols) = COMPASS[usize::from(step)];
        let mut ways = 1 << step;
        if step >= 4 {
            ways |= bit((rows, 0)) | bit((0, cols));
            if self.cut_corners != CutCorners::Never {
                ways |= if around.is_free((-rows, 0)) { 0 } else { bit((-rows, cols)) };
                ways |= if around.is_free((0, -cols)) { 0 } else { bit((rows, -cols)) };
            }
            return ways;
        }
        for side in [(cols, rows), (-cols, -rows)] {
            let ahead = bit((side.0 + rows, side.1 + cols));
            ways |= match self.cut_corners {
                CutCorners::Never if !around.is_free((side.0 - rows, side.1 - cols)) => {
                    bit(side) | ahead
                }
                CutCorners::One | CutCorners::Always if !around.is_free(side) => ahead,
                _ => 0,
            };
        }
        ways
    }

    #[inline]
    fn around(&mut self, square: Square) -> Around {
        let ([rows, _], [row, col]) = self.bitmaps.locate(square, &self.costs, &mut self.work);
        let three = |row: u32| rows[row as usize % 64] >> (col - 1) & 7;
        Around(three(row - 1) | three(row) << 3 | three(row + 1) << 6)
    }

    /// How many steps lead from `from` to the next square where a walk may turn, if there is one.
    #[expect(clippy::inline_always, reason = "most callers know the axis")]
    #[inline(always)]
    fn scan(&mut self, from: Square, way: Offset) -> Option<u32> {
        let axis = usize::from(way.1 == 0);
        let is_forward = way.0 + way.1 > 0;
        let (rows, cols) = from.offset_to(self.goal);
        let (aside, ahead) = if axis == 0 { (rows, cols * way.1) } else { (cols, rows * way.0) };
        let to_goal = if aside == 0 && ahead > 0 { ahead.cast_unsigned() } else { u32::MAX };
        let mut run = 1;
        loop {
            let next = from.slid(way, run);
            if !self.costs.size.contains(next) {
                return None;
            }
            self.work += WORD_WORK;
            let (bitmap, place) = self.bitmaps.locate(next, &self.costs, &mut self.work);
            let line = |offset: u32| bitmap[axis][(place[axis] + offset - 1) as usize % 64];
            let (before, own, after) = (line(0), line(1), line(2));
            let along = place[1 - axis];
            // Without cutting, a walk turns just past a corner. With it, the walk turns beside one.
            let corners = match (self.cut_corners == CutCorners::Never, is_forward) {
                (true, true) => before & !(before << 1) | after & !(after << 1),
                (true, false) => before & !(before >> 1) | after & !(after >> 1),
                (false, true) => !before & before >> 1 | !after & after >> 1,
                (false, false) => !before & before << 1 | !after & after << 1,
            };
            let stops = (corners | !own) & INNER;
            let (passed, room) = if is_forward {
                ((stops >> along).trailing_zeros(), SIDE + 1 - along)
            } else {
                ((stops << (63 - along)).leading_zeros(), along)
            };
            if to_goal - run <= passed.min(room - 1) {
                return Some(to_goal);
            }
            if passed < room {
                let end = if is_forward { along + passed } else { along - passed };
                return (own >> end & 1 == 1).then_some(run + passed);
            }
            run += room;
            if run > self.reach {
                return Some(run - 1);
            }
        }
    }

    fn scan_diagonally(
        &mut self,
        mut at: Square,
        mut around: Around,
        way @ (rows, cols): Offset,
    ) -> Option<u32> {
        let cuts = self.cut_corners != CutCorners::Never;
        for run in 1.. {
            let may_pass =
                self.cut_corners.allows(around.is_free((rows, 0)), around.is_free((0, cols)));
            if !(around.is_free(way) && may_pass) {
                break;
            }
            at = at.shifted(way);
            around = self.around(at);
            let is_corner = |side, beyond| cuts && !around.is_free(side) && around.is_free(beyond);
            if at == self.goal
                || run >= self.reach
                || is_corner((-rows, 0), (-rows, cols))
                || is_corner((0, -cols), (rows, -cols))
                || self.scan(at, (0, cols)).is_some()
                || self.scan(at, (rows, 0)).is_some()
            {
                return Some(run);
            }
        }
        None
    }
}
