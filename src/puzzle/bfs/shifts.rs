//! A piece's moves as operations on the 64 bits of a tile.
//!
//! **Idea.** An offset carries a tile's squares into at most four tiles. The squares that go to one
//! of those form a rectangle, and all move by the same number of bits: one mask and one shift. A
//! slide is a step of one square, repeated by doubling until it has crossed the tile.
//!
//! Many patches take each shift together, in a loop that the compiler turns into vector
//! instructions. That has a cost to start, so a few patches move one by one.

use std::ops::Range;
use std::{array, mem};

use super::branchless_vec::{Appender, BranchlessVec};
use super::tile_id::{NumberedMask, TileId, TileIds};
use crate::puzzle::square::Offset;

/// The fewest patches that move together.
const MIN_BATCH: usize = 4;

/// How many words take a shift at once. They fill half of the smallest set of vector registers.
const LANES: usize = 8;

/// Squares to move from, and what matters to a move within their tile.
#[derive(Clone, Copy, Debug, Default)]
pub struct Source {
    pub id: TileId,
    pub bits: u64,
    /// The squares that a slide has reason to cross.
    pub propagator: u64,
    /// The squares that its moves have come to so far.
    pub reached: u64,
}

/// The part of an offset's move that ends in one tile.
#[derive(Clone, Copy, Debug, Default)]
struct Shift {
    /// From the tile that is left to the one that is entered.
    tile_delta: TileId,
    /// The squares that move like this.
    mask: u64,
    /// How far their bits move to the left.
    distance: i32,
    /// Whether no later shift in its list leads to the same tile.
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
    /// Those that stay in their tile come first, and those that end in the same tile are together.
    parts: Vec<Shift>,
    inside_count: usize,
    /// The squares that the others start from, and how many tiles those lead to.
    exit_mask: u64,
    fan_out: usize,
    /// How often a slide's distance must double to cross a tile. It is 0 for steps.
    fill_rounds: u32,
    /// Room for three words for each patch that moves.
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

    /// Moves from each of `sources`. Squares of its own tile go to its `reached`, and those of other
    /// tiles, on the board or not, replace `exits`. A slide goes no further than that.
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

/// Takes a slide twice as far. `clear` holds the squares that end a clear run as long as `shift`,
/// and afterwards those that end one of twice that length.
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

/// Sets each of `moved` to where any of `shifts` takes the same one of `bits`. The shifts must be
/// sorted by distance.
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

/// A shift in either direction without a branch, for bits that stay in their word.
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

/// Along one axis, the lines of a tile that a move takes into one other tile.
struct AxisPart {
    lines: Range<u32>,
    /// How many tiles on that is, and how far the lines move within a tile.
    tiles: i32,
    distance: i32,
}

/// The parts of a move along an axis of `tile_count` tiles, but for one that must leave the board.
fn split(distance: i32, side: u32, tile_count: u32) -> [Option<AxisPart>; 2] {
    let (tiles, rest) = (distance >> side.ilog2(), distance & (side.cast_signed() - 1));
    let border = side - rest.cast_unsigned();
    let near = AxisPart { lines: 0..border, tiles, distance: rest };
    let far = AxisPart { lines: border..side, tiles: tiles + 1, distance: -border.cast_signed() };
    let can_land =
        |part: &AxisPart| !part.lines.is_empty() && part.tiles.unsigned_abs() < tile_count;
    [Some(near).filter(can_land), Some(far).filter(can_land)]
}
