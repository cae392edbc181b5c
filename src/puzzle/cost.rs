//! Costs: exact integers inside, and six decimals outside.

use std::fmt;

use super::map::Measure;

/// The cost of one step, in millionths of a millionth. It is below 2⁶¹.
pub(super) type Price = u64;

/// The price of a square that cannot be stepped onto.
pub(super) const BLOCKED: Price = Price::MAX;

/// A sum of prices.
pub(super) type Total = u128;

const MILLION: u32 = 1_000_000;

/// What a walk costs, rounded to six decimals.
///
/// It holds the bits of an `f64`, which for numbers from 0 on are in the same order as the numbers.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(u64);

impl Cost {
    /// The most that one square can cost.
    pub const MAX_FOR_A_SQUARE: f64 = 1e6;

    /// The cost as a number.
    pub const fn get(self) -> f64 {
        f64::from_bits(self.0)
    }

    /// A budget, rounded to six decimals just as a total is. So a step always fits a budget of its own cost.
    pub(crate) fn rounded_budget(budget: f64) -> f64 {
        let million = f64::from(MILLION);
        match price(budget) {
            Some(price) => Self::of(price.into()).get(),
            // From 2^53 millionths on, an `f64` has no sixth decimal.
            None if budget.abs() * million < 2_f64.powi(53) => (budget * million).round() / million,
            None => budget,
        }
    }

    pub(super) fn of(total: Total) -> Self {
        let total = total + Total::from(MILLION / 2);
        // Nearly every total fits 64 bits, where dividing is several times as quick.
        let millionths = match u64::try_from(total) {
            Ok(total) => (total / u64::from(MILLION)) as f64,
            Err(_) => (total / Total::from(MILLION)) as f64,
        };
        Self((millionths / f64::from(MILLION)).to_bits())
    }
}

/// `None` if a square cannot cost so much.
#[expect(clippy::cast_sign_loss, reason = "the range is checked")]
pub(super) fn price(cost: f64) -> Option<Price> {
    // Scaling in two steps keeps a cost of six decimals exact, however large it is.
    let millionths = cost * f64::from(MILLION);
    let whole = millionths.round();
    let is_exact = (whole / f64::from(MILLION)).total_cmp(&cost).is_eq();
    let rest = if is_exact { 0.0 } else { millionths - whole };
    let rest = (rest * f64::from(MILLION)).round() as i64;
    let is_in_range = (0.0..=Cost::MAX_FOR_A_SQUARE).contains(&cost);
    is_in_range.then(|| (whole as Price * Price::from(MILLION)).saturating_add_signed(rest))
}

/// The inverse of [`price`], and `None` for [`BLOCKED`].
pub(super) fn cost_of(price: Price) -> Option<f64> {
    (price != BLOCKED).then(|| price as f64 / f64::from(MILLION).powi(2))
}

impl Measure for Cost {
    const NONE: Self = Self(u64::MAX);
}

impl From<Cost> for f64 {
    fn from(cost: Cost) -> Self {
        cost.get()
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl fmt::Debug for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
