//! A* (Hart, Nilsson and Raphael, 1968) for any costs and steps, with buckets in place of an exact order
//! (Dinitz, 1978). With [`Heuristic::zero`] it is Dijkstra's algorithm.
//!
//! **Idea.** Close squares in the order of `f = g + h`, where `g` is the cost from an origin and `h` the
//! [`Heuristic`]. Every step raises `f` by at least `least_rise`, and no bucket is wider than that. So no
//! square can improve another in the same bucket, and the order within a bucket is free.
//!
//! **Zero costs.** If some square costs 0, then `h` is 0 and each bucket holds one value of `g`. The
//! search then counts moves too, and orders squares by `(g, moves)`, so that no walk wanders for free.
//!
//! **Arithmetic.** `g` and `f` are kept modulo 2⁶⁴. A step costs less than 2⁶¹, and any two values that are
//! compared differ by at most three steps, so the sign of their wrapped difference is right.
//!
//! **Cost.** Linear in the squares touched, with 12 bytes for each, or 16 if moves are counted.

use std::collections::VecDeque;
use std::mem;

use super::heuristic::Heuristic;
use super::linked_pages::Linked;
use super::pages::{NodeId, NodeState, Pages};
use super::radix_heap::RadixHeap;
use crate::puzzle::cost::{Price, Total};
use crate::puzzle::error::Error;
use crate::puzzle::square::{Offset, Square};
use crate::puzzle::stop::Stop;
use crate::puzzle::walk::gait::{COMPASS, StepIndex, StepSet};
use crate::puzzle::walk::graph::Graph;

/// The work of closing a square, of trying one step, and of adding an origin or tracing back one step.
pub const SQUARE_WORK: u64 = 24;
const STEP_WORK: u64 = 4;
pub const VISIT_WORK: u64 = 40;

/// A forward search finds walks from its origins. A backward search finds walks to its origins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Backward,
}

impl Direction {
    /// Puts a pair that is in the search's order in the walker's order, or the other way round.
    pub fn walked<T>(self, parent: T, child: T) -> (T, T) {
        if self == Self::Forward { (parent, child) } else { (child, parent) }
    }

    fn child(self, parent: Square, step: Offset) -> Square {
        if self == Self::Forward { parent.shifted(step) } else { parent.before(step) }
    }

    fn parent(self, child: Square, (rows, cols): Offset) -> Square {
        self.child(child, (-rows, -cols))
    }
}

/// The order in which squares are closed. `f` counts from [`Heuristic::least_at_origins`], and `moves`
/// is 0 unless some square costs 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub f: Total,
    pub moves: u32,
}

/// What the search keeps only if some square costs 0.
#[derive(Default)]
struct MoveCounts {
    /// By [`NodeId`].
    moves: Vec<u32>,
    /// The current bucket's nodes with their moves, in two queues that are each in order: those that were
    /// in the bucket when it came up, and those that steps of cost 0 have added since.
    waiting: VecDeque<(u32, NodeId)>,
    added: VecDeque<(u32, NodeId)>,
}

pub struct AStar<'a> {
    graph: Graph<'a>,
    direction: Direction,
    heuristic: Heuristic,
    pages: Pages<Linked>,
    open: RadixHeap,
    counts: Option<MoveCounts>,
    /// The node that was closed last.
    last: NodeId,
    square_work: u64,
    pub work: u64,
}

impl<'a> AStar<'a> {
    /// A search that has no origin yet.
    pub fn new(graph: Graph<'a>, direction: Direction, heuristic: Heuristic) -> Self {
        let least_f = heuristic.least_at_origins().cast_unsigned() as u64;
        Self {
            graph,
            direction,
            heuristic,
            pages: Pages::new(*graph.costs.marks.tiling()),
            open: RadixHeap::new(least_f, heuristic.least_rise.max(1).ilog2()),
            counts: (heuristic.least_rise == 0).then(MoveCounts::default),
            last: NodeId::default(),
            square_work: SQUARE_WORK + STEP_WORK * graph.gait.steps().len() as u64,
            work: 0,
        }
    }

