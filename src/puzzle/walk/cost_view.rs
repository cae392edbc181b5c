//! A terrain as the searches see it: every square has a price.

use super::cell_grid::Kind;
use crate::puzzle::cost::{BLOCKED, Price};
use crate::puzzle::grid::board::Board;
use crate::puzzle::square::{Size, Square};

#[derive(Debug)]
pub(super) struct Prices {
    pub by_kind: Vec<Price>,
    /// Of the kinds that are not blocked.
    pub cheapest: Price,
    pub are_equal: bool,
    pub has_blocked_kind: bool,
}

impl Prices {
    pub fn new(by_kind: Vec<Price>) -> Self {
        let cheapest = by_kind.iter().copied().filter(|&price| price != BLOCKED).min().unwrap_or(0);
        let are_equal = by_kind.iter().all(|&price| price == cheapest || price == BLOCKED);
        Self { has_blocked_kind: by_kind.contains(&BLOCKED), by_kind, cheapest, are_equal }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct CostView<'a> {
    pub size: Size,
    pub kinds: &'a [Kind],
    pub prices: &'a Prices,
    pub marks: &'a Board,
    /// Whether any square has that mark. Most searches are spared every look at the marks.
    pub has_listed_blocks: bool,
    pub has_occupied: bool,
}

impl CostView<'_> {
    /// The price of the cell at a [`Size::index`], whatever marks its square has.
    #[inline]
    pub fn cell_price(&self, index: usize) -> Price {
        self.prices.by_kind[usize::from(self.kinds[index])]
    }

    /// `None` if the square is blocked or outside.
    #[inline]
    pub fn price(&self, square: Square) -> Option<Price> {
        let is_open =
            self.size.contains(square) && (!self.has_listed_blocks || self.marks.is_free(square));
        is_open.then(|| self.cell_price(self.size.index(square))).filter(|&price| price != BLOCKED)
    }

    #[inline]
    pub fn is_occupied(&self, square: Square) -> bool {
        self.has_occupied && self.marks.is_occupied(square)
    }
}
