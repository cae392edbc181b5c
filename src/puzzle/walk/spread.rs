//! The search for any costs and steps: A* whose queue needs no exact order.
//!
//! **Idea.** Close squares by what it costs to reach them plus a [`Guide`]'s estimate of the rest. The
//! estimate is kept an eighth too low, so every step raises that sum by at least an eighth of the
//! cheapest price. With buckets no wider than that, no square can improve another of its bucket.
//!
//! **Why it is right.** The estimate changes by less than a step costs, so sums never fall, and a
//! square's cost is final when its bucket comes up. If a square is free of cost, buckets are one
//! unit wide, which is Dijkstra's order. Costs are kept modulo 2⁶⁴: two that are compared differ by
//! at most three steps, and a step is below 2⁶¹.
//!
//! **Cost.** Linear in the squares that it touches, with 11 bytes for each.

use std::mem;

use super::chart::Kind;
use super::gait::{COMPASS, Gait, StepIndex, Ways};
use super::ground::Ground;
use super::pages::{Mark, PAGE_SQUARES, Page, Pages};
use super::queue::Queue;
use crate::puzzle::cost::{BLOCKED, Price, Total};
use crate::puzzle::error::Error;
use crate::puzzle::square::{Offset, Square};
use crate::puzzle::stop::Stop;
use crate::puzzle::tile::Tile;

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

/// Estimates the cost from a square to a rectangle: that over clear ground of the cheapest kind.
#[derive(Clone, Copy)]
pub(super) struct Guide {
    first: Square,
    last: Square,
    /// The estimate for each square of the longer side of the gap, and of the shorter one.
    longer: Price,
    shorter: Price,
    /// The least by which a step raises cost plus estimate.
    least_rise: Price,
}

impl Guide {
    /// For a search that has no direction.
    pub fn none(ground: &Ground<'_>) -> Self {
        let (first, last) = (Square::new(0, 0), Square::new(u32::MAX, u32::MAX));
        Self { first, last, longer: 0, shorter: 0, least_rise: ground.prices.cheapest }
    }

    /// To the rectangle that holds every square within `margin` of the `goals`.
    pub fn to(goals: &[Square], margin: u32, ground: &Ground<'_>, gait: &Gait) -> Self {
        let span = |place: fn(&Square) -> u32| {
            let places = goals.iter().map(place);
            let least = places.clone().min().unwrap_or(0).saturating_sub(margin);
            (least, places.max().unwrap_or(0).saturating_add(margin))
        };
        let (top, bottom) = span(|goal| goal.row);
        let (left, right) = span(|goal| goal.col);
        let least_rise = ground.prices.cheapest.div_ceil(8);
        let straight = ground.prices.cheapest - least_rise;
        let (longer, shorter) = match gait.ways {
            Ways::Given(_) => (straight / Price::from(gait.longest()), 0),
            Ways::Four | Ways::Eight => (straight, gait.diagonal_price(straight) - straight),
        };
        Self {
            first: Square::new(top, left),
            last: Square::new(bottom, right),
            longer,
            shorter,
            least_rise,
        }
    }

    pub fn encloses(&self, square: Square) -> bool {
        self.gap(square) == (0, 0)
    }

    #[inline]
    fn gap(&self, Square { row, col }: Square) -> (u32, u32) {
        let rows = self.first.row.saturating_sub(row) + row.saturating_sub(self.last.row);
        (rows, self.first.col.saturating_sub(col) + col.saturating_sub(self.last.col))
    }

    #[inline]
    fn estimate(&self, square: Square) -> Total {
        let (rows, cols) = self.gap(square);
        Total::from(rows.max(cols)) * Total::from(self.longer)
            + Total::from(rows.min(cols)) * Total::from(self.shorter)
    }

    #[inline]
    fn priority(&self, square: Square, paid: u64) -> u64 {
        paid.wrapping_add(self.estimate(square) as u64)
    }
}

/// A page's own copy of its cells, which spares the search the terrain's far-flung rows.
type Kinds = [Kind; PAGE_SQUARES];

