//! A piece's moves as operations on the 64 bits of a tile.
//!
//! **Idea.** An offset carries a tile's squares into at most four tiles. The squares that go to one
//! of those form a rectangle, and all move by the same number of bits: one mask and one shift. A
//! slide is a step of one square, repeated by doubling until it has crossed the tile.
//!
//! Patches move in groups where there are enough of them, which lets the compiler use vector
//! instructions.

use std::array;

use super::keys::{Key, KeyedPatch, Keys};
use super::list::Appender;
use crate::puzzle::moves::Moves;
use crate::puzzle::square::Offset;

const GROUP: usize = 8;

/// Squares to move from.
#[derive(Clone, Copy, Debug, Default)]
pub struct Source {
    pub key: Key,
    pub bits: u64,
    /// The squares of their tile that a slide has reason to cross.
    pub clear: u64,
}

/// The part of an offset's move that ends in one tile.
#[derive(Clone, Copy, Debug, Default)]
struct Shift {
    /// From the tile that is left to the one that is entered.
    tiles: Key,
    /// The squares that move like this.
    mask: u64,
    /// How far their bits move to the left.
    distance: i32,
}

impl Shift {
    /// Shows `visit` those parts of a move that can end on the board.
    #[inline]
    fn for_each(keys: &Keys, (rows, cols): Offset, mut visit: impl FnMut(Self)) {
        // Along one axis: how many tiles on, which lines go there, and how far they move in a tile.
        let split = |distance: i32, side: u32, tile_count: u32| {
            let (tiles, rest) = (distance >> side.ilog2(), distance.cast_unsigned() & (side - 1));
            [(tiles, 0..side - rest, rest), (tiles + 1, side - rest..side, rest.wrapping_sub(side))]
                .map(|part| {
                    (!part.1.is_empty() && part.0.unsigned_abs() < tile_count).then_some(part)
                })
        };
        let tiling = &keys.tiling;
        let across = split(cols, tiling.width(), tiling.cols);
        for down in split(rows, tiling.height(), tiling.rows).iter().flatten() {
            for across in across.iter().flatten() {
                visit(Self {
                    tiles: keys.difference((down.0, across.0)),
                    mask: tiling.rectangle(down.1.clone(), across.1.clone()),
                    distance: down
                        .2
                        .wrapping_mul(tiling.width())
                        .wrapping_add(across.2)
                        .cast_signed(),
                });
            }
        }
    }

    #[inline]
    fn apply<const N: usize>(&self, bits: [u64; N]) -> [u64; N] {
        shifted(bits.map(|bits| bits & self.mask), self.distance)
    }
}

/// Bits that would leave their word may be lost or come round again.
#[inline]
fn shifted<const N: usize>(words: [u64; N], distance: i32) -> [u64; N] {
    // A rotation needs no branch, but there is no vector instruction for it.
    if N == 1 {
        words.map(|word| word.rotate_left(distance.cast_unsigned()))
    } else if distance >= 0 {
        words.map(|word| word << (distance & 63))
    } else {
        words.map(|word| word >> (-distance & 63))
    }
}

/// Lists those of `moved` that have a square, each so many `tiles` from its source.
#[inline]
fn list<const N: usize>(
    from: &[Source; N],
    tiles: Key,
    moved: [u64; N],
    patches: &mut Appender<'_, KeyedPatch>,
) {
    for (source, bits) in from.iter().zip(moved) {
        patches.push_if(KeyedPatch { key: source.key.wrapping_add(tiles), bits }, bits != 0);
    }
}

/// All of a piece's steps.
#[derive(Debug)]
pub struct Steps {
    /// Those that end in the same tile are next to each other.
    shifts: Vec<Shift>,
    /// Each tile that a step can end in, and how many shifts lead there.
    targets: Vec<(Key, usize)>,
}

impl Steps {
    pub fn new(keys: &Keys, moves: &Moves) -> Self {
        let mut shifts = Vec::with_capacity(4 * moves.steps().len());
        for &step in moves.steps() {
            Shift::for_each(keys, step, |shift| shifts.push(shift));
        }
        shifts.sort_unstable_by_key(|shift| shift.tiles);
        let groups = shifts.chunk_by(|a, b| a.tiles == b.tiles);
        Self { targets: groups.map(|group| (group[0].tiles, group.len())).collect(), shifts }
    }

