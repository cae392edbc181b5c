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

use super::gait::{COMPASS, Gait, StepIndex, Ways};
use super::ground::Ground;
use super::guide::Guide;
use super::linked_pages::Linked;
use super::pages::{Pages, Progress, Spot};
use super::queue::Queue;
use crate::puzzle::cost::{Price, Total};
use crate::puzzle::error::Error;
use crate::puzzle::square::{Offset, Square};
use crate::puzzle::stop::Stop;

/// The work of closing a square, of trying one step from it, and of tracing one step back.
pub(super) const SQUARE_WORK: u64 = 24;
const STEP_WORK: u64 = 4;
const TRACE_WORK: u64 = 40;

/// A search with the steps leads from its origins, and one against them leads to its origins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    Out,
    Back,
}

impl Heading {
    /// Where the walker lands, when the search goes `from` one spot `to` another.
    const fn landing(self, from: Spot, to: Spot) -> Spot {
        match self {
            Self::Out => to,
            Self::Back => from,
        }
    }
}

pub(super) struct Spread<'a> {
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

    /// What it costs to reach the square that was closed last.
    pub fn last_total(&self) -> Total {
        let square = self.pages.square(self.last);
        let height = self.queue.height_of(self.guide.priority(square, self.paid(self.last)));
        self.first_estimate + height - self.guide.estimate(square)
    }

    /// No square in the guide's rectangle that is still to be closed costs less than this.
    pub fn least_to_come(&self) -> Total {
        self.first_estimate + self.queue.risen()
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
            // A search against the steps is never traced back, so the step that it records may be wrong.
            let progress = Progress::reached_by(step as StepIndex);
            self.offer(spots[step], square.shifted(COMPASS[step]), progress, offers[step]);
        }
    }

    fn leave_by(&mut self, steps: &[Offset], from: Spot, square: Square) {
        for (step, &offset) in (0..).zip(steps) {
            let next = if self.heading == Heading::Out {
                square.shifted(offset)
            } else {
                square.before(offset)
            };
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

    /// The steps of a cheapest walk from `start`, the one origin, to the closed square `end`.
    pub fn steps_to(
        &self,
        start: Square,
        end: Square,
        stop: &Stop,
    ) -> Result<Vec<StepIndex>, Error> {
        let mut steps = Vec::new();
        let mut at = end;
        while let Some(found) = self.pages.get(at).0.step() {
            stop.spend(TRACE_WORK)?;
            let step = self.most_direct_step(start, at).unwrap_or(found);
            steps.push(step);
            at = at.before(self.gait.steps()[usize::from(step)]);
        }
        steps.reverse();
        Ok(steps)
    }

    /// Of the last steps of the cheapest walks to `end`, the one that strays least from the straight
    /// line. There is none where `end` is free of cost, as such choices could go round in a circle.
    fn most_direct_step(&self, start: Square, end: Square) -> Option<StepIndex> {
        let size = self.ground.size;
        let price = self.ground.cell_price(size.index(end));
        if price == 0 || matches!(self.gait.ways, Ways::Given(_)) {
            return None;
        }
        let (_, paid) = self.pages.get(end);
        let cheapest = (0..).zip(self.gait.steps()).filter_map(|(step, &offset)| {
            let from = Some(end.before(offset)).filter(|&from| size.contains(from))?;
            let (progress, before) = self.pages.get(from);
            let fits = before.wrapping_add(self.gait.step_price(step, price)) == paid
                && progress.is_closed()
                && progress != Progress::BLOCKED
                && (from == start || !self.ground.is_occupied(from))
                && self.gait.cut_corner(&self.ground, from, step).is_none();
            let length = |a: Square, b| (a.squared_gap(b) as f64).sqrt();
            fits.then(|| (length(start, from) + length(from, end), step))
        });
        cheapest.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, step)| step)
    }
}
