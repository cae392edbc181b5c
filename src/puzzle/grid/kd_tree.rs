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
const LEAF_SIZE: usize = 16;

/// The work of sorting one goal into its half, and of measuring to one goal or rectangle.
const PARTITION_WORK: u64 = 10;
const MEASURING_WORK: u64 = 4;

/// The squares from `first` to `last` on both axes.
#[derive(Clone, Copy, Debug)]
struct BoundingBox {
    min: Square,
    max: Square,
}

impl BoundingBox {
    const fn of(square: Square) -> Self {
        Self { min: square, max: square }
    }

    fn union(self, other: Self) -> Self {
        Self {
            min: Square::new(self.min.row.min(other.min.row), self.min.col.min(other.min.col)),
            max: Square::new(self.max.row.max(other.max.row), self.max.col.max(other.max.col)),
        }
    }

    fn squared_gap(self, other: Self) -> u64 {
        let past = |a: Self, b: Self| {
            let rows = a.min.row.saturating_sub(b.max.row);
            let cols = a.min.col.saturating_sub(b.max.col);
            u64::from(rows).pow(2) + u64::from(cols).pow(2)
        };
        past(self, other) + past(other, self)
    }
}

/// Goals on a board, arranged for finding the nearest.
#[derive(Debug)]
pub struct KdTree {
    /// Each node's goals lie together: first those of one half, then those of the other.
    points: Vec<Square>,
    /// What holds each node's goals. The halves of node `n` are `2n + 1` and `2n + 2`.
    boxes: Vec<BoundingBox>,
}

impl KdTree {
    pub fn new(points: &[Square], stop: &Stop) -> Result<Self, Error> {
        let mut points = points.to_vec();
        let nodes = 2 * points.len().div_ceil(LEAF_SIZE).next_power_of_two() - 1;
        let mut boxes = vec![BoundingBox::of(Square::new(0, 0)); nodes];
        build(0, &mut points, &mut boxes, stop)?;
        Ok(Self { points, boxes })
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
        min: Square,
        max: Square,
        at_most: u64,
        stop: &Stop,
    ) -> Result<Option<u64>, Error> {
        let from = BoundingBox { min, max };
        if from.squared_gap(self.boxes[0]) > at_most {
            return Ok(None);
        }
        let too_far = at_most.saturating_add(1);
        let mut query = NearestQuery { from, best: too_far, measured: 1 };
        query.descend(0, &self.points, &self.boxes);
        stop.spend(query.measured * MEASURING_WORK)?;
        Ok((query.best < too_far).then_some(query.best))
    }
}

fn build(
    node: usize,
    points: &mut [Square],
    boxes: &mut [BoundingBox],
    stop: &Stop,
) -> Result<(), Error> {
    stop.spend(points.len() as u64 * PARTITION_WORK)?;
    let Some(bounds) = points.iter().copied().map(BoundingBox::of).reduce(BoundingBox::union)
    else {
        return Ok(());
    };
    boxes[node] = bounds;
    if points.len() <= LEAF_SIZE {
        return Ok(());
    }
    let (rows, cols) = bounds.min.gap(bounds.max);
    let middle = points.len() / 2;
    points.select_nth_unstable_by_key(
        middle,
        |point| if rows > cols { point.row } else { point.col },
    );
    let (lower, upper) = points.split_at_mut(middle);
    build(2 * node + 1, lower, boxes, stop)?;
    build(2 * node + 2, upper, boxes, stop)
}

struct NearestQuery {
    from: BoundingBox,
    best: u64,
    measured: u64,
}

impl NearestQuery {
    fn descend(&mut self, node: usize, points: &[Square], boxes: &[BoundingBox]) {
        if points.len() <= LEAF_SIZE {
            let gaps = points.iter().map(|&point| self.from.squared_gap(BoundingBox::of(point)));
            self.best = gaps.fold(self.best, u64::min);
            self.measured += points.len() as u64;
            return;
        }
        let (lower, upper) = points.split_at(points.len() / 2);
        let mut children = [(2 * node + 1, lower), (2 * node + 2, upper)]
            .map(|(node, points)| (self.from.squared_gap(boxes[node]), node, points));
        children.sort_by_key(|&(gap, ..)| gap);
        self.measured += 2;
        for (gap, node, points) in children {
            if gap < self.best {
                self.descend(node, points, boxes);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_a_linear_scan() {
        let mut rng = fastrand::Rng::with_seed(1);
        for count in (0..70).chain([255, 256, 257, 1000]) {
            let side = [3, 40, 1_000_000_000][count % 3];
            let mut any = || Square::new(rng.u32(..side), rng.u32(..side));
            let points: Vec<_> = (0..count).map(|_| any()).collect();
            let tree = KdTree::new(&points, Stop::never()).unwrap();
            for square in (0..50).map(|_| any()) {
                let best = points.iter().map(|point| point.squared_gap(square)).min();
                for at_most in [0, 25, best.unwrap_or(1), u64::MAX] {
                    let found = tree.squared_gap(square, at_most, Stop::never());
                    assert_eq!(found, Ok(best.filter(|&gap| gap <= at_most)));
                }
            }
        }
    }
}