    /// Dijkstra's algorithm from those of the `origins` that are not blocked.
    pub fn dijkstra(
        graph: Graph<'a>,
        direction: Direction,
        origins: impl IntoIterator<Item = Square>,
        stop: &Stop,
    ) -> Result<Self, Error> {
        let mut search = Self::new(graph, direction, Heuristic::zero(&graph));
        origins.into_iter().try_for_each(|origin| search.add_origin(origin, stop))?;
        Ok(search)
    }

    /// Call this only before the first square is closed. A blocked square or a repeat changes nothing. The
    /// search goes on from an origin even if the origin is occupied.
    pub fn add_origin(&mut self, origin: Square, stop: &Stop) -> Result<(), Error> {
        let node = self.pages.node(origin, &self.graph.costs);
        if self.pages.state(node) == NodeState::UNSEEN {
            self.offer(node, origin, NodeState::ORIGIN, 0, 0);
        }
        self.spend(VISIT_WORK, stop)
    }

    /// Closes one more square, or returns `None` when all that can be reached are closed.
    #[inline]
    pub fn close_next(&mut self, stop: &Stop) -> Result<Option<Square>, Error> {
        let (node, state) = loop {
            let Some(node) = self.pop() else { return Ok(None) };
            let state = &mut self.pages.page_mut(node).states[node.slot()];
            if !state.is_closed() {
                break (node, mem::replace(state, state.closed()));
            }
        };
        let square = self.pages.square(node);
        self.last = node;
        if state == NodeState::ORIGIN || !self.graph.costs.is_occupied(square) {
            use Direction::{Backward, Forward};
            // Each arm is compiled with its direction known.
            match (&self.graph.gait.step_set, self.direction) {
                _ if self.graph.costs.barriers.is_near(square) => self.expand(node, square),
                (StepSet::Four, Forward) => self.expand_by_compass::<4>(node, square, Forward),
                (StepSet::Eight | StepSet::Hex(_), Forward) => {
                    self.expand_by_compass::<8>(node, square, Forward);
                }
                (StepSet::Four, Backward) => self.expand_by_compass::<4>(node, square, Backward),
                (StepSet::Eight | StepSet::Hex(_), Backward) => {
                    self.expand_by_compass::<8>(node, square, Backward);
                }
                (StepSet::Given(_), _) => self.expand(node, square),
            }
        }
        self.spend(self.square_work, stop)?;
        Ok(Some(square))
    }

    /// `g` of the square that was closed last.
    pub fn last_total(&self) -> Total {
        let h = self.heuristic.estimate(self.pages.square(self.last));
        self.last_rank().f.wrapping_add_signed(self.heuristic.least_at_origins() - h)
    }

    /// The walker's step between the square that was closed last and its parent. `None` for an origin.
    pub fn last_step(&self) -> Option<StepIndex> {
        self.pages.state(self.last).step()
    }

    pub fn last_rank(&self) -> Rank {
        self.rank(self.last, self.pages.square(self.last))
    }

    /// The rank of the best way so far to `square`, if the square is open.
    #[inline]
    pub fn rank_if_open(&self, square: Square) -> Option<Rank> {
        let node = self.pages.find(square).filter(|&node| self.pages.state(node).is_open())?;
        Some(self.rank(node, square))
    }

    /// No open square has a lower rank.
    pub fn least_rank(&self) -> Rank {
        Rank { f: self.open.f_min(), moves: self.moves(self.last) }
    }

    /// A lower bound on `g` of `square`, unless the square is closed.
    pub fn least_total(&self, square: Square) -> Total {
        let h = self.heuristic.estimate(square);
        self.open.f_min().saturating_add_signed(self.heuristic.least_at_origins() - h)
    }

    pub fn state(&self, square: Square) -> NodeState {
        self.pages.find(square).map_or(NodeState::UNSEEN, |node| self.pages.state(node))
    }

    pub fn page_count(&self) -> u64 {
        self.pages.len() as u64
    }

    #[inline]
    fn spend(&mut self, work: u64, stop: &Stop) -> Result<(), Error> {
        self.work += work;
        stop.spend(work + mem::take(&mut self.pages.new_bytes))
    }

