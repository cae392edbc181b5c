//! The best order in which to visit some squares: the dynamic programme of Held and Karp (1962).
//!
//! **Idea.** Let `min_moves[subset][last]` be the fewest moves that visit the squares of `subset`
//! and end on `last`. It is the minimum, over each `previous` square, of
//! `min_moves[subset - last][previous] + between[previous][last]`.
//!
//! **Why it is right.** The board never changes, so each leg of a best route is itself a shortest
//! route. A leg that happens to stop on a later square is the same as visiting that square first,
//! and that order is tried too.
//!
//! **Cost.** For `n` squares, `2^n × n` entries of 8 bytes, and `n` steps for each.

use crate::puzzle::error::Error;
use crate::puzzle::stop::Stop;

/// Stands for no route. It is above the length of any route, and sums of it cannot overflow.
const NO_ROUTE: u64 = 1 << 56;

/// The fewest moves between the squares, or `None` where there is no route.
pub struct Legs {
    /// From the start to each square.
    pub first: Vec<Option<u32>>,
    /// From each square to each square.
    pub between: Vec<Vec<Option<u32>>>,
    /// From each square to where the route ends.
    pub last: Vec<Option<u32>>,
}

/// The fewest moves that visit every square, and the squares' indices in visiting order. `legs`
/// must have at least one square.
pub fn best_order(legs: &Legs, stop: &Stop) -> Result<Option<(u64, Vec<usize>)>, Error> {
    let count = legs.first.len();
    let moves = |leg: Option<u32>| leg.map_or(NO_ROUTE, u64::from);
    let into = |to: usize| legs.between.iter().map(|from| moves(from[to])).collect();
    let legs_into: Vec<Vec<u64>> = (0..count).map(into).collect();
    // The least `routes[i] + legs[i]`, and its `i`.
    let extend =
        |routes: &[u64], legs: &[u64]| totals(routes, legs).zip(0..).min().unwrap_or((NO_ROUTE, 0));

    stop.spend(((4 * count) << count) as u64)?;
    let mut min_moves = vec![NO_ROUTE; count << count];
    let row = |subset: usize| subset * count..(subset + 1) * count;
    for subset in 1..1_usize << count {
        stop.spend((count * count) as u64)?;
        for last in (0..count).filter(|last| subset >> last & 1 == 1) {
            min_moves[subset * count + last] = match subset ^ 1 << last {
                0 => moves(legs.first[last]),
                earlier => {
                    totals(&min_moves[row(earlier)], &legs_into[last]).fold(NO_ROUTE, u64::min)
                }
            };
        }
    }

    let mut subset = (1 << count) - 1;
    let endings: Vec<u64> = legs.last.iter().copied().map(moves).collect();
    let (total, mut last) = extend(&min_moves[row(subset)], &endings);
    if total >= NO_ROUTE {
        return Ok(None);
    }
    let mut order = Vec::with_capacity(count);
    while subset != 0 {
        order.push(last);
        subset ^= 1 << last;
        last = extend(&min_moves[row(subset)], &legs_into[last]).1;
    }
    order.reverse();
    Ok(Some((total, order)))
}

/// `routes[i] + legs[i]` for each `i`.
fn totals(routes: &[u64], legs: &[u64]) -> impl Iterator<Item = u64> {
    routes.iter().zip(legs).map(|(route, leg)| route + leg)
}
