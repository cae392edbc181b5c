//! A piece's moves as bitboard operations: masked shifts for steps, and a Kogge-Stone fill (after
//! Kogge and Stone 1973) for slides.
//!
//! **Steps.** An offset carries a tile's squares into at most four tiles. The squares that go to
//! the same tile form a rectangle, and all move by the same number of bits: one mask and one shift.
//! For the step `(1, 2)`, one row down and two columns right:
//!
//! ```text
//! A A A A A A B B
//! A A A A A A B B    A  << 10  stays in the tile
//! A A A A A A B B    B  <<  2  goes to the tile on the right
//! A A A A A A B B    C  >> 54  goes to the tile below
//! A A A A A A B B    D  >> 62  goes to the tile below and right
//! A A A A A A B B
//! A A A A A A B B
//! C C C C C C D D
//! ```
//!
//! **Slides.** The *generator* is the squares that a slide has got to, and the *propagator* is the
//! squares that it can go on through. Each round doubles the distance, so three rounds cross 8
//! squares. A last single step gives the squares reached. For a slide to the right along one row,
//! from `R`, with an uncrossable square at `x`:
//!
//! ```text
//!                  generator          propagator
//! the row       R . . . . . x .
//! at first      1 . . . . . . .    . 1 1 1 1 1 . 1
//! after << 1    1 1 . . . . . .    . . 1 1 1 1 . .
//! after << 2    1 1 1 1 . . . .    . . . . 1 1 . .
//! after << 4    1 1 1 1 1 1 . .    . . . . . . . .
//! reached       . 1 1 1 1 1 1 .
//! ```
//!
//! The frontier then keeps only the landable squares, so `x` stays if it is a capture or a
//! foothold. The propagator never holds the column that a shift wraps into, here the first, so a
//! slide cannot run on into the next row.
//!
//! **Batches.** Many masks take each shift together, in a loop that the compiler vectorises. That
//! makes a slider's search 1.3 to 2 times quicker. A batch has a fixed cost, so a few masks move
//! one by one.

use std::ops::Range;
use std::{array, mem};

use super::branchless_vec::{Appender, BranchlessVec};
use super::tile_id::{NumberedMask, TileId, TileIds};
use crate::puzzle::square::Offset;

/// The fewest masks that are worth a batch.
const MIN_BATCH: usize = 4;

/// How many words take a shift at once. They fill half of the smallest set of vector registers.
const LANES: usize = 8;

/// The squares of one tile to move from, with the moves' input and output for that tile.
#[derive(Clone, Copy, Debug, Default)]
pub struct Source {
    pub id: TileId,
    pub bits: u64,
    /// The squares that a slide goes on through.
    pub propagator: u64,
    /// The squares of this same tile that moves from `bits` have reached so far.
    pub reached: u64,
}

/// The part of an offset's move that ends in one tile.
#[derive(Clone, Copy, Debug, Default)]
struct Shift {
    /// The id of the tile entered, minus the id of the tile left.
    tile_delta: TileId,
    /// The squares that this shift moves.
    mask: u64,
    /// How far their bits shift left. A negative distance shifts right.
    distance: i32,
    /// Whether this is the last shift in [`Shifts::parts`] with its `tile_delta`.
    is_last: bool,
}

impl Shift {
    #[inline]
    fn apply(self, bits: u64) -> u64 {
        rotated(bits & self.mask, self.distance)
    }
}

/// Moves that are made together: all of a piece's steps, or one of its slides.
#[derive(Debug)]
pub struct Shifts {
    /// Sorted by `tile_delta`, so the `inside_count` shifts that stay in their tile come first.
    parts: Vec<Shift>,
    inside_count: usize,
    /// The squares from which some shift leaves the tile.
    exit_mask: u64,
    /// How many other tiles the shifts lead to.
    fan_out: usize,
    /// The rounds of the fill that cross a tile. It is 0 for steps.
    fill_rounds: u32,
    /// Three words for each mask of a batch: its generator, its propagator and its shifted bits.
    scratch: Vec<u64>,
}

