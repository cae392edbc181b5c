//! Jump point search (Harabor and Grastien, 2011 and 2014), for 4 or 8 ways over ground of one cost.
//!
//! **Idea.** Of equally cheap walks, follow only the one that takes its *leading* steps first: the
//! diagonals with 8 ways, and the vertical steps with 4. The other steps are *trailing*. Such a walk turns
//! out of a run of trailing steps only at the corner of an obstacle, a *jump point*. So A* need open no
//! other squares, and the runs between jump points are scanned a word at a time.
//!
//! **Why it is right.** Any other turn can be moved to an earlier square at no greater cost. Where that
//! argument fails, on an [irregular](super::jump_blocks) square, a scan stops and every step is tried. A
//! scan may also stop anywhere else, which only opens one square more.
//!
//! **Cost.** A word for each 62 squares scanned, and a [`BucketQueue`] of the jump points. No scan is longer
//! than a few words, and dominated walks are dropped, so a long strip takes linear time.

use std::mem;

use super::Outcome;
use super::bucket_queue::BucketQueue;
use super::heuristic::Bounds;
use super::jump_blocks::{Blocks, Neighborhood, Place};
use super::pages::{NodeState, Pages};
use crate::puzzle::error::Error;
use crate::puzzle::grid::board::Mark;
use crate::puzzle::square::{Offset, Square};
use crate::puzzle::stop::Stop;
use crate::puzzle::walk::bitmaps::{Bitmaps, SIDE};
use crate::puzzle::walk::gait::{COMPASS, CutCorners, FRACTION_BITS, StepIndex, StepSet};
use crate::puzzle::walk::graph::Trip;

/// The work of opening and closing a jump point, and of scanning a word.
const NODE_WORK: u64 = 80;
const WORD_WORK: u64 = 4;

/// The length of a straight step. It leaves room for a diagonal's exact ratio, and a little more.
const STRAIGHT: u64 = 1 << 60;

/// `g` is a count of straight steps, plus this for each diagonal step.
const ONE_DIAGONAL: u64 = 1 << 32;

/// The heuristic is the distance to the nearest of so many goals. More goals count as one rectangle.
const MOST_TARGETS: usize = 8;

/// The bits of a bitmap's line that are not its rim.
const INNER: u64 = u64::MAX >> 2 << 1;

/// For each square of a 3×3, row by row, the bit of the [`COMPASS`] step that leads there.
const STEP_BITS: [u8; 9] = [0x80, 0x01, 0x10, 0x08, 0, 0x02, 0x40, 0x04, 0x20];

pub struct JumpPoints<'a> {
    trip: Trip<'a>,
    blocks: Blocks<'a>,
    has_diagonals: bool,
    /// Whether a diagonal step may pass the corner of an obstacle.
    cuts_corners: bool,
    /// The length of a diagonal step.
    diagonal: u64,
    targets: Vec<Bounds>,
    /// A run stops soon after so many squares, at the edge of a block.
    reach: u32,
    pages: Pages<()>,
    /// Keyed by `f`, which packs two counts of steps as `g` does. See [`ONE_DIAGONAL`].
    open: BucketQueue,
    pub work: u64,
}

impl<'a> JumpPoints<'a> {
    /// Whether jump point search applies and pays. Where many squares are irregular, A* is quicker. Goals are
    /// counted singly, and occupied squares and barriers by the tile.
    pub fn suits(trip: &Trip<'_>) -> bool {
        let (costs, step_set) = (&trip.graph.costs, &trip.graph.gait.step_set);
        let listed = trip.destination.goals().len()
            + costs.marks.listed().len(Mark::Occupied as usize)
            + costs.barriers.near_tiles();
        matches!(step_set, StepSet::Four | StepSet::Eight)
            && costs.prices.are_equal
            && Bitmaps::suit(costs.size)
            && listed as u64 <= costs.size.area() / 128 + 64
    }

