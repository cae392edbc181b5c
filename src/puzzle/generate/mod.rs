//! New puzzles from a seed: a [`Maze`] for a piece, and a [`Wall`](super::Wall) for a climber.
//!
//! Both generators change a [`sketch`] at random, and ask the solvers what the change did. A seed
//! gives the same puzzle on every machine, as the generators draw only `u32`s, and count their work
//! instead of timing it.
//!
//! [`piece_cases`] and [`wall_cases`] make the tests of a judge's problems.

mod maze;
mod piece_cases;
mod sketch;
mod wall;
mod wall_cases;

use std::ops::RangeInclusive;

use fastrand::Rng;

pub use self::maze::Maze;
pub use self::piece_cases::PieceCase;
use super::error::Error;
use super::square::{Size, Square};
use super::stop::Stop;

/// The work after which a generator gives up, in units of about a nanosecond.
const MAX_WORK: u64 = 300_000_000;

/// The work that one puzzle may still take.
struct WorkBudget<'a> {
    left: u64,
    stop: &'a Stop,
}

impl<'a> WorkBudget<'a> {
    fn new(size: Size, stop: &'a Stop) -> Result<Self, Error> {
        if size.rows().max(size.cols()) > Maze::MAX_SIDE {
            return Err(Error::TooLarge(size));
        }
        stop.ensure_running()?;
        Ok(Self { left: MAX_WORK, stop })
    }

    /// Reports `work`, and returns whether any budget is left. `work` must include the generator's
    /// searches, which run without the [`Stop`] so that its limits cannot change the puzzle.
    fn spend(&mut self, work: u64) -> Result<bool, Error> {
        self.stop.spend(work)?;
        self.left = self.left.saturating_sub(work);
        Ok(self.left > 0)
    }
}

/// With the difficulty in the seed, a day's easy and hard puzzles do not look alike.
fn seeded_rng(seed: u64, difficulty: u32) -> Rng {
    Rng::with_seed(seed ^ u64::from(difficulty).reverse_bits()).fork()
}

/// A random side for case `number` of `count`. Later cases are nearer the longest of `sides`.
fn growing_side(sides: RangeInclusive<u32>, number: u32, count: u32, rng: &mut Rng) -> u32 {
    let (shortest, longest) = sides.into_inner();
    let growth = (u64::from(longest - shortest) * u64::from(number) / u64::from(count)) as u32;
    shortest + rng.u32(growth / 2..=growth)
}

fn random_square(size: Size, rng: &mut Rng) -> Square {
    Square::new(rng.u32(..size.rows()), rng.u32(..size.cols()))
}

/// Stands in for [`Rng::choice`], which draws a `usize` and so differs from platform to platform.
fn choose(squares: &[Square], rng: &mut Rng) -> Option<Square> {
    (!squares.is_empty()).then(|| squares[rng.u32(..squares.len() as u32) as usize])
}
