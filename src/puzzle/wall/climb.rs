//! A wall, and the questions that can be asked of a climber on it.
//!
//! **Baseline.** The bitboard search of [`bfs`](crate::puzzle::bfs), with the [`Climber`] as its
//! piece. It counts routes and finds the closest foothold. Two searches of the wall's own take over
//! where they do better:
//!
//! | search | applies to | gains |
//! |---|---|---|
//! | [`route`] | every route under a given `max_jump` | up to 2.3 times the baseline's speed |
//! | [`difficulty`] | the difficulty and the map | one pass, where the baseline would need one for each `max_jump` tried |

use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};

use num_bigint::BigUint;

use super::as_piece::Climber;
use super::footholds::Footholds;
use super::{difficulty, route};
use crate::puzzle::bfs::closest::ClosestBfs;
use crate::puzzle::bfs::meter::Meter;
use crate::puzzle::bfs::{bidirectional, count};
use crate::puzzle::check::{self, Fault, FaultKind};
use crate::puzzle::error::Error;
use crate::puzzle::grid::flat::BitGrid;
use crate::puzzle::grid::parse::{Alphabet, BitGridBuilder, GridError};
use crate::puzzle::map::Map;
use crate::puzzle::route::Route;
use crate::puzzle::square::{Size, Square};
use crate::puzzle::stop::Stop;

/// A jump up or down a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jump {
    /// The foothold that it leaves.
    pub from: Square,
    /// The foothold that it lands on.
    pub to: Square,
}

impl Jump {
    /// The first of the highest jumps on `path`, or `None` if it only walks.
    pub fn crux(path: &[Square]) -> Option<Self> {
        path.array_windows()
            .map(|&[from, to]| Self { from, to })
            .filter(|jump| jump.height() > 0)
            .min_by_key(|jump| Reverse(jump.height()))
    }

    /// The difference in rows.
    pub fn height(self) -> u32 {
        self.from.row.abs_diff(self.to.row)
    }
}

/// Footholds in the air, with a start and usually a goal among them.
///
/// A climber walks to the foothold directly left or right, or jumps up or down to the nearest
/// foothold in the column. A route's difficulty is its highest jump.
///
/// Every question but a count is linear in the wall's area. Each can fail with [`Error::Stopped`],
/// and a question about the goal with [`Error::NoGoal`].
#[derive(Clone, Debug)]
pub struct Wall {
    grid: Arc<BitGrid>,
    /// Built by the first question that needs it, so that the question's [`Stop`] covers the
    /// building.
    footholds: Arc<OnceLock<Footholds>>,
    start: Square,
    goal: Option<Square>,
}

#[expect(clippy::missing_errors_doc, reason = "the type's documentation lists them once")]
impl Wall {
    /// Reads one string a row: `0` is air, `1` a foothold, `2` the start and `3` the goal.
    /// Spaces are skipped.
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, GridError> {
        Self::from_builder(BitGridBuilder::read(Alphabet::Wall, rows)?)
    }

    pub(crate) fn from_builder(builder: BitGridBuilder) -> Result<Self, GridError> {
        let (start, goal) = (builder.start, builder.goal);
        let grid = builder.into_grid()?;
        let start = start.ok_or(GridError::NoStart)?;
        Ok(Self { grid: Arc::new(grid), footholds: Arc::default(), start, goal })
    }

    /// The same wall, without a copy, for a climber who has come to the foothold `square`.
    pub fn starting_at(&self, square: Square) -> Result<Self, Error> {
        match (self.size().contains(square), self.is_foothold(square)) {
            (false, _) => Err(Error::OffBoard(square)),
            (_, false) => Err(Error::Blocked(square)),
            _ => Ok(Self { start: square, ..self.clone() }),
        }
    }

    /// The wall's sides.
    pub fn size(&self) -> Size {
        self.grid.layout.size()
    }

    /// Where the climber starts.
    pub fn start(&self) -> Square {
        self.start
    }

    /// Where the climber is headed.
    pub fn goal(&self) -> Option<Square> {
        self.goal
    }

    /// The goal, if there is one, as a list that borrows the wall.
    #[cfg(feature = "service")]
    pub(crate) fn goals(&self) -> &[Square] {
        self.goal.as_slice()
    }

    /// Whether `square` is on the wall and not air.
    pub fn is_foothold(&self, square: Square) -> bool {
        self.grid.is_free(square)
    }

    /// One string a row, as [`Wall::from_rows`] reads them. A goal on the start is written as the start.
    pub fn rows(&self) -> Vec<String> {
        self.lines(&[]).collect()
    }

