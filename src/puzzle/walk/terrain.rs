//! A grid whose squares have costs.

use std::sync::{Arc, OnceLock};

use super::barriers::Barriers;
#[cfg(feature = "service")]
use super::bitmaps::Bitmaps;
use super::cell::Cell;
use super::cell_grid::{CellGrid, CellGridBuilder, Palette, TerrainError};
use super::cost_view::{CostView, Prices};
use crate::puzzle::cost::{self, BLOCKED, Price};
use crate::puzzle::error::Error;
use crate::puzzle::grid::board::{Board, Mark};
use crate::puzzle::grid::tile::Tiling;
use crate::puzzle::square::{Size, Square};
use crate::puzzle::stop::Stop;

/// The work of finding the price of one kind of cell.
const KIND_WORK: u64 = 30;

/// A rectangle of [`Cell`]s, and what it costs to step onto each.
///
/// A cell's cost is the first that it has of: [its own](Self::set_cost), which for `.` starts as 1
/// and for `#` as blocked; that of its plain tile, if it is a tile that Tiled has flipped;
/// [its number](Self::set_numbers_are_costs); and [that of all others](Self::set_other_cost). Single
/// squares can be marked as well:
///
/// | a square that is | can be walked across | can be where a walk ends |
/// |---|---|---|
/// | [blocked](Self::block) | no | no |
/// | [avoided](Self::avoid), as an ally's is | yes | no |
/// | [occupied](Self::occupy), as an enemy's is | no | yes |
///
/// A clone shares the grid, so one map serves walkers with different costs and marks.
///
/// ```
/// use gridhop::puzzle::{Destination, Gait, Square, Stop, Terrain};
///
/// # fn main() -> Result<(), Box<dyn std::error::Error>> {
/// let mut terrain = Terrain::from_rows([".~.", "..."])?;
/// terrain.set_cost('~', Some(9.0))?;
/// let gait = Gait::four_ways();
/// let walker = terrain.place(&gait, Square::new(0, 0), Stop::never())?;
/// let walk = walker.walk(&Destination::on([Square::new(0, 2)]), Stop::never())?.ok_or("no way")?;
/// assert_eq!((walk.cost().get(), walk.moves()), (4.0, 4));
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Debug)]
pub struct Terrain {
    grid: Arc<CellGrid>,
    /// The price of each cell that has its own, by its index in the palette.
    own_prices: Arc<Vec<Option<Price>>>,
    numbers_are_costs: bool,
    other_price: Option<Price>,
    marks: Board,
    barriers: Barriers,
    /// Worked out when first needed, and shared with each clone until the clone changes a cost. The
    /// error is the first square of a cell that has no cost.
    prices: Arc<OnceLock<Result<Prices, Square>>>,
}

/// Where a cell's cost comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CostRule {
    /// The cost of the cell itself, or of its plain tile.
    Own,
    Number,
    Other,
}

