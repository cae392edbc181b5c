//! The number of shortest routes.
//!
//! **Idea.** Find the depths, then go back from the goal one layer at a time. A cell's count is the
//! sum of the counts of its neighbours one layer nearer the goal.
//!
//! **Why it is right.** A route is shortest exactly when each of its moves goes one layer deeper,
//! and routes that leave a cell by different moves are different.
//!
//! **Cost.** One breadth-first search, then an addition for each move that lies on a shortest
//! route. Only the cells on such routes get a big integer, and only two layers of them at a time.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::breadth_first;
use crate::puzzle::bits::Cell;
use crate::puzzle::error::Error;
use crate::puzzle::pieces::Mover;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

pub fn routes(mover: &impl Mover, from: Square, to: Square, stop: &Stop) -> Result<BigUint, Error> {
    let Some(trail) = breadth_first::search(mover, from, to, stop)? else {
        return Ok(BigUint::ZERO);
    };
    let mut counts = BTreeMap::from([(trail.goal, BigUint::from(1_u8))]);
    for depth in (0..trail.moves).rev() {
        let layer: Vec<Cell> = counts.keys().copied().collect();
        let nearer = trail.depths.at(depth);
        let mut next = BTreeMap::<Cell, BigUint>::new();
        mover.move_groups(&layer, |sources, targets| {
            let sum: BigUint = sources.iter().filter_map(|cell| counts.get(cell)).sum();
            for &cell in targets.iter().filter(|&&cell| nearer.contains(cell)) {
                *next.entry(cell).or_default() += &sum;
            }
            stop.spend((100 + sum.bits() / 64) * targets.len() as u64)
        })?;
        counts = next;
    }
    Ok(counts.into_values().sum())
}
