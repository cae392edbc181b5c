//! A wall, and the questions that can be asked of a climber on it.

use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::sync::OnceLock;

use num_bigint::BigUint;

use super::check::{self, Fault};
use super::error::Error;
use super::grid::Grid;
use super::map::Map;
use super::pieces::{Climber, Footholds};
use super::route::Route;
use super::rows::{Alphabet, GridError, Rows};
use super::search::{breadth_first, count, flood};
use super::square::{Size, Square};
use super::stop::Stop;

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
/// Every question is linear in the wall's area. Each can fail with [`Error::Stopped`], and those
/// about the goal with [`Error::NoGoal`].
#[derive(Clone, Debug)]
pub struct Wall {
    grid: Grid,
    /// The form that the searches need. The first one makes it, so that it too can be stopped.
    footholds: OnceLock<Footholds>,
    start: Square,
    goal: Option<Square>,
}

#[expect(clippy::missing_errors_doc, reason = "the type's documentation lists them once")]
impl Wall {
    /// Reads one string a row: `0` is air, `1` a foothold, `2` the start and `3` the goal.
    /// Spaces are skipped.
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, GridError> {
        Self::from_read(Rows::read(Alphabet::Wall, rows)?)
    }

    pub(crate) fn from_read(rows: Rows) -> Result<Self, GridError> {
        let (start, goal) = (rows.start, rows.goal);
        let grid = rows.into_grid()?;
        let start = start.ok_or(GridError::NoStart)?;
        Ok(Self { grid, footholds: OnceLock::new(), start, goal })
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

    /// Whether `square` is on the wall and not air.
    pub fn is_foothold(&self, square: Square) -> bool {
        self.grid.is_free(square)
    }

    /// The least difficulty of a route to the goal, or `None` if there is no route.
    pub fn difficulty(&self, stop: &Stop) -> Result<Option<u32>, Error> {
        let goal = self.goal.ok_or(Error::NoGoal)?;
        flood::rise(self.footholds(stop)?, self.start, goal, stop, |square, _| {
            if square == goal { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    }

    /// A route with the fewest moves and no jump over `max_jump`, or `None` if there is none.
    pub fn route(&self, max_jump: u32, stop: &Stop) -> Result<Option<Route<'_>>, Error> {
        let (climber, goal) = (self.climber(max_jump, stop)?, self.goal.ok_or(Error::NoGoal)?);
        let trail = breadth_first::search(&climber, self.start, goal, stop)?;
        Ok(trail.map(|trail| Route::new(trail.moves, move |stop| trail.path(&climber, stop))))
    }

    /// The least difficulty from the start to every square.
    pub fn map(&self, stop: &Stop) -> Result<Map, Error> {
        let by_row = self.grid.layout;
        let mut map = Map::new(by_row);
        flood::rise(self.footholds(stop)?, self.start, self.start, stop, |square, difficulty| {
            map.record(difficulty, &[by_row.cell(square)]);
            ControlFlow::Continue(())
        })?;
        Ok(map)
    }

    /// How many routes with no jump over `max_jump` have the fewest moves: 0 if there is none.
    pub fn count_routes(&self, max_jump: u32, stop: &Stop) -> Result<BigUint, Error> {
        let goal = self.goal.ok_or(Error::NoGoal)?;
        count::routes(&self.climber(max_jump, stop)?, self.start, goal, stop)
    }

    /// The first fault in `path` for a climber who jumps up to `max_jump`, or `None` if it is legal.
    pub fn check(
        &self,
        max_jump: u32,
        path: &[Square],
        stop: &Stop,
    ) -> Result<Option<Fault>, Error> {
        let climber = self.climber(max_jump, stop)?;
        let is_free = |square| self.is_foothold(square);
        let judge_move = |from, to| climber.judge_move(from, to);
        check::first_fault(path, self.start, self.size(), is_free, judge_move, stop)
    }

    fn footholds(&self, stop: &Stop) -> Result<&Footholds, Error> {
        if let Some(footholds) = self.footholds.get() {
            return Ok(footholds);
        }
        let footholds = Footholds::new(&self.grid, stop)?;
        Ok(self.footholds.get_or_init(|| footholds))
    }

    fn climber(&self, max_jump: u32, stop: &Stop) -> Result<Climber<'_>, Error> {
        Ok(Climber { footholds: self.footholds(stop)?, max_jump })
    }
}
