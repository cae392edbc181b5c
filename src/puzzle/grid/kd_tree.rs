//! The Euclidean distance from a square to the nearest of many points: a k-d tree (Bentley 1975).
//!
//! **Idea.** Split the points at the median of the longer side of their bounding box, and split
//! each half likewise. A query descends into the nearer child first.
//!
//! **Why it is right.** No point is nearer than its bounding box, so a node whose box is no nearer
//! than the best point so far can be skipped.
//!
//! **Cost.** `n log n` to build, and at most 16 bytes a point. A query usually takes `log n`, and
//! ends at once if the root's box is beyond the query's bound.

use crate::puzzle::error::Error;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

/// A node with at most this many points is a leaf.
const LEAF_SIZE: usize = 16;

/// The work of moving one point into its half, and of measuring to one point or box.
const PARTITION_WORK: u64 = 10;
const MEASURING_WORK: u64 = 4;

/// The squares from `min` to `max` on both axes, both included.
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

    fn squared_distance(self, other: Self, row_weight: u64) -> u64 {
        let past = |a: Self, b: Self| {
            let rows = a.min.row.saturating_sub(b.max.row);
            let cols = a.min.col.saturating_sub(b.max.col);
            row_weight * u64::from(rows).pow(2) + u64::from(cols).pow(2)
        };
        past(self, other) + past(other, self)
    }
}

/// Squares on a board, arranged for nearest-neighbour queries.
#[derive(Debug)]
pub struct KdTree {
    /// Each node's points are contiguous: its first child's, then its second child's.
    points: Vec<Square>,
    /// Each node's bounding box. The children of node `n` are `2n + 1` and `2n + 2`.
    boxes: Vec<BoundingBox>,
    row_weight: u64,
}

impl KdTree {
    pub fn new(points: &[Square], stop: &Stop) -> Result<Self, Error> {
        Self::weighted(points.to_vec(), 1, stop)
    }

    /// A tree whose squared distance is `row_weight * rows² + cols²`.
    pub fn weighted(mut points: Vec<Square>, row_weight: u64, stop: &Stop) -> Result<Self, Error> {
        let nodes = 2 * points.len().div_ceil(LEAF_SIZE).next_power_of_two() - 1;
        let mut boxes = vec![BoundingBox::of(Square::new(0, 0)); nodes];
        build(0, &mut points, &mut boxes, stop)?;
        Ok(Self { points, boxes, row_weight })
    }

    /// The squared distance from `square` to the nearest point, or `None` if it exceeds `at_most`.
    pub fn squared_distance(
        &self,
        square: Square,
        at_most: u64,
        stop: &Stop,
    ) -> Result<Option<u64>, Error> {
        self.squared_distance_of_rectangle(square, square, at_most, stop)
    }

    /// The least [`Self::squared_distance`] of any square from the top left `min` to the bottom right
    /// `max`.
    #[inline]
    pub fn squared_distance_of_rectangle(
        &self,
        min: Square,
        max: Square,
        at_most: u64,
        stop: &Stop,
    ) -> Result<Option<u64>, Error> {
        let from = BoundingBox { min, max };
        if from.squared_distance(self.boxes[0], self.row_weight) > at_most {
            return Ok(None);
        }
        let too_far = at_most.saturating_add(1);
        let mut query =
            NearestQuery { from, row_weight: self.row_weight, best: too_far, measured: 1 };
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
    let (rows, cols) = bounds.min.abs_diff(bounds.max);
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
    row_weight: u64,
    best: u64,
    measured: u64,
}

impl NearestQuery {
    fn descend(&mut self, node: usize, points: &[Square], boxes: &[BoundingBox]) {
        if points.len() <= LEAF_SIZE {
            let gaps = points
                .iter()
                .map(|&point| self.from.squared_distance(BoundingBox::of(point), self.row_weight));
            self.best = gaps.fold(self.best, u64::min);
            self.measured += points.len() as u64;
            return;
        }
        let (lower, upper) = points.split_at(points.len() / 2);
        let mut children = [(2 * node + 1, lower), (2 * node + 2, upper)].map(|(node, points)| {
            (self.from.squared_distance(boxes[node], self.row_weight), node, points)
        });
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
                let best = points.iter().map(|point| point.squared_distance(square)).min();
                for at_most in [0, 25, best.unwrap_or(1), u64::MAX] {
                    let found = tree.squared_distance(square, at_most, Stop::never());
                    assert_eq!(found, Ok(best.filter(|&gap| gap <= at_most)));
                }
            }
        }
    }
}
