//! The number of shortest routes, by dynamic programming over the layers of a finished search.
//!
//! **Idea.** First list the squares that lie on some shortest route, layer by layer. A square's
//! count of routes from the start is the sum of its predecessors' counts, and likewise backward
//! from the goals. Sum from both ends, always on the side whose next layer takes fewer bytes. In
//! the layer where the sides meet, the answer is the sum of `forward * backward`.
//!
//! **Why it is right.** A route is shortest exactly when each of its moves advances one layer, so a
//! shortest route passes exactly one square of the layer where the sides meet.
//!
//! **Cost.** An addition for each step on a shortest route, and for each square and direction of
//! slide. The integers grow with the route's length, so the time can be quadratic in that length.
//! Only three layers of integers are held at once, and a wide layer is entered from the side whose
//! integers are smaller.

use num_bigint::BigUint;

use super::explored::End;
use super::layers::Layers;
use super::meter::Meter;
use super::passability::Passability;
use super::search_tree::SearchTree;
use crate::puzzle::error::Error;
use crate::puzzle::grid::tile::TileMask;
use crate::puzzle::moves::Moves;
use crate::puzzle::square::{Offset, Square};

/// The fixed work of a big-integer addition, and the work of sorting one square.
const ADDITION_WORK: u64 = 40;
const SORTING_WORK: u64 = 50;

/// The search that lists the layers restarts after this many, to free the tiles that it has passed.
const RESTART_INTERVAL: usize = 16_384;

/// How many shortest routes there are. `tree` must hold them all.
pub fn routes(
    tree: &SearchTree,
    passability: &dyn Passability,
    meter: &Meter<'_>,
) -> Result<BigUint, Error> {
    let reversed_moves = tree.moves.reversed();
    let mut on_route = RouteLayers::with_capacity(tree.distance() + 1, meter)?;
    on_route.extend(tree, End::Start, &reversed_moves, passability, meter)?;
    on_route.reverse();
    on_route.push(&tree.meeting);
    on_route.extend(tree, End::Goal, &tree.moves, passability, meter)?;

    let counter = Counter { tree, passability, meter };
    let (mut first, mut last) = (0, on_route.layer_ends.len() - 1);
    let mut forward = Counts::ones(counter.squares(on_route.layer(first))?);
    let mut backward = Counts::ones(counter.squares(on_route.layer(last))?);
    while first < last {
        let forward_bytes = forward.bytes_for(on_route.width(first + 1));
        let backward_bytes = backward.bytes_for(on_route.width(last - 1));
        let held = on_route.bytes() + forward.bytes() + backward.bytes();
        ensure_fit(held + forward_bytes.min(backward_bytes), meter)?;
        if forward_bytes <= backward_bytes {
            first += 1;
            forward = counter.next(&forward, &tree.moves, on_route.layer(first))?;
        } else {
            last -= 1;
            backward = counter.next(&backward, &reversed_moves, on_route.layer(last))?;
        }
    }
    forward.routes.iter().zip(&backward.routes).try_fold(
        BigUint::ZERO,
        |sum, (forward, backward)| {
            meter.spend(ADDITION_WORK + (forward.bits() / 64) * (backward.bits() / 64))?;
            Ok(sum + forward * backward)
        },
    )
}

fn ensure_fit(bytes: u64, meter: &Meter<'_>) -> Result<(), Error> {
    if bytes <= meter.stop.limits().count_bytes { Ok(()) } else { Err(Error::CountTooLarge) }
}

/// The squares that lie on a shortest route, by their distance from the start.
struct RouteLayers {
    masks: Vec<TileMask>,
    /// Where each layer ends in `masks`.
    layer_ends: Vec<u32>,
}