pub(super) struct Spread<'a> {
    ground: Ground<'a>,
    gait: &'a Gait,
    heading: Heading,
    guide: Guide,
    pages: Pages<Kinds>,
    queue: Queue,
    /// The estimate from the first origin, which the queue counts from.
    first_estimate: Total,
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
        let mut spread =
            Self { ground, gait, heading, guide, pages, queue, first_estimate, work: 0 };
        spread.add_origin(origin);
        spread
    }

    /// Only for a search that has no guide, and has not begun.
    pub fn add_origin(&mut self, origin: Square) {
        let (page, place) = self.pages.open(origin, |tile| new_page(&self.ground, tile));
        page.marks[place] = Mark::ORIGIN;
        self.queue.push(self.pages.code(origin), self.guide.priority(origin, 0));
    }

    /// Closes one more square, or returns `None` when all that can be reached are closed.
    #[inline]
    pub fn close_next(&mut self, stop: &Stop) -> Result<Option<Square>, Error> {
        let (square, mark, paid, kind) = loop {
            let Some(code) = self.queue.pop(|code| {
                let square = self.pages.square(code);
                let (mark, paid) = self.pages.get(square);
                (!mark.is_closed()).then(|| self.guide.priority(square, paid))
            }) else {
                return Ok(None);
            };
            let square = self.pages.square(code);
            let (page, place) = self.pages.open(square, |tile| new_page(&self.ground, tile));
            let mark = page.marks[place];
            if !mark.is_closed() {
                page.marks[place] = mark.closed();
                break (square, mark, page.paid[place], page.more[place]);
            }
        };
        if mark == Mark::ORIGIN || !self.ground.is_occupied(square) {
            match self.heading {
                Heading::Out => self.leave::<1>(square, paid, kind),
                Heading::Back => self.leave::<-1>(square, paid, kind),
            }
        }
        let work = SQUARE_WORK + STEP_WORK * self.gait.steps().len() as u64;
        self.work += work;
        stop.spend(work + mem::take(&mut self.pages.new_bytes))?;
        Ok(Some(square))
    }

    /// What it costs to reach the square that was closed last.
    pub fn total(&self, square: Square) -> Total {
        let (_, paid) = self.pages.get(square);
        let height = self.queue.height_of(self.guide.priority(square, paid));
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

    #[inline]
    fn leave<const SIGN: i32>(&mut self, from: Square, paid: u64, kind: Kind) {
        let gait = self.gait;
        // Against the steps, each of them lands on this square.
        let own_price = self.ground.prices.by_kind[usize::from(kind)];
        let mut step = |index: usize, (rows, cols): Offset, is_diagonal: bool| {
            self.reach(from.shifted((SIGN * rows, SIGN * cols)), index as StepIndex, |price| {
                let price = if SIGN < 0 { own_price } else { price };
                paid.wrapping_add(if is_diagonal { gait.diagonal_price(price) } else { price })
            })
        };
        if let Ways::Given(steps) = &gait.ways {
            for (index, &offset) in steps.iter().enumerate() {
                step(index, offset, false);
            }
            return;
        }
        let mut are_free = [false; 4];
        for index in 0..4 {
            are_free[index] = step(index, COMPASS[index], false);
        }
        if matches!(gait.ways, Ways::Eight) {
            for index in 0..4 {
                if gait.cut_corners.allows(are_free[index], are_free[(index + 1) % 4]) {
                    step(4 + index, COMPASS[4 + index], true);
                }
            }
        }
    }

    /// Offers a way to `square`, whose price `total` turns into its cost. Tells whether it is free.
    #[expect(clippy::inline_always, reason = "a call here costs as much as its work")]
    #[inline(always)]
    fn reach(&mut self, square: Square, step: StepIndex, total: impl Fn(Price) -> u64) -> bool {
        if !self.ground.size.contains(square) {
            return false;
        }
        let (page, place) = self.pages.open(square, |tile| new_page(&self.ground, tile));
        let mark = page.marks[place];
        let offer = total(self.ground.prices.by_kind[usize::from(page.more[place])]);
        let is_cheaper = offer.wrapping_sub(page.paid[place]).cast_signed() < 0;
        // One branch that is hard to predict is quicker than three.
        if (mark == Mark::UNSEEN) | (!mark.is_closed() & is_cheaper) {
            page.marks[place] = Mark::reached_by(step);
            page.paid[place] = offer;
            self.queue.push(self.pages.code(square), self.guide.priority(square, offer));
        }
        mark != Mark::BLOCKED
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
            let (mark, before) = self.pages.get(from);
            let fits = before.wrapping_add(self.gait.step_price(step, price)) == paid
                && mark.is_closed()
                && mark != Mark::BLOCKED
                && (from == start || !self.ground.is_occupied(from))
                && self.gait.cut_corner(&self.ground, from, step).is_none();
            let length = |a: Square, b| (a.squared_gap(b) as f64).sqrt();
            fits.then(|| (length(start, from) + length(from, end), step))
        });
        cheapest.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, step)| step)
    }
}

fn new_page(ground: &Ground<'_>, tile: Tile) -> Box<Page<Kinds>> {
    let tiling = ground.marks.tiling();
    let corner = tiling.corner(tile);
    let cols = tiling.width().min(ground.size.cols() - corner.col) as usize;
    let mut page = Page::new([0; PAGE_SQUARES]);
    for (line, row) in
        page.more.chunks_exact_mut(tiling.width() as usize).zip(corner.row..ground.size.rows())
    {
        line[..cols].copy_from_slice(
            &ground.kinds[ground.size.index(Square::new(row, corner.col))..][..cols],
        );
    }
    let listed = if ground.has_blocked { ground.marks.contents(tile).blocked } else { 0 };
    for (place, (mark, &kind)) in page.marks.iter_mut().zip(&page.more).enumerate() {
        let is_blocked =
            (ground.prices.by_kind[usize::from(kind)] == BLOCKED) || (listed >> place & 1 == 1);
        *mark = if is_blocked { Mark::BLOCKED } else { Mark::UNSEEN };
    }
    page
}