    #[inline]
    fn pop(&mut self) -> Option<NodeId> {
        let Self { pages, heuristic, open, counts, .. } = self;
        let f_of = |node| {
            pages.state(node).is_open().then(|| heuristic.f(pages.square(node), pages.g(node)))
        };
        let Some(MoveCounts { moves, waiting, added }) = counts else { return open.pop(f_of) };
        if waiting.is_empty() && added.is_empty() {
            waiting.extend(open.pop_bucket(f_of)?.iter().map(|&node| (moves[node.index()], node)));
            waiting.make_contiguous().sort_unstable();
        }
        let is_waitings_turn = |first| added.front().is_none_or(|other| first <= other);
        let queue = if waiting.front().is_some_and(is_waitings_turn) { waiting } else { added };
        queue.pop_front().map(|(_, node)| node)
    }

    #[inline]
    fn rank(&self, node: NodeId, square: Square) -> Rank {
        let f = self.open.unwrapped(self.heuristic.f(square, self.pages.g(node)));
        Rank { f, moves: self.moves(node) }
    }

    #[inline]
    fn moves(&self, node: NodeId) -> u32 {
        self.counts.as_ref().and_then(|it| it.moves.get(node.index()).copied()).unwrap_or(0)
    }

    /// Relaxes the steps to the neighbours. It judges every step before it takes any, which leaves only one
    /// branch that is hard to predict.
    #[expect(clippy::inline_always, reason = "the caller knows the direction")]
    #[inline(always)]
    fn expand_by_compass<const STEPS: usize>(
        &mut self,
        parent: NodeId,
        square: Square,
        direction: Direction,
    ) {
        let gait = self.graph.gait;
        let children = self.pages.neighbors::<STEPS>(parent, &self.graph.costs);
        let (g, moves) = (self.pages.g(parent), self.moves(parent) + 1);
        let mut offers = [0; STEPS];
        let (mut free, mut improved) = (0, 0_u8);
        for (step, &child) in children.iter().enumerate() {
            let price = self.price(direction.walked(parent, child).1);
            offers[step] =
                g.wrapping_add(if step < 4 { price } else { gait.diagonal_price(price) });
            improved |= u8::from(self.is_cheaper(child, offers[step])) << step;
            free |= u8::from(step < 4 && self.pages.state(child) != NodeState::BLOCKED) << step;
        }
        if self.counts.is_some() {
            for (step, &child) in children.iter().enumerate() {
                improved |= u8::from(self.is_shorter(child, offers[step], moves)) << step;
            }
        }
        improved &= match gait.hex_layout().filter(|_| STEPS == 8) {
            Some(layout) => layout.steps_from(square),
            None => gait.cut_corners.allowed_steps(free),
        };
        while improved != 0 {
            let step = improved.trailing_zeros() as usize % STEPS;
            improved &= improved - 1;
            let walked = if direction == Direction::Forward { step } else { step ^ 2 };
            let state = NodeState::reached_by(walked as StepIndex);
            self.offer(children[step], square.shifted(COMPASS[step]), state, offers[step], moves);
        }
    }

    /// Relaxes any steps, by the plain rules.
    fn expand(&mut self, parent: NodeId, square: Square) {
        let (g, moves) = (self.pages.g(parent), self.moves(parent) + 1);
        for (step, &offset) in (0..).zip(self.graph.gait.steps()) {
            let next = self.direction.child(square, offset);
            if !self.graph.costs.size.contains(next) {
                continue;
            }
            let child = self.pages.node(next, &self.graph.costs);
            let price = self.price(self.direction.walked(parent, child).1);
            let offer = g.wrapping_add(self.graph.gait.step_price(step, price));
            if (self.is_cheaper(child, offer) || self.is_shorter(child, offer, moves))
                && self.graph.obstruction(self.direction.walked(square, next).0, step).is_none()
            {
                self.offer(child, next, NodeState::reached_by(step), offer, moves);
            }
        }
    }

    #[inline]
    fn price(&self, node: NodeId) -> Price {
        self.graph.costs.prices.by_kind[usize::from(self.pages.page(node).extra.kinds[node.slot()])]
    }

