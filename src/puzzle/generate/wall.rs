//! A wall of a given difficulty, built of ledges by generate and test.
//!
//! **Idea.** Lay a stair of ledges that zigzags from the bottom row to the top row, with one gap as
//! high as the difficulty and none higher. Then add ledges at random, and remove any that makes the
//! climb easier.
//!
//! **Why it is right.** No ledge of the stair lies in the rows of its highest gap, so the stair
//! alone has the difficulty. The solver verifies every later ledge. A climber changes column only
//! by a step, so any route stands in every column from the start's to the goal's.
//!
//! **Cost.** One search for the difficulty for each ledge that fits.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::sketch::Sketch;
use super::{WorkBudget, random_square, seeded_rng};
use crate::puzzle::error::Error;
use crate::puzzle::square::{Size, Square};
use crate::puzzle::stop::Stop;
use crate::puzzle::wall::climb::Wall;

pub const AIR: u8 = b'0';
pub const FOOTHOLD: u8 = b'1';
pub const START: u8 = b'2';
pub const GOAL: u8 = b'3';

/// The percentage of a wall that is footholds: the guaranteed range, and the range that looks best.
const PROMISED_SHARE: RangeInclusive<u64> = 10..=60;
const WANTED_SHARE: RangeInclusive<u32> = 20..=26;

/// On a wall of this width or more, the start and the goal are a long ledge apart.
const WIDE: u32 = 8;

impl Wall {
    /// A wall of exactly this `difficulty`, or `None` if a fixed amount of work finds none.
    ///
    /// Its start is in the bottom row and its goal in the top one. From 10% to 60% of it is footholds,
    /// in ledges. If it has 8 columns or more, every route stands in at least 4 of them.
    ///
    /// The same arguments give the same wall on every machine, but a later release may give another.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] for a side over [`Maze::MAX_SIDE`](super::Maze::MAX_SIDE), and
    /// [`Error::Stopped`].
    pub fn generate(
        size: Size,
        difficulty: u32,
        seed: u64,
        stop: &Stop,
    ) -> Result<Option<Self>, Error> {
        let budget = WorkBudget::new(size, stop)?;
        if !(1..size.rows()).contains(&difficulty) {
            return Ok(None);
        }
        Builder { size, difficulty, rng: seeded_rng(seed, difficulty), budget }.build()
    }
}

/// Footholds side by side.
#[derive(Clone, Copy)]
struct Ledge {
    row: u32,
    left: u32,
    right: u32,
}

impl Ledge {
    fn squares(self) -> impl Iterator<Item = Square> {
        (self.left..=self.right).map(move |col| Square::new(self.row, col))
    }

    fn paint(self, sketch: &mut Sketch, symbol: u8) {
        self.squares().for_each(|square| sketch.set(square, symbol));
    }

    /// Whether the ledge would lie in air, with `margin` squares of air on every side.
    fn fits(self, sketch: &Sketch, margin: u32) -> bool {
        let around = |first: u32, last: u32| first.saturating_sub(margin)..=last + margin;
        let is_air = |row, col| sketch.get(Square::new(row, col)).is_none_or(|it| it == AIR);
        around(self.row, self.row)
            .all(|row| around(self.left, self.right).all(|col| is_air(row, col)))
    }
}

struct Builder<'a> {
    size: Size,
    difficulty: u32,
    rng: Rng,
    budget: WorkBudget<'a>,
}