impl RouteLayers {
    /// Reserves a mask for each of `count` layers, which spares a long route from reallocating.
    fn with_capacity(count: u64, meter: &Meter<'_>) -> Result<Self, Error> {
        let bytes = count * (size_of::<TileMask>() + size_of::<u32>()) as u64;
        ensure_fit(bytes, meter)?;
        meter.spend(bytes)?;
        let count = count as usize;
        Ok(Self { masks: Vec::with_capacity(count), layer_ends: Vec::with_capacity(count) })
    }

    /// Appends the layers from the tree's meeting, exclusive, to `end`. `moves` must lead towards
    /// `end`.
    fn extend(
        &mut self,
        tree: &SearchTree,
        end: End,
        moves: &Moves,
        passability: &dyn Passability,
        meter: &Meter<'_>,
    ) -> Result<(), Error> {
        let depth = if end == End::Start { tree.forward_depth } else { tree.backward_depth };
        for first in (0..depth).rev().step_by(RESTART_INTERVAL) {
            let origins = if first + 1 == depth {
                &tree.meeting
            } else {
                self.layer(self.layer_ends.len() - 1)
            };
            let mut layers = Layers::from_end(end.other(), passability, moves, origins, meter)?;
            for depth in (0..=first).rev().take(RESTART_INTERVAL) {
                layers.next_layer_filtered(|mask| {
                    let bits = tree.explored.at_depth(mask, end, depth);
                    self.masks.extend((bits != 0).then_some(TileMask { bits, ..mask }));
                    bits
                })?;
                self.push(&[]);
                ensure_fit(self.bytes(), meter)?;
            }
        }
        Ok(())
    }

    /// Appends `masks` to the current layer, and ends that layer.
    fn push(&mut self, masks: &[TileMask]) {
        self.masks.extend(masks);
        self.layer_ends.push(self.masks.len() as u32);
    }

    fn reverse(&mut self) {
        self.masks.reverse();
        let len = self.masks.len() as u32;
        if self.layer_ends.pop().is_some() {
            self.layer_ends.reverse();
            self.layer_ends.iter_mut().for_each(|end| *end = len - *end);
            self.layer_ends.push(len);
        }
    }

    fn layer(&self, index: usize) -> &[TileMask] {
        let start = index.checked_sub(1).map_or(0, |previous| self.layer_ends[previous]);
        &self.masks[start as usize..self.layer_ends[index] as usize]
    }

    fn width(&self, index: usize) -> u64 {
        self.layer(index).iter().map(|mask| u64::from(mask.bits.count_ones())).sum()
    }

    fn bytes(&self) -> u64 {
        (size_of_val(&self.masks[..]) + size_of_val(&self.layer_ends[..])) as u64
    }
}

/// A layer's squares, row by row, and how many routes link each square with one end.
struct Counts {
    squares: Vec<Square>,
    routes: Vec<BigUint>,
    /// The size of the largest integer in `routes`.
    max_bytes: u64,
}

impl Counts {
    fn ones(squares: Vec<Square>) -> Self {
        Self { routes: vec![BigUint::from(1_u8); squares.len()], squares, max_bytes: 1 }
    }

    fn bytes(&self) -> u64 {
        self.bytes_for(self.squares.len() as u64)
    }

    /// About the memory of a layer of `width` squares whose integers are as large as this layer's.
    fn bytes_for(&self, width: u64) -> u64 {
        width * (self.max_bytes + size_of::<(Square, BigUint)>() as u64)
    }
}

struct Counter<'a> {
    tree: &'a SearchTree,
    passability: &'a dyn Passability,
    meter: &'a Meter<'a>,
}

