//! The steps that a walker can take.

use super::hex::HexLayout;
use crate::puzzle::cost::Price;
use crate::puzzle::moves::chebyshev_length;
use crate::puzzle::square::{Offset, Size, Square};

/// Clockwise from up: the four straight steps, and then the four diagonals. Diagonal `4 + n` passes
/// between the straight steps `n` and `(n + 1) % 4`, and the opposite of step `n` is `n ^ 2`.
pub const COMPASS: [Offset; 8] =
    [(-1, 0), (0, 1), (1, 0), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)];

/// An index into [`Gait::steps`].
pub type StepIndex = u8;

/// [`Gait::diagonal`] is a fixed-point number with as many fraction bits as an `f64` from 1 to 2.
pub const FRACTION_BITS: u32 = 52;

/// How many of the two squares that a diagonal step passes between may be blocked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CutCorners {
    /// Neither.
    #[default]
    Never,
    /// One.
    One,
    /// Both.
    Always,
}

impl CutCorners {
    /// Whether a diagonal step may pass between two squares that are free or not.
    #[inline]
    pub(super) const fn allows(self, first_is_free: bool, second_is_free: bool) -> bool {
        match self {
            Self::Never => first_is_free & second_is_free,
            Self::One => first_is_free | second_is_free,
            Self::Always => true,
        }
    }

    /// A mask of the [`COMPASS`] steps that cut no forbidden corner. `free` is a mask of the straight
    /// steps that land on a square that is not blocked.
    #[inline]
    pub(super) const fn allowed_steps(self, free: u8) -> u8 {
        let next_is_free = free >> 1 | free << 3;
        let diagonals = match self {
            Self::Never => free & next_is_free,
            Self::One => free | next_is_free,
            Self::Always => u8::MAX,
        };
        diagonals << 4 | 0b1111
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StepSet {
    Four,
    Eight,
    /// Six of the [`COMPASS`] steps from each square.
    Hex(HexLayout),
    Given(Vec<Offset>),
}

/// The steps that a walker can take. Each costs the square that it lands on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(alias = "Neighborhood", alias = "Connectivity")]
pub struct Gait {
    pub(super) step_set: StepSet,
    /// What a diagonal step of [`StepSet::Eight`] multiplies its price by, with [`FRACTION_BITS`].
    pub(super) diagonal: u64,
    pub(super) cut_corners: CutCorners,
}

impl Gait {
    /// The most steps that [`Gait::from_steps`] takes.
    pub const MAX_STEPS: usize = 64;

    /// Up, down, left and right.
    pub const fn four_ways() -> Self {
        Self {
            step_set: StepSet::Four,
            diagonal: 2 << FRACTION_BITS,
            cut_corners: CutCorners::Always,
        }
    }

    /// Those four and the diagonals, which cost `diagonal_cost` times as much. `None` unless that is
    /// from 1 to 2.
    pub fn eight_ways(diagonal_cost: f64, cut_corners: CutCorners) -> Option<Self> {
        #[expect(clippy::cast_sign_loss, reason = "it is used only if it is in range")]
        let diagonal = (diagonal_cost * (1_u64 << FRACTION_BITS) as f64) as u64;
        (1.0..=2.0).contains(&diagonal_cost).then_some(Self {
            step_set: StepSet::Eight,
            diagonal,
            cut_corners,
        })
    }

    /// To the six neighbours of a hex.
    pub const fn hex(layout: HexLayout) -> Self {
        Self {
            step_set: StepSet::Hex(layout),
            diagonal: 1 << FRACTION_BITS,
            cut_corners: CutCorners::Always,
        }
    }

    /// Steps of so many rows and columns, which jump over anything. `None` unless there are 1 to
    /// [`Gait::MAX_STEPS`], each of which leaves its square and is no longer than [`Size::MAX_SIDE`].
    pub fn from_steps(steps: impl IntoIterator<Item = (i32, i32)>) -> Option<Self> {
        let steps: Vec<_> = steps.into_iter().collect();
        let is_valid = (1..=Self::MAX_STEPS).contains(&steps.len())
            && steps.iter().all(|&step| (1..=Size::MAX_SIDE).contains(&chebyshev_length(step)));
        is_valid.then(|| Self { step_set: StepSet::Given(steps), ..Self::four_ways() })
    }

    #[inline]
    pub(super) fn steps(&self) -> &[Offset] {
        match &self.step_set {
            StepSet::Four => &COMPASS[..4],
            StepSet::Eight | StepSet::Hex(_) => &COMPASS,
            StepSet::Given(steps) => steps,
        }
    }

    #[inline]
    pub(crate) fn hex_layout(&self) -> Option<HexLayout> {
        if let StepSet::Hex(layout) = self.step_set { Some(layout) } else { None }
    }

    /// Coordinates in which a squared distance is proportional to `row_weight × Δrow² + Δcol²`: doubled
    /// coordinates for a hex, and otherwise the square itself.
    #[inline]
    pub(super) fn project(&self, square: Square) -> Square {
        self.hex_layout().map_or(square, |layout| layout.doubled(square))
    }

    pub(super) fn row_weight(&self) -> u64 {
        if self.hex_layout().is_some() { 3 } else { 1 }
    }

    /// Proportional to the square of the distance between two centres.
    #[inline]
    pub(super) fn squared_distance(&self, first: Square, second: Square) -> u64 {
        let (rows, cols) = self.project(first).abs_diff(self.project(second));
        self.row_weight() * u64::from(rows).pow(2) + u64::from(cols).pow(2)
    }

    /// The squared distance from `square` to the line through two others, on the same scale.
    #[inline]
    pub(super) fn squared_distance_to_line(
        &self,
        square: Square,
        [first, last]: [Square; 2],
    ) -> f64 {
        let [origin, a, b] = [first, last, square].map(|it| self.project(it));
        let [a, b] = [a, b].map(|it| {
            (i64::from(it.row) - i64::from(origin.row), i64::from(it.col) - i64::from(origin.col))
        });
        let cross = (a.0 * b.1 - a.1 * b.0) as f64;
        self.row_weight() as f64 * cross * cross / self.squared_distance(first, last).max(1) as f64
    }

    #[inline]
    pub(super) fn offset(&self, index: StepIndex) -> Offset {
        self.steps()[usize::from(index)]
    }

    pub(super) fn index_of(&self, step: Offset) -> Option<StepIndex> {
        self.steps().iter().position(|&known| known == step).map(|index| index as StepIndex)
    }

    /// The most rows or columns that one step crosses.
    pub(super) fn longest(&self) -> u32 {
        self.steps().iter().copied().map(chebyshev_length).max().unwrap_or(1)
    }

    /// The price of a step onto a square of this `price`.
    #[inline]
    pub(super) fn step_price(&self, index: StepIndex, price: Price) -> Price {
        if self.is_diagonal(index) { self.diagonal_price(price) } else { price }
    }

    #[inline]
    pub(super) fn diagonal_price(&self, price: Price) -> Price {
        let scaled = u128::from(price) * u128::from(self.diagonal);
        ((scaled + (1 << (FRACTION_BITS - 1))) >> FRACTION_BITS) as Price
    }

    #[inline]
    pub(super) fn is_diagonal(&self, index: StepIndex) -> bool {
        matches!(self.step_set, StepSet::Eight) && index >= 4
    }
}