impl Shifts {
    pub fn steps(ids: &TileIds, steps: &[Offset]) -> Self {
        let tiling = &ids.tiling;
        let mut shifts = Vec::with_capacity(4 * steps.len());
        for &(rows, cols) in steps.iter().filter(|&&step| tiling.size().has_room_for(step)) {
            let across = split(cols, tiling.width(), tiling.cols);
            for down in split(rows, tiling.height(), tiling.rows).iter().flatten() {
                shifts.extend(across.iter().flatten().map(|across| Shift {
                    tile_delta: ids.delta((down.tiles, across.tiles)),
                    mask: tiling.rectangle(down.lines.clone(), across.lines.clone()),
                    distance: down.distance * tiling.width().cast_signed() + across.distance,
                    is_last: false,
                }));
            }
        }
        shifts.sort_unstable_by_key(|shift| (shift.tile_delta, shift.distance));
        let inside_count = shifts.partition_point(|shift| shift.tile_delta == 0);
        let mut fan_out = 0;
        for same_tile in shifts[inside_count..].chunk_by_mut(|a, b| a.tile_delta == b.tile_delta) {
            same_tile[same_tile.len() - 1].is_last = true;
            fan_out += 1;
        }
        let exit_mask = shifts[inside_count..].iter().fold(0, |all, shift| all | shift.mask);
        Self {
            parts: shifts,
            inside_count,
            exit_mask,
            fan_out,
            fill_rounds: 0,
            scratch: Vec::new(),
        }
    }

    pub fn slide(ids: &TileIds, direction: Offset) -> Self {
        let step = Self::steps(ids, &[direction]);
        let room = |part: i32, side: u32| if part == 0 { u32::MAX } else { side };
        let longest =
            room(direction.0, ids.tiling.height()).min(room(direction.1, ids.tiling.width()));
        Self { fill_rounds: longest.ilog2(), ..step }
    }

    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    /// The work of moving from one source.
    pub fn work(&self) -> u64 {
        (self.parts.len() * 2 / 3 + self.fan_out) as u64 + u64::from(2 * self.fill_rounds)
    }

    /// Makes the moves from each of `sources`. Squares reached in a source's own tile are added to
    /// its `reached`. Squares of other tiles, on the board or not, replace `exits`. A slide stops
    /// at the first square of the next tile.
    #[inline]
    pub fn apply(&mut self, sources: &mut [Source], exits: &mut BranchlessVec<NumberedMask>) {
        exits.clear();
        if sources.len() >= MIN_BATCH {
            return self.apply_batch(sources, exits);
        }
        exits.append(sources.len() * self.fan_out, |exits| {
            for source in sources {
                self.apply_to_one(source, exits);
            }
        });
    }

    #[inline]
    fn apply_to_one(&self, source: &mut Source, exits: &mut Appender<'_, NumberedMask>) {
        let (inside, outside) = self.parts.split_at(self.inside_count);
        let mut bits = source.bits;
        if let [step] = inside {
            let mut propagator = source.propagator & step.apply(u64::MAX);
            let mut distance = step.distance;
            while self.fill_rounds > 0 && rotated(bits, distance) & propagator != 0 {
                fill_round(&mut bits, &mut propagator, |word| rotated(word, distance));
                distance *= 2;
            }
        }
        for shift in inside {
            source.reached |= shift.apply(bits);
        }
        if bits & self.exit_mask == 0 {
            return;
        }
        let mut shifted = 0;
        for shift in outside {
            shifted |= shift.apply(bits);
            if shift.is_last {
                push_exit(source, shift.tile_delta, mem::take(&mut shifted), exits);
            }
        }
    }