    pub fn new(trip: &Trip<'a>) -> Self {
        let (gait, goals) = (trip.graph.gait, trip.destination.goals());
        let groups = goals.chunks(if goals.len() <= MOST_TARGETS { 1 } else { goals.len() });
        let targets: Vec<_> =
            groups.map(|goals| Bounds::around(gait, goals, trip.margin())).collect();
        let gaps = targets.iter().map(|target| target.abs_diff(Bounds::of(trip.start)));
        let distance = gaps.map(|(rows, cols)| rows.max(cols)).min().unwrap_or(0);
        let has_diagonals = gait.step_set == StepSet::Eight;
        // A ratio of exactly 1 or 2 would tie walks that zigzag with those that do not.
        let diagonal =
            (gait.diagonal * (STRAIGHT >> FRACTION_BITS)).clamp(STRAIGHT + 1, 2 * STRAIGHT - 1);
        let mut search = Self {
            trip: *trip,
            blocks: Blocks::new(*trip),
            has_diagonals,
            cuts_corners: has_diagonals && gait.cut_corners != CutCorners::Never,
            diagonal,
            targets,
            reach: distance.clamp(SIDE / 2, 4 * SIDE),
            pages: Pages::new(*trip.graph.costs.marks.tiling()),
            open: BucketQueue::new(),
            work: 0,
        };
        search.offer(trip.start, NodeState::ORIGIN, 0);
        search
    }

    /// Searches until it has done `most_work` in all. It can be run again from there.
    pub fn run(&mut self, most_work: u64, stop: &Stop) -> Result<Outcome, Error> {
        while self.work < most_work {
            let Some(node) = self.open.pop() else { return Ok(Outcome::NoRoute) };
            let state = &mut self.pages.page_mut(node).states[node.slot()];
            if state.is_closed() {
                continue;
            }
            let last_step = mem::replace(state, state.closed()).step();
            let square = self.pages.square(node);
            let place = self.blocks.locate(square);
            let around = self.blocks.neighborhood(place);
            if around.is_irregular && self.trip.is_end(square) {
                return Ok(Outcome::Found(self.trace(square)));
            }
            let successors = match last_step {
                Some(step) if !around.is_irregular => self.pruned_steps(around, step),
                _ => self.legal_steps(square),
            };
            self.expand(square, around, successors, self.pages.g(node));
            let work = NODE_WORK + mem::take(&mut self.blocks.work);
            self.work += work;
            stop.spend(work + mem::take(&mut self.pages.new_bytes))?;
        }
        Ok(Outcome::Unfinished)
    }

    /// `successors` has a bit for each [`COMPASS`] step to jump along.
    fn expand(&mut self, square: Square, around: Neighborhood, mut successors: u8, g: u64) {
        while successors != 0 {
            let step = successors.trailing_zeros() as StepIndex;
            successors &= successors - 1;
            let way = COMPASS[usize::from(step)];
            let run = match step {
                // Most of these steps lead away from the goal. Their scans wait until `f` calls for them.
                _ if around.is_irregular => Some(1),
                0 | 2 if !self.has_diagonals => self.jump::<false>(square, around, way, g),
                0..4 => self.scan(square, around.place, way),
                _ => self.jump::<true>(square, around, way, g),
            };
            if let Some(run) = run {
                let state = NodeState::reached_by(step);
                self.offer(square.slid(way, run), state, g + g_of(step) * u64::from(run));
            }
        }
    }

    #[expect(clippy::inline_always, reason = "short runs make this the hot path")]
    #[inline(always)]
    fn offer(&mut self, square: Square, state: NodeState, g: u64) {
        let length = |steps| length(steps, self.diagonal);
        let node = self.pages.find_or_add(square, |_| {});
        let page = self.pages.page_mut(node);
        let (known, known_g) = (&mut page.states[node.slot()], &mut page.g[node.slot()]);
        if *known == NodeState::UNSEEN || !known.is_closed() && length(g) < length(*known_g) {
            (*known, *known_g) = (state, g);
            let f_by = |target: &Bounds| {
                let (rows, cols) = target.abs_diff(Bounds::of(square));
                let diagonals = if self.has_diagonals { rows.min(cols) } else { 0 };
                g + u64::from(rows + cols - 2 * diagonals) + u64::from(diagonals) * ONE_DIAGONAL
            };
            let f = match &self.targets[..] {
                [target] => f_by(target),
                targets => targets.iter().map(f_by).min_by_key(|&f| length(f)).unwrap_or(g),
            };
            self.open.push(node, f, || length(f));
        }
    }

