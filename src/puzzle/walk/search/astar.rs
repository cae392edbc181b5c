//! The search for any costs and steps: A* whose queue needs no exact order.
//!
//! **Idea.** Close squares by what it costs to reach them plus a [`Guide`]'s estimate of the rest. The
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

use super::heuristic::Guide;
use super::linked_pages::Linked;
use super::pages::{Pages, Progress, Spot};
use super::radix_heap::Queue;
use crate::puzzle::cost::{Price, Total};
use crate::puzzle::error::Error;
use crate::puzzle::square::{Offset, Square};
use crate::puzzle::stop::Stop;
use crate::puzzle::walk::cost_view::Ground;
use crate::puzzle::walk::gait::{COMPASS, Gait, StepIndex, Ways};

/// The work of closing a square, of trying one step from it, and of tracing one step back.
pub const SQUARE_WORK: u64 = 24;
const STEP_WORK: u64 = 4;
const TRACE_WORK: u64 = 40;

/// A search with the steps leads from its origins, and one against them leads to its origins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    Out,
    Back,
}

impl Heading {
    /// Where the walker lands, when the search goes `from` one spot `to` another.
    fn landing<T>(self, from: T, to: T) -> T {
        match self {
            Self::Out => to,
            Self::Back => from,
        }
    }

    /// Where the search goes from `square` by a step of the walker's.
    fn onward(self, square: Square, step: Offset) -> Square {
        match self {
            Self::Out => square.shifted(step),
            Self::Back => square.before(step),
        }
    }

    /// Where it came from, if that step led it to `square`.
    fn homeward(self, square: Square, step: Offset) -> Square {
        self.onward(square, (-step.0, -step.1))
    }
}

pub struct Spread<'a> {
    ground: Ground<'a>,
    gait: &'a Gait,
    heading: Heading,
    guide: Guide,
    pages: Pages<Linked>,
    /// The square that was closed last.
    last: Spot,
    queue: Queue,
    /// The estimate from the first origin, which the queue counts from.
    first_estimate: Total,
    square_work: u64,
    pub work: u64,
}

impl<'a> Spread<'a> {
    /// `origin` must not be blocked.
    pub fn new(
        ground: Ground<'a>,
        gait: &'a Gait,
        heading: Heading,
        guide: Guide,
        origin: Square,
    ) -> Self {
        let first_estimate = guide.estimate(origin);
        let queue = Queue::new(first_estimate as u64, guide.least_rise.max(1).ilog2());
        let pages = Pages::new(ground.size);
        let mut spread = Self {
            ground,
            gait,
            heading,
            guide,
            pages,
            last: Spot::default(),
            queue,
            first_estimate,
            square_work: SQUARE_WORK + STEP_WORK * gait.steps().len() as u64,
            work: 0,
        };
        spread.add_origin(origin);
        spread
    }

    /// Only for a search that has no guide, and has not begun.
    pub fn add_origin(&mut self, origin: Square) {
        let spot = self.pages.spot(origin, &self.ground);
        self.offer(spot, origin, Progress::ORIGIN, 0);
    }

    /// Closes one more square, or returns `None` when all that can be reached are closed.
    #[inline]
    pub fn close_next(&mut self, stop: &Stop) -> Result<Option<Square>, Error> {
        let (spot, progress) = loop {
            let Some(spot) = self.queue.pop(|spot| {
                let page = self.pages.page(spot);
                let is_open = !page.progress[spot.place()].is_closed();
                is_open
                    .then(|| self.guide.priority(self.pages.square(spot), page.paid[spot.place()]))
            }) else {
                return Ok(None);
            };
            let progress = &mut self.pages.page_mut(spot).progress[spot.place()];
            if !progress.is_closed() {
                break (spot, mem::replace(progress, progress.closed()));
            }
        };
        let square = self.pages.square(spot);
        self.last = spot;
        if progress == Progress::ORIGIN || !self.ground.is_occupied(square) {
            use Heading::{Back, Out};
            // Each arm is compiled with its heading known.
            match (&self.gait.ways, self.heading) {
                (Ways::Four, Out) => self.leave_by_compass::<4>(spot, square, Out),
                (Ways::Eight, Out) => self.leave_by_compass::<8>(spot, square, Out),
                (Ways::Four, Back) => self.leave_by_compass::<4>(spot, square, Back),
                (Ways::Eight, Back) => self.leave_by_compass::<8>(spot, square, Back),
                (Ways::Given(steps), _) => self.leave_by(steps, spot, square),
            }
        }
        self.work += self.square_work;
        stop.spend(self.square_work + mem::take(&mut self.pages.new_bytes))?;
        Ok(Some(square))
    }

    /// What it costs to reach the square that was closed last. Not with [`Guide::between`].
    pub fn last_total(&self) -> Total {
        self.first_estimate + self.last_height() - self.guide.estimate(self.pages.square(self.last))
    }

    /// How far the last square's cost plus estimate lies above the origin's.
    pub fn last_height(&self) -> Total {
        self.height(self.pages.square(self.last), self.paid(self.last))
    }