    #[inline(never)]
    fn apply_batch(&mut self, sources: &mut [Source], exits: &mut BranchlessVec<NumberedMask>) {
        let (inside, outside) = self.parts.split_at(self.inside_count);
        let len = sources.len().next_multiple_of(LANES);
        self.scratch.resize(self.scratch.len().max(3 * len), 0);
        let (bits, rest) = self.scratch[..3 * len].split_at_mut(len);
        let (propagator, shifted) = rest.split_at_mut(len);

        bits.iter_mut().zip(&*sources).for_each(|(bits, source)| *bits = source.bits);
        if let [step] = inside {
            let enterable = step.apply(u64::MAX);
            propagator
                .iter_mut()
                .zip(&*sources)
                .for_each(|(propagator, from)| *propagator = from.propagator & enterable);
            for round in 0..self.fill_rounds {
                fill_round_all(bits, propagator, step.distance << round);
            }
        }
        shift_all(inside, bits, shifted);
        sources.iter_mut().zip(&*shifted).for_each(|(source, shifted)| source.reached |= shifted);
        for same_tile in outside.split_inclusive(|shift| shift.is_last) {
            shift_all(same_tile, bits, shifted);
            exits.append(sources.len(), |exits| {
                for (source, &shifted) in sources.iter().zip(&*shifted) {
                    push_exit(source, same_tile[0].tile_delta, shifted, exits);
                }
            });
        }
    }
}

/// One round of the fill, where `shift` moves `n` squares. Before the round, `propagator` holds the
/// last square of each passable run of `n` squares, and afterwards of each run of `2n`.
#[inline]
fn fill_round(generator: &mut u64, propagator: &mut u64, shift: impl Fn(u64) -> u64) {
    *generator |= *propagator & shift(*generator);
    *propagator &= shift(*propagator);
}

#[inline]
fn fill_round_all(generators: &mut [u64], propagators: &mut [u64], distance: i32) {
    let pairs = generators.iter_mut().zip(propagators);
    let by = distance.unsigned_abs() % 64;
    if distance >= 0 {
        pairs.for_each(|(generator, propagator)| {
            fill_round(generator, propagator, |word| word << by);
        });
    } else {
        pairs.for_each(|(generator, propagator)| {
            fill_round(generator, propagator, |word| word >> by);
        });
    }
}

/// Sets `shifted[i]` to the union of all `shifts` of `bits[i]`. `shifts` must be sorted by
/// distance.
#[inline]
fn shift_all(shifts: &[Shift], bits: &[u64], shifted: &mut [u64]) {
    let (rightwards, leftwards) =
        shifts.split_at(shifts.partition_point(|shift| shift.distance < 0));
    for (bits, shifted) in bits.as_chunks::<LANES>().0.iter().zip(shifted.as_chunks_mut().0) {
        let mut sum = [0; LANES];
        for &Shift { mask, distance, .. } in rightwards {
            sum = array::from_fn(|lane| sum[lane] | (bits[lane] & mask) >> (-distance & 63));
        }
        for &Shift { mask, distance, .. } in leftwards {
            sum = array::from_fn(|lane| sum[lane] | (bits[lane] & mask) << (distance & 63));
        }
        *shifted = sum;
    }
}

/// A shift in either direction without a branch. The caller must mask out any bits that wrap round.
#[inline]
fn rotated(word: u64, distance: i32) -> u64 {
    word.rotate_left(distance.cast_unsigned())
}

#[inline]
fn push_exit(
    source: &Source,
    tile_delta: TileId,
    bits: u64,
    exits: &mut Appender<'_, NumberedMask>,
) {
    exits.push_if(NumberedMask { id: source.id.wrapping_add(tile_delta), bits }, bits != 0);
}

/// Along one axis, the rows or columns of a tile that a move takes into the same tile.
struct AxisPart {
    lines: Range<u32>,
    /// How many tiles away the lines land.
    tiles: i32,
    /// How far the lines' position within a tile changes.
    distance: i32,
}

/// Splits a move along an axis of `tile_count` tiles, each `side` squares long. A part is `None` if
/// it has no lines, or could only land off the board.
fn split(distance: i32, side: u32, tile_count: u32) -> [Option<AxisPart>; 2] {
    let (tiles, rest) = (distance >> side.ilog2(), distance & (side.cast_signed() - 1));
    let border = side - rest.cast_unsigned();
    let near = AxisPart { lines: 0..border, tiles, distance: rest };
    let far = AxisPart { lines: border..side, tiles: tiles + 1, distance: -border.cast_signed() };
    let can_land =
        |part: &AxisPart| !part.lines.is_empty() && part.tiles.unsigned_abs() < tile_count;
    [Some(near).filter(can_land), Some(far).filter(can_land)]
}
