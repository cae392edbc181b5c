//! The search for any costs and steps: A* whose queue needs no exact order.
//!
//! **Idea.** Close squares by what it costs to reach them plus a [`Heuristic`]'s estimate of the rest. The
//! estimate is kept at least an eighth too low, so every step raises that sum by that part of the
//! cheapest price. With buckets no wider than that, no square can improve another of its bucket.
//!
//! **Why it is right.** The estimate changes by less than a step costs, so sums never fall, and a
//! square's cost is final when its bucket comes up. If a square is free of cost, buckets are one
//! unit wide, which is Dijkstra's order. Costs are kept modulo 2⁶⁴: two that are compared differ by
//! at most three steps, and a step is below 2⁶¹.
//!
//! **Cost.** Linear in the squares that it touches, with 12 bytes for each.

use std::mem;

use super::heuristic::Heuristic;
use super::linked_pages::Linked;
use super::pages::{NodeId, NodeState, Pages};
use super::radix_heap::RadixHeap;
use crate::puzzle::cost::{Price, Total};
use crate::puzzle::error::Error;
use crate::puzzle::square::{Offset, Square};
use crate::puzzle::stop::Stop;
use crate::puzzle::walk::cost_view::CostView;
use crate::puzzle::walk::gait::{COMPASS, Gait, StepIndex, Ways};

/// The work of closing a square, of trying one step from it, and of tracing one step back.
pub const SQUARE_WORK: u64 = 24;
const STEP_WORK: u64 = 4;
const TRACE_WORK: u64 = 40;

/// A search with the steps leads from its origins, and one against them leads to its origins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Backward,
}

impl Direction {
    /// Where the walker lands, when the search goes `from` one node `to` another.
    fn landing<T>(self, from: T, to: T) -> T {
        match self {
            Self::Forward => to,
            Self::Backward => from,
        }
    }

    /// Where the search goes from `square` by a step of the walker's.
    fn onward(self, square: Square, step: Offset) -> Square {
        match self {
            Self::Forward => square.shifted(step),
            Self::Backward => square.before(step),
        }
    }

    /// Where it came from, if that step led it to `square`.
    fn homeward(self, square: Square, step: Offset) -> Square {
        self.onward(square, (-step.0, -step.1))
    }
}

pub struct AStar<'a> {
    costs: CostView<'a>,
    gait: &'a Gait,
    direction: Direction,
    heuristic: Heuristic,
    pages: Pages<Linked>,
    /// The square that was closed last.
    last: NodeId,
    queue: RadixHeap,
    /// The estimate from the first origin, which the queue counts from.
    first_estimate: Total,
    square_work: u64,
    pub work: u64,
}

impl<'a> AStar<'a> {
    /// `origin` must not be blocked.
    pub fn new(
        costs: CostView<'a>,
        gait: &'a Gait,
        direction: Direction,
        heuristic: Heuristic,
        origin: Square,
    ) -> Self {
        let first_estimate = heuristic.estimate(origin);
        let queue = RadixHeap::new(first_estimate as u64, heuristic.least_rise.max(1).ilog2());
        let pages = Pages::new(costs.size);
        let mut search = Self {
            costs,
            gait,
            direction,
            heuristic,
            pages,
            last: NodeId::default(),
            queue,
            first_estimate,
            square_work: SQUARE_WORK + STEP_WORK * gait.steps().len() as u64,
            work: 0,
        };
        search.add_origin(origin);
        search
    }

    /// Only for a search that has no heuristic, and has not begun.
    pub fn add_origin(&mut self, origin: Square) {
        let node = self.pages.node(origin, &self.costs);
        self.offer(node, origin, NodeState::ORIGIN, 0);
    }

    /// Closes one more square, or returns `None` when all that can be reached are closed.
    #[inline]
    pub fn close_next(&mut self, stop: &Stop) -> Result<Option<Square>, Error> {
        let (node, progress) = loop {
            let Some(node) = self.queue.pop(|node| {
                let page = self.pages.page(node);
                let is_open = !page.progress[node.place()].is_closed();
                is_open.then(|| {
                    self.heuristic.priority(self.pages.square(node), page.paid[node.place()])
                })
            }) else {
                return Ok(None);
            };
            let progress = &mut self.pages.page_mut(node).progress[node.place()];
            if !progress.is_closed() {
                break (node, mem::replace(progress, progress.closed()));
            }
        };
        let square = self.pages.square(node);
        self.last = node;
        if progress == NodeState::ORIGIN || !self.costs.is_occupied(square) {
            use Direction::{Backward, Forward};
            // Each arm is compiled with its direction known.
            match (&self.gait.ways, self.direction) {
                (Ways::Four, Forward) => self.leave_by_compass::<4>(node, square, Forward),
                (Ways::Eight, Forward) => self.leave_by_compass::<8>(node, square, Forward),
                (Ways::Four, Backward) => self.leave_by_compass::<4>(node, square, Backward),
                (Ways::Eight, Backward) => self.leave_by_compass::<8>(node, square, Backward),
                (Ways::Given(steps), _) => self.leave_by(steps, node, square),
            }
        }
        self.work += self.square_work;
        stop.spend(self.square_work + mem::take(&mut self.pages.new_bytes))?;
        Ok(Some(square))
    }

    /// What it costs to reach the square that was closed last. Not with [`Heuristic::between`].
    pub fn last_total(&self) -> Total {
        self.first_estimate + self.last_height()
            - self.heuristic.estimate(self.pages.square(self.last))
    }

    /// How far the last square's cost plus estimate lies above the origin's.
    pub fn last_height(&self) -> Total {
        self.height(self.pages.square(self.last), self.paid(self.last))
    }

