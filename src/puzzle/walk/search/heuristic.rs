//! What draws a search towards its goals.

use crate::puzzle::cost::{Price, Total};
use crate::puzzle::square::Square;
use crate::puzzle::walk::cost_view::CostView;
use crate::puzzle::walk::gait::{Gait, Ways};

/// Estimates the cost from a square to a rectangle: that over clear costs of the cheapest kind.
#[derive(Clone, Copy)]
pub struct Heuristic {
    first: Square,
    last: Square,
    /// A square whose distance is taken off the estimate, which can then wrap below 0.
    away_from: Option<Square>,
    /// The estimate for each square of the longer side of the gap, and of the shorter one.
    longer: Price,
    shorter: Price,
    /// The least by which a step raises cost plus estimate.
    pub least_rise: Price,
}

impl Heuristic {
    /// For a search that has no direction.
    pub fn none(costs: &CostView<'_>) -> Self {
        let (first, last) = (Square::new(0, 0), Square::new(u32::MAX, u32::MAX));
        Self {
            first,
            last,
            away_from: None,
            longer: 0,
            shorter: 0,
            least_rise: costs.prices.cheapest,
        }
    }

    /// To the rectangle that holds every square within `margin` of the `goals`.
    pub fn to(goals: &[Square], margin: u32, costs: &CostView<'_>, gait: &Gait) -> Self {
        let span = |place: fn(&Square) -> u32| {
            let places = goals.iter().map(place);
            let least = places.clone().min().unwrap_or(0).saturating_sub(margin);
            (least, places.max().unwrap_or(0).saturating_add(margin))
        };
        let (top, bottom) = span(|goal| goal.row);
        let (left, right) = span(|goal| goal.col);
        // A power of two, as a bucket's width is.
        let least_rise = (costs.prices.cheapest / 8).next_power_of_two().min(costs.prices.cheapest);
        let straight = costs.prices.cheapest - least_rise;
        let (longer, shorter) = match gait.ways {
            Ways::Given(_) => (straight / Price::from(gait.longest()), 0),
            Ways::Four | Ways::Eight => (straight, gait.diagonal_price(straight) - straight),
        };
        Self {
            first: Square::new(top, left),
            last: Square::new(bottom, right),
            away_from: None,
            longer,
            shorter,
            least_rise,
        }
    }

    /// Half towards `goal` and half away from `origin`. The heuristic the other way is its opposite.
    pub fn between(origin: Square, goal: Square, costs: &CostView<'_>, gait: &Gait) -> Self {
        let whole = Self::to(&[goal], 0, costs, gait);
        Self {
            away_from: Some(origin),
            longer: whole.longer / 2,
            shorter: whole.shorter / 2,
            ..whole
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
    pub fn estimate(&self, square: Square) -> Total {
        let across = |(rows, cols): (u32, u32)| {
            Total::from(rows.max(cols)) * Total::from(self.longer)
                + Total::from(rows.min(cols)) * Total::from(self.shorter)
        };
        let behind = self.away_from.map_or(0, |origin| across(origin.gap(square)));
        across(self.gap(square)).wrapping_sub(behind)
    }

    #[inline]
    pub fn priority(&self, square: Square, paid: u64) -> u64 {
        paid.wrapping_add(self.estimate(square) as u64)
    }
}