    /// The same for the best way so far to a `square` that waits to be closed.
    #[inline]
    pub fn height_if_open(&self, square: Square) -> Option<Total> {
        let (progress, paid) = self.pages.get(square);
        (progress != Progress::UNSEEN && !progress.is_closed()).then(|| self.height(square, paid))
    }

    fn height(&self, square: Square, paid: u64) -> Total {
        self.queue.height_of(self.guide.priority(square, paid))
    }

    /// Every square of a lesser height is closed.
    pub fn risen(&self) -> Total {
        self.queue.risen()
    }

    /// No square in the guide's rectangle that is still to be closed costs less than this.
    pub fn least_to_come(&self) -> Total {
        self.first_estimate + self.risen()
    }

    /// `square` must be on the terrain, and not blocked.
    pub fn has_closed(&self, square: Square) -> bool {
        self.pages.get(square).0.is_closed()
    }

    /// Tries every step before it takes any, which leaves only one branch that is hard to predict.
    #[expect(clippy::inline_always, reason = "the caller knows the heading")]
    #[inline(always)]
    fn leave_by_compass<const STEPS: usize>(
        &mut self,
        from: Spot,
        square: Square,
        heading: Heading,
    ) {
        let spots = self.pages.around::<STEPS>(from, &self.ground);
        let paid = self.paid(from);
        let mut offers = [0; STEPS];
        let mut free = 0;
        let mut improved = 0_u8;
        for (step, &spot) in spots.iter().enumerate() {
            let price = self.price(heading.landing(from, spot));
            offers[step] =
                paid.wrapping_add(if step < 4 { price } else { self.gait.diagonal_price(price) });
            improved |= u8::from(self.improves(spot, offers[step])) << step;
            free |= u8::from(
                step < 4 && self.pages.page(spot).progress[spot.place()] != Progress::BLOCKED,
            ) << step;
        }
        improved &= self.gait.cut_corners.allowed_steps(free);
        while improved != 0 {
            let step = improved.trailing_zeros() as usize % STEPS;
            improved &= improved - 1;
            // Opposite steps of the compass differ in their second bit.
            let walked = if heading == Heading::Out { step } else { step ^ 2 };
            let progress = Progress::reached_by(walked as StepIndex);
            self.offer(spots[step], square.shifted(COMPASS[step]), progress, offers[step]);
        }
    }

    fn leave_by(&mut self, steps: &[Offset], from: Spot, square: Square) {
        for (step, &offset) in (0..).zip(steps) {
            let next = self.heading.onward(square, offset);
            if self.ground.size.contains(next) {
                let spot = self.pages.spot(next, &self.ground);
                let offer =
                    self.paid(from).wrapping_add(self.price(self.heading.landing(from, spot)));
                if self.improves(spot, offer) {
                    self.offer(spot, next, Progress::reached_by(step), offer);
                }
            }
        }
    }

    #[inline]
    fn paid(&self, spot: Spot) -> u64 {
        self.pages.page(spot).paid[spot.place()]
    }

    #[inline]
    fn price(&self, spot: Spot) -> Price {
        self.ground.prices.by_kind[usize::from(self.pages.page(spot).more.kinds[spot.place()])]
    }

    #[inline]
    fn improves(&self, spot: Spot, offer: u64) -> bool {
        let progress = self.pages.page(spot).progress[spot.place()];
        let is_cheaper = offer.wrapping_sub(self.paid(spot)).cast_signed() < 0;
        (progress == Progress::UNSEEN) | (!progress.is_closed() & is_cheaper)
    }

    #[expect(clippy::inline_always, reason = "a call here costs as much as its work")]
    #[inline(always)]
    fn offer(&mut self, spot: Spot, square: Square, progress: Progress, paid: u64) {
        let page = self.pages.page_mut(spot);
        page.progress[spot.place()] = progress;
        page.paid[spot.place()] = paid;
        self.queue.push(spot, self.guide.priority(square, paid));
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
            at = self.heading.homeward(at, self.gait.steps()[usize::from(step)]);
        }
        if self.heading == Heading::Out {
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
        let size = self.ground.size;
        let (_, paid) = self.pages.get(end);
        let cheapest = (0..).zip(self.gait.steps()).filter_map(|(step, &offset)| {
            let from =
                Some(self.heading.homeward(end, offset)).filter(|&from| size.contains(from))?;
            let landing = self.heading.landing(from, end);
            let price = self.ground.cell_price(size.index(landing));
            let (progress, before) = self.pages.get(from);
            let fits = price != 0
                && before.wrapping_add(self.gait.step_price(step, price)) == paid
                && progress.is_closed()
                && progress != Progress::BLOCKED
                && (from == origin || !self.ground.is_occupied(from))
                && self.gait.cut_corner(&self.ground, landing.before(offset), step).is_none();
            fits.then(|| (Square::length_of(&[origin, from, end]), step))
        });
        cheapest.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, step)| step)
    }
}