    /// The most patches that one patch can step to.
    pub fn fan_out(&self) -> usize {
        self.targets.len()
    }

    /// The work of stepping from one patch.
    pub fn work(&self) -> u64 {
        (self.shifts.len() / 2 + self.targets.len()) as u64
    }

    /// Lists the squares one step from `sources`, whether or not they are on the board.
    #[inline]
    pub fn apply(&self, sources: &[Source], arrivals: &mut Appender<'_, KeyedPatch>) {
        let (groups, rest) = sources.as_chunks::<GROUP>();
        self.apply_to_groups(groups, arrivals);
        self.apply_to_groups(rest.as_chunks::<1>().0, arrivals);
    }

    #[inline]
    fn apply_to_groups<const N: usize>(
        &self,
        groups: &[[Source; N]],
        arrivals: &mut Appender<'_, KeyedPatch>,
    ) {
        for group in groups {
            let bits = array::from_fn(|index| group[index].bits);
            let mut shifts = self.shifts.as_slice();
            for &(tiles, count) in &self.targets {
                let mut moved = [0; N];
                for shift in shifts.split_off(..count).unwrap_or_default() {
                    let more: [u64; N] = shift.apply(bits);
                    moved = array::from_fn(|index| moved[index] | more[index]);
                }
                list(group, tiles, moved, arrivals);
            }
        }
    }
}

/// One direction that a piece slides in.
#[derive(Debug)]
pub struct Slide {
    /// One square on, for the squares that stay in their tile.
    inside: Shift,
    /// The same for those that leave it.
    exits: Vec<Shift>,
    /// How often a distance of one must double to cross a tile.
    doublings: u32,
}

impl Slide {
    /// The most patches that a slide can go on to from one patch.
    pub const FAN_OUT: usize = 3;

    pub fn new(keys: &Keys, direction: Offset) -> Self {
        let (mut inside, mut exits) = (Shift::default(), Vec::new());
        Shift::for_each(keys, direction, |shift| {
            if shift.tiles == 0 { inside = shift } else { exits.push(shift) }
        });
        let side = |part: i32, side: u32| if part == 0 { 64 } else { side };
        let longest =
            side(direction.0, keys.tiling.height()).min(side(direction.1, keys.tiling.width()));
        Self { inside, exits, doublings: longest.ilog2() }
    }

    /// Slides from `sources` to the edges of their tiles. Lists the squares that it comes to there in
    /// `arrivals`, and those of the next tiles in `exits`.
    #[inline]
    pub fn apply(
        &self,
        sources: &[Source],
        arrivals: &mut Appender<'_, KeyedPatch>,
        exits: &mut Appender<'_, KeyedPatch>,
    ) {
        let (groups, rest) = sources.as_chunks::<GROUP>();
        self.apply_to_groups(groups, arrivals, exits);
        self.apply_to_groups(rest.as_chunks::<1>().0, arrivals, exits);
    }

    #[inline]
    fn apply_to_groups<const N: usize>(
        &self,
        groups: &[[Source; N]],
        arrivals: &mut Appender<'_, KeyedPatch>,
        exits: &mut Appender<'_, KeyedPatch>,
    ) {
        let [enterable] = self.inside.apply([u64::MAX]);
        for group in groups {
            // After each round, `crossed` has gone twice as far, and `clear` holds the squares that
            // end a clear run of that length.
            let mut crossed: [u64; N] = array::from_fn(|index| group[index].bits);
            let mut clear: [u64; N] = array::from_fn(|index| group[index].clear & enterable);
            let mut distance = self.inside.distance;
            for _ in 0..self.doublings {
                let (onward, runs) = (shifted(crossed, distance), shifted(clear, distance));
                crossed = array::from_fn(|index| crossed[index] | clear[index] & onward[index]);
                clear = array::from_fn(|index| clear[index] & runs[index]);
                distance *= 2;
            }
            list(group, 0, self.inside.apply(crossed), arrivals);
            for exit in &self.exits {
                list(group, exit.tiles, exit.apply(crossed), exits);
            }
        }
    }
}
