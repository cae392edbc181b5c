//! A piece's moves as operations on the 64 bits of a tile.
//!
//! **Idea.** An offset carries a tile's squares into at most four tiles. The squares that go to one
//! of those form a rectangle, and all move by the same number of bits: one mask and one shift. A
//! slide is a step of one square, repeated by doubling until it has crossed the tile.

use super::list::Appender;
use crate::puzzle::moves::Moves;
use crate::puzzle::square::Offset;
use crate::puzzle::tile::{Patch, Tiling};

/// The part of an offset's move that ends in one tile.
#[derive(Clone, Copy, Debug, Default)]
struct Shift {
    /// From the tile that is left to the one that is entered.
    tiles: Offset,
    /// The squares that move like this.
    mask: u64,
    /// How far their bits rotate to the left.
    rotation: u32,
}

impl Shift {
    fn all(tiling: &Tiling, (rows, cols): Offset) -> impl Iterator<Item = Self> {
        // Along one axis: how many tiles on, which lines go there, and how far they move in a tile.
        let split = |distance: i32, side: u32| {
            let (tiles, rest) = (distance >> side.ilog2(), distance.cast_unsigned() & (side - 1));
            [(tiles, 0..side - rest, rest), (tiles + 1, side - rest..side, rest.wrapping_sub(side))]
        };
        let (down, across) = (split(rows, tiling.height()), split(cols, tiling.width()));
        let shifts = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(vertical, horizontal)| {
            let (down, across) = (down[vertical].clone(), across[horizontal].clone());
            Self {
                tiles: (down.0, across.0),
                mask: tiling.rectangle(down.1, across.1),
                rotation: down.2.wrapping_mul(tiling.width()).wrapping_add(across.2) % 64,
            }
        });
        let can_land = |Self { tiles, mask, .. }: &Self| {
            *mask != 0
                && tiles.0.unsigned_abs() < tiling.rows
                && tiles.1.unsigned_abs() < tiling.cols
        };
        shifts.into_iter().filter(can_land)
    }

    #[inline]
    fn apply(self, bits: u64) -> u64 {
        (bits & self.mask).rotate_left(self.rotation)
    }
}

/// All of a piece's steps.
#[derive(Debug)]
pub struct Steps {
    /// Those that end in the same tile are next to each other.
    shifts: Vec<Shift>,
    /// Each tile that a step can end in, and how many shifts lead there.
    targets: Vec<(Offset, usize)>,
}

impl Steps {
    pub fn new(tiling: &Tiling, moves: &Moves) -> Self {
        let mut shifts = Vec::with_capacity(4 * moves.steps().len());
        for &step in moves.steps() {
            shifts.extend(Shift::all(tiling, step));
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
        (self.shifts.len() / 2 + 3 * self.targets.len()) as u64
    }

    /// Lists the squares one step from `patches`, whether or not they are on the board.
    #[inline]
    pub fn apply(&self, patches: &[Patch], arrivals: &mut Appender<'_, Patch>) {
        let (groups, rest) = patches.as_chunks::<8>();
        for group in groups {
            self.apply_together(group, arrivals);
        }
        for &patch in rest {
            self.apply_together(&[patch], arrivals);
        }
    }

    /// Several patches at once let the compiler use vector instructions.
    #[inline]
    fn apply_together<const N: usize>(
        &self,
        from: &[Patch; N],
        arrivals: &mut Appender<'_, Patch>,
    ) {
        let bits = from.map(|patch| patch.bits);
        let mut shifts = self.shifts.as_slice();
        for &(tiles, count) in &self.targets {
            let mut moved = [0; N];
            for shift in shifts.split_off(..count).unwrap_or_default() {
                for (moved, bits) in moved.iter_mut().zip(bits) {
                    *moved |= shift.apply(bits);
                }
            }
            for (patch, bits) in from.iter().zip(moved) {
                arrivals.push_if(Patch { tile: patch.tile.shifted(tiles), bits }, bits != 0);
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

    pub fn new(tiling: &Tiling, direction: Offset) -> Self {
        let (inside, exits): (Vec<_>, _) =
            Shift::all(tiling, direction).partition(|shift| shift.tiles == (0, 0));
        Self {
            inside: inside.first().copied().unwrap_or_default(),
            exits,
            doublings: tiling.height().max(tiling.width()).ilog2(),
        }
    }

    /// Slides from the squares of `from` across those of `clear`. Returns the squares of the same
    /// tile that it comes to, and lists those of other tiles in `exits`.
    #[inline]
    pub fn apply(&self, from: Patch, clear: u64, exits: &mut Appender<'_, Patch>) -> u64 {
        // After each round, `crossed` has gone twice as far, and `clear` holds the squares that end
        // a clear run of that length.
        let (mut crossed, mut clear) = (from.bits, clear & self.inside.apply(u64::MAX));
        let mut rotation = self.inside.rotation;
        for _ in 0..self.doublings {
            crossed |= clear & crossed.rotate_left(rotation);
            clear &= clear.rotate_left(rotation);
            rotation *= 2;
        }
        for exit in &self.exits {
            let bits = exit.apply(crossed);
            exits.push_if(Patch { tile: from.tile.shifted(exit.tiles), bits }, bits != 0);
        }
        self.inside.apply(crossed)
    }
}