#[expect(clippy::missing_errors_doc, reason = "each says how it fails")]
impl Terrain {
    /// Reads one string a row, with one character a square. Fails unless they make a rectangle of
    /// at most 65,536 different cells. Variation selectors are skipped, so ⛰️ is one square.
    pub fn from_rows(
        rows: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, TerrainError> {
        let mut builder = CellGridBuilder::new();
        for row in rows {
            builder.push_text(row.as_ref(), |_| true)?;
            builder.end_row()?;
        }
        Self::from_builder(builder)
    }

    /// The same from rows of whole numbers, such as tile ids.
    pub fn from_numbers(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = impl Into<i64>>>,
    ) -> Result<Self, TerrainError> {
        Self::from_cells(rows.into_iter().map(|row| row.into_iter().map(Into::<i64>::into)))
    }

    /// The same from rows of any cells, such as a raster's `f64`s.
    pub fn from_cells(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = impl Into<Cell>>>,
    ) -> Result<Self, TerrainError> {
        let mut builder = CellGridBuilder::new();
        for row in rows {
            row.into_iter().try_for_each(|cell| builder.push(cell.into()))?;
            builder.end_row()?;
        }
        Self::from_builder(builder)
    }

    pub(crate) fn from_builder(builder: CellGridBuilder) -> Result<Self, TerrainError> {
        let grid = builder.finish()?;
        let tiling = Tiling::compact(grid.size);
        let mut terrain = Self {
            own_prices: vec![None; grid.palette.indexes.len()].into(),
            numbers_are_costs: false,
            other_price: None,
            marks: Board::tiled(tiling),
            barriers: Barriers::new(tiling),
            grid: grid.into(),
            prices: Arc::default(),
        };
        terrain.set_cost('.', Some(1.0))?;
        terrain.set_cost('#', None)?;
        terrain.set_cost(Cell::NO_DATA, None)?;
        Ok(terrain)
    }

    /// Gives `cell` a cost, or with `None` blocks it. Fails if the cost is out of range.
    pub fn set_cost(
        &mut self,
        cell: impl Into<Cell>,
        cost: Option<f64>,
    ) -> Result<(), TerrainError> {
        let price = Some(checked_price(cost)?);
        if let Some(&index) = self.grid.palette.indexes.get(&cell.into())
            && self.own_prices[index] != price
        {
            Arc::make_mut(&mut self.own_prices)[index] = price;
            self.forget_prices();
        }
        Ok(())
    }

    /// Whether a digit, or a number in the range of costs, costs itself.
    pub fn set_numbers_are_costs(&mut self, numbers_are_costs: bool) {
        self.numbers_are_costs = numbers_are_costs;
        self.forget_prices();
    }

    /// Gives a cost to every cell that has no other, or blocks them. Fails if it is out of range.
    pub fn set_other_cost(&mut self, cost: Option<f64>) -> Result<(), TerrainError> {
        self.other_price = Some(checked_price(cost)?);
        self.forget_prices();
        Ok(())
    }

    /// Puts an obstacle on `square`, whatever its cell is. Fails if it is off the terrain.
    pub fn block(&mut self, square: Square) -> Result<(), Error> {
        self.marks.block(square)
    }

    /// Forbids a walk to end on `square`, unless it starts there. Fails if it is off the terrain.
    pub fn avoid(&mut self, square: Square) -> Result<(), Error> {
        self.marks.avoid(square)
    }

    /// Forbids a walk to go on from `square`, unless it starts there. Fails if it is off the terrain.
    pub fn occupy(&mut self, square: Square) -> Result<(), Error> {
        self.marks.occupy(square)
    }

    /// Bars every step between two neighbouring squares, as a fence does. Fails if they are off the
    /// terrain, or are not among each other's eight neighbours.
    ///
    /// A diagonal step passes between two squares, its *sides*. A side is barred if the straight step onto
    /// the side or the straight step off it is barred. A barred side counts as blocked for
    /// [`CutCorners`](super::CutCorners), and no step passes two barred sides.
    pub fn add_barrier(&mut self, first: Square, second: Square) -> Result<(), Error> {
        self.add_one_way(first, second).and_then(|()| self.add_one_way(second, first))
    }

    /// Bars the step back from `to` to `from`, as a ledge does. Fails as [`Self::add_barrier`] does.
    pub fn add_one_way(&mut self, from: Square, to: Square) -> Result<(), Error> {
        self.marks.require_all_on_board(&[from, to], Stop::never())?;
        self.barriers.insert(to, from).then_some(()).ok_or(Error::NotNeighbors(from, to))
    }

    /// Whether the step between two neighbouring squares is barred in this direction.
    pub fn is_barred(&self, from: Square, to: Square) -> bool {
        self.barriers.is_near(from) && self.barriers.contains(from, to)
    }

    /// The terrain's sides.
    pub fn size(&self) -> Size {
        self.grid.size
    }

    /// What is written on `square`, or `None` if it is off the terrain.
    pub fn cell(&self, square: Square) -> Option<Cell> {
        let kind =
            self.size().contains(square).then(|| self.grid.kinds[self.size().index(square)])?;
        Some(self.grid.palette.cells[usize::from(kind)].0)
    }

    /// What it costs to step straight onto `square`. `None` if it is blocked, has no cost yet, or is
    /// off the terrain.
    pub fn cost(&self, square: Square) -> Option<f64> {
        let kind =
            self.marks.is_free(square).then(|| self.grid.kinds[self.size().index(square)])?;
        cost::cost_of(self.price_of(kind.into())?)
    }

    /// The cost of each kind of cell that has one, in no order.
    #[cfg(feature = "service")]
    pub(crate) fn costs(&self) -> impl Iterator<Item = f64> {
        (0..self.grid.palette.cells.len()).filter_map(|kind| cost::cost_of(self.price_of(kind)?))
    }

    /// The rule that gives the cell on `square` its cost, if any does. `square` must be on the terrain.
    #[cfg(feature = "service")]
    pub(crate) fn cost_rule(&self, square: Square) -> Option<CostRule> {
        self.ruling(self.grid.kinds[self.size().index(square)].into()).map(|(rule, _)| rule)
    }

    /// The squares that were marked one by one.
    #[cfg(feature = "service")]
    pub(crate) fn marks(&self) -> &Board {
        &self.marks
    }

    /// The most memory that it takes, once it has been searched.
    #[cfg(feature = "service")]
    pub(crate) fn heap_bytes(&self) -> usize {
        const KIND_BYTES: usize = 100;
        let squares = size_of_val(&self.grid.kinds[..]) + Bitmaps::most_bytes(self.size());
        squares
            + self.own_prices.len() * KIND_BYTES
            + self.marks.heap_bytes()
            + self.barriers.heap_bytes()
    }

    /// Fails with [`Error::UnknownTerrain`] unless every cell has a cost.
    #[cfg(feature = "service")]
    pub(crate) fn ensure_priced(&self, stop: &Stop) -> Result<(), Error> {
        self.cost_view(stop).map(drop)
    }

    pub(super) fn cost_view(&self, stop: &Stop) -> Result<CostView<'_>, Error> {
        if self.prices.get().is_none() {
            stop.spend(self.own_prices.len() as u64 * KIND_WORK)?;
        }
        let prices = self.prices.get_or_init(|| {
            let cells = self.grid.palette.cells.iter().enumerate();
            let prices = cells.map(|(kind, &(_, square))| self.price_of(kind).ok_or(square));
            prices.collect::<Result<_, _>>().map(Prices::new)
        });
        Ok(CostView {
            size: self.size(),
            kinds: &self.grid.kinds,
            prices: prices.as_ref().map_err(|&square| Error::UnknownTerrain(square))?,
            marks: &self.marks,
            barriers: &self.barriers,
            has_listed_blocks: self.marks.listed().len(Mark::Blocked as usize) > 0,
            has_occupied: self.marks.listed().len(Mark::Occupied as usize) > 0,
        })
    }

    fn price_of(&self, kind: usize) -> Option<Price> {
        self.ruling(kind).map(|(_, price)| price)
    }

    fn ruling(&self, kind: usize) -> Option<(CostRule, Price)> {
        let Palette { cells, indexes } = &self.grid.palette;
        let cell = cells[kind].0;
        let of_plain_tile = || self.own_prices[*indexes.get(&cell.plain_tile()?)?];
        let own = self.own_prices[kind].or_else(of_plain_tile);
        let number = || cell.value().filter(|_| self.numbers_are_costs).and_then(cost::price);
        own.map(|price| (CostRule::Own, price))
            .or_else(|| Some((CostRule::Number, number()?)))
            .or_else(|| Some((CostRule::Other, self.other_price?)))
    }

    fn forget_prices(&mut self) {
        match Arc::get_mut(&mut self.prices) {
            Some(own) => drop(own.take()),
            None => self.prices = Arc::default(),
        }
    }
}

fn checked_price(cost: Option<f64>) -> Result<Price, TerrainError> {
    cost.map_or(Some(BLOCKED), cost::price).ok_or(TerrainError::BadCost)
}
