//! A terrain as the searches see it: every square has a price.

use super::barriers::Barriers;
use super::bitmaps::Bitmaps;
use super::cell_grid::Kind;
use crate::puzzle::cost::{BLOCKED, Price};
use crate::puzzle::grid::board::Board;
use crate::puzzle::square::{Size, Square};

/// All that follows from a terrain's costs alone. Clones with other marks share it.
#[derive(Debug)]
pub struct Prices {
    pub by_kind: Vec<Price>,
    /// The least price of a kind that is not blocked, and whether all such kinds have that price.
    pub cheapest: Price,
    pub are_equal: bool,
    pub has_blocked_kind: bool,
    pub bitmaps: Bitmaps,
}

impl Prices {
    pub fn new(by_kind: Vec<Price>) -> Self {
        let cheapest = by_kind.iter().copied().filter(|&price| price != BLOCKED).min().unwrap_or(0);
        let are_equal = by_kind.iter().all(|&price| price == cheapest || price == BLOCKED);
        let has_blocked_kind = by_kind.contains(&BLOCKED);
        Self { by_kind, cheapest, are_equal, has_blocked_kind, bitmaps: Bitmaps::default() }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct CostView<'a> {
    pub size: Size,
    pub kinds: &'a [Kind],
    pub prices: &'a Prices,
    pub marks: &'a Board,
    pub barriers: &'a Barriers,
    /// Whether `marks` has any blocked or any occupied square. If not, a search can skip that look-up.
    pub has_listed_blocks: bool,
    pub has_occupied: bool,
}

impl CostView<'_> {
    /// The price of the cell on `square`, whatever marks the square has. It must be on the terrain.
    #[inline]
    pub fn cell_price(&self, square: Square) -> Price {
        self.prices.by_kind[usize::from(self.kinds[self.size.index(square)])]
    }

    /// `None` if the square is blocked or outside.
    #[inline]
    pub fn price(&self, square: Square) -> Option<Price> {
        let is_open =
            self.size.contains(square) && (!self.has_listed_blocks || self.marks.is_free(square));
        is_open.then(|| self.cell_price(square)).filter(|&price| price != BLOCKED)
    }

    #[inline]
    pub fn is_occupied(&self, square: Square) -> bool {
        self.has_occupied && self.marks.is_occupied(square)
    }
}