impl Counter<'_> {
    fn squares(&self, layer: &[TileMask]) -> Result<Vec<Square>, Error> {
        let mut squares = Vec::new();
        self.passability.tiling().list_row_major(
            &mut layer.to_vec(),
            &mut squares,
            self.meter.stop,
        )?;
        Ok(squares)
    }

    /// The counts of `layer`, whose squares lie one of `moves` beyond the squares of `known`.
    fn next(&self, known: &Counts, moves: &Moves, layer: &[TileMask]) -> Result<Counts, Error> {
        let squares = self.squares(layer)?;
        let mut next = Counts { routes: vec![BigUint::ZERO; squares.len()], squares, max_bytes: 0 };
        for &step in moves.steps() {
            self.add_steps(known, step, moves.slide_along(step), &mut next)?;
        }
        for &direction in moves.slides() {
            self.add_slides(known, direction, &mut next)?;
        }
        next.max_bytes = next.routes.iter().map(|routes| routes.bits() / 8).max().unwrap_or(0);
        Ok(next)
    }

    /// Adds the routes that end with `step`. Where an unobstructed `slide` makes the same move, the
    /// move is left to [`Self::add_slides`], so that it counts once.
    fn add_steps(
        &self,
        known: &Counts,
        step: Offset,
        slide: Option<Offset>,
        next: &mut Counts,
    ) -> Result<(), Error> {
        self.meter.spend(4 * (known.squares.len() + next.squares.len()) as u64)?;
        let size = self.tree.explored.ids.tiling.size();
        // A step keeps squares in order, so one pass over both lists pairs them up.
        let mut targets = next.squares.iter().zip(&mut next.routes).peekable();
        for (&from, routes) in known.squares.iter().zip(&known.routes) {
            let to = from.shifted(step);
            if !size.contains(to) {
                continue;
            }
            while targets.next_if(|(target, _)| **target < to).is_some() {}
            if let Some((_, sum)) = targets.next_if(|(target, _)| **target == to)
                && !slide.map_or(Ok(false), |direction| self.is_clear(from, to, direction))?
            {
                self.add(sum, routes)?;
            }
        }
        Ok(())
    }

    /// Adds the routes that end with a slide in `direction`. It sweeps each line with a running sum
    /// of the counts of the `known` squares that can slide this far.
    fn add_slides(
        &self,
        known: &Counts,
        direction: Offset,
        next: &mut Counts,
    ) -> Result<(), Error> {
        let line_and_position = |square: Square| {
            let (row, col) = (i64::from(square.row), i64::from(square.col));
            let (down, right) = (i64::from(direction.0), i64::from(direction.1));
            (right * row - down * col, down * row + right * col)
        };
        // Indices count the known squares first, and then the next layer's.
        let square = |index: u32| match (index as usize).checked_sub(known.squares.len()) {
            None => known.squares[index as usize],
            Some(index) => next.squares[index],
        };
        let mut order: Vec<u32> = (0..(known.squares.len() + next.squares.len()) as u32).collect();
        self.meter.spend(order.len() as u64 * SORTING_WORK)?;
        order.sort_unstable_by_key(|&index| line_and_position(square(index)));

        let mut running_sum: Option<(Square, BigUint)> = None;
        for index in order {
            let here = square(index);
            let mut sum = match running_sum.take() {
                Some((last, sum))
                    if line_and_position(last).0 == line_and_position(here).0
                        && self.is_clear(last, here, direction)? =>
                {
                    sum
                }
                _ => BigUint::ZERO,
            };
            let next_index = (index as usize).checked_sub(known.squares.len());
            if let Some(next_index) = next_index {
                self.add(&mut next.routes[next_index], &sum)?;
            }
            if !self.tree.explored.is_crossable(here) {
                sum = BigUint::ZERO;
            }
            if next_index.is_none() {
                self.add(&mut sum, &known.routes[index as usize])?;
            }
            running_sum = (sum != BigUint::ZERO).then_some((here, sum));
        }
        Ok(())
    }

    /// Whether a slide can cross every square between two that are in line.
    fn is_clear(&self, from: Square, to: Square, direction: Offset) -> Result<bool, Error> {
        Ok(self.passability.first_obstacle(from, to, direction, self.meter)?.is_none())
    }

    fn add(&self, sum: &mut BigUint, routes: &BigUint) -> Result<(), Error> {
        *sum += routes;
        self.meter.spend(ADDITION_WORK + routes.bits() / 64)
    }
}
