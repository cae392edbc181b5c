//! How far a square is from the nearest of many goals, in a straight line: a k-d tree.
//!
//! **Idea.** Halve the goals across the longer side of the rectangle that holds them, and halve each
//! half likewise. Look in the nearer half first, and skip any whose rectangle is too far away.
//!
//! **Cost.** `n log n` to build, and at most 16 bytes a goal. A look-up usually takes `log n`, and
//! ends at once if no goal is within the bound that it is given.

use crate::puzzle::error::Error;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

/// So few goals are not halved again.
const LEAF_GOALS: usize = 16;

/// The work of sorting one goal into its half, and of measuring to one goal or rectangle.
const HALVING_WORK: u64 = 10;
const MEASURING_WORK: u64 = 4;

/// The squares from `first` to `last` on both axes.
#[derive(Clone, Copy, Debug)]
struct Rectangle {
    first: Square,
    last: Square,
}

impl Rectangle {
    const fn of(square: Square) -> Self {
        Self { first: square, last: square }
    }

    fn joined(self, other: Self) -> Self {
        Self {
            first: Square::new(
                self.first.row.min(other.first.row),
                self.first.col.min(other.first.col),
            ),
            last: Square::new(self.last.row.max(other.last.row), self.last.col.max(other.last.col)),
        }
    }

    fn squared_gap(self, other: Self) -> u64 {
        let past = |a: Self, b: Self| {
            let rows = a.first.row.saturating_sub(b.last.row);
            let cols = a.first.col.saturating_sub(b.last.col);
            u64::from(rows).pow(2) + u64::from(cols).pow(2)
        };
        past(self, other) + past(other, self)
    }
}

/// Goals on a board, arranged for finding the nearest.
#[derive(Debug)]
pub struct KdTree {
    /// Each node's goals lie together: first those of one half, then those of the other.
    goals: Vec<Square>,
    /// What holds each node's goals. The halves of node `n` are `2n + 1` and `2n + 2`.
    rectangles: Vec<Rectangle>,
}

impl KdTree {
    pub fn new(goals: &[Square], stop: &Stop) -> Result<Self, Error> {
        let mut goals = goals.to_vec();
        let nodes = 2 * goals.len().div_ceil(LEAF_GOALS).next_power_of_two() - 1;
        let mut rectangles = vec![Rectangle::of(Square::new(0, 0)); nodes];
        arrange(0, &mut goals, &mut rectangles, stop)?;
        Ok(Self { goals, rectangles })
    }

    /// The square of the distance from `square` to the nearest goal, or `None` if that is more
    /// than `at_most`.
    pub fn squared_gap(
        &self,
        square: Square,
        at_most: u64,
        stop: &Stop,
    ) -> Result<Option<u64>, Error> {
        self.squared_gap_of_rectangle(square, square, at_most, stop)
    }

    /// The least of that over the rectangle whose top left is `first` and bottom right `last`.
    #[inline]
    pub fn squared_gap_of_rectangle(
        &self,
        first: Square,
        last: Square,
        at_most: u64,
        stop: &Stop,
    ) -> Result<Option<u64>, Error> {
        let from = Rectangle { first, last };
        if from.squared_gap(self.rectangles[0]) > at_most {
            return Ok(None);
        }
        let too_far = at_most.saturating_add(1);
        let mut look_up = LookUp { from, least: too_far, measured: 1 };
        look_up.descend(0, &self.goals, &self.rectangles);
        stop.spend(look_up.measured * MEASURING_WORK)?;
        Ok((look_up.least < too_far).then_some(look_up.least))
    }
}

fn arrange(
    node: usize,
    goals: &mut [Square],
    rectangles: &mut [Rectangle],
    stop: &Stop,
) -> Result<(), Error> {
    stop.spend(goals.len() as u64 * HALVING_WORK)?;
    let Some(around) = goals.iter().copied().map(Rectangle::of).reduce(Rectangle::joined) else {
        return Ok(());
    };
    rectangles[node] = around;
    if goals.len() <= LEAF_GOALS {
        return Ok(());
    }
    let (rows, cols) = around.first.gap(around.last);
    let middle = goals.len() / 2;
    goals.select_nth_unstable_by_key(middle, |goal| if rows > cols { goal.row } else { goal.col });
    let (lower, upper) = goals.split_at_mut(middle);
    arrange(2 * node + 1, lower, rectangles, stop)?;
    arrange(2 * node + 2, upper, rectangles, stop)
}

struct LookUp {
    from: Rectangle,
    least: u64,
    measured: u64,
}

impl LookUp {
    fn descend(&mut self, node: usize, goals: &[Square], rectangles: &[Rectangle]) {
        if goals.len() <= LEAF_GOALS {
            let gaps = goals.iter().map(|&goal| self.from.squared_gap(Rectangle::of(goal)));
            self.least = gaps.fold(self.least, u64::min);
            self.measured += goals.len() as u64;
            return;
        }
        let (lower, upper) = goals.split_at(goals.len() / 2);
        let mut halves = [(2 * node + 1, lower), (2 * node + 2, upper)]
            .map(|(node, goals)| (self.from.squared_gap(rectangles[node]), node, goals));
        halves.sort_by_key(|&(gap, ..)| gap);
        self.measured += 2;
        for (gap, node, goals) in halves {
            if gap < self.least {
                self.descend(node, goals, rectangles);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_measuring_to_every_goal() {
        let mut random = fastrand::Rng::with_seed(1);
        for count in (0..70).chain([255, 256, 257, 1000]) {
            let side = [3, 40, 1_000_000_000][count % 3];
            let mut any = || Square::new(random.u32(..side), random.u32(..side));
            let goals: Vec<_> = (0..count).map(|_| any()).collect();
            let nearest = KdTree::new(&goals, Stop::never()).unwrap();
            for square in (0..50).map(|_| any()) {
                let least = goals.iter().map(|goal| goal.squared_gap(square)).min();
                for at_most in [0, 25, least.unwrap_or(1), u64::MAX] {
                    let found = nearest.squared_gap(square, at_most, Stop::never());
                    assert_eq!(found, Ok(least.filter(|&gap| gap <= at_most)));
                }
            }
        }
    }
}