    /// The same for the best way so far to a `square` that waits to be closed.
    #[inline]
    pub fn height_if_open(&self, square: Square) -> Option<Total> {
        let (progress, paid) = self.pages.get(square);
        (progress != NodeState::UNSEEN && !progress.is_closed()).then(|| self.height(square, paid))
    }

    fn height(&self, square: Square, paid: u64) -> Total {
        self.queue.height_of(self.heuristic.priority(square, paid))
    }

    /// Every square of a lesser height is closed.
    pub fn risen(&self) -> Total {
        self.queue.risen()
    }

    /// No square in the heuristic's rectangle that is still to be closed costs less than this.
    pub fn least_to_come(&self) -> Total {
        self.first_estimate + self.risen()
    }

    /// `square` must be on the terrain, and not blocked.
    pub fn has_closed(&self, square: Square) -> bool {
        self.pages.get(square).0.is_closed()
    }

    /// Tries every step before it takes any, which leaves only one branch that is hard to predict.
    #[expect(clippy::inline_always, reason = "the caller knows the direction")]
    #[inline(always)]
    fn leave_by_compass<const STEPS: usize>(
        &mut self,
        from: NodeId,
        square: Square,
        direction: Direction,
    ) {
        let nodes = self.pages.around::<STEPS>(from, &self.costs);
        let paid = self.paid(from);
        let mut offers = [0; STEPS];
        let mut free = 0;
        let mut improved = 0_u8;
        for (step, &node) in nodes.iter().enumerate() {
            let price = self.price(direction.landing(from, node));
            offers[step] =
                paid.wrapping_add(if step < 4 { price } else { self.gait.diagonal_price(price) });
            improved |= u8::from(self.improves(node, offers[step])) << step;
            free |= u8::from(
                step < 4 && self.pages.page(node).progress[node.place()] != NodeState::BLOCKED,
            ) << step;
        }
        improved &= self.gait.cut_corners.allowed_steps(free);
        while improved != 0 {
            let step = improved.trailing_zeros() as usize % STEPS;
            improved &= improved - 1;
            // Opposite steps of the compass differ in their second bit.
            let walked = if direction == Direction::Forward { step } else { step ^ 2 };
            let progress = NodeState::reached_by(walked as StepIndex);
            self.offer(nodes[step], square.shifted(COMPASS[step]), progress, offers[step]);
        }
    }

    fn leave_by(&mut self, steps: &[Offset], from: NodeId, square: Square) {
        for (step, &offset) in (0..).zip(steps) {
            let next = self.direction.onward(square, offset);
            if self.costs.size.contains(next) {
                let node = self.pages.node(next, &self.costs);
                let offer =
                    self.paid(from).wrapping_add(self.price(self.direction.landing(from, node)));
                if self.improves(node, offer) {
                    self.offer(node, next, NodeState::reached_by(step), offer);
                }
            }
        }
    }

    #[inline]
    fn paid(&self, node: NodeId) -> u64 {
        self.pages.page(node).paid[node.place()]
    }

    #[inline]
    fn price(&self, node: NodeId) -> Price {
        self.costs.prices.by_kind[usize::from(self.pages.page(node).more.kinds[node.place()])]
    }

    #[inline]
    fn improves(&self, node: NodeId, offer: u64) -> bool {
        let progress = self.pages.page(node).progress[node.place()];
        let is_cheaper = offer.wrapping_sub(self.paid(node)).cast_signed() < 0;
        (progress == NodeState::UNSEEN) | (!progress.is_closed() & is_cheaper)
    }

    #[expect(clippy::inline_always, reason = "a call here costs as much as its work")]
    #[inline(always)]
    fn offer(&mut self, node: NodeId, square: Square, progress: NodeState, paid: u64) {
        let page = self.pages.page_mut(node);
        page.progress[node.place()] = progress;
        page.paid[node.place()] = paid;
        self.queue.push(node, self.heuristic.priority(square, paid));
    }

    /// The steps of the best walk between the one `origin` and `end`, in the walker's order.
    pub fn steps_to(
        &self,
        origin: Square,
        end: Square,
        stop: &Stop,
    ) -> Result<Vec<StepIndex>, Error> {
        let mut steps = Vec::new();
        let mut at = end;
        while let Some(found) = self.pages.get(at).0.step() {
            stop.spend(TRACE_WORK)?;
            let step = self.most_direct_step(origin, at).unwrap_or(found);
            steps.push(step);
            at = self.direction.homeward(at, self.gait.steps()[usize::from(step)]);
        }
        if self.direction == Direction::Forward {
            steps.reverse();
        }
        Ok(steps)
    }

    /// Of the steps that lead the search to `end` at the least cost, the one that strays least from
    /// the straight line. Those that are free of cost are left out, as they could go round in a circle.
    fn most_direct_step(&self, origin: Square, end: Square) -> Option<StepIndex> {
        if matches!(self.gait.ways, Ways::Given(_)) {
            return None;
        }
        let size = self.costs.size;
        let (_, paid) = self.pages.get(end);
        let cheapest = (0..).zip(self.gait.steps()).filter_map(|(step, &offset)| {
            let from =
                Some(self.direction.homeward(end, offset)).filter(|&from| size.contains(from))?;
            let landing = self.direction.landing(from, end);
            let price = self.costs.cell_price(size.index(landing));
            let (progress, before) = self.pages.get(from);
            let fits = price != 0
                && before.wrapping_add(self.gait.step_price(step, price)) == paid
                && progress.is_closed()
                && progress != NodeState::BLOCKED
                && (from == origin || !self.costs.is_occupied(from))
                && self.gait.cut_corner(&self.costs, landing.before(offset), step).is_none();
            fits.then(|| (Square::length_of(&[origin, from, end]), step))
        });
        cheapest.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, step)| step)
    }
}