    fn legal_steps(&self, square: Square) -> u8 {
        let Trip { graph, start, .. } = &self.trip;
        let steps =
            (0..graph.gait.steps().len() as StepIndex).filter(|_| graph.can_leave(*start, square));
        steps.fold(0, |all, step| all | u8::from(graph.edge_price(square, step).is_some()) << step)
    }

    /// The natural and forced successors of a regular square that was reached by `step`.
    fn pruned_steps(&self, around: Neighborhood, step: StepIndex) -> u8 {
        let bit = |(rows, cols): Offset| STEP_BITS[(3 * rows + cols + 4).cast_unsigned() as usize];
        let if_blocked = |side, steps| if around.is_free(side) { 0 } else { steps };
        let (rows, cols) = COMPASS[usize::from(step)];
        let mut steps = 1 << step;
        if step >= 4 {
            steps |= bit((rows, 0)) | bit((0, cols));
            if self.cuts_corners {
                steps |= if_blocked((-rows, 0), bit((-rows, cols)));
                steps |= if_blocked((0, -cols), bit((rows, -cols)));
            }
            return steps;
        }
        for side in [(cols, rows), (-cols, -rows)] {
            let (ahead, behind) = ((side.0 + rows, side.1 + cols), (side.0 - rows, side.1 - cols));
            steps |= match (self.has_diagonals, self.cuts_corners) {
                (true, true) => if_blocked(side, bit(ahead)),
                (true, false) => if_blocked(behind, bit(side) | bit(ahead)),
                (false, _) if rows == 0 => if_blocked(behind, bit(side)),
                (false, _) => bit(side),
            };
        }
        steps
    }

    /// The number of trailing steps from `from` to the next jump point, if there is one.
    #[expect(clippy::inline_always, reason = "most callers know the axis")]
    #[inline(always)]
    fn scan(&mut self, from: Square, mut place: Place, way: Offset) -> Option<u32> {
        let axis = usize::from(way.1 == 0);
        let is_forward = way.0 + way.1 > 0;
        // The steps that have been scanned, and the place in its line of the square after them.
        let mut run = 0;
        let mut along = place.lines[1 - axis].wrapping_add_signed(way.0 + way.1);
        loop {
            self.blocks.work += WORD_WORK;
            let block = self.blocks.get(place);
            let line =
                |offset: u32| block.free[axis][(place.lines[axis] + offset - 1) as usize % 64];
            let (before, own, after) = (line(0), line(1), line(2));
            // Without cutting, a walk turns just past a corner. With cutting, it turns beside one.
            let corners = match (self.cuts_corners, is_forward) {
                (false, true) => before & !(before << 1) | after & !(after << 1),
                (false, false) => before & !(before >> 1) | after & !(after >> 1),
                (true, true) => !before & before >> 1 | !after & after >> 1,
                (true, false) => !before & before << 1 | !after & after << 1,
            };
            let irregular = block.irregular[axis][place.lines[axis] as usize % 64];
            let stops = (corners | irregular) & INNER | !own;
            let (passed, room) = if is_forward {
                ((stops >> along).trailing_zeros(), SIDE + 1 - along)
            } else {
                ((stops << (63 - along)).leading_zeros(), along)
            };
            if passed <= room {
                let end = if is_forward { along + passed } else { along - passed };
                return (own >> end & 1 == 1).then_some(run + passed + 1);
            }
            run += room;
            if run >= self.reach {
                return Some(run);
            }
            // The rim's square is free, so it is on the terrain.
            place = self.blocks.locate(from.slid(way, run + 1));
            along = place.lines[1 - axis];
        }
    }