    /// The text of each row, with footholds on the `added` squares too. `added` must be sorted.
    pub(crate) fn lines(&self, added: &[Square]) -> impl Iterator<Item = String> {
        let symbol = move |square| match square {
            _ if square == self.start() => '2',
            _ if Some(square) == self.goal() => '3',
            _ if self.is_foothold(square) || added.binary_search(&square).is_ok() => '1',
            _ => '0',
        };
        let line =
            move |row| (0..self.size().cols()).map(|col| symbol(Square::new(row, col))).collect();
        (0..self.size().rows()).map(line)
    }

    /// The least difficulty of a route to the goal, or `None` if there is no route.
    pub fn difficulty(&self, stop: &Stop) -> Result<Option<u32>, Error> {
        let goal = self.goal.ok_or(Error::NoGoal)?;
        difficulty::bottleneck_search(
            self.footholds(stop)?,
            self.start,
            Some(goal),
            stop,
            |_, _| {},
        )
    }

    /// A route with the fewest moves and no jump over `max_jump`, or `None` if there is none.
    pub fn route(&self, max_jump: u32, stop: &Stop) -> Result<Option<Route<'_>>, Error> {
        let goal = self.goal.ok_or(Error::NoGoal)?;
        route::fewest_moves(self.footholds(stop)?, self.start, goal, max_jump, stop)
    }

    /// The route of [`Self::route`], and how many routes have as few moves.
    pub fn counted_route(
        &self,
        max_jump: u32,
        stop: &Stop,
    ) -> Result<Option<(Route<'_>, BigUint)>, Error> {
        let Some(route) = self.route(max_jump, stop)? else { return Ok(None) };
        Ok(Some((route, self.count_routes(max_jump, stop)?)))
    }

    /// How many routes with no jump over `max_jump` have the fewest moves: 0 if there is none.
    pub fn count_routes(&self, max_jump: u32, stop: &Stop) -> Result<BigUint, Error> {
        let goal = self.goal.ok_or(Error::NoGoal)?;
        let climber = Climber::new(&self.grid, max_jump, stop)?;
        let meter = &Meter::new(stop);
        let tree =
            bidirectional::every_route(&climber, &climber.moves, self.start, &[goal], meter)?;
        tree.map_or(Ok(BigUint::ZERO), |tree| count::routes(&tree, &climber, meter))
    }

    /// For a goal that `max_jump` does not reach: a shortest route to the reachable foothold
    /// nearest to the goal in a straight line. Ties go to fewer moves, and then to the first
    /// foothold row by row.
    pub fn closest(&self, max_jump: u32, stop: &Stop) -> Result<Route<'_>, Error> {
        let goal = self.goal.ok_or(Error::NoGoal)?;
        let climber = Climber::new(&self.grid, max_jump, stop)?;
        let meter = &Meter::new(stop);
        let square = {
            let mut closest =
                ClosestBfs::new(&climber, &climber.moves, self.start, &[goal], meter)?;
            // Nothing is nearer than a square beside the goal.
            while !closest.is_settled(1) {
                closest.advance()?;
            }
            closest.best.square
        };
        // The foothold was reached a moment ago, so it has a route.
        route::fewest_moves(self.footholds(stop)?, self.start, square, max_jump, stop)?
            .ok_or(Error::Blocked(square))
    }

    /// The least difficulty from the start to every square.
    pub fn map(&self, stop: &Stop) -> Result<Map, Error> {
        let mut map = Map::new(self.size(), stop)?;
        difficulty::bottleneck_search(
            self.footholds(stop)?,
            self.start,
            None,
            stop,
            |square, difficulty| {
                map.record(difficulty, [square]);
            },
        )?;
        Ok(map)
    }

    /// The first fault in `path` for a climber who jumps up to `max_jump`, or `None` if it is legal.
    pub fn check(
        &self,
        max_jump: u32,
        path: &[Square],
        stop: &Stop,
    ) -> Result<Option<Fault>, Error> {
        let footholds = self.footholds(stop)?;
        check::first_fault(path, self.start, self.size(), stop, |from, to| {
            let is_air = !self.is_foothold(to);
            Ok(if is_air {
                Some(FaultKind::Blocked)
            } else {
                footholds.judge_move(from, to, max_jump)
            })
        })
    }

    fn footholds(&self, stop: &Stop) -> Result<&Footholds, Error> {
        if let Some(footholds) = self.footholds.get() {
            return Ok(footholds);
        }
        let footholds = Footholds::new(&self.grid, stop)?;
        Ok(self.footholds.get_or_init(|| footholds))
    }
}