    #[inline]
    fn is_cheaper(&self, node: NodeId, g: u64) -> bool {
        let state = self.pages.state(node);
        let is_less = g.wrapping_sub(self.pages.g(node)).cast_signed() < 0;
        (state == NodeState::UNSEEN) | (!state.is_closed() & is_less)
    }

    /// Whether a way is as cheap as the node's best, and has fewer moves.
    #[inline]
    fn is_shorter(&self, node: NodeId, g: u64, moves: u32) -> bool {
        self.pages.state(node).is_open() & (g == self.pages.g(node)) & (moves < self.moves(node))
    }

    #[expect(clippy::inline_always, reason = "a call here costs as much as its work")]
    #[inline(always)]
    fn offer(&mut self, node: NodeId, square: Square, state: NodeState, g: u64, moves: u32) {
        let page = self.pages.page_mut(node);
        page.states[node.slot()] = state;
        page.g[node.slot()] = g;
        if let Some(counts) = &mut self.counts {
            counts.moves.resize(self.pages.node_count(), 0);
            counts.moves[node.index()] = moves;
            if self.open.unwrapped(g) == self.open.f_min() {
                return counts.added.push_back((moves, node));
            }
        }
        self.open.push(node, self.heuristic.f(square, g));
    }

    /// The origin of the best walk so far to `square`.
    pub fn origin_of(&self, mut square: Square, stop: &Stop) -> Result<Square, Error> {
        while let Some(parent) = self.parent(square) {
            stop.spend(VISIT_WORK)?;
            square = parent;
        }
        Ok(square)
    }

    /// The square before `square` on its best way from an origin, in the search's order.
    fn parent(&self, square: Square) -> Option<Square> {
        Some(self.direction.parent(square, self.graph.gait.offset(self.state(square).step()?)))
    }

    /// A best walk between an origin and `end`, which has been reached: that origin, and the steps in the
    /// walker's order. Among best walks, each step keeps nearest to the straight line from `end` to `aim`.
    /// Where the terrain forces the walk more than a step off the line, a new line to `aim` begins.
    pub fn trace(
        &self,
        end: Square,
        aim: Square,
        stop: &Stop,
    ) -> Result<(Square, Vec<StepIndex>), Error> {
        let gait = self.graph.gait;
        let (mut at, mut line, mut steps) = (end, [end, aim], Vec::new());
        while let Some(found) = self.state(at).step() {
            stop.spend(self.square_work)?;
            let step = self.most_direct_step(at, line).unwrap_or(found);
            steps.push(step);
            let parent = self.direction.parent(at, gait.offset(step));
            if gait.squared_distance_to_line(parent, line)
                > gait.squared_distance(parent, at) as f64
            {
                line[0] = parent;
            }
            at = parent;
        }
        if self.direction == Direction::Forward {
            steps.reverse();
        }
        Ok((at, steps))
    }

    /// Of the steps that reach `child` at its rank, the one that strays least from `line`.
    fn most_direct_step(&self, child: Square, line: [Square; 2]) -> Option<StepIndex> {
        let node = self.pages.find(child)?;
        let (g, moves) = (self.pages.g(node), self.moves(node));
        let tight = (0..).zip(self.graph.gait.steps()).filter_map(|(step, &offset)| {
            let square = self.direction.parent(child, offset);
            let parent = self.pages.find(square)?;
            let state = self.pages.state(parent);
            let price = self.price(self.direction.walked(parent, node).1);
            let is_tight = state != NodeState::UNSEEN
                && state != NodeState::BLOCKED
                && self.pages.g(parent).wrapping_add(self.graph.gait.step_price(step, price)) == g
                && (self.counts.is_none() || self.moves(parent) + 1 == moves)
                && (state.is_origin() || !self.graph.costs.is_occupied(square))
                && self.graph.obstruction(self.direction.walked(square, child).0, step).is_none();
            is_tight.then(|| (self.graph.gait.squared_distance_to_line(square, line), step))
        });
        tight.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, step)| step)
    }
}