impl Builder<'_> {
    fn build(mut self) -> Result<Option<Wall>, Error> {
        let area = self.size.area();
        let percent = |share: u64| area * share;
        let promised =
            percent(*PROMISED_SHARE.start()).div_ceil(100)..=percent(*PROMISED_SHARE.end()) / 100;
        let wanted = percent(self.rng.u32(WANTED_SHARE).into()) / 100;
        while self.budget.spend(self.solving_work())? {
            let Some(mut sketch) = self.stair() else { continue };
            // A stair of low gaps may have `wanted` footholds already, and still needs some dead
            // ends.
            let wanted = wanted.max(sketch.marked() * 5 / 4);
            self.add_ledges(&mut sketch, wanted, 1)?;
            // Where a high gap leaves little room, ledges may touch.
            self.add_ledges(&mut sketch, *promised.start(), 0)?;
            if promised.contains(&sketch.marked())
                && let Some(wall) = self.verified(&sketch)?
            {
                return Ok(Some(wall));
            }
        }
        Ok(None)
    }

    fn solving_work(&self) -> u64 {
        2000 + 100 * u64::from(self.size.rows()) + 6 * self.size.area()
    }

    /// The wall, if it has the difficulty.
    fn verified(&self, sketch: &Sketch) -> Result<Option<Wall>, Error> {
        let Ok(wall) = Wall::from_rows(sketch.rows()) else { return Ok(None) };
        Ok((wall.difficulty(Stop::never())? == Some(self.difficulty)).then_some(wall))
    }

    /// Each ledge begins above the end of the last. `None` if the goal comes too close above the start.
    fn stair(&mut self) -> Option<Sketch> {
        let mut sketch = Sketch::new(self.size, AIR);
        let last_col = self.size.cols() - 1;
        let start = Square::new(self.size.rows() - 1, self.rng.u32(..=last_col));
        let mut at = start;
        let mut goes_right = start.col < last_col / 2;
        for height in [0].into_iter().chain(self.gaps()) {
            at.row -= height;
            let reach = self.ledge_length() - 1;
            let room = if goes_right { last_col - at.col } else { at.col };
            goes_right ^= room < reach.min(2) || height > 1 && self.rng.u32(..6) == 0;
            let end = if goes_right {
                last_col.min(at.col + reach)
            } else {
                at.col.saturating_sub(reach)
            };
            let ledge = Ledge { row: at.row, left: at.col.min(end), right: at.col.max(end) };
            ledge.paint(&mut sketch, FOOTHOLD);
            at.col = end;
        }
        sketch.set(start, START);
        sketch.set(at, GOAL);
        (self.size.cols() < WIDE || at.col.abs_diff(start.col) >= self.longest_ledge() - 1)
            .then_some(sketch)
    }

    /// The heights from each ledge of the stair to the next, which add up to `rows - 1`.
    fn gaps(&mut self) -> Vec<u32> {
        // Where there is a choice, ledges do not touch and only one gap is the crux.
        let lowest = self.difficulty.min(2);
        let highest = (self.difficulty - 1).clamp(lowest, 5);
        let mut gaps = Vec::new();
        let mut left = self.size.rows() - 1 - self.difficulty;
        while left > 0 {
            let gap = self.rng.u32(lowest..=highest).min(left);
            let gap = if left == gap + 1 && left <= self.difficulty { left } else { gap };
            gaps.push(gap);
            left -= gap;
        }
        gaps.insert(self.rng.u32(..=gaps.len() as u32) as usize, self.difficulty);
        gaps
    }

    fn longest_ledge(&self) -> u32 {
        3 + self.size.cols().isqrt()
    }

    fn ledge_length(&mut self) -> u32 {
        let cols = self.size.cols();
        // A stair of difficulty 1 has a ledge in every row, which must leave enough air.
        let most = if self.difficulty == 1 { (cols * 3 / 5).max(1) } else { cols };
        let shortest = (cols / 4).clamp(2, 3);
        self.rng.u32(shortest..=self.longest_ledge()).min(most).min(cols.div_ceil(2).max(2))
    }

    /// Adds ledges that keep the difficulty, until the sketch has `footholds` footholds or no more
    /// fit.
    fn add_ledges(
        &mut self,
        sketch: &mut Sketch,
        footholds: u64,
        margin: u32,
    ) -> Result<(), Error> {
        for _ in 0..self.size.area() {
            if sketch.marked() >= footholds || !self.budget.spend(100)? {
                break;
            }
            let middle = random_square(self.size, &mut self.rng);
            let length = self.ledge_length();
            let left = middle.col.saturating_sub(length / 2).min(self.size.cols() - length);
            let ledge = Ledge { row: middle.row, left, right: left + length - 1 };
            if ledge.fits(sketch, margin) && self.budget.spend(self.solving_work())? {
                ledge.paint(sketch, FOOTHOLD);
                if self.verified(sketch)?.is_none() {
                    ledge.paint(sketch, AIR);
                }
            }
        }
        Ok(())
    }
}