    /// The number of leading steps from `at`, which took `g`, to the next jump point, if there is one.
    fn jump<const IS_DIAGONAL: bool>(
        &mut self,
        mut at: Square,
        mut around: Neighborhood,
        way @ (rows, cols): Offset,
        mut g: u64,
    ) -> Option<u32> {
        let (rule, cuts) = (self.trip.graph.gait.cut_corners, IS_DIAGONAL && self.cuts_corners);
        let sides = if IS_DIAGONAL { [(0, cols), (rows, 0)] } else { [(0, 1), (0, -1)] };
        for run in 1.. {
            if !around.is_free(way)
                || IS_DIAGONAL && !rule.allows(around.is_free(sides[0]), around.is_free(sides[1]))
            {
                break;
            }
            (at, g) = (at.shifted(way), g + if IS_DIAGONAL { ONE_DIAGONAL } else { 1 });
            let place = self.blocks.locate_next(around.place, way, at);
            around = self.blocks.neighborhood(place);
            let is_corner = |side, beyond| cuts && !around.is_free(side) && around.is_free(beyond);
            if around.is_irregular
                || run >= self.reach
                || is_corner((-rows, 0), (-rows, cols))
                || is_corner((0, -cols), (rows, -cols))
            {
                return Some(run);
            }
            let turn = self.scan(at, place, sides[0]).map(|it| (it, sides[0]));
            let turn = turn.or_else(|| self.scan(at, place, sides[1]).map(|it| (it, sides[1])));
            if let Some((clear, side)) = turn {
                let is_dominated = clear >= self.reach && self.is_dominated(at, place, side, g);
                return (!is_dominated).then_some(run);
            }
        }
        None
    }

    /// Whether trailing steps, along `side` or against it, lead from a known node to `at` within `g`. Such a
    /// walk takes its leading steps earlier than the caller's walk does, so the caller's can be dropped.
    ///
    /// A run leaves a node only where it stops. Without this test, each corner beside open ground would send
    /// leading steps across all of that ground.
    #[cold]
    fn is_dominated(&mut self, at: Square, place: Place, side: Offset, g: u64) -> bool {
        [side, (-side.0, -side.1)].into_iter().any(|way| {
            let Some(clear) = self.scan(at, place, way) else { return false };
            // A run towards `at` ends at the edge of a block when it is out of `reach`.
            let along = place.lines[usize::from(way.0 == 0)];
            let first = if way.0 + way.1 > 0 { SIDE + 1 - along } else { along };
            (first..=clear).step_by(SIDE as usize).any(|run| {
                self.blocks.work += WORD_WORK;
                self.look_up(at.slid(way, run)).is_some_and(|(_, known)| {
                    length(known + u64::from(run), self.diagonal) <= length(g, self.diagonal)
                })
            })
        })
    }

    /// The state and `g` of `square`, if the search has reached it.
    fn look_up(&self, square: Square) -> Option<(NodeState, u64)> {
        let node = self.pages.find(square)?;
        Some((self.pages.state(node), self.pages.g(node))).filter(|it| it.0 != NodeState::UNSEEN)
    }

    /// The steps to `end`, which is closed.
    fn trace(&self, end: Square) -> Vec<StepIndex> {
        let (mut at, mut steps) = (end, Vec::new());
        let (mut state, mut g) = self.look_up(end).unwrap_or((NodeState::ORIGIN, 0));
        while let Some(step) = state.step() {
            steps.push(step);
            at = at.before(COMPASS[usize::from(step)]);
            g -= g_of(step);
            // A run began on a closed square whose own `g` is what is left of this walk.
            if let Some((parent, _)) = self.look_up(at).filter(|it| it.0.is_closed() && it.1 == g) {
                state = parent;
            }
        }
        steps.reverse();
        steps
    }
}

/// What a [`COMPASS`] step adds to `g`.
const fn g_of(step: StepIndex) -> u64 {
    if step < 4 { 1 } else { ONE_DIAGONAL }
}

/// The length of a walk whose counts of steps are packed as `g` packs them.
fn length(steps: u64, diagonal: u64) -> u128 {
    u128::from(steps % ONE_DIAGONAL) * u128::from(STRAIGHT)
        + u128::from(steps / ONE_DIAGONAL) * u128::from(diagonal)
}
