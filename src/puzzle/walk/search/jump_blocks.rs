//! The terrain as one jump point search scans it: the shared [`Bitmaps`], with this trip's lists on top.
//!
//! A square is *irregular* if it is on or beside a goal, an occupied square or a barrier. The search's pruning
//! rules know only free and blocked squares, so it stops on every irregular square and tries all steps.

use crate::puzzle::cost::BLOCKED;
use crate::puzzle::grid::board::Mark;
use crate::puzzle::square::{Offset, Square};
use crate::puzzle::walk::bitmaps::{self, Bitmap, Bitmaps};
use crate::puzzle::walk::gait::StepSet;
use crate::puzzle::walk::graph::Trip;

/// The work of making a block, of looking at one tile or listed square, and of drawing one cell.
const BLOCK_WORK: u64 = size_of::<Block>() as u64;
const LISTING_WORK: u64 = 8;
const CELL_WORK: u64 = 1;

/// Which of the 3×3 squares round a listed one are irregular.
const SQUARE: [u8; 3] = [0b111, 0b111, 0b111];
const CROSS: [u8; 3] = [0b010, 0b111, 0b010];
const CENTER: [u8; 3] = [0b000, 0b010, 0b000];

const UNDRAWN: u32 = u32::MAX;

pub struct Block {
    pub free: Bitmap,
    pub irregular: Bitmap,
}

/// Where a square is: its block, and its row and column in that block's bitmaps.
#[derive(Clone, Copy)]
pub struct Place {
    block: u32,
    pub lines: [u32; 2],
}

/// The 3×3 squares round one square.
#[derive(Clone, Copy)]
pub struct Neighborhood {
    pub place: Place,
    /// A bit for each square, row by row.
    free: u16,
    pub is_irregular: bool,
}

impl Neighborhood {
    pub const fn is_free(self, (rows, cols): Offset) -> bool {
        self.free >> (3 * rows + cols + 4) & 1 == 1
    }
}

pub struct Blocks<'a> {
    trip: Trip<'a>,
    /// The blocks that the search has come to, and the index in `list` of each of the terrain's blocks.
    #[expect(clippy::vec_box, reason = "growing the list would copy every block")]
    list: Vec<Box<Block>>,
    indexes: Vec<u32>,
    /// The work since the search last took it.
    pub work: u64,
}

impl<'a> Blocks<'a> {
    pub fn new(trip: Trip<'a>) -> Self {
        let count = Bitmaps::count(trip.graph.costs.size);
        Self { trip, list: Vec::new(), indexes: vec![UNDRAWN; count], work: count as u64 }
    }

    /// `square` must be on the terrain.
    #[inline]
    pub fn locate(&mut self, square: Square) -> Place {
        let (index, lines) = Bitmaps::locate(self.trip.graph.costs.size, square);
        let block = &mut self.indexes[index];
        if *block == UNDRAWN {
            *block = self.list.len() as u32;
            self.list.push(draw(&self.trip, square, &mut self.work));
        }
        Place { block: *block, lines }
    }

    #[inline]
    pub fn get(&self, place: Place) -> &Block {
        &self.list[place.block as usize]
    }

    /// The place of `square`, which is one step along `way` from `before`.
    #[inline]
    pub fn locate_next(&mut self, before: Place, way: Offset, square: Square) -> Place {
        let lines = [
            before.lines[0].wrapping_add_signed(way.0),
            before.lines[1].wrapping_add_signed(way.1),
        ];
        let is_same_block = lines.iter().all(|line| (1..=bitmaps::SIDE).contains(line));
        if is_same_block { Place { lines, ..before } } else { self.locate(square) }
    }

    #[inline]
    pub fn neighborhood(&self, place: Place) -> Neighborhood {
        let [row, col] = place.lines;
        let block = self.get(place);
        let three = |row: u32| (block.free[0][row as usize % 64] >> (col - 1) & 7) as u16;
        Neighborhood {
            place,
            free: three(row - 1) | three(row) << 3 | three(row + 1) << 6,
            is_irregular: block.irregular[0][row as usize % 64] >> col & 1 == 1,
        }
    }
}

#[cold]
fn draw(trip: &Trip<'_>, square: Square, work: &mut u64) -> Box<Block> {
    let costs = &trip.graph.costs;
    let free = costs.prices.bitmaps.get(costs.size, square, |first, last| {
        let kinds = &costs.kinds[costs.size.index(first)..=costs.size.index(last)];
        *work += kinds.len() as u64 * CELL_WORK;
        let is_free = |kind: u16| costs.prices.by_kind[usize::from(kind)] != BLOCKED;
        kinds.iter().rfold(0, |bits, &kind| bits << 1 | u64::from(is_free(kind)))
    });
    *work += BLOCK_WORK;
    let mut block = Box::new(Block { free: *free, irregular: [[0; 64]; 2] });
    let corner = bitmaps::block_corner(square);
    let place = |it: Square| {
        let place = [(it.row + 1).wrapping_sub(corner.row), (it.col + 1).wrapping_sub(corner.col)];
        place.iter().all(|&it| it < 64).then_some(place)
    };
    let [first, last] = bitmaps::with_rim(costs.size, corner);
    let goals = trip.destination.goals();
    let goals = &goals[goals.partition_point(|goal| goal.row < first.row)..];
    let goals = &goals[..goals.partition_point(|goal| goal.row <= last.row)];
    *work += goals.len() as u64 * CELL_WORK;
    goals.iter().copied().filter_map(place).for_each(|place| block.mark(place, SQUARE));
    let tiling = costs.marks.tiling();
    let [first, last] = [first, last].map(|square| tiling.locate(square).0);
    // With 8 ways, the pruning rules rely only on a square's four straight neighbours being crossable.
    let around_occupied = if trip.graph.gait.step_set == StepSet::Eight { CROSS } else { SQUARE };
    for mark in [Mark::Blocked, Mark::Occupied] {
        costs.marks.listed().masks_between(mark as usize, first, last, |mask| {
            *work += u64::from(1 + mask.bits.count_ones()) * LISTING_WORK;
            for place in tiling.squares(mask).filter_map(place) {
                match mark {
                    Mark::Blocked => block.block(place),
                    _ => block.mark(place, around_occupied),
                }
            }
        });
    }
    costs.barriers.near_between(first, last, |mask| {
        *work += u64::from(1 + mask.bits.count_ones()) * LISTING_WORK;
        tiling.squares(mask).filter_map(place).for_each(|place| block.mark(place, CENTER));
    });
    block
}

impl Block {
    fn block(&mut self, [row, col]: [u32; 2]) {
        self.free[0][row as usize] &= !(1 << col);
        self.free[1][col as usize] &= !(1 << row);
    }

    fn mark(&mut self, [row, col]: [u32; 2], pattern: [u8; 3]) {
        for (lines, [line, along]) in self.irregular.iter_mut().zip([[row, col], [col, row]]) {
            for (index, bits) in (line..).zip(pattern) {
                if let Some(line) = lines.get_mut(index.wrapping_sub(1) as usize) {
                    *line |= (u128::from(bits) << along >> 1) as u64;
                }
            }
        }
    }
}
