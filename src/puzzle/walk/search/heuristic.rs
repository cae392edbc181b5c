//! A*'s heuristic `h`: the cost of the rest of a walk, if all of it were clear and of the cheapest kind.
//!
//! That is the Manhattan, octile or hex distance to a rectangle round the goals, or for given steps the
//! Chebyshev distance over the longest step. `h` is scaled down by at least an eighth, so that every step raises
//! `f = g + h` by at least [`Heuristic::least_rise`].

use crate::puzzle::cost::Price;
use crate::puzzle::square::Square;
use crate::puzzle::walk::gait::{Gait, StepSet};
use crate::puzzle::walk::graph::Graph;
use crate::puzzle::walk::hex::HexLayout;

/// A rectangle from `first` to `last`, in the coordinates of [`Gait::project`].
#[derive(Clone, Copy)]
pub struct Bounds {
    first: Square,
    last: Square,
}

impl Bounds {
    const EVERYWHERE: Self =
        Self { first: Square::new(0, 0), last: Square::new(u32::MAX, u32::MAX) };

    pub const fn of(square: Square) -> Self {
        Self { first: square, last: square }
    }

    /// The smallest rectangle that holds every square within `margin` of the `squares`.
    pub fn around(gait: &Gait, squares: &[Square], margin: u32) -> Self {
        let span = |coordinate: fn(&Square) -> u32| {
            let all = squares.iter().map(|&square| coordinate(&gait.project(square)));
            let least = all.clone().min().unwrap_or(0).saturating_sub(margin);
            (least, all.max().unwrap_or(0).saturating_add(margin))
        };
        let ((top, bottom), (left, right)) = (span(|it| it.row), span(|it| it.col));
        Self { first: Square::new(top, left), last: Square::new(bottom, right) }
    }

    /// The gap between two rectangles, in rows and in columns. Each is 0 where the rectangles overlap.
    #[inline]
    pub fn abs_diff(self, other: Self) -> (u32, u32) {
        let past = |a: Self, b: Self| {
            (a.first.row.saturating_sub(b.last.row), a.first.col.saturating_sub(b.last.col))
        };
        let (ahead, behind) = (past(self, other), past(other, self));
        (ahead.0 + behind.0, ahead.1 + behind.1)
    }

    pub fn contains(self, square: Square) -> bool {
        self.abs_diff(Self::of(square)) == (0, 0)
    }
}

#[derive(Clone, Copy)]
pub struct Heuristic {
    origins: Bounds,
    goals: Bounds,
    /// Whether the distance from the origins is subtracted. See [`Heuristic::balanced`].
    is_balanced: bool,
    hex: Option<HexLayout>,
    /// For a gap of `(rows, cols)`, `h = longer × max(rows, cols) + shorter × min(rows, cols)`. Between
    /// hexes, `h = longer × max(rows, cols) + shorter × rows`.
    longer: Price,
    shorter: Price,
    /// The least by which a step raises `f`.
    pub least_rise: Price,
}

impl Heuristic {
    /// `h = 0`, which makes A* Dijkstra's algorithm.
    pub fn zero(graph: &Graph<'_>) -> Self {
        let (origins, goals) = (Bounds::EVERYWHERE, Bounds::EVERYWHERE);
        let least_rise = graph.costs.prices.cheapest;
        Self { origins, goals, is_balanced: false, hex: None, longer: 0, shorter: 0, least_rise }
    }

    pub fn towards(graph: &Graph<'_>, origin: Square, goals: Bounds) -> Self {
        Self::capped(graph, Bounds::of(graph.gait.project(origin)), goals, Price::MAX)
    }

    /// The forward and the backward heuristic of a bidirectional search. Each is half the distance to its
    /// goals less half the distance from its origins, so their sum is 0 everywhere (Ikeda et al., 1994).
    pub fn balanced(graph: &Graph<'_>, start: Square, ends: Bounds) -> [Self; 2] {
        // The ends wait in one radix heap, where no two `f` may differ by 2⁶³.
        let (rows, cols) = ends.first.abs_diff(ends.last);
        let cap = (1 << 61) / (u64::from(rows) + u64::from(cols) + 1);
        let whole = Self::capped(graph, Bounds::of(graph.gait.project(start)), ends, cap);
        let (longer, shorter) = (whole.longer / 2, whole.shorter / 2);
        let forward = Self { is_balanced: true, longer, shorter, ..whole };
        [forward, Self { origins: forward.goals, goals: forward.origins, ..forward }]
    }

    /// No straight step is estimated at more than `cap`.
    fn capped(graph: &Graph<'_>, origins: Bounds, goals: Bounds, cap: Price) -> Self {
        let (gait, cheapest) = (graph.gait, graph.costs.prices.cheapest);
        // A power of two, as the width of a radix heap's bucket is.
        let least_rise = (cheapest / 8).next_power_of_two().min(cheapest);
        let straight = (cheapest - least_rise).min(cap);
        let (longer, shorter) = match gait.step_set {
            StepSet::Given(_) => (straight / Price::from(gait.longest()), 0),
            StepSet::Hex(_) => (straight / 2, straight / 2),
            StepSet::Four | StepSet::Eight => (straight, gait.diagonal_price(straight) - straight),
        };
        Self {
            origins,
            goals,
            is_balanced: false,
            hex: gait.hex_layout(),
            longer,
            shorter,
            least_rise,
        }
    }

    #[inline]
    pub fn estimate(&self, square: Square) -> i128 {
        let square = self.hex.map_or(square, |layout| layout.doubled(square));
        let from = |bounds: Bounds| self.across(bounds.abs_diff(Bounds::of(square)));
        from(self.goals) - if self.is_balanced { from(self.origins) } else { 0 }
    }

    /// No origin has a lower estimate.
    pub fn least_at_origins(&self) -> i128 {
        self.across(self.origins.abs_diff(self.goals))
    }

    /// `f` modulo 2⁶⁴.
    #[inline]
    pub fn f(&self, square: Square, g: u64) -> u64 {
        g.wrapping_add(self.estimate(square).cast_unsigned() as u64)
    }

    #[inline]
    fn across(&self, (rows, cols): (u32, u32)) -> i128 {
        i128::from(rows.max(cols)) * i128::from(self.longer)
            + i128::from(if self.hex.is_some() { rows } else { rows.min(cols) })
                * i128::from(self.shorter)
    }
}
